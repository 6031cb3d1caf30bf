"""The folder of backups that the bot keeps beside an SQLite database."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.base.trouble import Trouble
from bot.store.database import files
from bot.store.database.transactions import DAY

BEFORE_UPGRADE_DAYS = 30
ROOM_FOR_MOVES = 4 * 2**20
"""Bytes to leave free on the disk, as the write-ahead log grows to about this size."""
_DAILY, _BEFORE_UPGRADE = "daily", "before-upgrade"
_TIME = "%Y%m%d-%H%M%S"


class Backup(NamedTuple):
    made: float
    path: Path


def dated(name: str, now: float) -> str:
    return f"{name}-{datetime.fromtimestamp(now, UTC):{_TIME}}"


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        self.folder = Path(f"{self._database}.backups")

    def newest(self) -> Backup | None:
        """The latest backup, counting those that ``paizhuo backup`` put beside the database."""
        by_hand = _dated_in(self._database.parent, self._database.stem, self._database.suffix)
        return max([*self._kept(_DAILY), *self._kept(_BEFORE_UPGRADE), *by_hand], default=None)

    def daily_due(self, now: float) -> bool:
        return not any(abs(now - it.made) < DAY for it in self._kept(_DAILY))

    def make_daily(self, now: float, keep: int, check: Callable[[Path], object]) -> Path:
        """Back up if that leaves room for the database to double; only then drop older ones."""
        older = self._kept(_DAILY)
        made = self._make(_DAILY, now, 2, check)
        for it in older[::-1][keep - 1 :]:
            with suppress(OSError):
                files.remove(it.path)
        return made

    def drop_expired(self, now: float) -> None:
        for it in self._kept(_BEFORE_UPGRADE):
            if it.made + BEFORE_UPGRADE_DAYS * DAY < now:
                with suppress(OSError):
                    files.remove(it.path)

    def upgrade(self, now: float) -> None:
        """Create the database, or migrate it once a copy of it is safe."""
        version, copy = files.vet(self._database), None
        if 0 < version < len(files.migrations()):
            try:
                copy = self._make(_BEFORE_UPGRADE, now, 1, files.vet)
            except Trouble as trouble:
                raise Trouble(
                    f"The database was not upgraded, as it must be copied first. {trouble}"
                ) from None
        try:
            files.migrate(self._database)
        except Trouble:
            # Or a bot that fails at every start would fill the disk with the same copy.
            if copy and files.vet(self._database) == version:
                files.remove(copy)
            raise

    def _kept(self, kind: str) -> list[Backup]:
        return _dated_in(self.folder, kind, ".db")

    def _make(self, kind: str, now: float, room: int, check: Callable[[Path], object]) -> Path:
        """Write a dated backup, if the disk has ``room`` times the database's size free."""
        with files.reading(self._database) as sql:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            needed = room * sql.execute(query).fetchone()[0] + ROOM_FOR_MOVES
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            for cut_short in self.folder.glob("*.partial*"):
                cut_short.unlink()
            free = shutil.disk_usage(self.folder).free
        except OSError as error:
            raise Trouble(f"{self.folder} cannot be written: {error.strerror}.") from None
        if free < needed:
            raise Trouble(
                f"There is not enough room on the disk of {self.folder}: {needed / 1e6:,.1f} MB"
                f" are needed, and {free / 1e6:,.1f} MB are free."
            )
        while (target := self.folder / f"{dated(kind, now)}.db").exists():
            now += 1
        files.backup(self._database, target, check)
        return target


def _dated_in(folder: Path, name: str, suffix: str) -> list[Backup]:
    """The backups with this name, oldest first. Other files are the host's, and are left alone."""
    pattern, found = re.compile(rf"{re.escape(name)}-(\d{{8}}-\d{{6}}){re.escape(suffix)}"), []
    for path in folder.glob("*"):
        if named := pattern.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(made.timestamp(), path))
    return sorted(found)
