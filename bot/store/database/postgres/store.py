"""A database on a PostgreSQL server."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.base.trouble import Trouble
from bot.store.database.address import ServerUrl
from bot.store.database.peers import Listener, Peers, Shards
from bot.store.database.postgres import keeper, owners, schema, whereabouts
from bot.store.database.postgres.database import PostgresDatabase
from bot.store.database.postgres.keeper import Keeper
from bot.store.database.postgres.link import Link, Lost, Rejected, ServerTx
from bot.store.database.postgres.pool import Pool
from bot.store.database.transactions import Clock, Database, Tx, Unavailable


class PostgresStore:
    scratch = None

    def __init__(self, url: ServerUrl, shards: Shards) -> None:
        self._url, self._shards = url, shards
        self._keeper: Keeper | None = None
        self._taken: tuple[Pool, int] | None = None
        self._replaced: Callable[[], None] = lambda: None

    def __str__(self) -> str:
        return str(self._url)

    @contextmanager
    def _failures(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (Unavailable, Rejected) as error:
            verb = "reached" if isinstance(error, Lost) else verb
            raise Trouble(f"The database {self} cannot be {verb}: {error}.") from None

    @contextmanager
    def _link(self, verb: str) -> Iterator[Link]:
        with self._failures(verb), closing(Link.to(self._url, patience=None)) as link:
            yield link

    def vet(self) -> int:
        with self._link("read") as link:
            return schema.vet(link, self._url)

    def check_writable(self) -> None:
        with self._link("read") as link:
            if not link.ask(
                "SELECT has_schema_privilege(current_schema(), 'CREATE')"
                " AND current_setting('transaction_read_only') = 'off'"
            ):
                raise Trouble(f"{self} cannot be written. Make the bot's role its owner.")

    def file(self) -> Path:
        raise Trouble(
            f"{self} is on a PostgreSQL server, which has its own tools.\n"
            "To back it up, even while the bot runs:\n"
            "  pg_dump -Fc -f paizhuo.dump URL\n"
            "To restore it, with the bot stopped:\n"
            "  pg_restore --clean --if-exists --no-owner -1 -d URL paizhuo.dump"
        )

    async def claim(self, listener: Listener) -> Peers:
        with self._failures("written"):
            link, term = await keeper.wait_for(self._url, self._shards)
        pool = Pool(self._url)
        self._taken, self._replaced = (pool, term), listener.replaced
        self._keeper = Keeper(self._url, self._shards, term, pool, listener)
        self._keeper.start(link)
        return self._keeper

    async def release(self) -> None:
        if self._keeper:
            await self._keeper.stop()
        if self._taken:
            await self._taken[0].close()
        self._keeper = self._taken = None

    async def open(self, clock: Clock) -> Database:
        if not self._taken:
            term = await asyncio.to_thread(self._take)
            self._taken = Pool(self._url), term
        pool, term = self._taken
        return PostgresDatabase(pool, clock, self._shards, term, self._replaced)

    def _take(self) -> int:
        """Take the shards from whoever has them, for a store that is opened without ``claim``."""
        with self._link("written") as link:
            link.script("BEGIN")
            term = owners.take(link, self._shards, schema.vet(link, self._url))
            link.script("COMMIT")
            return term

    @contextmanager
    def sole_use(self) -> Iterator[None]:
        with self._link("read") as link:
            link.script("SET idle_session_timeout = 0")
            if not owners.keep_all_out(link):
                raise Trouble(
                    f"Another Paizhuo is already running on the database {self}. Stop it first."
                )
            yield

    @contextmanager
    def reading(self, now: int = 0) -> Iterator[Tx]:
        with self._link("read") as link:
            link.script(
                "SET SESSION CHARACTERISTICS AS TRANSACTION"
                " ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            yield ServerTx.on(link, now)

    @contextmanager
    def reading_upgraded(self) -> Iterator[Tx]:
        with self._link("read") as link:
            link.script("BEGIN ISOLATION LEVEL REPEATABLE READ")  # It is never committed.
            schema.migrate(link, schema.vet(link, self._url))
            whereabouts.check(link)
            yield ServerTx.on(link, 0)

    @contextmanager
    def writing(self, now: int = 0) -> Iterator[Tx]:
        with self._link("written") as link:
            link.script("BEGIN")
            schema.migrate(link, schema.vet(link, self._url))
            whereabouts.check(link)
            # A process that was only cut off must not come back to data that it does not know.
            link.script("DELETE FROM owners")
            yield ServerTx.on(link, now)
            link.script("COMMIT")

    def last_id(self, tx: Tx, table: str) -> int:
        return tx.number("SELECT pg_sequence_last_value(pg_get_serial_sequence(?, 'id'))", table)

    def count_from(self, tx: Tx, table: str, last: int) -> None:
        query = "SELECT setval(pg_get_serial_sequence(?1, 'id'), greatest(?2, 1), ?2 > 0)"
        tx.all(query, table, last)
