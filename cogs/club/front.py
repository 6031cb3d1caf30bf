"""The club's front: its message in the channel, and the same screen for ``/help``."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from discord import ButtonStyle

from bot.registration import command_key
from bot.store.chips import boards
from bot.store.chips.boards import BoardRow
from bot.store.database.transactions import Tx
from bot.store.play import seasons, waiting_list
from bot.store.play.seasons import Season
from bot.store.play.waiting_list import Wish
from bot.store.servers import guilds
from bot.tables.model import Table
from bot.texts import Say
from bot.tournaments.model import Tournament
from cogs import links
from cogs.club import presses
from cogs.finding.screens import Listing, entry
from cogs.ui.leaderboard import champions
from cogs.ui.names import brief_name, few_names
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines, small
from engine.games import every_mode
from images.canvas import signed

NAMED, TABLES, LEADERS = 4, 3, 3
_IN_A_DM = ("table hand", "prefs", "privacy export", "privacy forget")


class Today(NamedTuple):
    wishes: Sequence[Wish] = ()
    leaders: Sequence[BoardRow] = ()
    """In the day's deals."""
    ended: Sequence[int] = ()
    """The users whose wishes have ended, but are still stored."""
    season: Season = Season(0, {})

    @property
    def names_anyone(self) -> bool:
        return bool(self.wishes or self.leaders or self.season.leaders)


def today(tx: Tx, guild: int, *, shown: bool = True) -> Today:
    """The leaders are left out unless it is to be ``shown``."""
    wishes, ended = waiting_list.read(tx, guild)
    if not shown:
        return Today(wishes, ended=ended)
    leaders = boards.page(tx, boards.of_day(guild, guilds.today(tx, guild)), LEADERS)
    return Today(wishes, leaders, ended, seasons.under_way(tx, guild))


def screen(say: Say, day: Today, found: Sequence[Listing]) -> Screen:
    tables = [it for it in found if isinstance(it.subject, Table)]
    tables.sort(key=lambda it: (not it.missing, it.subject.id))  # No deal changes this order.
    events = [(it.subject, it) for it in found if isinstance(it.subject, Tournament)]
    # One that has yet to start comes first, and of those the soonest.
    events.sort(key=lambda it: (it[0].round > 0, not it[0].starts, it[0].starts or 0))
    leaders = (f"{brief_name(say, it.name)}\u00a0{signed(it.score)}" for it in day.leaders)
    text = lines(
        say("club"),
        wanting(say, day.wishes),
        (entry(say, it, brief=True) for it in tables[:TABLES]),
        small(say("club-more-tables", count=len(tables) - TABLES)) if tables[TABLES:] else "",
        (entry(say, listing, brief=True) for _, listing in events[:1]),
        say("club-leaders", names=say.listing(leaders)) if day.leaders else "",
        # With no scores, or every deal would be an edit.
        say("club-season") if day.season.leaders else "",
        small(champions(say, day.season, scores=False)),
    )
    play = Button(say("button-play"), presses.FindPeople(), ButtonStyle.success)
    page = Button(say("button-own-page"), presses.OwnPage())
    rows = [[play, _solo(say)], [*_alone(say), page], _more(say, get_args(presses.Command))]
    return Screen(text, rows=rows, footer=small(say("club-chips")))


def in_dm(say: Say) -> Screen:
    rows = [[_solo(say), *_alone(say)], _more(say, _IN_A_DM)]
    return Screen(lines(say("club"), say("club-in-dm")), rows=rows, footer=small(say("club-chips")))


def wanting(say: Say, wishes: Sequence[Wish]) -> str:
    """Who wants to play, with a line for each game."""
    told = []
    for game in (*every_mode(), None):
        if given := [it.name for it in wishes if it.game == game]:
            names = few_names(say, given, NAMED)
            told.append(say("club-wanting", game=game_name(say, game), names=names))
    return lines(told)


def game_name(say: Say, game: str | None) -> str:
    return say(f"game-{game}") if game else say("game-any")


def _solo(say: Say) -> Button:
    return Button(say("button-solo"), presses.ChooseSolo(), ButtonStyle.primary)


def _alone(say: Say) -> list[Button]:
    return [
        Button(say("button-learn"), presses.ChooseLesson()),
        Button(say("button-day"), links.PlayDay()),
    ]


def _more(say: Say, commands: Sequence[str]) -> Row:
    options = tuple(Option(say(f"{command_key(it)}.about"), it) for it in commands)
    return [Select(say("select-other"), presses.RunCommand(), options)]
