"""One table's clock: how long it has waited, and why it may not count that against anyone."""

import time
from enum import Enum, auto

from bot.store.database.transactions import Clock
from bot.tables.chores import Chore, Job, next_chore
from bot.tables.model import Table

_WHOLE_SECOND = 0.01
"""Seconds added to a wait to be safely past a whole second, which is all a transaction knows."""


class Pause(Enum):
    UNHEARD = auto()
    """The players' moves cannot reach us."""
    UNSEEN = auto()
    """The table cannot be shown to them."""
    UNSTORED = auto()
    """The database would not take a move."""
    BEHIND = auto()
    """The bot is too slow to answer a move in time."""


class Timer:
    """Turns are timed by the monotonic clock. The wall clock only labels their deadlines."""

    def __init__(self, wall: Clock) -> None:
        self._wall = wall
        self.pauses: set[Pause] = set()
        self._paused_from = 0.0
        self.restart()

    def restart(self, delay: float = 0) -> None:
        self._began, self._began_on_wall = time.monotonic() + delay, self._wall() + delay
        self._quiet_from = 0.0
        self.done: set[Job] = set()

    def moved(self) -> None:
        """Someone answered a question that others have yet to answer."""
        self._quiet_from = max(0, time.monotonic() - self._began)

    def pause(self, cause: Pause) -> None:
        if not self.pauses:
            self._paused_from = time.monotonic()
        self.pauses.add(cause)

    def resume(self, cause: Pause, *, afresh: bool) -> None:
        """Once no cause is left, the wait starts afresh, or else goes on from where it stood."""
        if self.pauses == {cause}:
            if afresh:
                self.restart()
            else:
                self._began += time.monotonic() - max(self._paused_from, self._began)
        self.pauses.discard(cause)

    def deadline(self, seconds: int) -> int | None:
        return None if self.pauses else int(self._began_on_wall) + seconds

    def next(self, table: Table, pace: float) -> tuple[Chore, float] | None:
        """The next chore and the seconds until it is due, unless a pause holds it back."""
        chore = next_chore(table, pace, self._quiet_from, self.done)
        due_in = self._began + chore.after - time.monotonic()
        if self.pauses and chore.job.waits_on_people:
            return None
        # A kept place is stored with its end, so that a restart does not lengthen it.
        kept = [seat.kept_until - self._wall() for seat in table.bench if seat.kept_until]
        if kept and min(kept) + _WHOLE_SECOND < due_in and not self.pauses:
            return Chore(Job.FREE_PLACES, 0), min(kept) + _WHOLE_SECOND
        return chore, due_in
