"""What people's own moves cost them, in thousandths of a base stake."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database.peers import Shards
from bot.store.database.transactions import Tx
from engine import accuracy


class Costly(NamedTuple):
    """A move that a person chose, and that cost something."""

    move: int
    thousandths: int
    mistake: str


class Priced(NamedTuple):
    """A deal that counts for someone's accuracy."""

    deal: int
    ended: int
    cost: int
    costly: tuple[Costly, ...]


def read(stored: str) -> tuple[Costly, ...]:
    return tuple(Costly(*it) for it in json.loads(stored))


def total(costly: Sequence[Costly]) -> int:
    return sum(it.thousandths for it in costly)


def in_live_deal(tx: Tx, deal: int) -> list[Costly]:
    query = "SELECT number, cost, mistake FROM moves WHERE deal = ? AND cost > 0 ORDER BY number"
    return [Costly(*row) for row in tx.all(query, deal)]


def save(tx: Tx, deal: int, account: int, costly: Sequence[Costly], *, counts: bool) -> int | None:
    """Store a person's costs in a deal. Returns their accuracy, if it counts and that is shown."""
    cost = overall = None
    if counts:
        query = (
            "SELECT cost FROM players WHERE account = ? AND deal < ? AND cost IS NOT NULL"
            " ORDER BY deal DESC LIMIT ?"
        )
        earlier = [it for (it,) in tx.all(query, account, deal, accuracy.LAST - 1)]
        costs = [cost := total(costly), *earlier]
        overall = round(accuracy.of(costs)) if len(costs) >= accuracy.FEWEST else None
    tx.run(
        "UPDATE players SET costly = ?, cost = ?, accuracy = ? WHERE deal = ? AND account = ?",
        *(json.dumps(costly, separators=(",", ":")), cost, overall, deal, account),
    )
    return overall


def recent(tx: Tx, account: int, count: int) -> list[Priced]:
    """Someone's latest deals that count, oldest first."""
    rows = tx.all(
        "SELECT deal, ended, cost, costly FROM players CROSS JOIN deals"
        " WHERE account = ? AND cost IS NOT NULL AND id = deal ORDER BY deal DESC LIMIT ?",
        *(account, count),
    )
    return [Priced(deal, ended, cost, read(costly)) for deal, ended, cost, costly in rows[::-1]]


def unpriced(tx: Tx, shards: Shards) -> list[int]:
    """The day's deals that were played before moves had costs, oldest first."""
    query = "SELECT deal, guild FROM players CROSS JOIN deals WHERE costly = '' AND id = deal"
    return sorted(deal for deal, guild in tx.all(query) if shards.have(guild))


def to_price(tx: Tx, deal: int) -> tuple[int, int, int, str] | None:
    """The server, day, account and record of such a deal, unless its player is forgotten."""
    row: tuple[int, int, int, str] | None = tx.one(
        "SELECT guild, day, account, record FROM players JOIN deals ON id = deal"
        " WHERE deal = ? AND costly = ''",
        deal,
    )
    return row
