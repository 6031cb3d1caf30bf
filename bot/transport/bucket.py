"""One of Discord's rate limits, as the headers of its replies describe it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from bot.base.clock import monotonic
from bot.transport.failures import throttled

LONGEST_SLEEP = 3.0
"""Of a longer wait the caller is told, as what it wanted to send may be outdated by then."""


class Bucket:
    """``size`` is how many requests may be in flight until a reply gives the real figure."""

    def __init__(self, size: int) -> None:
        self._size = self._left = size
        self._in_flight, self._refills = 0, 0.0
        self._landed = asyncio.Event()

    async def __aenter__(self) -> None:
        while True:
            wait = max(0, self._refills - monotonic())
            if self._in_flight < (self._left if wait else self._size):
                break
            if not self._left and wait > LONGEST_SLEEP:
                raise throttled(wait)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait or None):
                    await self._landed.wait()
        self._in_flight += 1

    async def __aexit__(self, *_: object) -> None:
        self._in_flight -= 1
        self._landed.set()
        self._landed.clear()

    def learn(self, headers: Mapping[str, str]) -> None:
        if (remaining := headers.get("X-RateLimit-Remaining")) is not None:
            now, left = monotonic(), int(remaining)
            self._size = max(1, int(headers.get("X-RateLimit-Limit", 1)))
            # Replies can overtake each other, so within a window the lowest count holds.
            self._left = min(self._left, left) if now < self._refills else left
            self._refills = now + float(headers.get("X-RateLimit-Reset-After", 0))
