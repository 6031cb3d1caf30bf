"""Tables, open and lately closed, and who sits at them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.store.database.peers import Shards
from bot.store.database.stored_json import about, readable
from bot.store.database.transactions import Tx


class TableRow(NamedTuple):
    id: int
    deal: int | None
    state: str


def create(tx: Tx, guild: int, channel: int | None) -> int:
    return tx.insert("INSERT INTO tables (guild, channel, state) VALUES (?, ?, '')", guild, channel)


def in_channel(tx: Tx, channel: int) -> int:
    return tx.number("SELECT id FROM tables WHERE channel = ?", channel)


def seat_of(tx: Tx, user: int) -> int:
    return tx.number("SELECT table_id FROM seated WHERE user = ?", user)


def place_of(tx: Tx, user: int) -> tuple[int, int | None] | None:
    """The server and the channel of the table where they are. A solo table has no channel."""
    query = "SELECT guild, channel FROM seated JOIN tables ON id = table_id WHERE user = ?"
    row = tx.one(query, user)
    return row and (row[0], row[1])


def server_of(tx: Tx, table: int) -> int | None:
    row = tx.one("SELECT guild FROM tables WHERE id = ?", table)
    return row[0] if row else None


def save(tx: Tx, table: int, deal: int | None, state: str) -> None:
    tx.run("UPDATE tables SET deal = ?, state = ? WHERE id = ?", deal, state, table)


def move(tx: Tx, table: int, channel: int) -> None:
    tx.run("UPDATE tables SET channel = ? WHERE id = ?", channel, table)


def seat(tx: Tx, table: int, users: Iterable[int]) -> None:
    tx.run("DELETE FROM seated WHERE table_id = ?", table)
    tx.add("seated", [(user, table) for user in users])


def delete(tx: Tx, table: int) -> None:
    tx.run("DELETE FROM tables WHERE id = ?", table)


def close(tx: Tx, table: int, deal: int | None, state: str) -> None:
    query = "INSERT INTO closed_tables VALUES (?1, ?2, ?3, ?4, ?5)"
    tx.run(query, table, deal, state, tx.now, server_of(tx, table) or 0)
    delete(tx, table)


def drop_closed(tx: Tx, table: int) -> None:
    tx.run("DELETE FROM closed_tables WHERE id = ?", table)


def open_rows(tx: Tx, shards: Shards) -> list[TableRow]:
    return _rows(tx, "tables", shards)


def closed_rows(tx: Tx, shards: Shards, within: float) -> list[TableRow]:
    """The tables that closed in the last ``within`` seconds. Older ones are dropped."""
    tx.run("DELETE FROM closed_tables WHERE closed < ?", tx.now - within)
    return _rows(tx, "closed_tables", shards)


def _rows(tx: Tx, which: str, shards: Shards) -> list[TableRow]:
    rows = tx.all(f"SELECT guild, id, deal, state FROM {which} ORDER BY id")
    return [TableRow(*row) for guild, *row in rows if shards.have(guild)]


def naming(tx: Tx, user: int) -> list[tuple[int, dict[str, Any]]]:
    """What each table, open or closed, has stored about someone."""
    rows = tx.all(
        "SELECT id, state FROM tables WHERE state LIKE ?1"
        " UNION ALL SELECT id, state FROM closed_tables WHERE state LIKE ?1",
        f"%{user}%",
    )
    return [(table, place) for table, state in rows for place in about(user, readable(state))]
