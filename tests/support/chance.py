"""All that the system would leave to chance, drawn from a seed instead."""

import asyncio
import random
from collections import defaultdict, deque
from contextlib import contextmanager
from contextvars import Context
from functools import partial
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from simcord._runtime import _ExecutorRecord

from engine.shuffle import digest
from tests.support import databases

_TURNS = (0, 0, 0, 1, 1, 2, 5, 20)
"""For how many turns of the event loop a thread may be late, to start a job or to answer."""


class Thread:
    """Does its jobs in order, as a thread would, but on the event loop."""

    def __init__(self, call_soon, rng):
        self._call_soon, self._rng, self._jobs = call_soon, rng, deque()

    def put_nowait(self, job):
        """A job is a future and a function, as in aiosqlite's queue."""
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._later(self._work)

    def _later(self, step):
        self._count_down(self._rng.choice(_TURNS) + 1, step)

    def _count_down(self, turns, step):
        if turns:
            self._call_soon(self._count_down, turns - 1, step)
        else:
            step()

    def _work(self):
        future, function = self._jobs[0]
        try:
            self._later(partial(self._answer, future, function(), None))
        except Exception as error:
            self._later(partial(self._answer, future, None, error))

    def _answer(self, future, result, error):
        self._jobs.popleft()
        if self._jobs:
            self._later(self._work)
        if future and not future.done():
            future.set_exception(error) if error else future.set_result(result)


@contextmanager
def drawn_from(seed):
    """The bot's nonces, and the order in which its threads finish. Enter it before simcord."""
    loop = asyncio.get_running_loop()
    on_real_thread, call_soon = loop.run_in_executor, partial(loop.call_soon, context=Context())
    new_thread = partial(Thread, call_soon, random.Random(f"threads {seed}"))
    pools = defaultdict(new_thread)

    def run_in_executor(pool, function, *args):
        # A test's own work may need a real one, to run a command with an event loop of its own.
        if not (pool or isinstance(function, _ExecutorRecord)):
            return on_real_thread(pool, function, *args)
        # Each of the bot's own pools has one thread. The default pool has many.
        thread, future = pools[pool] if pool else new_thread(), loop.create_future()
        thread.put_nowait((future, partial(function, *args)))
        return future

    with (
        patch.object(loop, "run_in_executor", run_in_executor),
        patch("aiosqlite.core.SimpleQueue", new_thread),
        patch("aiosqlite.core.Thread", lambda **_: SimpleNamespace(start=lambda: None)),
        patch("secrets.randbits", random.Random(f"nonces {seed}").getrandbits),
    ):
        yield


def shuffles(seed):
    """The seeds from which tables deal."""
    seeds = (digest(f"seed {number}") for number in count(seed * 10**6))
    return patch("bot.tables.model.secrets", SimpleNamespace(token_hex=lambda _: next(seeds)))


def draw_secret(database, seed):
    """The database draws its own when it is made. One that is already in use keeps that."""
    query = "UPDATE meta SET value = ? WHERE key = 'secret' AND NOT EXISTS (SELECT 1 FROM accounts)"
    with databases.connected(database) as tx:
        tx.run(query, digest(f"secret {seed}"))
