"""``paizhuo copy``: moves a stopped bot's data into an empty database."""

import time

from bot.base.trouble import Trouble
from bot.store.database import address, copying
from bot.store.database.locate import locate
from bot.store.database.transactions import Store


def run(source: str, target: str) -> None:
    old, new = _store("SOURCE", source), _store("TARGET", target)
    shown = ("", 0.0)

    def progress(table: str, done: int, total: int) -> None:
        nonlocal shown
        if table != shown[0] or done == total or time.monotonic() > shown[1] + 2:
            shown = table, time.monotonic()
            print(f"{done / total:4.0%}  {done:,} of {total:,} rows  {table}", flush=True)

    try:
        checked = copying.copy(old, new, progress)
    except Trouble as trouble:
        raise Trouble(f"{trouble}\nNothing was copied.") from None
    print(f"Copied {old} to {new}, and the books balance: {checked}.")
    print("Set PAIZHUO_DATABASE to the copy. The original is unchanged; never run a bot on both.")


def _store(name: str, typed: str) -> Store:
    try:
        return locate(address.parse(typed))
    except ValueError as error:
        raise Trouble(f"{name}: {error}.") from None
