"""What each person has won today in deals with computers, where play decides the result."""

from bot.store.chips.ledger import MOST_CHIPS
from bot.store.database.transactions import Tx
from bot.store.servers import guilds

DAILY_CAP = 100
"""What someone may win from computers in a day, in base stakes."""
_PARTS = 1000


def add(tx: Tx, guild: int, account: int, gain: int, base: int) -> None:
    """Count a deal. Losses offset wins in chips, so a cheap loss makes no room at a high stake."""
    day = guilds.today(tx, guild)
    query = "SELECT day, thousandths, lost FROM takings WHERE account = ? AND day >= ?"
    day, counted, lost = tx.one(query, account, day) or (day, 0, 0)
    counted += max(0, gain - lost) * _PARTS // base
    lost = min(max(0, lost - gain), MOST_CHIPS)
    tx.put("takings", {"account": account}, day=day, thousandths=counted, lost=lost)


def today(tx: Tx, guild: int, account: int) -> float:
    """The furthest that someone has been ahead of the computers today, in base stakes."""
    query = "SELECT thousandths FROM takings WHERE account = ? AND day >= ?"
    return tx.number(query, account, guilds.today(tx, guild)) / _PARTS


def capped(tx: Tx, guild: int, account: int) -> bool:
    return today(tx, guild, account) >= DAILY_CAP
