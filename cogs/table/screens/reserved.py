"""The screens of a table with reserved seats, outside a deal: the call, a result and the end."""

from collections.abc import Callable
from typing import Any

from discord import ButtonStyle

from bot.tables import matches
from bot.tables.model import PublicTable
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.table.screens import (
    between_deals,
    buttons,
    help_marks,
    parting,
    scores,
    shuffle_proof,
    waiting,
)
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.result import Result, last_result
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Screen, lines, small

Caption = Callable[[Say, PublicTable, int | None], Screen]
"""What whoever reserved the seats has to say there: to one person, or with None to all."""


def captioned(screen: Screen, caption: Screen) -> Screen:
    rows = [*screen.rows, *caption.rows]
    one_row = [control for row in rows for control in row if isinstance(control, Button)]
    return screen._replace(
        text=lines(caption.text, screen.text), cue=lines(screen.cue, caption.cue), rows=[one_row]
    )


def called(table: PublicTable) -> tuple[int, ...]:
    """Those whom the table's first message mentions."""
    calling = table.reservation and not (table.dealt or table.closing)
    seats = table.seats if calling else () if table.closing else table.yet_to_come
    return tuple(seat.user for seat in seats if seat.user)


def public(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say, last = reader.say, last_result(reader, table)
    if table.closed:
        picture = scores.evening(reader, table) if matches.of_evening(table) else None
        return Screen("", picture, cue=_closed(say, table))
    seal = "" if table.between_rounds else small(shuffle_proof.line(say, table))
    if last is None:
        who = " ".join(f"<@{user}>" for user in called(table))
        call = say("table-call", who=who, where=f"<#{table.place.channel}>")
        return Screen(
            call if who else say("dealt-again"),
            between_deals.seats(reader, table),
            [[buttons.join(say, table), buttons.rules(say, table)]],
            cue=lines(_countdown(say, table), small(say("table-call-cost")) if who else ""),
            footer=seal,
        )
    screen = game.result(last)
    return screen._replace(
        cue=lines(screen.cue, asides(last), _countdown(say, table)),
        rows=[[*_next(say, table), buttons.details(say, last.done.id)]],
        footer=seal,
    )


def panel(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say, last = reader.say, last_result(reader, table)
    own = last.seat_of(table.user) if last else None
    if last and own is not None:
        screen = between_deals.own_result(game, last, own)
        screen = screen._replace(rows=[[buttons.details(say, last.done.id)]])
        aside = asides(last, own)
    else:
        name = say(f"game-{table.game.label}")
        heading = f"**{name}**" if table.dealt or table.closed else say("you-sit", game=name)
        screen, aside = Screen(heading), ""
    if former := table.former(table.user or 0):
        return screen._replace(cue=parting.gone(say, former))
    if table.me is None:
        return Screen(say("no-not-seated"))
    if table.closed or table.between_rounds:
        closed = "" if table.between_rounds else _closed(say, table)
        return screen._replace(cue=lines(aside, closed))
    seat = table.seat
    if not seat.attended:
        cue, row = say("seat-kept-for-you"), [buttons.join(say, table)]
    else:
        cue, row = "", [] if seat.ready else _next(say, table)
    return screen._replace(
        cue=lines(aside, cue, _countdown(say, table)),
        tip=small(waiting.timed_out(reader, table)),
        rows=[row, *screen.rows],
    )


def _closed(say: Say, table: PublicTable) -> str:
    return say("closed-reserved", why=table.closing)


def _next(say: Say, table: PublicTable) -> list[Button]:
    press = presses.Start(table.id, table.dealt)
    return [] if table.between_rounds else [Button(say("button-next"), press, ButtonStyle.primary)]


def _countdown(say: Say, table: TableView[Any]) -> str:
    if not table.deadline:
        return ""
    if not table.dealt:
        return say("first-deal-at", deadline=str(table.deadline))
    present = [seat for seat in table.seats if seat.attended]
    ready = sum(seat.ready for seat in present)
    return say("countdown", deadline=str(table.deadline), ready=ready, people=len(present))


def asides(last: Result[Any], own: int | None = None) -> str:
    """Who had help, and whose win scored nothing, if their ``own`` result has not said so."""
    seats = [at for at in range(len(last.done.players)) if at != own and last.forfeited(at)]
    named = last.reader.say("win-not-counted", names=last.reader.listing(seats)) if seats else ""
    return lines(small(named), help_marks.line(last.reader, last.done.players))
