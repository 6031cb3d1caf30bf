"""Transactions: each is one plain function, which happens whole or not at all.

Queries are in the SQL that every database accepts. What differs is behind ``Store``.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.store.database.peers import ALL, Listener, News, Peers, Shards

T = TypeVar("T")
Clock = Callable[[], float]

DAY = 86_400
LARGEST = 2**63 - 1
LOCK_PATIENCE = 2.0


class Unavailable(Exception):
    """The database is locked, full, failing or out of reach. The transaction changed nothing."""


class Sql(Protocol):
    def execute(self, query: str, values: Sequence[Any], /) -> Any:
        """Returns a cursor. A value's place is ``?``, or ``?1`` if it is used twice."""


@dataclass(frozen=True, slots=True)
class Tx:
    sql: Sql
    now: int
    rules_read: dict[int, Any] = field(default_factory=dict, init=False)
    """Each server's rules, once read, as the end of a deal asks for them dozens of times."""

    def run(self, query: str, *values: object) -> int:
        """Returns how many rows it changed."""
        return int(self.sql.execute(query, values).rowcount)

    def all(self, query: str, *values: object) -> list[Any]:
        rows: list[Any] = self.sql.execute(query, values).fetchall()
        return rows

    def named(self, query: str, *values: object) -> list[dict[str, Any]]:
        cursor = self.sql.execute(query, values)
        rows = cursor.fetchall()
        names = [column[0] for column in cursor.description] if rows else []
        return [dict(zip(names, row, strict=True)) for row in rows]

    def one(self, query: str, *values: object) -> Any:
        return next(iter(self.all(query, *values)), None)

    def number(self, query: str, *values: object) -> int:
        """The first column of the first row; 0 if there is none."""
        row = self.one(query, *values)
        return int(row[0] or 0) if row else 0

    def pages(self, query: str, *values: object, size: int = 1000) -> Iterator[list[Any]]:
        """Rows in pages, by their first column. The query's last ``?`` is the last key seen."""
        last = 0
        while rows := self.all(f"{query} ORDER BY 1 LIMIT {size}", *values, last):
            last = rows[-1][0]
            yield rows

    def insert(self, query: str, *values: object) -> int:
        """Returns the new row's id."""
        return int(self.sql.execute(query, values).lastrowid)

    def add(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        """Insert the rows in one statement. ``table`` may list columns, as in ``seated (user)``."""
        if rows:
            self.run(f"INSERT INTO {table} VALUES {row_placeholders(rows)}", *chain(*rows))

    def put(self, table: str, keys: Mapping[str, object], /, **columns: object) -> None:
        """Add a row, or change these columns of the one that has the same keys."""
        self.run(_upsert(table, tuple(keys), tuple(columns)), *keys.values(), *columns.values())

    def announce(self, news: News, *numbers: int) -> None:
        """Tell the other processes, if there are any, when this transaction is committed."""


def placeholders(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def row_placeholders(rows: Sequence[Sequence[object]]) -> str:
    return ", ".join(f"({placeholders(row)})" for row in rows)


@cache
def _upsert(table: str, keys: tuple[str, ...], columns: tuple[str, ...]) -> str:
    names = (*keys, *columns)
    return (
        f"INSERT INTO {table} ({', '.join(names)}) VALUES ({placeholders(names)})"
        f" ON CONFLICT ({', '.join(keys)})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in columns)}"
    )


class Write(NamedTuple):
    work: Callable[[Tx], Any]
    now: int
    long: bool
    everywhere: bool
    give_up: float
    outcome: asyncio.Future[Any]


class Database(ABC):
    """A process makes its writes one at a time. Those that arrive together share a commit."""

    def __init__(self, clock: Clock, shards: Shards = ALL) -> None:
        self._clock, self.shards = clock, shards
        self._waiting: list[Write] = []
        self._flushing: asyncio.Task[None] | None = None

    @property
    def reachable(self) -> bool:
        """False while a write is known to have no chance."""
        return True

    async def write(
        self, work: Callable[[Tx], T], *, long: bool = False, everywhere: bool = False
    ) -> T:
        """On return, all of ``work`` is on disk. If anything is raised, none of it is.

        It may be run twice, or on a thread, so it changes nothing but the database. Work that
        grows with the data is ``long``. It keeps to this process's servers, unless it is
        ``everywhere``, for which every other process waits.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        # Counted from now, so that a queue behind a locked database is refused together.
        give_up = time.perf_counter() + LOCK_PATIENCE
        self._waiting.append(Write(work, int(self._clock()), long, everywhere, give_up, outcome))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return await outcome

    @abstractmethod
    async def read(self, work: Callable[[Tx], T]) -> T:
        """A quick look-up, in one consistent moment."""

    @abstractmethod
    async def browse(self, work: Callable[[Tx], T]) -> T:
        """Read what grows with the data. No move waits for it."""

    async def scrub(self) -> bool:
        """Leave no trace of deleted rows, as far as is in our hands. False to be tried again."""
        return True

    async def close(self) -> None:
        if self._flushing:
            await self._flushing

    @abstractmethod
    async def _commit(self, batch: list[Write]) -> list[Any]:
        """Run the writes in one commit, and return what each returned or raised."""

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                self._answer(batch, await self._commit(batch))
        finally:
            self._flushing = None

    @staticmethod
    def _answer(batch: list[Write], results: list[Any]) -> None:
        for write, result in zip(batch, results, strict=True):
            if not write.outcome.cancelled():
                failed, outcome = isinstance(result, Exception), write.outcome
                (outcome.set_exception if failed else outcome.set_result)(result)


class Store(Protocol):
    """Where the data is kept. As text it names that place, without any password."""

    @property
    def scratch(self) -> Path | None:
        """The folder for large temporary files, or None for the system's own."""

    def vet(self) -> int:
        """The schema version of a sound database; 0 for one that is still to be created."""

    def check_writable(self) -> None: ...

    def file(self) -> Path:
        """The file to back up or restore. For a server it raises an error that names its tools."""

    async def claim(self, listener: Listener) -> Peers | None:
        """Keep other bots from this one's servers, until ``release``. It may wait as a standby."""

    async def release(self) -> None: ...

    async def open(self, clock: Clock) -> Database:
        """Create the database or bring it up to date."""

    def sole_use(self) -> AbstractContextManager[None]:
        """Refuse if a bot is running, and keep any from starting."""

    def reading(self, now: int = 0) -> AbstractContextManager[Tx]:
        """A connection of its own, which changes nothing and is safe beside a running bot."""

    def reading_upgraded(self) -> AbstractContextManager[Tx]:
        """One moment of the data, as this version would find it. The database is left as it is."""

    def writing(self, now: int = 0) -> AbstractContextManager[Tx]:
        """One transaction of any length, for a stopped bot. If it fails, it creates nothing."""

    def last_id(self, tx: Tx, table: str) -> int:
        """The highest id that the table has given out, even to a row that is gone."""

    def count_from(self, tx: Tx, table: str, last: int) -> None:
        """Have the table's next id follow ``last``."""
