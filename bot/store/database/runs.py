"""Notices an SQLite file that was swapped for an earlier copy of itself, however that was made.

Each start and stop is counted twice: in the database, and in a small file beside it.
"""

from contextlib import suppress
from pathlib import Path

from bot.store.database import meta, restored
from bot.store.database.transactions import Tx
from engine.shuffle import digest

_KEY = "runs"


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.runs")


def _counts(tx: Tx, database: Path) -> tuple[str, int, int]:
    """Whose database it is, its own count, and the file's count for it."""
    whose, runs = digest(meta.get(tx, "secret")), int(meta.get(tx, _KEY) or 0)
    with suppress(OSError, ValueError):
        noted_for, noted = _file(database).read_text("ascii").split()
        if noted_for == whose:
            return whose, runs, int(noted)
    return whose, runs, 0


def behind(tx: Tx, database: Path) -> bool:
    _, runs, noted = _counts(tx, database)
    return noted > runs


def count(tx: Tx, database: Path) -> str:
    """Count a start or stop, and mark a database that went back. ``note`` the result on commit."""
    whose, runs, noted = _counts(tx, database)
    if noted > runs:
        restored.mark(tx)
        runs = noted
    meta.put(tx, _KEY, str(runs + 1))
    return f"{whose} {runs + 1}\n"


def note(database: Path, counted: str) -> None:
    with suppress(OSError):  # A file that is behind the database raises no alarm.
        _file(database).touch(0o600)
        _file(database).write_text(counted, "ascii")


def start_afresh(database: Path) -> None:
    """Delete the file's count, so that a database put there on purpose is not seen as restored."""
    _file(database).unlink(missing_ok=True)
