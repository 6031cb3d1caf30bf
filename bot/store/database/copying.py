"""Moving a stopped bot's data to another database, a page of rows at a time."""

from collections.abc import Callable, Iterator
from typing import Any

from bot.base.trouble import Trouble
from bot.store.chips import audit
from bot.store.database import files
from bot.store.database.transactions import Store, Tx, placeholders

PAGE = 500
KEYS = {
    "meta": "key",
    "guilds": "guild",
    "stakes": "guild, game, channel",
    "people": "user",
    "accounts": "id",
    "deals": "id",
    "moves": "deal, number",
    "players": "deal, seat",
    "holds": "account, deal",
    "transfers": "id",
    "entries": "account, transfer",
    "notes": "id",
    "tallies": "account, game, name",
    "weeks": "guild, week, account",
    "months": "guild, month, account",
    "champions": "guild, month, race, account",
    "takings": "account",
    "tables": "id",
    "seated": "user",
    "closed_tables": "id",
    "messages": "table_id, message",
    "departed": "mark",
    "title_roles": "guild, title",
    "daily_deals": "guild, day, number",
    "attempts": "account, day",
    "tournaments": "id",
    "entrants": "tournament, account",
    "interventions": "id",
    "reports": "id",
    "bans": "code",
    "exports": "code",
    "waiting": "account",
    "club_messages": "guild",
    "admin_log": "id",
}
"""Every table with its primary key, each after those that it refers to."""
NAMED_BY_BUTTONS = ("deals", "tables", "tournaments")
"""Tables whose ids appear in Discord's buttons, and so must never be given out twice."""
_NUMBERED = (
    *("accounts", "transfers", "notes", "interventions", "reports", "admin_log"),
    *NAMED_BY_BUTTONS,
)

Progress = Callable[[str, int, int], None]
"""Called with the table being copied, the rows copied so far, and the rows in all tables."""


def copy(source: Store, target: Store, progress: Progress) -> str:
    """Copy and audit every row, and return the counts. On failure the target is unchanged."""
    if not source.vet():
        raise Trouble(f"There is no database at {source}.")
    _check_empty(target)
    with (
        source.sole_use(),
        source.reading_upgraded() as old,
        target.sole_use(),
        target.writing() as new,
    ):
        new.run("DELETE FROM meta")
        done, total = 0, sum(_count(old, table) for table in KEYS)
        for table in KEYS:
            for rows in _pages(old, table):
                new.add(f"{table} ({', '.join(rows[0])})", [tuple(row.values()) for row in rows])
                progress(table, done := done + len(rows), total)
        for table in _NUMBERED:
            highest = new.number(f"SELECT max(id) FROM {table}")
            target.count_from(new, table, max(highest, source.last_id(old, table)))
        faults = audit.mismatches(new) + [
            f"The copy of {table} lacks rows"
            for table in KEYS
            if _count(new, table) != _count(old, table)
        ]
        if faults:
            raise Trouble("\n".join([*faults, "The books do not balance."]))
        return audit.sizes(new)


def _check_empty(target: Store) -> None:
    """Refuse a target that has data. One that a bot created, but nobody has used, will do."""
    if version := target.vet():
        with target.reading() as tx:
            used = (tx.one(f"SELECT 1 FROM {it} LIMIT 1") for it in KEYS if it != "meta")
            if version < len(files.migrations()) or any(used):
                raise Trouble(f"{target} is not empty. Copy into a new database.")


def _count(tx: Tx, table: str) -> int:
    return tx.number(f"SELECT count(*) FROM {table}")


def _pages(tx: Tx, table: str) -> Iterator[list[dict[str, Any]]]:
    key, after, last = KEYS[table], "", list[object]()
    while rows := tx.named(f"SELECT * FROM {table} {after} ORDER BY {key} LIMIT {PAGE}", *last):
        yield rows
        last = [rows[-1][name] for name in key.split(", ")]
        after = f"WHERE ({key}) > ({placeholders(last)})"
