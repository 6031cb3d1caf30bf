"""What is kept of someone who was forgotten, so that coming back earns them nothing."""

import hmac
from typing import Any

from bot.store.database import meta
from bot.store.database.transactions import DAY, Tx

DAYS = 30
CLAIMS = "daily_day, relief_day, relief_claims, attempt_day, goal_day, goals"
"""The columns of an account that are kept in ``departed`` when its owner is forgotten."""


def code(tx: Tx, guild: int, user: int) -> str:
    secret = meta.get(tx, "secret").encode()
    return hmac.new(secret, f"{guild}:{user}".encode(), "sha256").hexdigest()


def find(tx: Tx, guild: int, user: int) -> dict[str, Any] | None:
    query = "SELECT * FROM departed WHERE mark = ? AND until > ?"
    return next(iter(tx.named(query, code(tx, guild, user), tx.now)), None)


def leave(tx: Tx, guild: int, user: int) -> None:
    (kept,) = tx.named(
        f"SELECT balance, {CLAIMS},"
        " coalesce(day, 0) AS takings_day, coalesce(thousandths, 0) AS takings"
        " FROM accounts LEFT JOIN takings ON account = id WHERE user = ? AND guild = ?",
        *(user, guild),
    )
    tx.put("departed", {"mark": code(tx, guild, user)}, until=tx.now + DAYS * DAY, **kept)


def take_up(tx: Tx, guild: int, user: int, account: int) -> None:
    """Move what was kept of someone who was forgotten, if anything, into their new account."""
    if mark := find(tx, guild, user):
        tx.run(
            f"UPDATE accounts SET ({CLAIMS}) = (SELECT {CLAIMS} FROM departed WHERE mark = ?)"
            " WHERE id = ?",
            *(mark["mark"], account),
        )
        tx.run(
            "INSERT INTO takings (account, day, thousandths) VALUES (?, ?, ?)",
            *(account, mark["takings_day"], mark["takings"]),
        )
    tx.run("DELETE FROM departed WHERE mark = ?", code(tx, guild, user))
