"""``paizhuo restore``: puts a backup in the database's place, and keeps the old one."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot import settings
from bot.base.trouble import Trouble
from bot.store.chips.audit import audit
from bot.store.database import files, runs, swap
from bot.store.database.locate import locate
from bot.store.database.transactions import Tx
from bot.store.people import forgotten_since, privacy
from bot.tables import restoring


def run(file: Path) -> None:
    backup, database = file, locate(settings.load().database).file().resolve()
    _check(backup, backup)
    try:
        with files.sole_use(database), swap.draft(backup, database) as draft:
            told = _reopen(draft, database)
            checked = _check(draft, backup)
            kept = swap.replace(database, draft, _name_for_old(database))
            runs.start_afresh(database)
    except OSError as error:
        raise Trouble(f"{backup} could not be restored to {database}: {error}.") from None
    print(f"Restored {backup} to {database}: {checked}.")
    print(*told, sep="\n")
    if kept:
        print(f"The old database is kept as {' with '.join(map(str, kept))}")


def _check(path: Path, backup: Path) -> str:
    """Refuse a file that is not a sound database with balanced books. Returns its row counts."""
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


def _reopen(draft: Path, database: Path) -> list[str]:
    """Make the draft fit for play. Returns what to tell the host."""
    files.migrate(draft)
    with (store := locate(draft)).writing(int(time.time())) as tx:
        users, ends, read = set[int](), forgotten_since.marks(tx), []
        # What an earlier restore replaced may know of people that the database has never seen.
        for old in (*database.parent.glob(_replaced(database, "*")), database):
            with suppress(Trouble), files.reading(old) as sql:
                if forgotten_since.same_bot(tx, later := Tx(sql, 0)):
                    users |= forgotten_since.find(tx, later)
                    ends |= forgotten_since.marks(later)
                    read.append(old)
        swap.count_on_from(tx, store, database)
        swap.keep_roles_from(tx, database)
        if database not in read:
            restoring.skip_numbers(tx, store)
        told = [str(restoring.reopen(tx))]
        restoring.forget_again(tx, users)
        forgotten_since.end_marks(tx, ends)
        privacy.drop_expired(tx)
    if users or database in read:
        told.append(f"People forgotten again, as they asked since the backup: {len(users)}.")
    if database not in read:
        told.append(
            "The database being replaced is missing, cannot be read or is another bot's, so"
            " anyone who asked to be forgotten since the backup may be back, and must ask again."
        )
    return told


def _replaced(database: Path, when: str) -> str:
    return f"{database.stem}-replaced-{when}{database.suffix}"


def _name_for_old(database: Path) -> Path:
    when = f"{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (_replaced(database, f"{when}-{tries}" if tries else when) for tries in count())
    paths = map(database.with_name, names)
    return next(path for path in paths if not (path.exists() or Path(f"{path}-wal").exists()))
