"""One connection to the server, which takes the store's queries as they are written."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from time import monotonic
from typing import Any, Self

import psycopg
from psycopg.abc import Buffer, PQGen
from psycopg.adapt import Loader
from psycopg.conninfo import make_conninfo
from psycopg.types.numeric import Int8BinaryDumper

from bot.base.trouble import Trouble
from bot.store.database.address import ServerUrl
from bot.store.database.peers import News
from bot.store.database.postgres.options import options
from bot.store.database.transactions import Tx, Unavailable

_OLDEST_SERVER = 14_00_00
_READ_ONLY, _DUPLICATE = "25006", "23505"
_SERIALISATION, _DEADLOCK = "40001", "40P01"
_PAST_A_LIMIT = "54"
_POOLER_TRIES = 5
_CROWDED = re.compile("too many (clients|connections)|connection slots|max_client_conn")
_WHEREABOUTS = (
    "SELECT oid FROM pg_database WHERE datname = current_database()",
    "SELECT system_identifier FROM pg_control_system()",
    # The control file's own timeline lags until the next checkpoint.
    "SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8) WHERE NOT pg_is_in_recovery()",
)
_WORDS = re.compile(r"'[^']*'|\?\d*|\buser\b")


class Lost(Unavailable):
    """The connection is gone."""


class Crowded(Lost):
    """The server is up, but has no connection to spare."""


class LoginRefused(Trouble):
    """The server is up, and will not let us in."""


class Conflict(Unavailable):
    """Another process got there first. The same work, run again, sees what that did."""


class Rejected(Exception):
    """A statement that is wrong, or breaks a constraint."""


class Duplicate(Rejected):
    """A key is taken. Either another process has just taken it, or the statement is wrong."""


class _Whole(Loader):
    def load(self, data: Buffer) -> int:
        return int(bytes(data))


@lru_cache(maxsize=1024)
def _translated(query: str) -> bytes:
    """The query for PostgreSQL: ``?`` becomes ``$1``, and the reserved word ``user`` is quoted."""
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
    """Seconds to wait for each answer. The driver would wait on a dead connection for minutes."""
    changes = 0
    """How many statements that were not ``SELECT`` it has sent."""
    connected_at: float
    key: int
    """Tells this installation's locks and channels from another's in the same database."""
    server = ""
    """The database's id, and the server's identifier and timeline, as far as it tells them."""
    only_reading = False
    """While it is set, a write is our mistake and not the server's state."""
    _cursor: psycopg.RawCursor[Any]

    @classmethod
    def to(cls, url: ServerUrl, patience: float | None = patience) -> Self:
        """Connect. Raises ``Lost`` if a later try may succeed, and ``Trouble`` if it will not."""
        link = cls._connect(url)
        try:
            link.patience = patience
            link._check_session_is_ours(url)
            link.set_up()
        except BaseException:
            link.close()
            raise
        return link

    @classmethod
    def _connect(cls, url: ServerUrl, tries: int = 2) -> Self:
        try:
            link = cls.connect(**options(url), autocommit=True)
        except psycopg.Error as error:
            # A server that has come up since the try looks like one that has refused us.
            if isinstance(fault := _why_not(url, error), LoginRefused) and tries > 1:
                return cls._connect(url, tries - 1)
            raise fault from None
        link._cursor, link.connected_at = psycopg.RawCursor(link), monotonic()
        return link

    def _backend(self) -> int:
        return int(self.script("SELECT pg_backend_pid()").fetchall()[0][0])

    def _check_session_is_ours(self, url: ServerUrl) -> None:
        """A pooler in transaction mode lends our session, with its locks, to other clients."""
        # Any pooler gives out a process id of its own making.
        if (first := self._backend()) == self.info.backend_pid:
            return
        with closing(self._connect(url)) as other:
            for _ in range(_POOLER_TRIES):
                if self._backend() != first or other._backend() == first:
                    raise Trouble(
                        f"{url} is a pooler in transaction mode, which breaks the locks that say"
                        " which process owns a shard. Connect directly, or in session mode."
                    )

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
        self.key, self.server = key, ""
        for fact in _WHEREABOUTS:
            with suppress(Rejected):  # Some providers keep one or another to themselves.
                self.server += f" {self.ask(fact)}"

    @property
    def channel(self) -> str:
        return f"paizhuo {self.key}"

    def wait(self, gen: PQGen[Any], interval: float = 0.1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, self.patience if timeout is None else timeout)

    def send(self, query: str, values: Sequence[Any] = ()) -> psycopg.RawCursor[Any]:
        self.changes += not query.lstrip().startswith("SELECT")
        # SQLite takes a NUL in a text, and here it would be an error. Someone may type one.
        values = [it.replace("\0", "\ufffd") if type(it) is str else it for it in values]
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
        """Our exception for a driver's error, less its details, which may quote a hand."""
        cause = _first_line(error)
        unanswered = self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE
        state = error.sqlstate or ""
        # A server that has turned read-only has handed over to another.
        if self.closed or unanswered or (state == _READ_ONLY and not self.only_reading):
            self.pgconn.finish()
            return Lost(cause)
        if state in (_SERIALISATION, _DEADLOCK):
            return Conflict(cause)
        if isinstance(error, psycopg.OperationalError) and not state.startswith(_PAST_A_LIMIT):
            return Unavailable(cause)
        return (Duplicate if state == _DUPLICATE else Rejected)(cause)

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
    """This process's term, or None if there are no other processes to announce news to."""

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


def _why_not(url: ServerUrl, error: psycopg.Error) -> Exception:
    """Tell a refused login from a server that is down, by a ping: such errors have no codes."""
    cause = _first_line(error)
    if _CROWDED.search(str(error)):
        return Crowded(cause)
    answer = psycopg.pq.PGconn.ping(make_conninfo(**options(url)).encode())
    if answer in (psycopg.pq.Ping.REJECT, psycopg.pq.Ping.NO_RESPONSE) or "read-only" in str(error):
        return Lost(cause)
    return LoginRefused(f"{url} refused the bot: {cause}. Check PAIZHUO_DATABASE.")


def _first_line(error: psycopg.Error) -> str:
    words = error.diag.message_primary or str(error) or "no answer"
    return " ".join(words.splitlines()[0].split()).rstrip(".")
