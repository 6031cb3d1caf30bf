"""Keeps the folder of backups current while the bot runs."""

import asyncio
import logging
from pathlib import Path

from bot.base.clock import now
from bot.base.tasks import Tasks
from bot.base.trouble import Trouble
from bot.store.chips.audit import audit
from bot.store.database.backups import Backups

LOOK_EVERY = 3600

log = logging.getLogger(__name__)


class DailyBackup:
    def __init__(self, database: Path, keep: int) -> None:
        self._backups, self._keep = Backups(database), keep
        self._tasks, self._failing = Tasks(), False
        self._alarm: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self._alarm = asyncio.get_running_loop().call_later(LOOK_EVERY, self.start)
        self._backups.drop_expired(now())
        if self._keep and not self._tasks.busy and self._backups.daily_due(now()):
            self._tasks.start(self._make())

    async def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        await self._tasks.finish()

    async def _make(self) -> None:
        """Back up on a thread and a connection of its own, so that no move waits for it."""
        try:
            made = await asyncio.to_thread(self._backups.make_daily, now(), self._keep, _check)
        except Trouble as trouble:
            if not self._failing:
                log.warning("The daily backup failed, and will be tried every hour. %s", trouble)
            self._failing = True
        else:
            log.info("Backed up to %s", made)
            self._failing = False


def _check(copy: Path) -> None:
    """Audit a new backup, so that one that cannot be restored never replaces one that can."""
    if audit(copy)[0]:
        raise Trouble("The books do not balance. Run paizhuo audit.")
