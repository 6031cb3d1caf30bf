"""The demo's time, which can be made to pass quickly.

The clocks never leap over a timer, as that is what an outage looks like. They go from one timer to
the next whenever nothing is at work, so all happens in order, as if the visitor had waited.
"""

import asyncio
import datetime
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import discord
from discord.ext import tasks

from bot.store.database.transactions import Database


class SkippingClock:
    def __init__(self) -> None:
        self._ahead = 0.0
        self._skipping = False
        self._working = 0
        """Calls that wait for a thread. The loop looks idle meanwhile, and is not."""
        self._turn = asyncio.Lock()
        self.skipped = 0.0
        """How many seconds it was ahead of the real clock when the last skip ended."""

    async def skip(self, seconds: Callable[[], float]) -> None:
        """``seconds`` is asked once any earlier skip has ended."""
        async with self._turn:
            self._skipping = True
            try:
                await asyncio.sleep(seconds())
            finally:
                self._skipping, self.skipped = False, self._ahead

    @contextmanager
    def installed(self) -> Iterator[None]:
        """As the process's monotonic clock, and so the loop's, and as discord.py's wall clock."""
        clock, monotonic = self, time.monotonic
        selector = vars(asyncio.get_running_loop())["_selector"]
        select = selector.select

        class Later(datetime.datetime):
            @classmethod
            def now(cls, tz: datetime.tzinfo | None = None) -> Any:
                return datetime.datetime.now(tz) + datetime.timedelta(seconds=clock._ahead)

        def hurry(until_next_timer: float | None) -> Any:
            if self._skipping and until_next_timer and not self._working:
                self._ahead += until_next_timer
                return select(0)
            return select(until_next_timer)

        dates = SimpleNamespace(**vars(datetime) | {"datetime": Later})
        with ExitStack() as patches:
            for owner, name, stand_in in (
                (time, "monotonic", lambda: monotonic() + self._ahead),
                (discord.utils, "datetime", dates),
                (tasks, "datetime", dates),
                (selector, "select", hurry),
                (asyncio, "to_thread", self._counted(asyncio.to_thread)),
            ):
                patches.enter_context(patch.object(owner, name, stand_in))
            yield

    def wait_for(self, database: Database) -> None:
        """Skip nothing while the database is at work, which it does on threads of its own."""
        for name in ("read", "browse", "write", "scrub"):
            vars(database)[name] = self._counted(getattr(database, name))

    def _counted(self, work: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
        async def counted(*args: Any, **options: Any) -> Any:
            self._working += 1
            try:
                return await work(*args, **options)
            finally:
                self._working -= 1

        return counted
