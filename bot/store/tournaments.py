"""Tournaments, and who has entered them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Tx
from bot.store.peers import Shards


class Row(NamedTuple):
    organiser: int | None
    state: str
    people: dict[int, tuple[int | None, str | None]]
    """By account, the user and the name. Someone who was forgotten has neither."""


def create(tx: Tx, guild: int, channel: int, organiser: int) -> int:
    query = "INSERT INTO tournaments (guild, channel, organiser, state) VALUES (?, ?, ?, '')"
    return tx.insert(query, guild, channel, organiser)


def find(tx: Tx, tournament: int) -> Row | None:
    row = tx.one("SELECT organiser, state FROM tournaments WHERE id = ?", tournament)
    people = tx.all(
        "SELECT account, user, name FROM entrants JOIN accounts ON id = account"
        " WHERE tournament = ?",
        tournament,
    )
    return row and Row(row[0], row[1], {account: (user, name) for account, user, name in people})


def save(tx: Tx, tournament: int, state: str, *, over: bool) -> None:
    tx.run("UPDATE tournaments SET state = ?, over = ? WHERE id = ?", state, over, tournament)


def set_entrants(tx: Tx, tournament: int, rows: Iterable[tuple[int, int | None, bool]]) -> None:
    """Each is an account, its final place if there is one, and whether it won."""
    tx.run("DELETE FROM entrants WHERE tournament = ?", tournament)
    for row in rows:
        tx.run("INSERT INTO entrants VALUES (?, ?, ?, ?)", tournament, *row)


def shelve(tx: Tx, tournament: int) -> None:
    tx.run("UPDATE tournaments SET over = 1, shelved = 1 WHERE id = ?", tournament)
    tx.run("DELETE FROM reports WHERE reservation LIKE ?", f"{tournament}:%")


def unshelved(tx: Tx, shards: Shards) -> list[int]:
    rows = tx.all("SELECT id, guild FROM tournaments WHERE shelved = 0 ORDER BY id")
    return [tournament for tournament, guild in rows if shards.have(guild)]


def running_in(tx: Tx, channel: int) -> int:
    return tx.number("SELECT id FROM tournaments WHERE channel = ? AND over = 0", channel)


def last_in(tx: Tx, channel: int) -> int:
    return tx.number("SELECT max(id) FROM tournaments WHERE channel = ?", channel)


def played_and_won(tx: Tx, account: int) -> tuple[int, int]:
    query = "SELECT count(place), coalesce(sum(won), 0) FROM entrants WHERE account = ?"
    played, won = tx.one(query, account)
    return played, won
