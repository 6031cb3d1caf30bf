"""Where each table's messages are, so that a restart finds them again."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Tx


class Role(StrEnum):
    TABLE = "table"
    DM = "dm"
    OUTDATED = "outdated"
    """To be deleted."""


class Message(NamedTuple):
    table: int
    id: int
    channel: int
    role: Role
    user: int | None = None
    shows: str = ""


def save(tx: Tx, table: int, messages: Iterable[Message]) -> None:
    tx.run("DELETE FROM messages WHERE table_id = ?", table)
    for message in {message.id: message for message in messages}.values():
        # Someone may have been forgotten while their DM was on its way.
        tx.run(
            "INSERT INTO messages SELECT ?1, ?2, ?3, ?4, nullif(?5, 0), ?6"
            " WHERE ?5 = 0 OR ?5 IN (SELECT user FROM people WHERE user = ?5)",
            *message._replace(user=message.user or 0),
        )


def owe_all(tx: Tx) -> None:
    """Have the next start update every message."""
    tx.run("UPDATE messages SET shows = ''")


def load(tx: Tx) -> list[Message]:
    tx.run(
        "DELETE FROM messages"
        " WHERE table_id NOT IN (SELECT id FROM tables UNION SELECT id FROM closed_tables)"
    )
    return [
        Message(table, number, channel, Role(role), user, shows)
        for table, number, channel, role, user, shows in tx.all(
            "SELECT * FROM messages ORDER BY table_id, message"
        )
    ]
