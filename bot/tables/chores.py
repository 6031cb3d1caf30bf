"""What a table does next if nobody acts. Every open table has a chore, so none can be stuck."""

from enum import Enum, auto
from typing import NamedTuple

from bot.tables.model import Table

NUDGE_AFTER = 15
IDLE_AFTER = 30 * 60


class Job(Enum):
    PLAY_OUT = auto()
    MOVE = auto()
    NUDGE = auto()
    TIME_OUT = auto()
    EXPIRE = auto()


class Chore(NamedTuple):
    job: Job
    after: float
    """Seconds from the start of the wait. It never depends on anyone's cards."""
    seat: int = 0


def next_chore(table: Table, pace: float, quiet_from: float, *, nudged: bool) -> Chore:
    """``quiet_from`` is how far into the wait the last move came."""
    if table.live is None:
        return Chore(Job.EXPIRE, IDLE_AFTER)
    if table.deserted:
        return Chore(Job.PLAY_OUT, 0)
    deal = table.live.deal
    for at in deal.waiting:
        if not table.seats[at].attended or table.seats[at].ahead == deal.trick:
            return Chore(Job.MOVE, pace, at)
    if not nudged and table.terms.turn_seconds > quiet_from + NUDGE_AFTER:
        return Chore(Job.NUDGE, quiet_from + NUDGE_AFTER)
    return Chore(Job.TIME_OUT, table.terms.turn_seconds)


def wait_of(table: Table) -> object:
    """Names what the table is waiting for. When this changes, the clock starts again."""
    if table.live:
        return table.live.id, table.live.deal.step
    return table.dealt, [seat.user for seat in table.seats]
