"""``paizhuo backup``: copies the database, even while the bot runs."""

from datetime import UTC, datetime
from pathlib import Path

from bot import settings
from bot.store.files import backup
from bot.store.locate import locate


def run(file: Path | None) -> None:
    database = locate(settings.load().database).file()
    dated = f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}{database.suffix}"
    target = file or database.parent
    target = target / dated if target.is_dir() else target
    backup(database, target)
    print(f"Backed up to {target}")
