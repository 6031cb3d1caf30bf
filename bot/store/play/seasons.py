"""Seasons: each month's three races, and their champions once it is over."""

from collections import Counter
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.store.chips import accounts, boards, totals
from bot.store.chips.boards import Board, BoardRow
from bot.store.database.peers import Shards
from bot.store.database.transactions import DAY, LARGEST, Database, Tx, Unavailable
from bot.store.servers import guilds
from bot.store.servers.calendar import month_of
from engine.accuracy import FEWEST, POINTS_A_STAKE

_FROM_BEFORE = -1
"""In place of a server's first uncrowned month, if it has played before there were seasons."""

# In tenths of a point, rounded. An abandoned deal adds its moves but no deal, so it never helps.
_ACCURACY = f"""
    SELECT account, CASE WHEN {POINTS_A_STAKE} * cost >= 100000 * deals THEN 0
        ELSE (100050 * deals - {POINTS_A_STAKE} * cost) / (100 * deals) END AS score
    FROM (
        SELECT account, CAST(sum(deals) AS BIGINT) AS deals, CAST(sum(cost) AS BIGINT) AS cost
        FROM (
            SELECT account, deals, cost FROM months WHERE guild = ?1 AND month = ?2
            UNION ALL SELECT account, 0, cost FROM attempts
            WHERE guild = ?1 AND day >= ?2 AND day < ?3 AND cost > 0
        ) AS parts GROUP BY account
    ) AS sums WHERE deals >= {FEWEST}"""
_CHIPS = "SELECT account, net AS score FROM months WHERE guild = ? AND month = ?"
_TOURNAMENTS = """
    SELECT account, count(*) AS score FROM entrants JOIN tournaments ON id = tournament
    WHERE guild = ? AND ended >= ? AND ended < ? AND won = 1 GROUP BY account"""
_POINTS = """
    SELECT account, sum(points) AS score FROM attempts
    WHERE guild = ? AND day >= ? AND day < ? GROUP BY account"""


class Race(StrEnum):
    ACCURACY = "accuracy"
    CHIPS = "chips"
    TOURNAMENTS = "tournaments"
    POINTS = "points"
    """The day's deals against par, which was the one race of a month before there were seasons."""


RACES = Race.ACCURACY, Race.CHIPS, Race.TOURNAMENTS


class Season(NamedTuple):
    month: int
    """The number of its first day."""
    leaders: dict[Race, list[BoardRow]]
    """Of each race that has any. Once the month is over, they are its champions."""


def this_month(tx: Tx, guild: int) -> range:
    return month_of(guilds.today(tx, guild))


def board(tx: Tx, guild: int, month: range, race: Race) -> Board:
    times = guilds.rules(tx, guild).calendar.times(month)
    query, values = {
        Race.ACCURACY: (_ACCURACY, [month.start, min(month.stop, guilds.today(tx, guild))]),
        Race.CHIPS: (_CHIPS, [month.start]),
        Race.TOURNAMENTS: (_TOURNAMENTS, [times.start, times.stop]),
        Race.POINTS: (_POINTS, [month.start, month.stop]),
    }[race]
    return boards.of_scores(query, guild, *values)


def under_way(tx: Tx, guild: int) -> Season:
    month = this_month(tx, guild)
    found = {race: boards.leaders(tx, board(tx, guild, month, race)) for race in RACES}
    return Season(month.start, {race: rows for race, rows in found.items() if rows})


def finished(tx: Tx, guild: int, month: int) -> Season:
    query = "SELECT account, score FROM champions WHERE guild = ? AND month = ? AND race = '{}'"
    found = {
        it: boards.leaders(tx, boards.of_scores(query.format(it), guild, month)) for it in Race
    }
    return Season(month, {race: rows for race, rows in found.items() if rows})


def past(tx: Tx, guild: int) -> list[int]:
    """The months that had a champion, newest first."""
    query = "SELECT DISTINCT month FROM champions WHERE guild = ? ORDER BY month DESC"
    return [month for (month,) in tx.all(query, guild)]


def won_by(tx: Tx, account: int) -> list[tuple[int, Race]]:
    """Each month and race, newest first."""
    query = "SELECT month, race FROM champions WHERE account = ? ORDER BY month DESC, race"
    return [(month, Race(race)) for month, race in tx.all(query, account)]


def from_before(tx: Tx, shards: Shards) -> list[int]:
    """The servers whose months from before there were seasons have yet to be crowned."""
    query = "SELECT guild FROM guilds WHERE season = ? ORDER BY guild"
    return [guild for (guild,) in tx.all(query, _FROM_BEFORE) if shards.have(guild)]


async def catch_up(database: Database, guild: int) -> None:
    """Crown the months that have ended. Call it before reading champions, as no timer does."""
    if await database.read(lambda tx: _uncrowned(tx, guild) < this_month(tx, guild).start):
        with suppress(Unavailable):
            await database.write(partial(_crown, guild=guild), long=True)


def _uncrowned(tx: Tx, guild: int) -> int:
    stored = tx.number("SELECT season FROM guilds WHERE guild = ?", guild)
    return stored or month_of(_first_played(tx, guild)).start


def _crown(tx: Tx, guild: int) -> None:
    now, since = this_month(tx, guild), _uncrowned(tx, guild)
    month = month_of(_first_played(tx, guild) if since == _FROM_BEFORE else since)
    while month.start < now.start:
        for race in [Race.POINTS] if since == _FROM_BEFORE else RACES:
            for row in boards.leaders(tx, board(tx, guild, month, race)):
                account = accounts.look(tx, guild, row.user).id
                tx.add("champions", [(guild, month.start, str(race), account, row.score)])
        month = month_of(month.stop)
    if since == _FROM_BEFORE:
        _recount_chips(tx, guild, now)
    tx.put("guilds", {"guild": guild}, season=max(since, now.start))


def _first_played(tx: Tx, guild: int) -> int:
    """A day no later than the first that could have a champion."""
    firsts = (
        "SELECT min(day) FROM attempts WHERE guild = ?",
        "SELECT min(month) FROM months WHERE guild = ?",
        f"SELECT min(ended) / {DAY} - 1 FROM tournaments WHERE guild = ?",
    )
    return min(tx.number(query, guild) or guilds.today(tx, guild) for query in firsts)


def _recount_chips(tx: Tx, guild: int, month: range) -> None:
    """The running totals of a server's first season lack the deals from before the upgrade."""
    nets: Counter[int] = Counter()
    for account, gain, prize in tx.all(
        "SELECT account, gain, prize FROM deals CROSS JOIN players CROSS JOIN accounts"
        " WHERE deals.guild = ? AND status != 'live' AND ended >= ? AND practice = 0"
        " AND deal = deals.id AND accounts.id = account AND kind = 'player'",
        *(guild, guilds.rules(tx, guild).calendar.times(month).start),
    ):
        nets[account] += gain + prize
    tx.run("UPDATE months SET net = 0 WHERE guild = ? AND month = ?", guild, month.start)
    for account, net in nets.items():
        totals.add_to_month(tx, guild, month.start, account, max(-LARGEST, min(net, LARGEST)))
