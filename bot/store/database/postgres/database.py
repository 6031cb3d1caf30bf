"""Transactions on the server.

A server's rows are written only by the process that has its shard, one write at a time. Where
processes do meet, as on a person's rows, repeatable read and unique keys send one round again.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.store.database.peers import Shards
from bot.store.database.postgres import owners
from bot.store.database.postgres.link import Duplicate, Link, Lost, Rejected, ServerTx
from bot.store.database.postgres.pool import Pool, Workload
from bot.store.database.transactions import Clock, Database, Tx, Unavailable, Write

T = TypeVar("T")

ASK_AGAIN = 0.25


class _Spoilt(Exception):
    """One write failed half-way, so its whole batch was undone."""

    def __init__(self, at: int, error: Exception) -> None:
        self.at, self.error = at, error


class _InDoubt(Exception):
    """The commit was sent, and no answer came."""

    def __init__(self, results: list[Any]) -> None:
        self.results = results


class PostgresDatabase(Database):
    """An open database. It calls ``replaced`` if another process has taken its shards."""

    def __init__(
        self, pool: Pool, clock: Clock, shards: Shards, term: int, replaced: Callable[[], None]
    ) -> None:
        super().__init__(clock, shards)
        self._pool, self._term, self._replaced = pool, term, replaced
        self._batch, self._closing, self._in_doubt = 0, False, False

    @property
    def reachable(self) -> bool:
        return self._pool.reachable and not self._in_doubt

    async def read(self, work: Callable[[Tx], T]) -> T:
        return await self._pool.run(Workload.READ, partial(_look, work, int(self._clock())))

    async def browse(self, work: Callable[[Tx], T]) -> T:
        return await self._pool.run(Workload.BROWSE, partial(_look, work, int(self._clock())))

    async def close(self) -> None:
        self._closing = True
        await super().close()
        with suppress(Unavailable, Rejected, RuntimeError):  # The last, if it is closed already.
            await self._pool.run(Workload.WRITE, partial(owners.give_up, term=self._term))
        await self._pool.close()

    async def _commit(self, batch: list[Write], *, again: bool = False) -> list[Any]:
        try:
            try:
                results = await self._pool.run(Workload.WRITE, partial(self._transact, batch))
            except _InDoubt as doubt:
                await self._find_out()
                results = doubt.results
        except _Spoilt as spoilt:
            # Rare enough to be cheaper than a savepoint, which costs each write a round trip.
            before, after = batch[: spoilt.at], batch[spoilt.at + 1 :]
            kept = await self._commit(before) if before else []
            # Run again, the loser of a race sees the winner's row. A mistake fails as before.
            raced = isinstance(spoilt.error, Duplicate) and not again
            own = await self._commit([batch[spoilt.at]], again=True) if raced else [spoilt.error]
            return [*kept, *own, *(await self._commit(after) if after else [])]
        except Exception as error:
            return [error] * len(batch)
        if results is None:
            return [self._term_over()] * len(batch)
        self._batch += 1
        return results

    def _transact(self, batch: list[Write], link: Link) -> list[Any] | None:
        """Commit a batch, and return each write's result; None if this process was replaced."""
        everywhere, results = any(write.everywhere for write in batch), list[Any]()
        with link.undoing():
            if not owners.begin_write(link, self._term, self._batch, everywhere=everywhere):
                link.script("ROLLBACK")
                return None
            for write in batch:
                changes = link.changes
                tx = ServerTx.on(link, write.now, self._term if self.shards.shared else None)
                try:
                    results.append(write.work(tx))
                except Unavailable:
                    raise
                except Exception as error:
                    if link.changes != changes or isinstance(error, Rejected):
                        raise _Spoilt(len(results), error) from None
                    results.append(error)
        try:
            link.script("COMMIT")
        except Lost:
            raise _InDoubt(results) from None
        return results

    async def _find_out(self) -> None:
        """Raises unless the last commit happened. It waits for as long as the server is away."""
        self._in_doubt = True
        try:
            while True:
                try:
                    last = await self._pool.run(
                        Workload.WRITE, partial(owners.last_batch, term=self._term)
                    )
                    break
                except Unavailable as error:
                    if self._closing:
                        raise
                    waiting, self._waiting = self._waiting, []
                    self._answer(waiting, [error] * len(waiting))
                    await asyncio.sleep(ASK_AGAIN)
        finally:
            self._in_doubt = False
        if last is None:
            raise self._term_over()
        if last != self._batch + 1:
            raise Unavailable("the connection was lost before the commit")

    def _term_over(self) -> Unavailable:
        self._replaced()
        return Unavailable("another process has taken these shards")


def _look(work: Callable[[Tx], T], now: int, link: Link) -> T:
    link.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    link.only_reading = True
    try:
        return work(ServerTx.on(link, now))
    finally:
        link.only_reading = False
        # Even after a refusal: at a rollback, the driver drops its prepared statements.
        if not link.closed:
            link.script("COMMIT")
