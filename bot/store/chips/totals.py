"""Players' running totals and their histories. No query's cost grows with the deals."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from bot.store.chips.ledger import Cause
from bot.store.database.transactions import LARGEST, Tx
from bot.store.servers import guilds
from bot.store.servers.calendar import month_of, week_of


class Line(NamedTuple):
    at: int
    cause: Cause
    amount: int
    balance: int
    deal: int | None
    admin: int | None


def _adding(table: str, column: str) -> str:
    """SQL that adds to a running total, and stops at the largest integer rather than overflow."""
    old, more = f"{table}.{column}", f"excluded.{column}"
    # Nested, as even the test of the wrong sign would overflow.
    return f"""DO UPDATE SET {column} = CASE WHEN {more} > 0
        THEN CASE WHEN {old} > {LARGEST} - {more} THEN {LARGEST} ELSE {old} + {more} END
        ELSE CASE WHEN {old} < -{LARGEST} - {more} THEN -{LARGEST} ELSE {old} + {more} END END"""


_TALLY, _WEEK, _MONTH = (
    _adding("tallies", "total"),
    _adding("weeks", "net"),
    _adding("months", "net"),
)


def count_deal(tx: Tx, guild: int, account: int, game: str, counts: Mapping[str, int]) -> None:
    rows = ", ".join(["(?1, ?2, ?, ?)"] * len(counts))
    tx.run(
        f"INSERT INTO tallies VALUES {rows} ON CONFLICT (account, game, name) {_TALLY}",
        *(account, game, *chain.from_iterable(counts.items())),
    )
    if "net" in counts:
        today = guilds.today(tx, guild)
        tx.run(
            f"INSERT INTO weeks VALUES (?, ?, ?, ?) ON CONFLICT (guild, week, account) {_WEEK}",
            *(guild, week_of(today), account, counts["net"]),
        )
        add_to_month(tx, guild, today, account, counts["net"])


def add_to_month(tx: Tx, guild: int, day: int, account: int, net: int) -> None:
    tx.run(
        "INSERT INTO months (guild, month, account, net) VALUES (?, ?, ?, ?)"
        f" ON CONFLICT (guild, month, account) {_MONTH}",
        *(guild, month_of(day).start, account, net),
    )


def count_days_deal(tx: Tx, guild: int, day: int, account: int, cost: int) -> None:
    tx.run(
        "INSERT INTO months (guild, month, account, deals, cost) VALUES (?, ?, ?, 1, ?)"
        " ON CONFLICT (guild, month, account)"
        " DO UPDATE SET deals = months.deals + 1, cost = months.cost + excluded.cost",
        *(guild, month_of(day).start, account, cost),
    )


def days_deals(tx: Tx, account: int, since: int = 0) -> int:
    """How many of the day's deals someone has finished, from the month that begins on a day."""
    query = "SELECT sum(deals) FROM months WHERE account = ? AND month >= ?"
    return tx.number(query, account, since)


def tallies(tx: Tx, account: int, game: str) -> Counter[str]:
    query = "SELECT name, total FROM tallies WHERE account = ? AND game = ? ORDER BY name"
    return Counter(dict(tx.all(query, account, game)))


def history(tx: Tx, account: int, count: int, offset: int = 0) -> list[Line]:
    """An account's entries and notes, newest first."""
    rows = tx.all(
        "SELECT at, cause, amount, coalesce(balance, 0), deal, admin FROM ("
        " SELECT transfer, 0 AS note, at, cause, amount, deal, admin FROM entries"
        " JOIN transfers ON id = transfer WHERE account = ?1"
        " UNION ALL SELECT transfer, id, at, cause, 0, deal, admin FROM notes WHERE account = ?1"
        " ORDER BY transfer DESC, note DESC LIMIT ?2 OFFSET ?3"
        ") AS line LEFT JOIN (SELECT transfer AS entry, balance FROM entries WHERE account = ?1)"
        " AS balances ON entry = transfer ORDER BY transfer DESC, note DESC",
        *(account, count, offset),
    )
    return [Line(at, Cause(cause), *rest) for at, cause, *rest in rows]
