"""Which screen a table shows, to everyone and to each person; and the screens of a live deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.tables.model import Presence
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import between, controls, pages, presses, seal
from cogs.table.game import AnyScreens
from cogs.table.pages import Page
from cogs.table.result import deal_note
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Row, Screen, lines, small
from engine.cards import symbols

ABREAST = 4
NAMED = 2
"""More seats than this are counted, to keep to one line."""


def public(game: AnyScreens, table: TableView[Any], no_dms: Sequence[int]) -> Screen:
    """``no_dms`` are the seats whose hands could not be sent."""
    say = Say(table.language)
    reader = Reader(say).at(table.seats)
    if table.live is None:
        return between.public(game, reader, table)
    screen = game.table(reader, table, _note(say, table))
    return replace(
        screen,
        cue=lines(_waiting(reader, table), screen.cue),
        rows=_ending_with(screen.rows, controls.my_hand(say, table), controls.more(say, table)),
        footer=small(lines(_notice(reader, table, no_dms), seal.line(say, table))),
    )


def panel(
    game: AnyScreens, reader: Reader, table: TableView[Any], page: Page, choice: str = ""
) -> Screen:
    reader = reader.at(table.seats)
    if table.live and table.me is not None:
        screen = _in_play(game, reader, table, choice)
    else:
        screen = between.panel(game, reader, table)
    seated = table.me is not None and not table.closed and table.seat.presence != Presence.LEFT
    return pages.turned(game, reader, table, screen, page) if seated else screen


def parked(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    """The DM of someone who is playing on their panel. Its one button never goes out of date."""
    say, hand = reader.say, game.hand(table.live.view) if table.live else ()
    heading = f"**{say(f'game-{table.game_name}')}**"
    rows: list[Row] = [[Button(say("button-play-here"), presses.MyHand(table.id))]]
    if not hand:
        return Screen(heading, rows=rows)
    words = say("your-hand", cards=symbols(hand))
    picture = game.draw_hand(reader.look, hand, words)
    return Screen(
        lines(f"{heading} · {_note(say, table)}", "" if picture else words), picture, rows
    )


def _notice(reader: Reader, table: TableView[Any], no_dms: Sequence[int]) -> str:
    """There is room for one, so the most pressing."""
    if no_dms:
        return reader.say("dms-closed", names=_few(reader, no_dms))
    if table.closing:
        return reader.say("closing")
    away = [at for at, seat in enumerate(table.seats) if seat.user and not seat.attended]
    return reader.say("played-for-them", names=_few(reader, away)) if away else ""


def _note(say: Say, table: TableView[Any]) -> str:
    return deal_note(say, table.deal.id, table.terms.base, practice=table.deal.practice)


def _in_play(game: AnyScreens, reader: Reader, table: TableView[Any], choice: str) -> Screen:
    say, seat = reader.say, table.seat
    screen = game.panel(reader, table, _note(say, table), choice)
    if not seat.attended:
        more = [] if seat.presence == Presence.LEFT else [controls.more(say, table)]
        cue = say("played-for", presence=seat.presence)
        return Screen(
            screen.text, screen.picture, [[controls.back_in_seat(say, table), *more]], cue=cue
        )
    return replace(
        screen,
        cue=lines(_waiting(reader, table), screen.cue),
        tip=small(screen.tip) if seat.novice else "",
        rows=_ending_with(screen.rows, controls.more(say, table)),
        your_move=table.my_move,
    )


def _ending_with(rows: list[Row], *buttons: Button) -> list[Row]:
    """The last row of buttons takes more, if they fit beside it."""
    for at, row in reversed(list(enumerate(rows))):
        if own := [control for control in row if isinstance(control, Button)]:
            if len(own) + len(buttons) > ABREAST:
                break
            return [*rows[:at], [*own, *buttons], *rows[at + 1 :]]
    return [*rows, list(buttons)]


def _few(reader: Reader, seats: Sequence[int]) -> str:
    return reader.listing(seats) if len(seats) <= NAMED else reader.say("players", count=len(seats))


def _waiting(reader: Reader, table: TableView[Any]) -> str:
    waiting = [at for at in table.deal.waiting if at != table.me]
    timed = table.deadline and (table.my_move or any(table.seats[at].attended for at in waiting))
    if table.my_move:
        return reader.say("your-turn") + (f" · ⏳ <t:{table.deadline}:R>" if timed else "")
    return lines(
        reader.say("waiting-for", names=_few(reader, waiting)) if waiting else "",
        small(reader.say("waiting-until", deadline=str(table.deadline))) if timed else "",
    )
