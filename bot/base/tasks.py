"""Background tasks that are neither collected half-way nor allowed to fail in silence."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

GRACE = 3.0

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._finished = False

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, work: Coroutine[Any, Any, Any]) -> None:
        if self._finished:
            work.close()
        else:
            self.adopt(asyncio.create_task(work))

    def adopt(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._running.add(task)
            task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    async def finish(self) -> None:
        """Give what is running, and what it starts, a moment to end. Then cancel the rest."""
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while self._running:
                    await asyncio.wait(self._running)
        self._finished = True
        for task in self._running:
            task.cancel()
