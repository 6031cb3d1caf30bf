"""The morning's post, and the reminder of a streak."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.club.news import LastWeek, Morning, Yesterday
from bot.store.chips.boards import BoardRow
from bot.store.play.reminders import Streak
from bot.store.servers.calendar import date_of
from bot.texts import Say
from cogs.links import PlayDay, ShowSeasons
from cogs.ui.figures import month_name
from cogs.ui.leaderboard import champions
from cogs.ui.names import brief_name, escape, name_of
from cogs.ui.screen import Button, Picture, Screen, lines, small
from images import lobby
from images.canvas import Look, signed
from images.podium import Finisher


def morning(say: Say, news: Morning) -> Screen:
    yesterday, week, season = news
    today = [Button(say("button-todays-deals"), PlayDay(), ButtonStyle.primary)]
    crowned = ""
    if season:
        crowned = lines(say("news-season", month=month_name(season.month)), champions(say, season))
        today.append(Button(say("button-seasons"), ShowSeasons()))
    if not yesterday:
        return Screen(lines(crowned, _week(say, week)), rows=[today])
    streaks = (say("news-streak", name=_name(say, it), days=it.score) for it in yesterday.streaks)
    return Screen(
        lines(crowned, say("news-yesterday", count=yesterday.finishers)),
        _board(say, yesterday),
        [today],
        cue=lines(_section(say("news-streaks"), streaks), _week(say, week)),
    )


def _board(say: Say, yesterday: Yesterday) -> Picture:
    title, note = str(date_of(yesterday.day)), say("pic-against-par")
    best = tuple(Finisher(it.place, name_of(say, it.name), it.score) for it in yesterday.best)
    alt = lines(
        f"{title} · {note}", (f"{it.place} {it.name.text}: {signed(it.score)}" for it in best)
    )
    return Picture(alt, lobby.summary, (Look(say), title, note, best))


def _week(say: Say, week: LastWeek | None) -> str:
    if not week:
        return ""

    def gains(rows: list[BoardRow]) -> Iterable[str]:
        return (f"{_name(say, it)} {signed(it.score)}" for it in rows)

    won = (f"{_name(say, it)} · {say(f'game-{game}')}" for game, it in week.tournaments)
    titles = (f"{_name(say, it)} · {say('title', rank=it.score)}" for it in week.titles)
    return lines(
        say("news-week", count=week.players),
        _section(say("news-winners"), gains(week.winners)),
        _section(say("news-tournaments"), won),
        _section(say("news-titles"), titles),
        _section(say("news-jackpots"), gains(week.prizes)),
    )


def _section(heading: str, entries: Iterable[str]) -> str:
    """An entry has a line to itself, so that a phone parts no name from its figure."""
    listed = lines(entries)
    return listed and lines(small(heading), listed)


def _name(say: Say, row: BoardRow) -> str:
    return f"**{brief_name(say, row.name)}**"


def reminder(say: Say, server: str, streak: Streak) -> Screen:
    return Screen(
        say("streak-ending", days=streak.days, server=escape(server), when=str(streak.ends)),
        rows=[[Button(say("button-todays-deals"), PlayDay(streak.guild), ButtonStyle.primary)]],
        footer=small(say("streak-asked")),
    )
