"""What a table does next if nobody acts. Every open table has a chore, so none can be stuck."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from bot.tables import automatic
from bot.tables.model import Table
from bot.tables.seat import Presence

REMIND_AFTER = 15
LAST_CALL = 11
"""Seconds before a timeout: enough for a request to fail, if Discord is down."""
COUNTDOWN = 15
TIME_TO_COME = 2 * 60
"""How long a reserved table waits for its people."""
TIME_TO_ANSWER = 3 * 60
"""How long a table waits for those whom it has called from the waiting list."""
PAUSED_FOR = 10 * 60
IDLE_AFTER = 30 * 60


class Job(Enum):
    PLAY_OUT = auto()
    MOVE = auto()
    REMIND = auto()
    LAST_CALL = auto()
    TIME_OUT = auto()
    STOP_WAITING = auto()
    """Play out a deal that nobody has come back to."""
    START = auto()
    END_CALL = auto()
    FREE_PLACES = auto()
    EXPIRE = auto()

    @property
    def waits_on_people(self) -> bool:
        return self not in (Job.PLAY_OUT, Job.MOVE)

    @property
    def ends_a_wait(self) -> bool:
        return self.waits_on_people and self not in (Job.REMIND, Job.LAST_CALL)


class Chore(NamedTuple):
    job: Job
    after: float
    """Seconds from the start of the wait. It must not tell others anything about a hand."""
    seat: int = 0


def paused(table: Table) -> bool:
    """Everyone in the live deal is away, and nobody is waiting for it to end."""
    if not (table.live and table.deserted):
        return False
    away = any(seat.presence == Presence.AWAY for seat in table.seats)
    return away and not (table.line or table.closing or table.reservation)


def _countdown(table: Table) -> int | None:
    """Between deals, the seconds until the next starts by itself."""
    if not table.reservation:
        return COUNTDOWN if table.salt else None
    if table.between_rounds:
        return None
    return COUNTDOWN if table.dealt else TIME_TO_COME


def next_chore(table: Table, pace: float, quiet_from: float, done: Set[Job]) -> Chore:
    """``quiet_from`` is how far into the wait the last move came."""
    if table.called:
        return Chore(Job.END_CALL, TIME_TO_ANSWER)
    if table.live is None:
        if (countdown := _countdown(table)) is None:
            return Chore(Job.EXPIRE, IDLE_AFTER)
        if table.reservation and table.all_ready:
            return Chore(Job.START, 0)
        if countdown == TIME_TO_COME and Job.LAST_CALL not in done:
            return Chore(Job.LAST_CALL, countdown - LAST_CALL)
        return Chore(Job.START, countdown)
    # Someone who is away from a reserved seat may yet take it back, so the pace is kept.
    if table.deserted and not (table.reservation and table.people):
        return Chore(Job.STOP_WAITING, PAUSED_FOR) if paused(table) else Chore(Job.PLAY_OUT, 0)
    delays = ((automatic.delay(table, at), at) for at in table.live.deal.waiting)
    if due := [(paces, at) for paces, at in delays if paces is not None]:
        paces, at = min(due)
        return Chore(Job.MOVE, pace * paces, at)
    if table.place.solo:
        return Chore(Job.STOP_WAITING, IDLE_AFTER)
    limit = table.turn_seconds
    if limit < table.terms.turn_seconds:
        return Chore(Job.TIME_OUT, limit)
    chores = (
        Chore(Job.TIME_OUT, limit),
        Chore(Job.REMIND, min(quiet_from + REMIND_AFTER, max(limit / 2, limit - REMIND_AFTER))),
        Chore(Job.LAST_CALL, limit - LAST_CALL),
    )
    undone = (it for it in chores if it.after > 0 and it.job not in done)
    return min(undone, key=lambda it: it.after)


def time_limit(table: Table) -> int | None:
    """The seconds that players are shown running out, if any are."""
    if table.live is None:
        return TIME_TO_ANSWER if table.called else _countdown(table)
    if paused(table):
        return PAUSED_FOR
    return None if table.place.solo else table.turn_seconds


def question_of(table: Table) -> object:
    """Names what the table is waiting for. When this changes, the clock starts again."""
    if table.live:
        return table.question, time_limit(table)
    seated = [] if table.reservation or table.called else [seat.user for seat in table.seats]
    return table.dealt, seated, time_limit(table)
