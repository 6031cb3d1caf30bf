"""``paizhuo backup``: copies the database, even while the bot runs."""

import time
from pathlib import Path

from bot import settings
from bot.store.database import backups
from bot.store.database.files import backup
from bot.store.database.locate import locate


def run(file: Path | None) -> None:
    database = locate(settings.load().database).file()
    dated = backups.dated(database.stem, time.time()) + database.suffix
    target = file or database.parent
    target = target / dated if target.is_dir() else target
    backup(database, target)
    print(f"Backed up to {target}")
