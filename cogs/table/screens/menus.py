"""A panel's other pages: its rarer controls, and the questions before what cannot be undone."""

from enum import Enum, auto
from typing import Any

from discord import ButtonStyle

from bot.tables import matches
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.table.screens import between_deals, buttons, house_rules, waiting
from cogs.table.screens.interface import AnyScreens
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines

MOST_CONTROLS = 5


class Page(Enum):
    MAIN = auto()
    MORE = auto()
    LEAVE = auto()
    CLOSE = auto()


def turned(
    game: AnyScreens, reader: Reader, table: TableView[Any], main: Screen, page: Page
) -> Screen:
    """In a deal every page keeps the picture, so that the game stays in sight."""
    if page == Page.MAIN:
        return main
    say = reader.say
    picture = main.picture if table.live else between_deals.seats(reader, table)
    back = Button(say("button-return"), presses.MyHand(table.id), ButtonStyle.primary)
    if page == Page.LEAVE:
        sure = Button(say("button-leave"), presses.Leave(table.id, sure=True), ButtonStyle.danger)
        cue = say("ask-leave", most=table.deal.at_risk) if table.live else ""
        cue = say("ask-leave-reserved") if table.reservation else cue
        return Screen("", picture, [[sure, back]], cue=cue)
    if page == Page.CLOSE:
        sure = Button(say("button-close"), presses.Close(table.id, sure=True), ButtonStyle.danger)
        cue = say("ask-close-later" if table.live else "ask-close")
        return Screen("", picture, [[sure, back]], cue=cue)
    aside = "" if table.live else house_rules.suspended(say, table, offered=True)
    rows = _more(game, say, table, back)
    notes = game.notes(reader, table) if table.live and table.me is not None else Screen()
    return notes._replace(picture=picture, rows=rows, cue=aside, your_move=main.your_move)


def _more(game: AnyScreens, say: Say, table: TableView[Any], back: Button) -> list[Row]:
    """The likeliest controls stand alone, and the rest share a menu."""
    own = [control for row in game.more(say, table) for control in row]
    selects = [it for it in own if isinstance(it, Select)]
    wanted = _applicable(say, table, [it for it in own if isinstance(it, Button)])
    room = MOST_CONTROLS - len(selects) - 1
    if len(wanted) > room:
        wanted, rest = wanted[: room - 1], wanted[room - 1 :]
        others = tuple(Option(it.label, it.press.id) for it in rest)
        selects.append(Select(say("select-other"), presses.Other(table.id), others))
    return [[back, *wanted], *([it] for it in selects)]


def _applicable(say: Say, table: TableView[Any], of_the_game: list[Button]) -> list[Button]:
    seat, shared = table.seat, not (table.place.solo or table.reservation)
    hosts, playing = shared and table.user == table.host, table.live and not table.benched
    offered = [
        (hosts, buttons.keep_open(say, table)),
        (hosts and not table.live, [buttons.host(say, table)]),
        (shared and not (table.live or table.benched or table.line), buttons.fill(say, table)),
        (True, of_the_game),
        (playing and seat.attended, [Button(say("button-autoplay"), presses.Autoplay(table.id))]),
        (table.tip, [Button(say("button-tips-off"), presses.TipsOff(table.id))]),
        (True, [buttons.leave(say, table), buttons.rules(say, table)]),
        (shared and seat.staying, [Button(say("button-sit-out"), presses.SitOut(table.id))]),
        (shared, _score(say, table)),
        (hosts and table.live, [buttons.host(say, table)]),
        (True, [_seal(say, table)]),
        (
            shared and table.may_close(table.user) and not table.closing,
            [Button(say("button-close"), presses.Close(table.id))],
        ),
    ]
    return [button for applies, them in offered if applies for button in them]


def for_onlooker(say: Say, table: TableView[Any], way: Screen | None, *, admin: bool) -> Screen:
    """``way`` leads to their own table, if this is a tournament's."""
    if table.reservation:
        way, row = way or Screen(), [buttons.rules(say, table), _seal(say, table)]
        return Screen(lines(say("onlooker-reserved"), way.text), rows=[*way.rows, row])
    join = [] if table.closing else [buttons.join(say, table)]
    rows: list[Row] = [
        [*join, buttons.rules(say, table), _seal(say, table)],
        [*_score(say, table), *[buttons.host(say, table)] * admin],
    ]
    return Screen(waiting.about_closing(say, table) or say("onlooker"), rows=rows)


def _score(say: Say, table: TableView[Any]) -> list[Button]:
    score = Button(say("button-score"), presses.ShowScore(table.id))
    return [score] if matches.of_evening(table) else []


def _seal(say: Say, table: TableView[Any]) -> Button:
    return Button(say("button-seal"), presses.ShowSeal(table.id))
