"""Players' running totals and their histories. No query's cost grows with the deals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.store import guilds
from bot.store.calendar import week_of
from bot.store.database import Tx
from bot.store.ledger import Cause


class Line(NamedTuple):
    at: int
    cause: Cause
    amount: int
    balance: int
    deal: int | None
    game: str | None
    admin: int | None


def count_deal(tx: Tx, guild: int, account: int, game: str, counts: Mapping[str, int]) -> None:
    """Totals have no bound, so a cast stops them at the largest integer."""
    for name, amount in counts.items():
        tx.run(
            "INSERT INTO tallies VALUES (?, ?, ?, ?)"
            " ON CONFLICT (account, game, name)"
            " DO UPDATE SET total = CAST(total + excluded.total AS INTEGER)",
            *(account, game, name, amount),
        )
    if "net" in counts:
        tx.run(
            "INSERT INTO weeks VALUES (?, ?, ?, ?)"
            " ON CONFLICT (guild, week, account)"
            " DO UPDATE SET net = CAST(net + excluded.net AS INTEGER)",
            *(guild, week_of(guilds.today(tx, guild)), account, counts["net"]),
        )


def tallies(tx: Tx, account: int, game: str) -> Counter[str]:
    query = "SELECT name, total FROM tallies WHERE account = ? AND game = ?"
    return Counter(dict(tx.all(query, account, game)))


def history(tx: Tx, account: int, count: int, offset: int = 0) -> list[Line]:
    """An account's entries and notes, newest first."""
    rows = tx.all(
        "SELECT at, cause, amount, coalesce(balance, 0), deal, game, admin FROM ("
        " SELECT transfer, 0 AS note, at, cause, amount, deal, admin FROM entries"
        " JOIN transfers ON id = transfer WHERE account = ?1"
        " UNION ALL SELECT transfer, id, at, cause, 0, deal, admin FROM notes WHERE account = ?1"
        " ORDER BY transfer DESC, note DESC LIMIT ?2 OFFSET ?3"
        ") AS line LEFT JOIN deals ON id = deal"
        " LEFT JOIN (SELECT transfer AS entry, balance FROM entries WHERE account = ?1)"
        " ON entry = transfer ORDER BY transfer DESC, note DESC",
        *(account, count, offset),
    )
    return [Line(at, Cause(cause), *rest) for at, cause, *rest in rows]
