"""A table as one person, or an onlooker, may know it. Screens are made from nothing else."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic

from bot.store.play.deals import Finished
from bot.tables import chores
from bot.tables.model import PublicTable, Table
from bot.tables.seat import Seat
from bot.tables.values import altered, made_of
from engine.game import Action, V

_outline = attrgetter(*PublicTable.__dataclass_fields__)


@dataclass(frozen=True, slots=True, repr=False)
class DealView(Generic[V]):
    id: int
    practice: bool
    step: int
    waiting: tuple[int, ...]
    view: V
    at_risk: int
    """The most chips that the viewer can lose in it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TableView(PublicTable, Generic[V]):
    user: int | None
    me: int | None
    """The viewer's seat."""
    commitment: str
    live: DealView[V] | None
    last: Finished | None
    paused: bool
    deadline: int | None
    """When the turn, countdown or pause ends, in Unix seconds. None while no clock runs."""

    @property
    def closed(self) -> bool:
        return self.closing is not None and self.live is None

    @property
    def deal(self) -> DealView[V]:
        if self.live is None:
            raise ValueError("no deal is under way")
        return self.live

    @property
    def seat(self) -> Seat:
        """The viewer's, at the table or on its bench."""
        return self.person(self.user or 0) if self.me is None else self.seats[self.me]

    @property
    def benched(self) -> bool:
        return any(seat.user == self.user for seat in self.bench)

    @property
    def my_move(self) -> bool:
        """The viewer is asked for a move."""
        if self.live is None or self.me not in self.live.waiting or not self.seat.attended:
            return False
        return not (self.alone and self.game.only_move(self.live.view))

    @property
    def tip(self) -> str | None:
        """The viewer's tip. Someone who must leave gets none, as they are told that instead."""
        apt = self.my_move and not self.seat.parting
        return self.seat.next_tip(self.game.tips(self.deal.view)) if apt else None


def view_of(table: Table, user: int | None, deadline: int | None = None) -> TableView[Any]:
    me, live = None if user is None else table.find(user), None
    if table.live:
        deal = table.live.deal
        at_risk = 0 if me is None or table.live.practice else table.game.holds(deal)[me]
        view = table.live.view(me)
        live = DealView(table.live.id, table.live.practice, deal.step, deal.waiting, view, at_risk)
    fields = dict(zip(PublicTable.__dataclass_fields__, _outline(table), strict=True))
    seats = [it if at == me else _as_others_see(table, it) for at, it in enumerate(table.seats)]
    fields.update(
        seats=tuple(seats),
        user=user,
        me=me,
        commitment=table.commitment,
        live=live,
        last=table.last,
        paused=chores.paused(table),
        deadline=deadline,
    )
    return made_of(TableView, fields)


def _as_others_see(table: Table, seat: Seat) -> Seat:
    """The seat without its choices for this deal, timed-out move or tips, which hint at a hand."""
    if not (seat.choices or seat.timed_out or seat.tips_met):
        return seat
    timed_out = seat.timed_out and Action(seat.timed_out.seat, "")
    choices = seat.choices and table.game.lasting(seat.choices)
    return altered(seat, choices=choices, timed_out=timed_out, tips_met=None)
