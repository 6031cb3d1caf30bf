"""One connection to the server, which takes the store's queries as they are written."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import psycopg
from psycopg.abc import Buffer, PQGen
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.types.numeric import Int8BinaryDumper

from bot.base.trouble import Trouble
from bot.store.address import ServerUrl
from bot.store.database import Tx, Unavailable
from bot.store.peers import News

_DEFAULTS = {"connect_timeout": 3, "application_name": "paizhuo", "keepalives_idle": 30}
_OLDEST_SERVER = 14_00_00
_READ_ONLY, _DUPLICATE = "25006", "23505"
_SERIALISATION, _DEADLOCK = "40001", "40P01"
_WORDS = re.compile(r"'[^']*'|\?\d*|\buser\b")


class Lost(Unavailable):
    """The connection is gone."""


class Conflict(Unavailable):
    """Another process got there first. The same work, run again, sees what that did."""


class Rejected(Exception):
    """A statement that is wrong, or breaks a constraint."""


class _Whole(Loader):
    def load(self, data: Buffer) -> int:
        return int(bytes(data))


@lru_cache(maxsize=1024)
def _translated(query: str) -> bytes:
    """Values are numbered, and ``user`` is quoted, as it is a reserved word here."""
    highest = 0

    def word(found: re.Match[str]) -> str:
        nonlocal highest
        if not found[0].startswith("?"):
            return '"user"' if found[0] == "user" else found[0]
        number = int(found[0][1:] or highest + 1)
        highest = max(highest, number)
        return f"${number}"

    return _WORDS.sub(word, query).encode()


class Link(psycopg.Connection[Any]):
    patience: float | None = 10
    """Seconds for each answer. By itself, a dead line would be waited on for minutes."""
    changes = 0
    """How many statements that were not ``SELECT`` it has sent."""
    key: int
    """Tells this installation's locks and channels from another's in the same database."""
    _cursor: psycopg.RawCursor[Any]

    @classmethod
    def to(cls, url: ServerUrl, patience: float | None = patience) -> Self:
        """Raises ``Lost`` if the server may yet come, and ``Trouble`` if it has refused us."""
        given = options(url)
        try:
            link = cls.connect(**given, autocommit=True)
        except psycopg.Error as error:
            # Its errors have no codes until we are in, but it answers a ping if it is up.
            if psycopg.pq.PGconn.ping(make_conninfo(**given).encode()) != psycopg.pq.Ping.OK:
                raise Lost(_first_line(error)) from None
            try:  # It may have come up in between.
                link = cls.connect(**given, autocommit=True)
            except psycopg.Error as refusal:
                cause = _first_line(refusal)
                raise Trouble(f"{url} refused the bot: {cause}. Check PAIZHUO_DATABASE.") from None
        try:
            link.patience = patience
            link.set_up()
        except BaseException:
            link.close()
            raise
        return link

    def set_up(self) -> None:
        if self.info.server_version < _OLDEST_SERVER:
            raise Trouble("The database server is too old: Paizhuo needs PostgreSQL 14 or later.")
        if self.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            raise Trouble("The database cannot hold every name. Create it with the encoding UTF8.")
        # As in SQLite, a truth is a number, and so is a sum.
        for kind in (int, bool):
            self.adapters.register_dumper(kind, Int8BinaryDumper)
        self.adapters.register_loader("numeric", _Whole)
        self._cursor = psycopg.RawCursor(self)
        self.script(
            "SET jit = off; SET default_transaction_isolation = 'read committed';"
            " SELECT set_config('synchronous_commit', 'on', false)"
            " WHERE current_setting('synchronous_commit') = 'off'"
        )
        if not (
            key := self.ask("SELECT oid::int FROM pg_namespace WHERE nspname = current_schema()")
        ):
            raise Trouble("The database has no schema that its search_path names and we may use.")
        self.key = key

    @property
    def channel(self) -> str:
        return f"paizhuo {self.key}"

    def wait(self, gen: PQGen[Any], interval: float = 0.1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, self.patience if timeout is None else timeout)

    def send(self, query: str, values: Sequence[Any] = ()) -> psycopg.RawCursor[Any]:
        self.changes += not query.lstrip().startswith("SELECT")
        try:
            return self._cursor.execute(_translated(query), values)
        except psycopg.Error as error:
            raise self.fault(error) from None

    def ask(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.send(query, values).fetchone()
        return row[0] if row else None

    def script(self, statements: str) -> psycopg.RawCursor[Any]:
        """Several statements in one round trip. They take no values."""
        try:
            return self._cursor.execute(statements.encode(), prepare=False)
        except psycopg.Error as error:
            raise self.fault(error) from None

    def fault(self, error: psycopg.Error) -> Exception:
        """Without its details, which quote the row, and so perhaps a hand."""
        cause = _first_line(error)
        unanswered = self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE
        # A server that has turned read-only has handed over to another.
        if self.closed or unanswered or error.sqlstate == _READ_ONLY:
            self.pgconn.finish()
            return Lost(cause)
        if error.sqlstate in (_SERIALISATION, _DEADLOCK, _DUPLICATE):
            return Conflict(cause)
        return (Unavailable if isinstance(error, psycopg.OperationalError) else Rejected)(cause)

    @contextmanager
    def undoing(self) -> Iterator[None]:
        """Roll back if anything is raised."""
        try:
            yield
        except BaseException:
            if not self.closed:
                self.script("ROLLBACK")
            raise


@dataclass(frozen=True, slots=True)
class _Sql:
    link: Link

    def execute(self, query: str, values: Sequence[Any], /) -> Any:
        return self.link.send(query, values)


@dataclass(frozen=True, slots=True)
class ServerTx(Tx):
    channel: str
    term: int | None
    """This process's, if there are others to tell."""

    @classmethod
    def on(cls, link: Link, now: int, term: int | None = None) -> Self:
        return cls(_Sql(link), now, link.channel, term)

    def insert(self, query: str, *values: object) -> int:
        return self.number(f"{query} RETURNING id", *values)

    def announce(self, news: News, *numbers: int) -> None:
        if self.term:
            said = " ".join(map(str, (self.term, news, *numbers)))
            # In a statement that counts as a change, so that a refusal after it undoes it.
            self.run("VALUES (pg_notify(?, ?))", self.channel, said)


def options(url: ServerUrl) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url.whole)
    except psycopg.Error:
        # Its own words would quote the password.
        raise Trouble(f"{url} has a part or an option that PostgreSQL does not know.") from None
    return {**_DEFAULTS, **given, "client_encoding": "utf8"}


def _first_line(error: psycopg.Error) -> str:
    words = error.diag.message_primary or str(error) or "no answer"
    return " ".join(words.splitlines()[0].split()).rstrip(".")
