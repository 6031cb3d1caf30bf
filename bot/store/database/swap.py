"""Putting one database file in the place of another. Stopped at any point, one of them is whole."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.base.trouble import Trouble
from bot.store.database import files
from bot.store.database.transactions import Store, Tx
from bot.store.servers import roles


@contextmanager
def draft(backup: Path, path: Path) -> Iterator[Path]:
    """A copy of ``backup`` beside ``path``, to work on."""
    copy = Path(f"{path}.restoring")
    if backup.resolve() in (path, copy):
        raise Trouble(f"{backup} is the database itself. Name a file made by paizhuo backup.")
    files.remove(copy)
    try:
        files.backup(backup, copy)
        yield copy
    finally:
        files.remove(copy)


def count_on_from(tx: Tx, store: Store, old: Path) -> None:
    """Buttons in Discord name the tables and deals since the backup, so skip their numbers."""
    with suppress(Trouble), files.reading(old) as sql:
        for table, last in sql.execute("SELECT name, seq FROM sqlite_sequence").fetchall():
            store.count_from(tx, table, max(store.last_id(tx, table), last))


def keep_roles_from(tx: Tx, old: Path) -> None:
    """Discord's roles are not restored, so the old database knows better which are the bot's."""
    with suppress(Trouble), files.reading(old) as sql:
        for row in sql.execute("SELECT guild, title, role FROM title_roles").fetchall():
            roles.add(tx, *row)


def replace(path: Path, new: Path, keep: Path) -> list[Path]:
    """Move ``new`` to ``path``. Returns the files in which the old database is kept."""
    # Byte for byte, and before SQLite opens it for writing: it may be damaged.
    for part in files.PARTS:
        if Path(f"{path}{part}").exists():
            _copy(Path(f"{path}{part}"), Path(f"{keep}{part}"))
    _sync_folder(path.parent)
    # A log that outlived the swap would be played into the new file.
    try:
        if _fold(path):
            _fold(keep)
    except Trouble:
        files.remove(keep)
        raise
    files.remove(path, files.PARTS[:-1])
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (path if path.exists() else path.parent).stat()
        os.chown(new, owner.st_uid, owner.st_gid)
    _sync_folder(path.parent)
    new.replace(path)
    _sync_folder(path.parent)
    return [kept for part in reversed(files.PARTS) if (kept := Path(f"{keep}{part}")).exists()]


def _fold(path: Path) -> bool:
    """Make a database one file. False if it is missing, or too damaged."""
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=1)) as sql:
            sql.executescript(f"{files.DURABLE}; PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        cause = "is open in another program" if busy else f"cannot be written ({error})"
        raise Trouble(f"The database {path} {cause}. Nothing was restored.") from None
    except sqlite3.DatabaseError:
        return False
    return True


def _copy(source: Path, target: Path) -> None:
    partial = Path(f"{target}.partial")
    try:
        partial.touch(0o600)
        with source.open("rb") as old, partial.open("wb") as copy:
            shutil.copyfileobj(old, copy)
            copy.flush()
            os.fsync(copy.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
