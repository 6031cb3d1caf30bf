"""What each person has won today in deals with computers, where play decides the result."""

from bot.store.database import Tx

DAILY_CAP = 100
"""In base stakes."""
_PARTS = 1000


def add(tx: Tx, account: int, gain: int, base: int) -> None:
    tx.run(
        "INSERT INTO takings VALUES (?1, ?2, ?3) ON CONFLICT (account) DO UPDATE"
        " SET thousandths = ?3 + (day >= ?2) * thousandths, day = max(day, ?2)",
        *(account, tx.day, gain * _PARTS // base),
    )


def today(tx: Tx, account: int) -> float:
    """In base stakes."""
    query = "SELECT thousandths FROM takings WHERE account = ? AND day >= ?"
    return tx.number(query, account, tx.day) / _PARTS


def capped(tx: Tx, account: int) -> bool:
    return today(tx, account) >= DAILY_CAP
