"""``paizhuo reopen``: makes a database fit for play after other tools have restored it."""

import time

from bot import settings
from bot.base.trouble import Trouble
from bot.store.copying import NAMED_BY_BUTTONS
from bot.store.locate import locate
from bot.tables import restoring

SKIPPED = 10**7
"""Buttons in Discord name tables and deals from after the backup, and nobody knows how many."""


def run() -> None:
    store = locate(settings.load().database)
    if not store.vet():
        raise Trouble(f"There is no database at {store}. Check PAIZHUO_DATABASE.")
    with store.sole_use(), store.writing(int(time.time())) as tx:
        reopened = restoring.reopen(tx)
        for table in NAMED_BY_BUTTONS:
            store.count_from(tx, table, store.last_id(tx, table) + SKIPPED)
    print(reopened)
