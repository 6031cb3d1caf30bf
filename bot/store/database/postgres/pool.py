"""Connections, each used on a thread, so that no statement runs on the event loop."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import TypeVar

from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from bot.store.database.address import ServerUrl
from bot.store.database.postgres.link import Conflict, Link, Lost
from bot.store.database.postgres.options import options
from bot.store.database.transactions import LOCK_PATIENCE, Unavailable

T = TypeVar("T")

TRIES = 5
ABANDONED_AFTER = 15
"""Seconds for which the server lets a silent process keep a transaction's locks."""
_JITTER = random.SystemRandom()

# It warns of every connection that fails. We say once that the server is out of reach.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class Workload(Enum):
    """A kind of job. Each has one thread, so its jobs keep their order and wait for no others."""

    WRITE = auto()
    READ = auto()
    BROWSE = auto()
    RELAY = auto()


def _set_up(link: Link) -> None:
    link.set_up()
    link.script(
        f"SET lock_timeout = {int(LOCK_PATIENCE * 1000)};"
        f" SET idle_in_transaction_session_timeout = '{ABANDONED_AFTER}s';"
        " SET idle_session_timeout = 0"
    )


class Pool:
    def __init__(self, url: ServerUrl) -> None:
        self.reachable = True
        self._threads = {lane: ThreadPoolExecutor(1, f"sql-{lane.name}") for lane in Workload}
        self._links = ConnectionPool(
            connection_class=Link,
            kwargs={**options(url), "autocommit": True},
            configure=_set_up,
            min_size=2,
            max_size=len(Workload),
            timeout=LOCK_PATIENCE,
            # Soon given up, so that a new try does not wait behind a long back-off.
            reconnect_timeout=1,
            open=True,
        )

    async def run(self, lane: Workload, job: Callable[[Link], T]) -> T:
        """A job that meets a conflict or a dead connection is run again."""
        return await asyncio.get_running_loop().run_in_executor(self._threads[lane], self._run, job)

    def _run(self, job: Callable[[Link], T]) -> T:
        renewed = False
        for tries in range(1, TRIES):
            try:
                return self._once(job)
            except Conflict:
                time.sleep(_JITTER.uniform(0, 0.01 * tries))
            except Lost:
                if renewed:
                    raise
                renewed = True
                self.renew()
        return self._once(job)

    def _once(self, job: Callable[[Link], T]) -> T:
        if not self.reachable:
            raise Unavailable("the server is out of reach")
        try:
            link = self._links.getconn()
        except (PoolTimeout, PoolClosed):
            raise Unavailable("the server gives no connection") from None
        try:
            return job(link)
        finally:
            self._links.putconn(link)

    def renew(self) -> None:
        """Replace the idle connections: when one has died, the others most likely have too."""
        self._links.drain()

    async def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False)
        await asyncio.to_thread(self._links.close, 1)
