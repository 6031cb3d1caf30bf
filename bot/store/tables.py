"""Open tables, who sits at them, and where their messages are."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Tx


class Message(NamedTuple):
    table: int
    user: int
    channel: int
    id: int
    edition: int


def create(tx: Tx, channel: int) -> int:
    return tx.insert("INSERT INTO tables (channel, state) VALUES (?, '')", channel)


def in_channel(tx: Tx, channel: int) -> int:
    return tx.number("SELECT id FROM tables WHERE channel = ?", channel)


def seat_of(tx: Tx, user: int) -> int:
    return tx.number("SELECT table_id FROM seated WHERE user = ?", user)


def save(tx: Tx, table: int, deal: int | None, state: str, users: Iterable[int]) -> None:
    tx.run("UPDATE tables SET deal = ?, state = ? WHERE id = ?", deal, state, table)
    tx.run("DELETE FROM seated WHERE table_id = ?", table)
    for user in users:
        tx.run("INSERT INTO seated VALUES (?, ?)", user, table)


def delete(tx: Tx, table: int) -> None:
    tx.run("DELETE FROM tables WHERE id = ?", table)


def load(tx: Tx) -> list[tuple[int | None, str]]:
    return tx.all("SELECT deal, state FROM tables ORDER BY id")


def save_messages(tx: Tx, messages: Iterable[Message]) -> None:
    # A table may have closed while its message was on its way.
    query = "REPLACE INTO messages SELECT id, ?2, ?3, ?4, ?5 FROM tables WHERE id = ?1"
    tx.sql.executemany(query, messages)


def messages(tx: Tx) -> list[Message]:
    return [Message(*row) for row in tx.all("SELECT * FROM messages")]
