"""Small facts about this installation."""

from bot.store.database.transactions import Tx


def get(tx: Tx, key: str) -> str:
    row = tx.one("SELECT value FROM meta WHERE key = ?", key)
    return row[0] if row else ""


def put(tx: Tx, key: str, value: str) -> None:
    tx.put("meta", {"key": key}, value=value)
