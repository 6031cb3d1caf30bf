"""Transactions: each is one plain function, which happens whole or not at all."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import aiosqlite

from bot.store import files

T = TypeVar("T")
Clock = Callable[[], float]

DAY = 86_400
LOCK_PATIENCE = 2.0


class Unavailable(Exception):
    """The database is locked, full or failing. The transaction changed nothing."""


@dataclass(frozen=True, slots=True)
class Tx:
    sql: sqlite3.Connection
    now: int

    def run(self, query: str, *values: object) -> None:
        self.sql.execute(query, values)

    def all(self, query: str, *values: object) -> list[Any]:
        return self.sql.execute(query, values).fetchall()

    def named(self, query: str, *values: object) -> list[dict[str, Any]]:
        cursor = self.sql.execute(query, values)
        names = [name for name, *_ in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor]

    def one(self, query: str, *values: object) -> Any:
        return next(iter(self.all(query, *values)), None)

    def number(self, query: str, *values: object) -> int:
        """The first column of the first row; 0 if there is none."""
        row = self.one(query, *values)
        return int(row[0] or 0) if row else 0

    def insert(self, query: str, *values: object) -> int:
        return self.sql.execute(query, values).lastrowid or 0


class _Write(NamedTuple):
    work: Callable[[Tx], Any]
    now: int
    long: bool
    give_up: float
    outcome: asyncio.Future[Any]


class Database:
    """A writer and two readers, so that no slow commit or long query delays a move's look-up.

    Writes that arrive during a commit share the next one. Their statements run on the event loop,
    as a thread would have to win the interpreter back after each. All waiting is on the thread.
    """

    def __init__(self, links: list[aiosqlite.Connection], clock: Clock):
        self._writer, self._reader, self._browser = links
        self._clock = clock
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, clock: Clock) -> Self:
        await asyncio.to_thread(files.migrate, path)
        connect = partial(aiosqlite.connect, path, isolation_level=None)
        writer = await connect(timeout=0, check_same_thread=False, cached_statements=256)
        await writer.executescript(
            f"{files.DURABLE}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            " PRAGMA temp_store = MEMORY"
        )
        readers = [await connect(timeout=1) for _ in range(2)]
        for reader in readers:
            await reader.executescript("PRAGMA query_only = ON")
        return cls([writer, *readers], clock)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        for link in (self._browser, self._reader, self._writer):
            await link.close()

    async def write(self, work: Callable[[Tx], T], *, long: bool = False) -> T:
        """On return, all of ``work`` is on disk. If anything is raised, none of it is.

        Work that grows with the data is ``long``, and is kept off the event loop.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        # Counted from now, so that a queue behind a locked database is refused together.
        give_up = time.perf_counter() + LOCK_PATIENCE
        self._waiting.append(_Write(work, int(self._clock()), long, give_up, outcome))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return await outcome

    async def read(self, work: Callable[[Tx], T]) -> T:
        return await self._look(self._reader, work)

    async def browse(self, work: Callable[[Tx], T]) -> T:
        """Read what grows with the data. No move waits for it."""
        return await self._look(self._browser, work)

    async def empty_log(self) -> bool:
        """Deleted rows linger in the write-ahead log. False if a reader still needs it."""
        try:
            async with self._turn:
                rows = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:
            return False
        ((busy, *_),) = rows
        return not busy

    async def _look(self, link: aiosqlite.Connection, work: Callable[[Tx], T]) -> T:
        tx = Tx(link._conn, int(self._clock()))

        def look() -> T:
            with _failures(), tx.sql:
                tx.run("BEGIN")
                return work(tx)

        return await _on_thread(link, look)

    async def _flush(self) -> None:
        try:
            while self._waiting:
                async with self._turn:
                    batch, self._waiting = self._waiting, []
                    results = await self._commit(batch)
                for write, result in zip(batch, results, strict=True):
                    if not write.outcome.cancelled():
                        failed, outcome = isinstance(result, Exception), write.outcome
                        (outcome.set_exception if failed else outcome.set_result)(result)
        finally:
            self._flushing = None

    async def _commit(self, batch: list[_Write]) -> list[Any]:
        """What each write returned or raised."""
        results = []
        try:
            with _failures():
                sql = self._writer._conn
                if not _begin(sql):
                    await _on_thread(self._writer, partial(_begin, sql, batch[-1].give_up))
                for write in batch:
                    attempt = partial(_attempt, Tx(sql, write.now), write.work)
                    results.append(
                        await _on_thread(self._writer, attempt) if write.long else attempt()
                    )
                await self._writer.commit()
        except Exception as error:
            with suppress(sqlite3.Error, ValueError):
                await self._writer.rollback()
            return [error] * len(batch)
        return results


async def _on_thread(link: aiosqlite.Connection, function: Callable[[], T]) -> T:
    # aiosqlite's public calls cross threads once a statement. Its queue takes a function,
    # which crosses once, and cannot be cancelled or interleaved half-way.
    execute: Callable[..., Any] = link._execute
    result: T = await execute(function)
    return result


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error


def _begin(sql: sqlite3.Connection, give_up: float | None = None) -> bool:
    """With no time to ``give_up`` at, it does not wait for another program's lock."""
    while True:
        try:
            return bool(sql.execute("BEGIN IMMEDIATE"))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            if give_up is None:
                return False
            if time.perf_counter() > give_up:
                raise
            time.sleep(0.01)


def _attempt(tx: Tx, work: Callable[[Tx], T]) -> T | Exception:
    """A write that fails undoes only itself, unless SQLite has dropped the whole transaction."""
    tx.run("SAVEPOINT work")
    try:
        with _failures():
            return work(tx)
    except Exception as error:
        if not tx.sql.in_transaction:
            raise
        tx.run("ROLLBACK TO work")
        return error
    finally:
        if tx.sql.in_transaction:
            tx.run("RELEASE work")
