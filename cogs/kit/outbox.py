"""Paces the requests that count against Discord's limit, the most urgent first."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from enum import IntEnum

Errand = Callable[[], bool]
"""Starts at most one request, and says whether it did."""

# In any second at most the rate and the burst go out, which leaves a little of the limit spare.
_RATE, _BURST = 0.86, 0.08
_TIDYING_KEPT = 2000


class Urgency(IntEnum):
    PANEL = 0
    TABLE = 1
    TIDYING = 2


class Outbox:
    def __init__(self, limit: int) -> None:
        self._rate, self._burst = limit * _RATE, max(1, limit * _BURST)
        self._allowance, self._counted_at = self._burst, time.monotonic()
        # A board queues once at most. Only tidying could pile up, and the oldest is dropped.
        self._queues: list[deque[Errand]] = [deque(), deque(), deque(maxlen=_TIDYING_KEPT)]
        self._alarm: asyncio.TimerHandle | None = None
        self._open = True

    def add(self, urgency: Urgency, errand: Errand) -> None:
        self._queues[urgency].append(errand)
        if self._alarm is None:
            self._wake_in(0)

    def close(self) -> None:
        self._open = False
        if self._alarm:
            self._alarm.cancel()

    def _wake_in(self, seconds: float) -> None:
        if self._open:
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._drain)

    def _drain(self) -> None:
        now = time.monotonic()
        self._allowance = min(self._burst, self._allowance + (now - self._counted_at) * self._rate)
        self._counted_at = now
        try:
            while self._allowance >= 1 and (queue := next(filter(None, self._queues), None)):
                self._allowance -= queue.popleft()()
        finally:
            self._alarm = None
            if any(self._queues):
                self._wake_in(max(0, 1.01 - self._allowance) / self._rate)
