"""``paizhuo restore``: puts a backup in the database's place, and keeps the old one."""

import asyncio
import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot import settings
from bot.base.trouble import Trouble
from bot.store import files, meta, swap
from bot.store.audit import audit
from bot.store.database import Database, Tx, Unavailable
from bot.tables import restoring


def run(file: Path) -> None:
    backup, database = file, settings.load().database.resolve()
    _check(backup, backup)
    try:
        with files.sole_use(database), swap.draft(backup, database) as draft:
            tables, voided = asyncio.run(_reopen(draft, database))
            checked = _check(draft, backup)
            kept = swap.replace(database, draft, _name_for_old(database))
    except (OSError, Unavailable) as error:
        raise Trouble(f"{backup} could not be restored to {database}: {error}.") from None
    print(f"Restored {backup} to {database}: {checked}.")
    print(f"Live deals voided: {voided}. Open tables, each with a new seed: {tables}.")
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


async def _reopen(draft: Path, old: Path) -> restoring.Reopened:
    def work(tx: Tx) -> restoring.Reopened:
        swap.count_on_from(tx, old)
        swap.keep_roles_from(tx, old)
        # Discord may have been given other commands since.
        meta.put(tx, "commands", "")
        return restoring.reopen(tx)

    database = await Database.open(draft, time.time)
    try:
        return await database.write(work)
    finally:
        await database.close()


def _name_for_old(database: Path) -> Path:
    stem = f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (database.with_stem(f"{stem}-{tries}" if tries else stem) for tries in count())
    return next(name for name in names if not (name.exists() or Path(f"{name}-wal").exists()))
