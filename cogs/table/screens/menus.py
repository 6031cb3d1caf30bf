"""A panel's other pages: its rarer controls, and the questions before what cannot be undone."""

from enum import Enum, auto
from typing import Any

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.table.screens import between_deals, buttons
from cogs.table.screens.interface import AnyScreens
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Row, Screen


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
        return Screen("", picture, [[sure, back]], cue=cue)
    if page == Page.CLOSE:
        sure = Button(say("button-close"), presses.Close(table.id, sure=True), ButtonStyle.danger)
        return Screen(
            "", picture, [[sure, back]], cue=say("ask-close-later" if table.live else "ask-close")
        )
    return Screen("", picture, _more(game, say, table, back), your_move=main.your_move)


def _more(game: AnyScreens, say: Say, table: TableView[Any], back: Button) -> list[Row]:
    seat, leave = table.seat, buttons.leave(say, table)
    playing = table.live and not table.benched and seat.attended
    autoplay = [Button(say("button-autoplay"), presses.Autoplay(table.id))] if playing else []
    if table.place.solo:
        return [*game.more(say, table), [*autoplay, leave], [back, *_reading(say, table)]]
    sit_out = [Button(say("button-sit-out"), presses.SitOut(table.id))] if seat.staying else []
    return [
        [] if table.live else buttons.fill(say, table),
        *game.more(say, table),
        [*autoplay, *sit_out, leave],
        [*_running(say, table), Button(say("button-close"), presses.Close(table.id))],
        [back, *_reading(say, table)],
    ]


def for_onlooker(say: Say, table: TableView[Any]) -> Screen:
    rows: list[Row] = [[buttons.join(say, table), *_reading(say, table)], _running(say, table)]
    return Screen(say("onlooker"), rows=rows)


def _running(say: Say, table: TableView[Any]) -> list[Button]:
    return [
        Button(say("button-score"), presses.ShowScore(table.id)),
        Button(say("button-host"), presses.Manage(table.id)),
    ]


def _reading(say: Say, table: TableView[Any]) -> list[Button]:
    return [buttons.rules(say, table), Button(say("button-seal"), presses.ShowSeal(table.id))]
