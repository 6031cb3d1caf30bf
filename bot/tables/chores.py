"""What a table does next if nobody acts. Every open table has a chore, so none can be stuck."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from bot.tables import automatic
from bot.tables.model import Table

REMIND_AFTER = 15
LAST_CALL = 11
"""Seconds before a timeout: enough for a request to fail, if Discord is down."""
IDLE_AFTER = 30 * 60


class Job(Enum):
    PLAY_OUT = auto()
    MOVE = auto()
    REMIND = auto()
    LAST_CALL = auto()
    TIME_OUT = auto()
    EXPIRE = auto()

    @property
    def waits_on_people(self) -> bool:
        return self not in (Job.PLAY_OUT, Job.MOVE)


class Chore(NamedTuple):
    job: Job
    after: float
    """Seconds from the start of the wait. No other person can tell a hand from it."""
    seat: int = 0


def next_chore(table: Table, pace: float, quiet_from: float, done: Set[Job]) -> Chore:
    """``quiet_from`` is how far into the wait the last move came."""
    if table.live is None:
        return Chore(Job.EXPIRE, IDLE_AFTER)
    if table.deserted:
        return Chore(Job.PLAY_OUT, 0)
    delays = ((automatic.delay(table, at), at) for at in table.live.deal.waiting)
    if due := [(paces, at) for paces, at in delays if paces is not None]:
        paces, at = min(due)
        return Chore(Job.MOVE, pace * paces, at)
    limit = table.turn_seconds
    if limit < table.terms.turn_seconds:
        return Chore(Job.TIME_OUT, limit)
    chores = (
        Chore(Job.TIME_OUT, limit),
        Chore(Job.REMIND, quiet_from + REMIND_AFTER),
        Chore(Job.LAST_CALL, limit - LAST_CALL),
    )
    return min(
        (it for it in chores if it.after > 0 and it.job not in done), key=lambda it: it.after
    )


def question_of(table: Table) -> object:
    """Names what the table is waiting for. When this changes, the clock starts again."""
    if table.live:
        return table.live.id, table.live.deal.step, table.turn_seconds
    return table.dealt, [seat.user for seat in table.seats]
