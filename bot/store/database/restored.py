"""The mark of a database that has gone back in time, and whose tables must be reopened."""

import json

from bot.store.database import meta
from bot.store.database.peers import ALL, Shards
from bot.store.database.transactions import Tx

_KEY = "restored"


def mark(tx: Tx, shards: Shards = ALL) -> None:
    meta.put(tx, _KEY, json.dumps(shards))


def marked(tx: Tx) -> Shards | None:
    """The shards whose tables have yet to be reopened."""
    if not (stored := meta.get(tx, _KEY)):
        return None
    total, ids = json.loads(stored)
    return Shards(total, tuple(ids))


def clear(tx: Tx) -> None:
    tx.run("DELETE FROM meta WHERE key = ?", _KEY)
