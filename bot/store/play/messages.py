"""Where each table's messages are, so that a restart finds them again."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from bot.store.database.transactions import Tx, row_placeholders


class Role(StrEnum):
    TABLE = "table"
    DM = "dm"
    OUTDATED = "outdated"
    """A message that is still to be deleted."""


class Message(NamedTuple):
    table: int
    id: int
    channel: int
    role: Role
    user: int | None = None
    shows: str = ""


def save(tx: Tx, table: int, messages: Iterable[Message]) -> None:
    tx.run("DELETE FROM messages WHERE table_id = ?", table)
    if rows := list({it.id: it._replace(user=it.user or 0) for it in messages}.values()):
        # Someone may have been forgotten while their DM was on its way.
        tx.run(
            "INSERT INTO messages SELECT column1, column2, column3, column4, nullif(column5, 0),"
            f" column6 FROM (VALUES {row_placeholders(rows)}) AS sent"
            " WHERE column5 = 0 OR EXISTS (SELECT 1 FROM people WHERE user = column5)",
            *chain(*rows),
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
