"""How late the event loop runs, which is how late the bot hears a press and answers it."""

import asyncio
from collections import deque
from collections.abc import Callable

from bot.base.clock import monotonic

TICK, LATE, STALL = 0.25, 0.15, 1.5
DEAF_FOR, BUSY_FOR = 3, 10
"""Seconds that ``deaf`` and ``behind`` outlast the last delay, so that they do not flap."""
_JUDGED, _LATE_OF_THOSE, _REPORTED = 6, 4, 60


class Lag:
    """Measures the event loop's delay four times a second, and calls ``ticked`` each time."""

    def __init__(self, ticked: Callable[[], None]) -> None:
        self._ticked = ticked
        self._delays: deque[float] = deque([0] * _REPORTED, maxlen=_REPORTED)
        self._deaf_until = self._busy_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def seconds(self) -> float:
        """The longest delay among the last 60 measurements, which take at least 15 seconds."""
        return max(self._delays)

    @property
    def deaf(self) -> bool:
        """Whether the loop was lately so late that a press may have expired unheard."""
        return monotonic() < self._deaf_until

    @property
    def behind(self) -> bool:
        """Whether the loop is late again and again. One stall, as in a suspend, is not that."""
        return monotonic() < self._busy_until

    def start(self) -> None:
        self.stop()
        self._alarm = asyncio.get_running_loop().call_later(TICK, self._tick, monotonic() + TICK)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _tick(self, due: float) -> None:
        now = monotonic()
        self._delays.append(max(0, now - due))
        behind = sum(it > LATE for it in list(self._delays)[-_JUDGED:]) >= _LATE_OF_THOSE
        if behind:
            self._busy_until = now + BUSY_FOR
        if behind or now - due > STALL:
            self._deaf_until = now + DEAF_FOR
        self.start()
        self._ticked()
