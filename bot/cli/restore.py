"""``paizhuo restore``: puts a backup in the database's place, and keeps the old one."""

import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot import settings
from bot.base.trouble import Trouble
from bot.store import files, swap
from bot.store.audit import audit
from bot.store.locate import locate
from bot.tables import restoring


def run(file: Path) -> None:
    backup, database = file, locate(settings.load().database).file().resolve()
    _check(backup, backup)
    try:
        with files.sole_use(database), swap.draft(backup, database) as draft:
            reopened = _reopen(draft, database)
            checked = _check(draft, backup)
            kept = swap.replace(database, draft, _name_for_old(database))
    except OSError as error:
        raise Trouble(f"{backup} could not be restored to {database}: {error}.") from None
    print(f"Restored {backup} to {database}: {checked}.")
    print(reopened)
    if kept:
        print(f"The old database is kept as {' with '.join(map(str, kept))}")


def _check(path: Path, backup: Path) -> str:
    """Returns what was looked at."""
    if not path.is_file():
        raise Trouble(f"There is no file at {backup}. Nothing was restored.")
    try:
        if not files.vet(path):
            raise Trouble(f"{backup} is empty. Nothing was restored.")
        mismatches, checked = audit(path)
    except files.Unfit as unfit:
        raise Trouble(f"{backup} {unfit.fault}. Nothing was restored.") from None
    if mismatches:
        verdict = f"The books of {backup} do not balance. Nothing was restored."
        raise Trouble("\n".join([*mismatches, verdict]))
    return checked


def _reopen(draft: Path, old: Path) -> restoring.Reopened:
    with locate(draft).writing(int(time.time())) as tx:
        swap.count_on_from(tx, old)
        swap.keep_roles_from(tx, old)
        return restoring.reopen(tx)


def _name_for_old(database: Path) -> Path:
    stem = f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (database.with_stem(f"{stem}-{tries}" if tries else stem) for tries in count())
    return next(name for name in names if not (name.exists() or Path(f"{name}-wal").exists()))
