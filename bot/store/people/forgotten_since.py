"""Who is in a backup, and was forgotten in a later state of the same database.

Nothing lists such people, so they are found by the rows that have lost their id.
"""

from bot.store.database import meta
from bot.store.database.transactions import Tx

_FIRST_TRANSFER = (
    "(SELECT transfer || ' ' || at FROM entries JOIN transfers ON transfers.id = transfer"
    " WHERE account = accounts.id ORDER BY transfer LIMIT 1)"
)
# A table, the column that names someone, what tells a row from any other, and which rows count.
# After a restore, most ids are given out again, so they alone would not do.
_NAMING = (
    ("accounts", "user", f"id, guild, {_FIRST_TRANSFER}", "kind IN ('player', 'forgotten')"),
    ("transfers", "admin", "id, at", "cause IN ('admin', 'reset')"),
    ("notes", "admin", "id, at", "cause = 'reset'"),
    ("tournaments", "organiser", "id, guild", "TRUE"),
    ("interventions", "admin", "id, tournament, kind", "TRUE"),
    ("bans", "user", "code, since", "TRUE"),
    ("admin_log", "admin", "id, guild, at, act", "TRUE"),
    ("admin_log", "member", "id, guild, at, act", "TRUE"),
)


def same_bot(backup: Tx, later: Tx) -> bool:
    return meta.get(backup, "secret") == meta.get(later, "secret")


def find(backup: Tx, later: Tx) -> set[int]:
    """The users in ``backup`` whom ``later`` has forgotten. ``later`` may in fact be the older."""
    tables, users = {name for (name,) in later.all("SELECT name FROM sqlite_master")}, set[int]()
    for table, column, key, rows in (it for it in _NAMING if it[0] in tables):
        query = f"SELECT {column}, {key} FROM {table} WHERE {rows} AND {column}"
        if erased := {row[1:] for row in later.all(f"{query} IS NULL")}:
            users |= {row[0] for row in backup.all(f"{query} IS NOT NULL") if row[1:] in erased}
    # Of someone who only ever set a preference, nothing at all is left.
    last = "SELECT max(id) FROM transfers"
    if later.number(last) >= backup.number(last):
        query = "SELECT user FROM people EXCEPT SELECT user FROM accounts"
        gone = set(backup.all(query)) - set(later.all("SELECT user FROM people"))
        users |= {user for (user,) in gone}
    return users


def marks(tx: Tx) -> dict[str, int]:
    """When each record of a forgotten person ends, by its code."""
    return dict(tx.all("SELECT mark, until FROM departed"))


def end_marks(tx: Tx, ends: dict[str, int]) -> None:
    """Give each record its original end, so that being forgotten again does not prolong it."""
    for mark in marks(tx):
        tx.run("UPDATE departed SET until = ? WHERE mark = ?", ends.get(mark, 0), mark)
