"""Keeps each server's waiting list and club message equal to what is stored.

It remembers nothing that matters, so a change and a restart are handled by the same step. A server
with nobody waiting and no leader has no timer.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.app import Paizhuo
from bot.base.clock import monotonic, now
from bot.base.tasks import Tasks
from bot.club import matching
from bot.store.database.transactions import Tx, Unavailable
from bot.store.people.preferences import REMEMBERED
from bot.store.play import waiting_list
from bot.store.servers import club_messages, guilds
from bot.store.servers.club_messages import Posted
from bot.store.servers.guilds import ServerRules
from bot.tables.model import Table
from bot.tables.open_tables import Watcher
from bot.transport.failures import Failure
from cogs.club import front, one_off
from cogs.club.front import Today
from cogs.club.gathering import Gathering
from cogs.club.message import ClubMessage
from cogs.delivery.outbox import Outbox
from cogs.finding import sight
from cogs.finding.cog import Finding
from cogs.ui.screen import Screen

EDIT_EVERY, RETRY_AFTER, LOOK_EVERY = 4, 60, 600
_WHOLE_SECOND = 0.01

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Club:
    message: ClubMessage
    calling: asyncio.Lock = field(default_factory=asyncio.Lock)
    showing: asyncio.Lock = field(default_factory=asyncio.Lock)
    alarm: asyncio.TimerHandle | None = None
    day: Today = field(default_factory=Today)
    """As it was last read."""
    next_edit: float = 0
    next_call: float = 0
    """After a call that failed, unless the list changes."""
    doubted: bool = False
    """Its message may have been deleted, or posted without being stored."""


class Steward(commands.Cog, Watcher):
    def __init__(
        self, bot: Paizhuo, outbox: Outbox, gathering: Gathering, finding: Finding
    ) -> None:
        self._bot, self._outbox, self._gathering, self._finding = bot, outbox, gathering, finding
        self._clubs: dict[int, _Club] = {}
        self._looked: TTLCache[int, bool] = TTLCache(REMEMBERED, LOOK_EVERY, monotonic)
        self._tasks, self._started = Tasks(), False

    async def cog_load(self) -> None:
        def read(tx: Tx) -> tuple[dict[int, Posted], list[int]]:
            return club_messages.each(tx), [*guilds.with_clubs(tx), *waiting_list.servers(tx)]

        posted, others = await self._bot.database.browse(read)
        for guild in filter(self._bot.cluster.shards.have, (*posted, *others)):
            self._club(guild, posted.get(guild)).doubted = guild not in posted

    async def cog_unload(self) -> None:
        self._started = False
        await self._tasks.finish()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._started:
            self._started = True
            self._tasks.start(self._take_up())

    async def _take_up(self) -> None:
        """One server at a time, so that ten thousand delay no move."""
        for guild, club in list(self._clubs.items()):
            if self._bot.get_guild(guild) is None:
                continue
            if club.doubted:  # It takes a request, which may have long to wait.
                await asyncio.sleep(0)
                self.wake(guild)
            else:
                await self._step(guild)

    def _club(self, guild: int, posted: Posted | None = None) -> _Club:
        if guild not in self._clubs:
            rested = partial(self._rested, guild)
            self._clubs[guild] = _Club(ClubMessage(self._outbox, posted, rested))
        return self._clubs[guild]

    # What may have changed something

    @commands.Cog.listener("on_tournament_changed")
    @commands.Cog.listener("on_days_deal_ended")
    @commands.Cog.listener("on_server_back")
    @commands.Cog.listener("on_banned")
    async def on_change(self, guild: int, *_: object) -> None:
        self.wake(guild)

    @commands.Cog.listener("on_forgotten")
    @commands.Cog.listener("on_member_gone")
    @commands.Cog.listener("on_news_missed")
    async def on_someone_gone(self, *_: object) -> None:
        for guild, club in self._clubs.items():
            if club.day.names_anyone:
                self.wake(guild)

    @commands.Cog.listener()
    async def on_chips_changed(self, guild: int) -> None:
        """It is also how a new name is told."""
        if guild in self._clubs and self._clubs[guild].day.names_anyone:
            self.wake(guild)

    @commands.Cog.listener()
    async def on_rules_changed(self, guild: int) -> None:
        self._club(guild)
        self.doubt(guild)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (guild := interaction.guild_id or 0) not in self._looked:
            self.doubt(guild)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        self.doubt(server.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_update")
    async def on_permissions_changed(self, what: discord.abc.GuildChannel, *_: object) -> None:
        if club := self._clubs.get(what.guild.id):
            club.message.may_send, club.next_call = True, 0
            self.wake(what.guild.id)

    def changed(self, before: Table | None, table: Table) -> None:
        if table.place.guild not in self._clubs:
            return
        if table.place.solo:
            for_chips = before and before.live and not (table.live or before.live.practice)
            if for_chips and self._clubs[table.place.guild].message.posted:
                self.wake(table.place.guild)
            return
        if not (before and before.live and table.live and before.users == table.users):
            self.wake(table.place.guild)
        if not (before or table.reservation or table.called):
            self._tasks.start(self._tell_of(table))

    async def _tell_of(self, lobby: Table) -> None:
        with suppress(Unavailable):
            await self._gathering.tell_of(lobby)

    def doubt(self, guild: int) -> None:
        """See whether its message is still there."""
        if club := self._clubs.get(guild):
            club.doubted = self._looked[guild] = True
            self.wake(guild)

    def wake(self, guild: int, after: float = 0) -> None:
        club, loop = self._clubs.get(guild), asyncio.get_running_loop()
        if club and self._started and not (club.alarm and club.alarm.when() <= loop.time() + after):
            if club.alarm:
                club.alarm.cancel()
            club.alarm = loop.call_later(after, self._ring, guild)

    def _ring(self, guild: int) -> None:
        self._clubs[guild].alarm = None
        self._tasks.start(self._step(guild))

    # The step

    async def list_changed(self, guild: int) -> None:
        """Returns once any table that the list is enough for has opened."""
        self._club(guild).next_call = 0
        await self._catch_up(guild)
        self.wake(guild)

    def calling(self, guild: int) -> asyncio.Lock:
        """Held while a call is being made, so that nobody is called twice."""
        return self._club(guild).calling

    async def _step(self, guild: int) -> None:
        try:
            rules = await self._catch_up(guild)
            async with self._clubs[guild].showing:
                await self._show(guild, self._clubs[guild], rules)
        except Unavailable:
            self.wake(guild, RETRY_AFTER)

    async def _catch_up(self, guild: int) -> ServerRules:
        """Drop the wishes that have ended, and call every table that there are enough for."""

        def read(tx: Tx) -> tuple[ServerRules, Today]:
            shown = bool((rules := guilds.rules(tx, guild)).club_channel)
            return rules, front.today(tx, guild, shown=shown)

        club, database = self._clubs[guild], self._bot.database
        async with club.calling:
            while True:
                rules, club.day = await database.browse(read)
                if club.day.ended:
                    await database.write(partial(waiting_list.drop_ended, guild=guild))
                if not await self._call(guild, club, rules):
                    break
        # At midnight the day's leaders go, and an abandoned deal may change the season's.
        midnight = rules.calendar.end(rules.calendar.day(int(now())))
        leaders = bool(club.day.leaders or club.day.season.leaders)
        if ends := [it.until for it in club.day.wishes] + [midnight] * leaders:
            self.wake(guild, max(0, min(ends) - now()) + _WHOLE_SECOND)
        return rules

    async def _call(self, guild: int, club: _Club, rules: ServerRules) -> bool:
        if not (games := matching.ready(club.day.wishes)):
            return False
        if monotonic() >= club.next_call:
            wait: float = RETRY_AFTER
            try:
                for game in games if self._bot.in_reach(guild) else ():
                    if await self._gathering.call(guild, rules, club.day.wishes, game):
                        return True
            except Failure as error:
                log.warning("A waiting list has no thread for now: %s", error)
                wait = error.wait or wait
            club.next_call = monotonic() + wait
        self.wake(guild, club.next_call - monotonic() + _WHOLE_SECOND)
        return False

    async def _show(self, guild: int, club: _Club, rules: ServerRules) -> None:
        server, message = self._bot.get_guild(guild), club.message
        if not self._bot.in_reach(guild):
            self.wake(guild, RETRY_AFTER)
            return
        if server is None or server.unavailable:
            return
        channel = server.get_channel(rules.club_channel or 0)
        if channel is None:
            message.show(0, Screen())
            if rules.club_channel:  # It has been deleted.
                await self._bot.database.write(
                    partial(guilds.lose_club, guild=guild, channel=rules.club_channel)
                )
            return
        if (wait := club.next_edit - monotonic()) > 0:
            self.wake(guild, wait + _WHOLE_SECOND)
            return
        if club.doubted:
            club.doubted = False
            await message.look(channel.id)
        found = [
            it
            for it in self._finding.listings(guild)
            if sight.seen_from(self._bot, channel, it.place)
        ]
        message.show(channel.id, front.screen(one_off.server_say(rules, server), club.day, found))
        if not message.at_rest:
            club.next_edit = monotonic() + EDIT_EVERY

    def _rested(self, guild: int) -> None:
        message = self._clubs[guild].message
        if message.posted != message.stored:
            self._tasks.start(self._store(guild, message))

    async def _store(self, guild: int, message: ClubMessage) -> None:
        with suppress(Unavailable):  # At worst, a restart looks for the message.
            posted = message.posted
            await self._bot.database.write(lambda tx: club_messages.save(tx, guild, posted))
            message.stored = posted
