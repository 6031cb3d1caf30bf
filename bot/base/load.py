"""How busy the process is, and so which comforts it gives up before anyone has to wait."""

import logging
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from time import process_time, thread_time
from typing import NamedTuple

from bot.base.clock import monotonic

BUSY, BUSY_FOR = 0.7, 2
"""The share of a core at which answers begin to slow, and the seconds of it that take a step."""
CALM, CALM_FOR = 0.42, 10
"""The same for a step back. It is so far below that what the step adds cannot reach BUSY."""
_LOOPS_PART = 0.5
"""Threads count only up to the event loop's own time, so that one long export is no load."""

log = logging.getLogger(__name__)


class GivenUp(IntEnum):
    """Each includes those before it."""

    NOTHING = 0
    WATCHERS = 1
    """Updates for people who are only watching."""
    TABLE_MESSAGE = 2
    """Most updates of the table message during a deal."""
    PICTURES = 3
    """Pictures during a deal."""


class _Reading(NamedTuple):
    at: float
    process: float
    loop: float

    def share_since(self, then: "_Reading") -> float:
        used = min(self.process - then.process, (self.loop - then.loop) / _LOOPS_PART)
        return used / (self.at - then.at)


class Load:
    """``stepped`` is called when ``given_up`` has changed."""

    def __init__(self, stepped: Callable[[], None]) -> None:
        self.given_up = GivenUp.NOTHING
        self._stepped = stepped
        self._readings: deque[_Reading] = deque()
        """Since the last step, so that each step is judged by what it has done."""

    def measure(self, *, behind: bool) -> None:
        """Call it often, on the event loop. A process that is ``behind`` is busy at any share."""
        now, readings = (
            _Reading(monotonic(), process_time(), thread_time()),
            self._readings,
        )
        readings.append(now)
        while len(readings) > 1 and readings[1].at <= now.at - CALM_FOR:
            readings.popleft()
        lately = next((it for it in reversed(readings) if it.at <= now.at - BUSY_FOR), None)
        if lately and (behind or now.share_since(lately) > BUSY):
            self._step(+1)
        elif readings[0].at <= now.at - CALM_FOR and now.share_since(readings[0]) < CALM:
            self._step(-1)

    def _step(self, by: int) -> None:
        self._readings.clear()
        if min(GivenUp) <= self.given_up + by <= max(GivenUp):
            self.given_up = GivenUp(self.given_up + by)
            log.info("To keep up with its load, the bot gives up: %s", self.given_up.name.lower())
            self._stepped()
