"""The default store: one SQLite file, for one process."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import aiosqlite

from bot.base.trouble import Trouble
from bot.store.database import files, runs
from bot.store.database.backups import Backups
from bot.store.database.peers import Listener
from bot.store.database.transactions import Clock, Database, Tx, Unavailable, Write

T = TypeVar("T")

_FOR_WRITING = (
    f"{files.DURABLE}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    " PRAGMA temp_store = MEMORY"
)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path, self._claim = path, ExitStack()

    def __str__(self) -> str:
        return str(self._path.resolve())

    @property
    def scratch(self) -> Path:
        return self._path.parent

    def vet(self) -> int:
        return files.vet(self._path)

    def check_writable(self) -> None:
        path = self._path.resolve()
        folder = next(parent for parent in path.parents if parent.exists())
        there = (it for it in (folder, path) if it.exists())
        if not (folder.is_dir() and all(os.access(it, os.W_OK) for it in there)):
            raise Trouble(
                f"{path} cannot be written. Mend its permissions, or set PAIZHUO_DATABASE."
            )

    def file(self) -> Path:
        return self._path

    async def claim(self, listener: Listener) -> None:
        self._claim.enter_context(self.sole_use())
        files.check_log_is_its_own(self._path)
        self.vet()

    async def release(self) -> None:
        self._claim.close()

    async def open(self, clock: Clock) -> Database:
        await asyncio.to_thread(Backups(self._path).upgrade, clock())
        connect = partial(aiosqlite.connect, self._path, isolation_level=None)
        writer = await connect(timeout=0, check_same_thread=False, cached_statements=256)
        await writer.executescript(_FOR_WRITING)
        readers = [await connect(timeout=1) for _ in range(2)]
        for reader in readers:
            await reader.executescript("PRAGMA query_only = ON")
        database = _Database(self._path, [writer, *readers], clock)
        try:
            await database.count_run()
        except BaseException:
            await database.close()
            raise
        return database

    def sole_use(self) -> AbstractContextManager[None]:
        return files.sole_use(self._path)

    @contextmanager
    def reading(self, now: int = 0) -> Iterator[Tx]:
        with files.reading(self._path) as sql:
            yield Tx(sql, now)

    @contextmanager
    def reading_upgraded(self) -> Iterator[Tx]:
        with self.reading() as tx:
            put_back = runs.behind(tx, self._path)
        with ExitStack() as stack:
            path = self._path
            if put_back or self.vet() < len(files.migrations()):
                path = Path(stack.enter_context(TemporaryDirectory(dir=self.scratch)), "new.db")
                files.backup(self._path, path, marked=put_back)
                files.migrate(path)
            sql = stack.enter_context(files.reading(path))
            sql.execute("BEGIN")
            yield Tx(sql, 0)

    @contextmanager
    def writing(self, now: int = 0) -> Iterator[Tx]:
        with ExitStack() as undo:
            if not self._path.exists():
                undo.callback(files.remove, self._path)
            Backups(self._path).upgrade(now)
            try:
                with closing(sqlite3.connect(self._path, isolation_level=None)) as sql:
                    sql.executescript(f"{_FOR_WRITING}; PRAGMA temp_store = FILE; BEGIN IMMEDIATE")
                    yield Tx(sql, now)
                    sql.commit()
            except sqlite3.Error as error:
                raise Trouble(f"The database {self} cannot be written: {error}.") from None
            undo.pop_all()
        runs.start_afresh(self._path)

    def last_id(self, tx: Tx, table: str) -> int:
        return tx.number("SELECT seq FROM sqlite_sequence WHERE name = ?", table)

    def count_from(self, tx: Tx, table: str, last: int) -> None:
        tx.run("DELETE FROM sqlite_sequence WHERE name = ?", table)
        tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last)


class _Database(Database):
    """A writer and two readers, so that no slow commit or long query delays a move's look-up.

    A write's statements run on the event loop, as a thread would have to win the interpreter back
    after each. All waiting is on the thread, and so is work that grows with the data.
    """

    def __init__(self, path: Path, links: list[aiosqlite.Connection], clock: Clock):
        super().__init__(clock)
        self._path, self._counted = path, False
        self._writer, self._reader, self._browser = links
        self._turn = asyncio.Lock()

    async def count_run(self) -> None:
        runs.note(self._path, await self.write(partial(runs.count, database=self._path)))
        self._counted = True

    async def close(self) -> None:
        if self._counted:
            with suppress(Unavailable):
                await self.count_run()
            self._counted = False
        await super().close()
        for link in (self._browser, self._reader, self._writer):
            await link.close()

    async def read(self, work: Callable[[Tx], T]) -> T:
        return await self._look(self._reader, work)

    async def browse(self, work: Callable[[Tx], T]) -> T:
        return await self._look(self._browser, work)

    async def scrub(self) -> bool:
        """Empty the write-ahead log, where deleted rows linger. False while a reader needs it."""
        try:
            async with self._turn:
                rows = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError:
            return False
        ((busy, *_),) = rows
        return not busy

    async def _look(self, link: aiosqlite.Connection, work: Callable[[Tx], T]) -> T:
        sql, now = link._conn, int(self._clock())

        def look() -> T:
            with _failures(sqlite3.SQLITE_READONLY), sql:
                sql.execute("BEGIN")
                return work(Tx(sql, now))

        return await _on_thread(link, look)

    async def _commit(self, batch: list[Write]) -> list[Any]:
        results = []
        async with self._turn:
            try:
                with _failures():
                    sql = self._writer._conn
                    if not _begin(sql):
                        await _on_thread(self._writer, partial(_begin, sql, batch[-1].give_up))
                    for write in batch:
                        attempt = partial(_attempt, sql, write.now, write.work)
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
def _failures(*mistakes: int) -> Iterator[None]:
    """Turn an outage into ``Unavailable``. Only its error code tells it from a wrong query."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) in (None, sqlite3.SQLITE_ERROR, *mistakes):
            raise
        raise Unavailable(str(error)) from error


def _begin(sql: sqlite3.Connection, give_up: float | None = None) -> bool:
    """Begin a write. If the file is locked, wait until ``give_up``; with none, return False."""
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


def _attempt(sql: sqlite3.Connection, now: int, work: Callable[[Tx], T]) -> T | Exception:
    """A write that fails undoes only itself, unless SQLite has dropped the whole transaction."""
    sql.execute("SAVEPOINT work")
    try:
        with _failures():
            return work(Tx(sql, now))
    except Exception as error:
        if not sql.in_transaction:
            raise
        sql.execute("ROLLBACK TO work")
        return error
    finally:
        if sql.in_transaction:
            sql.execute("RELEASE work")
