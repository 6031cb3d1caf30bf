"""Paces the requests that are not answers, the most urgent first."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from enum import IntEnum

import discord

from bot.base.clock import monotonic
from bot.base.tasks import Tasks
from bot.transport.failures import Failure
from cogs.delivery.address import Address
from cogs.ui.markup import Markup

Errand = Callable[[], bool]
"""Starts at most one request, and says whether it did."""

# In any second at most the rate and the burst go out, which leaves a little of the limit spare.
_RATE, _BURST = 0.86, 0.06
SPARE_RATE, SPARE_BURST = 20, 100
"""Updates for people who are only watching: enough for dozens of tables, and no load at 500."""


class Urgency(IntEnum):
    PANEL = 0
    TABLE = 1
    WATCHING = 2
    TIDYING = 3


class Lane:
    """Runs one errand for each turn of the event loop, so that answers never wait behind many.

    A lane that is ``behind`` another runs only when that one has nothing more urgent.
    """

    def __init__(
        self, rate: float = 1, burst: float = math.inf, behind: "Lane | None" = None
    ) -> None:
        self._queues: list[deque[Errand]] = [deque() for _ in Urgency]
        self._rate, self._burst, self._behind = rate, burst, behind
        self._allowance, self._counted_at = burst, monotonic()
        self._awake, self._open, self.is_shut = False, True, False

    def add(self, urgency: Urgency, errand: Errand) -> None:
        self._queues[urgency].append(errand)
        if not self._awake:
            self._plan()

    async def turn(self, urgency: Urgency) -> None:
        """Wait until one request may be made."""
        come: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def errand() -> bool:
            if not come.cancelled():
                come.set_result(None)
            return not come.cancelled()

        self.add(urgency, errand)
        await come

    def spend(self) -> None:
        """Count a request. Discord forgets it in a second, so no longer than that is owed."""
        self._wait()
        if self._allowance > -self._rate:
            self._allowance -= 1

    def hold(self, seconds: float) -> None:
        self._wait()
        self._allowance = min(self._allowance, -seconds * self._rate)

    def shut(self, for_now: bool) -> None:
        """While it is shut, its errands wait."""
        self.is_shut = for_now
        if not self._awake:
            self._plan()

    def close(self) -> None:
        self._open = False

    def _wait(self) -> float:
        """Seconds until the next errand may run."""
        now = monotonic()
        self._allowance = min(self._burst, self._allowance + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return 0 if self._allowance >= 1 else (1.01 - self._allowance) / self._rate

    def _plan(self) -> None:
        self._awake = self._open and not self.is_shut and any(self._queues)
        if not self._awake:
            return
        if wait := self._wait():
            asyncio.get_running_loop().call_later(wait, self._plan)
        elif self._behind:
            self._behind.add(Urgency.TIDYING, self._run)
        else:
            asyncio.get_running_loop().call_soon(self._run)

    def _run(self) -> bool:
        try:
            if started := self._open and next(filter(None, self._queues)).popleft()():
                self.spend()
            return started
        finally:
            self._plan()


class Outbox:
    """``limit`` is Discord's, on requests that are not made by token. A process has a ``share``."""

    def __init__(
        self, client: discord.Client, markup: Markup, limit: float, share: float = 1
    ) -> None:
        self.client, self.markup, self.tasks = client, markup, Tasks()
        limit *= share
        # A burst is never less than two requests, which a small share of the limit must allow for.
        burst = max(2, limit * _BURST)
        self.counted = Lane(max(limit / 2, min(limit * _RATE, limit - burst)), burst)
        self.free = Lane()
        self.spare = Lane(SPARE_RATE * share, max(2, SPARE_BURST * share), behind=self.free)

    def later(self, urgency: Urgency, request: Callable[[], Coroutine[None, None, object]]) -> None:
        """Start one counted request when its turn comes."""

        def errand() -> bool:
            self.tasks.start(request())
            return True

        self.counted.add(urgency, errand)

    def delete_later(self, address: Address) -> None:
        """If it fails, the message stays."""

        async def delete() -> None:
            with suppress(Failure):
                await address.delete(self.client, None)

        self.later(Urgency.TIDYING, delete)

    async def close(self) -> None:
        for lane in (self.counted, self.free, self.spare):
            lane.close()
        await self.tasks.finish()
