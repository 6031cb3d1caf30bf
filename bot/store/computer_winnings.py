"""What each person has won today in deals with computers, where play decides the result."""

from bot.store import guilds
from bot.store.database import Tx

DAILY_CAP = 100
"""In base stakes."""
_PARTS = 1000


def add(tx: Tx, guild: int, account: int, gain: int, base: int) -> None:
    tx.run(
        "INSERT INTO takings VALUES (?1, ?2, ?3) ON CONFLICT (account) DO UPDATE"
        " SET thousandths = ?3 + (day >= ?2) * thousandths, day = max(day, ?2)",
        *(account, guilds.today(tx, guild), gain * _PARTS // base),
    )


def today(tx: Tx, guild: int, account: int) -> float:
    """In base stakes."""
    query = "SELECT thousandths FROM takings WHERE account = ? AND day >= ?"
    return tx.number(query, account, guilds.today(tx, guild)) / _PARTS


def capped(tx: Tx, guild: int, account: int) -> bool:
    return today(tx, guild, account) >= DAILY_CAP
