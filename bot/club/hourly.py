"""Does what the database says is due. It remembers nothing, so a kill loses no timer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import Generic, TypeVar

from bot.base.tasks import Tasks
from bot.store.database.transactions import Clock, Database, Tx, Unavailable

T = TypeVar("T")

HOUR, AGAIN = 3600, 60
AT_ONCE = 4
"""Enough to use the requests that tables leave, and too few to hold up any other tidying."""

log = logging.getLogger(__name__)


class Hourly(Generic[T]):
    """Reads the ``agenda`` on the hour, and at each time that it lists.

    ``do`` is given whatever is due, and takes it off the agenda by what it stores. It returns
    False to have it again in a minute.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        agenda: Callable[[Tx], list[tuple[int, T]]],
        do: Callable[[T], Awaitable[bool]],
    ) -> None:
        self._database, self._now, self._agenda, self._do = database, clock, agenda, do
        self._tasks, self._stopped = Tasks(), False
        self._alarm: asyncio.TimerHandle | None = None

    def look(self) -> None:
        """Now, unless it is at work already."""
        if not (self._stopped or self._tasks.busy):
            self._tasks.start(self._look())

    async def stop(self) -> None:
        self._stopped = True
        await self._tasks.finish()
        if self._alarm:
            self._alarm.cancel()

    async def _look(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        began = self._now()
        # Whatever goes wrong, there is a next look.
        times = [began - began % HOUR + HOUR]
        try:
            agenda = await self._database.browse(self._agenda)
            times += [at for at, _ in agenda if at > began]
            due = (it for at, it in agenda if at <= began)
            if not all(await asyncio.gather(*(self._work(due) for _ in range(AT_ONCE)))):
                times.append(self._now() + AGAIN)
        except Unavailable:
            times.append(self._now() + AGAIN)
        finally:
            wait = max(1, min(times) - self._now())
            self._alarm = asyncio.get_running_loop().call_later(wait, self.look)

    async def _work(self, due: Iterator[T]) -> bool:
        done = True
        for it in due:
            if self._stopped:
                break
            try:
                done &= await self._do(it)
            except Unavailable:
                return False
            except Exception:  # One server's trouble must not cost the others their turn.
                log.exception("Something that was due failed, and waits for the next hour")
        return done
