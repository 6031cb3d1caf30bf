"""``/stats``: a player's record in each game, and their balance over time."""

from collections import Counter
from typing import NamedTuple

import discord

from bot.store.chips import accounts, totals
from bot.store.chips.accounts import Account
from bot.store.chips.totals import Line
from bot.store.database.transactions import Tx
from bot.store.play import daily, tournaments
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar, date_of
from cogs.interactions import sharing
from cogs.interactions.commands import Cog, press, slash, subject
from cogs.interactions.reply import Reply
from cogs.interactions.sharing import Sharing
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.names import name_of, written
from cogs.ui.press import Id, Press
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Screen, lines
from engine.games import GAMES
from engine.titles import title_of
from images import standing
from images.canvas import signed
from images.lettering import Name

CHART_POINTS = 200


class ShareStats(Press, key="share-stats"):
    user: Id


class Career(NamedTuple):
    name: str
    account: Account
    tallies: dict[str, Counter[str]]
    streak: int
    tournaments: tuple[int, int]
    """Played, and won."""
    history: list[Line]
    calendar: Calendar


def _career(tx: Tx, guild: int, name: str, account: Account) -> Career:
    return Career(
        name,
        account,
        {game: totals.tallies(tx, account.id, game) for game in GAMES},
        daily.streak(tx, guild, account.id),
        tournaments.played_and_won(tx, account.id),
        totals.history(tx, account.id, CHART_POINTS)[::-1],
        guilds.rules(tx, guild).calendar,
    )


class Stats(Cog):
    _screens: ScreensByMode
    _sharing: Sharing

    @slash()
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        guild, person = reply.guild, subject(reply, member)

        def read(tx: Tx) -> Career:
            account = accounts.seen_by(tx, guild, person.id, reply.user)
            return _career(tx, guild, person.display_name, account)

        career = await self.bot.database.browse(read)
        known = career.account.id or person.id == reply.user
        share = sharing.button(reply, ShareStats(person.id)) if known else []
        await reply.send(self._screen(reply.reader, career)._replace(rows=[share]))

    @press(ShareStats)
    async def share_pressed(self, reply: Reply, press: ShareStats) -> None:
        career = await self.bot.database.browse(
            lambda tx: _career(tx, reply.guild, *sharing.subject(tx, reply, press.user))
        )
        await self._sharing.share(reply, press, lambda it: self._screen(it, career))

    def _screen(self, reader: Reader, career: Career) -> Screen:
        say, chips = reader.say, career.account.balance
        name, title = name_of(say, career.name), say("title", rank=title_of(chips))
        played, won = career.tournaments
        text = [
            say("balance", name=written(name), chips=chips, title=title),
            say("day-streak", days=career.streak) if career.streak else "",
            say("stats-tournaments", played=played, won=won) if played else "",
        ]
        for game, own in career.tallies.items():
            sums = {"deals": own["deals"], "wins": own["wins"], "net": signed(own["net"])}
            text += [
                say("stats-game", game=say(f"game-{game}"), **sums),
                self._screens[game].feats(say, own) if own["deals"] else "",
                say("stats-practice", deals=own["practice"]) if own["practice"] else "",
            ]
        return Screen(lines(text), _chart(reader, name, career) if career.history else None)


def _chart(reader: Reader, name: Name, career: Career) -> Picture:
    balances = tuple(line.balance for line in career.history)
    # By the zone alone: the calendar's odd days are no guide to the days before them.
    calendar = Calendar(career.calendar.zone)
    first, last = (str(date_of(calendar.day(career.history[end].at))) for end in (0, -1))
    alt = reader.say("alt-chart", first=first, last=last, low=min(balances), high=max(balances))
    return Picture(alt, standing.chart, (reader.look, name, balances, first, last))
