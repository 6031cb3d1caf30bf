"""Paces the requests that are not answers, the most urgent first."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from enum import IntEnum

Errand = Callable[[], bool]
"""Starts at most one request, and says whether that one counts against Discord's limit."""

# In any second at most the rate and the burst go out, which leaves a little of the limit spare.
_RATE, _BURST = 0.86, 0.06
_TIDYING_KEPT = 2000


class Urgency(IntEnum):
    PANEL = 0
    TABLE = 1
    TIDYING = 2


class Lane(ABC):
    """Runs one errand for each turn of the event loop, so that answers never wait behind many."""

    def __init__(self) -> None:
        # A board queues once at most. Only tidying could pile up, and the oldest is dropped.
        self._queues: list[deque[Errand]] = [deque(), deque(), deque(maxlen=_TIDYING_KEPT)]
        self._awake, self._open = False, True

    @abstractmethod
    def _wait(self) -> float:
        """Seconds until the next errand may run."""

    @abstractmethod
    def _spend(self) -> None: ...

    def add(self, urgency: Urgency, errand: Errand) -> None:
        self._queues[urgency].append(errand)
        if not self._awake:
            self._plan()

    def close(self) -> None:
        self._open = False

    def _plan(self) -> None:
        self._awake = any(self._queues)
        if not self._awake:
            return
        if wait := self._wait():
            asyncio.get_running_loop().call_later(wait, self._plan)
        else:
            asyncio.get_running_loop().call_soon(self._run)

    def _run(self) -> None:
        if self._open:
            try:
                if next(filter(None, self._queues)).popleft()():
                    self._spend()
            finally:
                self._plan()


class FreeLane(Lane):
    """For requests made with an interaction's token."""

    def _wait(self) -> float:
        return 0

    def _spend(self) -> None:
        return


class CountedLane(Lane):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self._rate, self._burst = limit * _RATE, max(2, limit * _BURST)
        self._allowance, self._counted_at = self._burst, time.monotonic()

    def _wait(self) -> float:
        now = time.monotonic()
        self._allowance = min(self._burst, self._allowance + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return 0 if self._allowance >= 1 else (1.01 - self._allowance) / self._rate

    def _spend(self) -> None:
        self._allowance -= 1


class Outbox:
    def __init__(self, limit: int) -> None:
        self.free, self.counted = FreeLane(), CountedLane(limit)

    def close(self) -> None:
        self.free.close()
        self.counted.close()
