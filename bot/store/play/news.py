"""What a server's news is made of, and which morning it has last had."""

from bot.store.chips import boards
from bot.store.chips.boards import Board
from bot.store.database.peers import Shards
from bot.store.database.stored_json import readable
from bot.store.database.transactions import DAY, Tx
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar, month_of, week_of

_LATELY = 10
"""Days. On a Monday in any time zone, they reach back over all of the week before."""
_CLUBS = """
    SELECT guild, rules, news_day FROM guilds
    WHERE rules LIKE '%"club_channel"%' AND rules NOT LIKE '%"club_channel": null%' AND (
        EXISTS (SELECT 1 FROM attempts WHERE guild = guilds.guild AND day >= ? AND finished = 1)
        OR EXISTS (SELECT 1 FROM weeks WHERE guild = guilds.guild AND week >= ?)
        OR EXISTS (SELECT 1 FROM tournaments WHERE guild = guilds.guild AND ended >= ?)
        OR news_day < ?4 AND ?4 > ?1 AND (
            EXISTS (SELECT 1 FROM months WHERE guild = guilds.guild AND month = ?5)
            OR EXISTS (SELECT 1 FROM tournaments WHERE guild = guilds.guild AND ended >= ?6)
        )
    ) ORDER BY guild"""
_ENTRANTS = """entrants JOIN tournaments ON id = tournament
    WHERE guild = ?1 AND ended >= ?2 AND ended < ?3"""


def lively_clubs(tx: Tx, shards: Shards) -> list[tuple[int, Calendar, int]]:
    """The servers with a club's channel and recent play, or a season that may want crowning.

    A season counts only if it ended lately. Each server comes with the day of its last news.
    """
    day = tx.now // DAY - _LATELY
    turn = month_of(tx.now // DAY + 1).start  # In some time zones it is tomorrow already.
    ended = month_of(turn - 1).start
    values = day, week_of(day), day * DAY, turn, ended, (ended - 1) * DAY
    return [
        (guild, guilds.read_rules(rules).calendar, last)
        for guild, rules, last in tx.all(_CLUBS, *values)
        if shards.have(guild)
    ]


def last_morning(tx: Tx, guild: int) -> int:
    return tx.number("SELECT news_day FROM guilds WHERE guild = ?", guild)


def take_morning(tx: Tx, guild: int, day: int) -> bool:
    """Use up the day's one post. False if it has been used already."""
    query = "UPDATE guilds SET news_day = ?1 WHERE guild = ?2 AND news_day < ?1"
    return bool(tx.run(query, day, guild))


def streaks(tx: Tx, guild: int, day: int) -> dict[int, int]:
    """By user, the streak that each reached by finishing that day."""
    query = (
        "SELECT user, state FROM attempts JOIN accounts ON id = account"
        " WHERE attempts.guild = ? AND day = ? AND finished = 1"
    )
    return {user: readable(state).get("streak", 0) for user, state in tx.all(query, guild, day)}


def players(guild: int, days: range, times: range) -> Board:
    """Whoever played for chips, in a tournament or through the day's deals in one week."""
    return boards.of_scores(
        f"SELECT account, 0 AS score FROM {_ENTRANTS} AND place IS NOT NULL"
        " UNION SELECT account, 0 FROM weeks WHERE guild = ?1 AND week = ?4"
        " UNION SELECT account, 0 FROM attempts"
        " WHERE guild = ?1 AND day >= ?5 AND day < ?6 AND finished = 1",
        *(guild, times.start, times.stop, week_of(days.start), days.start, days.stop),
    )


def tournament_winners(guild: int, times: range) -> Board:
    """The score is the tournament's id."""
    query = f"SELECT account, tournament AS score FROM {_ENTRANTS} AND won = 1"
    return boards.of_scores(query, guild, times.start, times.stop)


def new_titles(guild: int, times: range) -> Board:
    """The score is the title, which is higher than any that they had held."""
    return boards.of_scores(
        "SELECT id AS account, peak AS score FROM accounts"
        " WHERE guild = ? AND peak_at >= ? AND peak_at < ?",
        *(guild, times.start, times.stop),
    )


def prizes(guild: int, times: range) -> Board:
    """Each prize from the jackpot has a row of its own."""
    return boards.of_scores(
        "SELECT account, prize AS score FROM accounts CROSS JOIN players CROSS JOIN deals"
        " WHERE accounts.guild = ? AND account = accounts.id AND prize > 0 AND deals.id = deal"
        " AND ended >= ? AND ended < ?",
        *(guild, times.start, times.stop),
    )
