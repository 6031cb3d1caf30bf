"""The database as a file: vetting it, migrating it, owning it and copying it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from bot.base.trouble import Trouble
from bot.store.database import restored
from bot.store.database.transactions import Tx

APPLICATION_ID = int.from_bytes(b"PAIZ")
# On macOS a plain sync stops at the drive's cache.
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
# The database comes last, so that a copy of it never exists without its logs.
PARTS = ("-wal", "-journal", "")
_PAGES_A_STEP = 512
_WITHOUT_LOG = b"\1\1"
"""The header bytes of a file with no write-ahead log: a backup that no bot has opened yet."""


class Unfit(Trouble):
    """The database is damaged, too new or another program's. ``fault`` omits the advice."""

    def __init__(self, database: object, fault: str, advice: str) -> None:
        super().__init__(f"{database} {fault}. {advice}")
        self.fault = fault


def remove(path: Path, parts: tuple[str, ...] = PARTS) -> None:
    for part in ("-shm", *parts):
        Path(f"{path}{part}").unlink(missing_ok=True)


def migrations() -> list[str]:
    scripts = files("bot.store.database").joinpath("migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that cannot change the file, and is safe beside a running bot."""
    if not path.is_file():
        raise Trouble(f"There is no database at {path}. Check PAIZHUO_DATABASE.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as sql:
            yield sql
    except sqlite3.OperationalError as error:
        raise Trouble(f"The database {path} cannot be read: {error}.") from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from None


def _damaged(path: Path, detail: str) -> Trouble:
    return Unfit(
        path, f"is damaged ({detail})", "It was left untouched; use paizhuo restore with a backup."
    )


def check_known(database: object, version: int) -> None:
    if version > len(migrations()):
        raise Unfit(
            database,
            f"is from a newer version of Paizhuo (schema {version}; this one reads up to"
            f" {len(migrations())})",
            "It was left untouched; upgrade Paizhuo.",
        )


def vet(path: Path) -> int:
    """The schema version of a sound database; 0 for one that is still to be created."""
    if not path.exists():
        return 0
    with reading(path) as sql:
        ((owner, version, objects),) = sql.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if (objects or version) and owner != APPLICATION_ID:
            raise Unfit(path, "is not a Paizhuo database", "Point PAIZHUO_DATABASE elsewhere.")
        check_known(path, version)
        (verdict,) = sql.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise _damaged(path, " ".join(verdict.split()))
    return int(version)


def migrate(path: Path) -> None:
    """Create the database or bring it up to date, one whole migration at a time."""
    version = vet(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds live hands, so other users of the machine may not read it.
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.executescript(f"{DURABLE}; PRAGMA journal_mode = WAL")
            for number, script in enumerate(migrations()[version:], start=version + 1):
                sql.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                    f" PRAGMA user_version = {number}; COMMIT"
                )
    except (OSError, sqlite3.Error) as error:
        raise Trouble(f"The database {path} cannot be written: {error}.") from None


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keep other bots out. The system frees the lock when the process ends, however it ends."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise Trouble(
            f"Another Paizhuo is already running on the database {path}. Stop it first."
        ) from None
    except OSError as error:
        raise Trouble(f"The folder of the database {path} cannot be written: {error}.") from None
    try:
        yield
    finally:
        lock.release()
        if not path.exists():
            with suppress(OSError):
                Path(lock.lock_file).unlink()


def backup(
    path: Path, target: Path, check: Callable[[Path], object] = vet, *, marked: bool = True
) -> None:
    """Copy one consistent moment of the database to a new, single file, or else leave nothing.

    It gets its name once ``check`` passes. A bot knows a ``marked`` copy for a backup.
    """
    version = vet(path)
    if target.exists():
        raise Trouble(f"{target} already exists. Choose another name for the backup.")
    partial = target.with_name(f"{target.name}.partial")
    with reading(path) as sql:
        try:
            remove(partial)
            partial.touch(0o600)
            with partial.open("r+b") as file, closing(sqlite3.connect(partial)) as copy:
                copy.executescript(DURABLE)
                # One moment for all steps. Flushed in one go, it would hold up a move's commit.
                sql.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
                sql.backup(copy, pages=_PAGES_A_STEP, progress=lambda *_: os.fsync(file.fileno()))
                copy.execute("PRAGMA journal_mode = DELETE")
                if marked and version:
                    restored.mark(Tx(copy, 0))
                    copy.commit()
            check(partial)
            partial.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise Trouble(f"The backup {target} could not be written: {error}.") from None
        finally:
            with suppress(OSError):
                remove(partial)


def check_log_is_its_own(path: Path) -> None:
    """SQLite would play a replaced database's log into the backup that was put in its place.

    Call it before any connection is open: closing the file drops this process's locks on it.
    """
    with suppress(OSError), path.open("rb") as file:
        if file.read(20)[18:] == _WITHOUT_LOG and Path(f"{path}-wal").stat().st_size:
            raise Trouble(
                f"{path} is a backup, but {path}-wal belongs to the database that it replaced,"
                " and would damage it. Move that file away, and start again."
            )
