"""``paizhuo reopen``: for a database that went back in time in a way that the bot cannot see."""

import time

from bot import settings
from bot.base.trouble import Trouble
from bot.store.database.locate import locate
from bot.tables import restoring


def run() -> None:
    store = locate(settings.load().database)
    if not store.vet():
        raise Trouble(f"There is no database at {store}. Check PAIZHUO_DATABASE.")
    with store.sole_use(), store.writing(int(time.time())) as tx:
        restoring.skip_numbers(tx, store)
        reopened = restoring.reopen(tx)
    print(reopened)
