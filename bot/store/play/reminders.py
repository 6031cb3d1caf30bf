"""The streaks that people have asked to be reminded of, and which of them they have been."""

from typing import NamedTuple

from bot.store.database.peers import Shards
from bot.store.database.transactions import DAY, Tx
from bot.store.people import bans, preferences
from bot.store.play import daily
from bot.store.servers import guilds

SHORTEST, NOTICE = 2, 3 * 3600
"""A streak of that many days is worth a reminder, that many seconds before it would end."""
_LATELY = 4
"""Days. No older attempt holds up a streak, in any time zone or across a change of it."""
_UNREMINDED = """
    SELECT accounts.guild, people.user, account, day
    FROM people CROSS JOIN accounts CROSS JOIN attempts
    WHERE reminders = 1 AND accounts.user = people.user AND absent IS NULL
        AND account = id AND day >= ? AND finished = 1 AND reminded = 0"""


class Streak(NamedTuple):
    """One that ends with today, unless its owner finishes today's deals."""

    guild: int
    user: int
    days: int
    ends: int


def at_risk(tx: Tx, shards: Shards) -> list[Streak]:
    """Those whose owners are still to be reminded."""
    rows = tx.all(f"{_UNREMINDED} ORDER BY account", tx.now // DAY - _LATELY)
    return [it for row in rows if shards.have(row[0]) and (it := _streak(tx, *row))]


def take(tx: Tx, streak: Streak) -> bool:
    """Use up its one reminder. False if that has been used, or is no longer called for."""
    query = f"{_UNREMINDED} AND people.user = ? AND accounts.guild = ?"
    for guild, user, account, day in tx.all(
        query, tx.now // DAY - _LATELY, streak.user, streak.guild
    ):
        if _streak(tx, guild, user, account, day) == streak:
            tx.run("UPDATE attempts SET reminded = 1 WHERE account = ? AND day = ?", account, day)
            return True
    return False


def _streak(tx: Tx, guild: int, user: int, account: int, day: int) -> Streak | None:
    calendar = guilds.rules(tx, guild).calendar
    today = calendar.day(tx.now)
    if day != calendar.before(today):
        return None
    last, next_ = daily.find(tx, account, day), daily.find(tx, account, today)
    if not last or last.streak < SHORTEST or (next_ and next_.finished):
        return None
    if bans.find(tx, guild, user) or preferences.load(tx, user).dms_refused(tx.now):
        return None
    return Streak(guild, user, last.streak, calendar.end(today))
