"""Tournaments, and who has entered them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.store.database.peers import Shards
from bot.store.database.transactions import Tx


class InterventionKind(StrEnum):
    REMOVE = "remove"
    BAN = "ban"
    VOID = "void"
    CANCEL = "cancel"


class Intervention(NamedTuple):
    """Something that an organiser or an admin did. Once forgotten, they have no id or name."""

    act: InterventionKind
    admin: int | None
    name: str | None
    round: int
    subject: int = 0
    """The number of the entrant, or of the table whose deal was voided."""


class TournamentRow(NamedTuple):
    organiser: int | None
    state: str
    people: dict[int, tuple[int | None, str | None]]
    """By account, the user and the name. Someone who was forgotten has neither."""


def create(tx: Tx, guild: int, channel: int, organiser: int | None) -> int:
    query = "INSERT INTO tournaments (guild, channel, organiser, state) VALUES (?, ?, ?, '')"
    return tx.insert(query, guild, channel, organiser)


def find(tx: Tx, tournament: int) -> TournamentRow | None:
    row = tx.one("SELECT organiser, state FROM tournaments WHERE id = ?", tournament)
    people = tx.all(
        "SELECT account, user, name FROM entrants JOIN accounts ON id = account"
        " WHERE tournament = ?",
        tournament,
    )
    return row and TournamentRow(
        row[0], row[1], {account: (user, name) for account, user, name in people}
    )


def absent(tx: Tx, tournament: int) -> set[int]:
    """The accounts of its entrants who were found to have left the server."""
    query = (
        "SELECT account FROM entrants JOIN accounts ON id = account"
        " WHERE tournament = ? AND absent IS NOT NULL"
    )
    return {account for (account,) in tx.all(query, tournament)}


def interventions(tx: Tx, tournament: int) -> tuple[Intervention, ...]:
    query = (
        "SELECT kind, admin, name, round, subject FROM interventions"
        " WHERE tournament = ? ORDER BY id"
    )
    return tuple(
        Intervention(InterventionKind(kind), *rest) for kind, *rest in tx.all(query, tournament)
    )


def add_intervention(tx: Tx, tournament: int, done: Intervention) -> None:
    tx.add("interventions (tournament, kind, admin, name, round, subject)", [(tournament, *done)])


def entered_by(tx: Tx, guild: int, user: int) -> list[int]:
    """The tournaments that someone has entered in a server, and that are not over."""
    query = (
        "SELECT tournament FROM entrants JOIN tournaments ON id = tournament WHERE over = 0"
        " AND account = (SELECT id FROM accounts WHERE guild = ? AND user = ?) ORDER BY 1"
    )
    return [tournament for (tournament,) in tx.all(query, guild, user)]


def save(tx: Tx, tournament: int, state: str, *, over: bool) -> None:
    query = "UPDATE tournaments SET state = ?, over = ?, ended = coalesce(ended, ?) WHERE id = ?"
    tx.run(query, state, over, tx.now if over else None, tournament)


def move(tx: Tx, tournament: int, channel: int) -> None:
    """Move a tournament to a channel, unless another is running there."""
    if not running_in(tx, channel):
        tx.run("UPDATE tournaments SET channel = ? WHERE id = ?", channel, tournament)


def set_entrants(tx: Tx, tournament: int, rows: Iterable[tuple[int, int | None, bool]]) -> None:
    """Replace the entrants. Each row is an account, its final place if any, and whether it won."""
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
