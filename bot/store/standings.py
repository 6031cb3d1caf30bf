"""Leaderboards, players' records and their ledgers. No query's cost grows with the deals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Tx
from bot.store.ledger import Cause

_ALL_TIME = (
    "SELECT id, name, title, balance AS score FROM accounts WHERE guild = ?1 AND kind = 'player'"
)
_THIS_WEEK = (
    "SELECT id, name, title, net AS score FROM weeks JOIN accounts ON id = account"
    " WHERE weeks.guild = ?1 AND week = ?2 AND kind = 'player'"
)


class Standing(NamedTuple):
    account: int
    name: str
    title: int
    score: int
    place: int


class Line(NamedTuple):
    at: int
    cause: Cause
    amount: int
    balance: int
    deal: int | None
    game: str | None
    admin: int | None


def count_deal(tx: Tx, guild: int, account: int, game: str, counts: Mapping[str, int]) -> None:
    for name, amount in counts.items():
        tx.run(
            "INSERT INTO tallies VALUES (?, ?, ?, ?)"
            " ON CONFLICT (account, game, name) DO UPDATE SET total = total + excluded.total",
            *(account, game, name, amount),
        )
    if "net" in counts:
        tx.run(
            "INSERT INTO weeks VALUES (?, ?, ?, ?)"
            " ON CONFLICT (guild, week, account) DO UPDATE SET net = net + excluded.net",
            *(guild, tx.week, account, counts["net"]),
        )


def tallies(tx: Tx, account: int, game: str) -> Counter[str]:
    query = "SELECT name, total FROM tallies WHERE account = ? AND game = ?"
    return Counter(dict(tx.all(query, account, game)))


def _ranking(*, weekly: bool) -> str:
    return (
        "SELECT id, name, title, score, rank() OVER (ORDER BY score DESC) AS place"
        f" FROM ({_THIS_WEEK if weekly else _ALL_TIME})"
    )


def top(tx: Tx, guild: int, count: int, offset: int, *, weekly: bool) -> list[Standing]:
    query = f"{_ranking(weekly=weekly)} ORDER BY place, id LIMIT ?3 OFFSET ?4"
    return [Standing(*row) for row in tx.all(query, guild, tx.week, count, offset)]


def place_of(tx: Tx, guild: int, account: int, *, weekly: bool) -> Standing | None:
    row = tx.one(
        f"SELECT * FROM ({_ranking(weekly=weekly)}) WHERE id = ?3", guild, tx.week, account
    )
    return Standing(*row) if row else None


def history(tx: Tx, account: int, count: int, offset: int = 0) -> list[Line]:
    """An account's entries, newest first. A ``count`` of -1 gives all."""
    rows = tx.all(
        "SELECT at, cause, amount, balance, deal, game, admin FROM entries"
        " JOIN transfers ON transfers.id = transfer LEFT JOIN deals ON deals.id = deal"
        " WHERE account = ? ORDER BY transfer DESC LIMIT ? OFFSET ?",
        *(account, count, offset),
    )
    return [Line(at, Cause(cause), *rest) for at, cause, *rest in rows]
