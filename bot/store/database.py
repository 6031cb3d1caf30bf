"""Transactions: each is one plain function, run whole on the database's own thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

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


class Database:
    """A writer and two readers, so that no slow commit or long query delays a move's look-up."""

    def __init__(self, links: list[aiosqlite.Connection], clock: Clock):
        self._writer, self._reader, self._browser = links
        self._clock = clock

    @classmethod
    async def open(cls, path: Path, clock: Clock) -> Self:
        await asyncio.to_thread(files.migrate, path)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=0.02)
        await writer.executescript(
            f"{files.DURABLE}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        readers = [await aiosqlite.connect(path, isolation_level=None, timeout=1) for _ in range(2)]
        for reader in readers:
            await reader.executescript("PRAGMA query_only = ON")
        return cls([writer, *readers], clock)

    async def close(self) -> None:
        for link in (self._browser, self._reader, self._writer):
            await link.close()

    async def write(self, work: Callable[[Tx], T]) -> T:
        """On return, all of ``work`` is on disk. If anything is raised, none of it is."""
        return await self._transact(self._writer, "BEGIN IMMEDIATE", work)

    async def read(self, work: Callable[[Tx], T]) -> T:
        return await self._transact(self._reader, "BEGIN", work)

    async def browse(self, work: Callable[[Tx], T]) -> T:
        """Read what grows with the data. No move waits for it."""
        return await self._transact(self._browser, "BEGIN", work)

    async def empty_log(self) -> bool:
        """Deleted rows linger in the write-ahead log. False if a reader still needs it."""
        try:
            ((busy, *_),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:
            return False
        return not busy

    async def _transact(self, link: aiosqlite.Connection, begin: str, work: Callable[[Tx], T]) -> T:
        tx = Tx(link._conn, int(self._clock()))
        # Counted from now, so that a queue behind a locked database is refused together.
        give_up = time.perf_counter() + LOCK_PATIENCE
        # aiosqlite's public calls cross threads once a statement. Its queue takes a function,
        # which crosses once (0.2 ms against 2.3 for 30 statements), and cannot be cancelled or
        # interleaved half-way.
        execute: Callable[..., Any] = link._execute
        result: T = await execute(_atomically, tx, begin, work, give_up)
        return result


def _atomically(tx: Tx, begin: str, work: Callable[[Tx], T], give_up: float) -> T:
    try:
        _begin(tx, begin, give_up)
        with tx.sql:
            return work(tx)
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error


def _begin(tx: Tx, begin: str, give_up: float) -> None:
    while not tx.sql.in_transaction:
        try:
            tx.run(begin)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.perf_counter() > give_up:
                raise
