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

    @property
    def day(self) -> int:
        return self.now // DAY

    @property
    def week(self) -> int:
        # 1970 began on a Thursday, and weeks begin on Monday.
        return (self.day + 3) // 7

    def run(self, query: str, *values: object) -> None:
        self.sql.execute(query, values)

    def all(self, query: str, *values: object) -> list[Any]:
        return self.sql.execute(query, values).fetchall()

    def one(self, query: str, *values: object) -> Any:
        return next(iter(self.all(query, *values)), None)

    def number(self, query: str, *values: object) -> int:
        """The first column of the first row; 0 if there is none."""
        row = self.one(query, *values)
        return int(row[0] or 0) if row else 0

    def insert(self, query: str, *values: object) -> int:
        return self.sql.execute(query, values).lastrowid or 0


class Database:
    """One writer and one reader, so that a slow commit delays no look-up."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, clock: Clock):
        self._writer, self._reader, self._clock = writer, reader, clock

    @classmethod
    async def open(cls, path: Path, clock: Clock) -> Self:
        await asyncio.to_thread(files.migrate, path)
        writer = await aiosqlite.connect(path, isolation_level=None, timeout=0.02)
        reader = await aiosqlite.connect(path, isolation_level=None, timeout=1)
        await writer.executescript(
            f"{files.DURABLE}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        await reader.executescript("PRAGMA query_only = ON")
        return cls(writer, reader, clock)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def write(self, work: Callable[[Tx], T]) -> T:
        """On return, all of ``work`` is on disk. If anything is raised, none of it is."""
        return await self._transact(self._writer, "BEGIN IMMEDIATE", work)

    async def read(self, work: Callable[[Tx], T]) -> T:
        return await self._transact(self._reader, "BEGIN", work)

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
