"""Tables, open and lately closed, and who sits at them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Tx


class Row(NamedTuple):
    id: int
    deal: int | None
    state: str


def create(tx: Tx, channel: int | None) -> int:
    return tx.insert("INSERT INTO tables (channel, state) VALUES (?, '')", channel)


def in_channel(tx: Tx, channel: int) -> int:
    return tx.number("SELECT id FROM tables WHERE channel = ?", channel)


def seat_of(tx: Tx, user: int) -> int:
    return tx.number("SELECT table_id FROM seated WHERE user = ?", user)


def save(tx: Tx, table: int, deal: int | None, state: str) -> None:
    tx.run("UPDATE tables SET deal = ?, state = ? WHERE id = ?", deal, state, table)


def seat(tx: Tx, table: int, users: Iterable[int]) -> None:
    tx.run("DELETE FROM seated WHERE table_id = ?", table)
    for user in users:
        tx.run("INSERT INTO seated VALUES (?, ?)", user, table)


def delete(tx: Tx, table: int) -> None:
    tx.run("DELETE FROM tables WHERE id = ?", table)


def close(tx: Tx, table: int, deal: int | None, state: str) -> None:
    delete(tx, table)
    tx.run("INSERT INTO closed_tables VALUES (?, ?, ?, ?)", table, deal, state, tx.now)


def drop_closed(tx: Tx, table: int) -> None:
    tx.run("DELETE FROM closed_tables WHERE id = ?", table)


def open_rows(tx: Tx) -> list[Row]:
    return [Row(*row) for row in tx.all("SELECT id, deal, state FROM tables ORDER BY id")]


def closed_rows(tx: Tx, within: float) -> list[Row]:
    """The tables that closed in the last ``within`` seconds. Older ones are dropped."""
    tx.run("DELETE FROM closed_tables WHERE closed < ?", tx.now - within)
    return [Row(*row) for row in tx.all("SELECT id, deal, state FROM closed_tables ORDER BY id")]
