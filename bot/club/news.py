"""A server's morning news: when it is due, and what it tells."""

from datetime import time
from typing import NamedTuple

from bot.store.chips import boards
from bot.store.chips.boards import BoardRow
from bot.store.database.peers import Shards
from bot.store.database.transactions import Tx
from bot.store.play import news, seasons
from bot.store.play.seasons import Race, Season
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar, days_of, month_of, week_of
from bot.tournaments import storage

MORNING = time(9)
PICTURED, NAMED = 5, 3
"""How many of yesterday's finishers are in the picture, and how many people in any other list."""


class Yesterday(NamedTuple):
    day: int
    finishers: int
    best: list[BoardRow]
    streaks: list[BoardRow]
    """The longest of two days or more. The score is the days."""


class LastWeek(NamedTuple):
    players: int
    winners: list[BoardRow]
    tournaments: list[tuple[str, BoardRow]]
    """Each game's label, and who won."""
    titles: list[BoardRow]
    prizes: list[BoardRow]


class Morning(NamedTuple):
    """It has at least one of its parts."""

    yesterday: Yesterday | None
    week: LastWeek | None
    season: Season | None
    """Last month's, in a month's first post."""

    @property
    def users(self) -> set[int]:
        """Everyone whom it names."""
        rows = [*self.yesterday.best, *self.yesterday.streaks] if self.yesterday else []
        if week := self.week:
            rows += [*week.winners, *(it for _, it in week.tournaments), *week.titles, *week.prizes]
        for champions in self.season.leaders.values() if self.season else ():
            rows += champions[:NAMED]
        return {it.user for it in rows}


def mornings(tx: Tx, shards: Shards) -> list[tuple[int, tuple[int, int]]]:
    """Those of today that are still to come or to be made up: a time, with a server and its day."""
    return [
        (calendar.during(today, MORNING), (guild, today))
        for guild, calendar, last in news.lively_clubs(tx, shards)
        if (today := calendar.day(tx.now)) > last
    ]


def gather(tx: Tx, guild: int, day: int) -> Morning | None:
    """None if there is nothing to tell, or the day has gone by."""
    calendar = guilds.rules(tx, guild).calendar
    if calendar.day(tx.now) != day:
        return None
    before = calendar.before(day)
    # A change of time zone may swallow a Monday, so this asks whether the week has turned.
    turned = week_of(before) < week_of(day)
    week = _last_week(tx, guild, calendar, before) if turned else None
    morning = Morning(_yesterday(tx, guild, before), week, _last_season(tx, guild, day))
    return morning if any(morning) else None


def _last_season(tx: Tx, guild: int, day: int) -> Season | None:
    first = month_of(day).start
    if news.last_morning(tx, guild) >= first:
        return None
    season = seasons.finished(tx, guild, month_of(first - 1).start)
    return season if season.leaders.keys() - {Race.POINTS} else None


def _yesterday(tx: Tx, guild: int, day: int) -> Yesterday | None:
    board = boards.of_day(guild, day)
    if not (rows := boards.page(tx, board, boards.size(tx, board))):
        return None
    days = news.streaks(tx, guild, day)
    streaks = [it._replace(score=days[it.user]) for it in rows if days[it.user] > 1]
    streaks.sort(key=lambda it: -it.score)
    return Yesterday(day, len(rows), rows[:PICTURED], streaks[:NAMED])


def _last_week(tx: Tx, guild: int, calendar: Calendar, last_day: int) -> LastWeek | None:
    days = days_of(week := week_of(last_day))
    times = range(calendar.end(days.start - 1), calendar.end(last_day))
    if not (players := boards.size(tx, news.players(guild, days, times))):
        return None
    winners = boards.page(tx, boards.of_week(guild, week), NAMED)
    champions = boards.page(tx, news.tournament_winners(guild, times), NAMED)
    return LastWeek(
        players,
        [it for it in winners if it.score > 0],
        [(storage.load(tx, it.score).game_label, it) for it in reversed(champions)],
        boards.page(tx, news.new_titles(guild, times), NAMED),
        boards.page(tx, news.prizes(guild, times), NAMED),
    )
