"""Tournaments on Discord: it makes their threads, and keeps their messages current."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.app import Paizhuo
from bot.base.clock import monotonic, now
from bot.store.database.transactions import Unavailable
from bot.tables.model import Place, PublicTable
from bot.texts import Say
from bot.tournaments import entry, rounds
from bot.tournaments.director import Director
from bot.tournaments.model import Stage, Tournament, Withdrawal, read_reservation
from bot.transport import by_id
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.plan import GIVE_UP_AFTER
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import channels
from cogs.tournament import presses, screens
from cogs.tournament.events import ScheduledEvents
from cogs.tournament.farewell import Farewell, put_out
from cogs.tournament.message import TournamentMessage
from cogs.ui.screen import Screen
from engine.refusal import Refusal

AFTER_A_FAILURE, AFTER_A_REFUSAL = 10, 60
ARCHIVE_AFTER = 60
"""Seconds for the tables' last messages, which an archived thread would refuse."""

log = logging.getLogger(__name__)


class DiscordVenue(commands.Cog):
    def __init__(self, bot: Paizhuo, outbox: Outbox, members: MemberCheck) -> None:
        self._bot, self._outbox, self._members = bot, outbox, members
        self._shelved: TTLCache[int, Tournament] = TTLCache(1000, GIVE_UP_AFTER, monotonic)
        """Shelved tournaments, kept as their tables' last messages may still be on the way."""
        self.director = Director(bot.database, bot.open_tables, now, self)
        self._events = ScheduledEvents(bot, outbox, self.director)
        self._messages: dict[int, TournamentMessage] = {}
        self._no_threads_until: dict[int, float] = {}

    async def cog_load(self) -> None:
        await self.director.load()
        for tournament in self.director.tournaments:
            await self._find_message(tournament)

    async def _find_message(self, tournament: Tournament) -> None:
        """Look for its message, as a kill may have left a new id unstored or an old message up."""
        leave, channel = presses.LeaveTournament(tournament.id).id, tournament.place.channel
        with suppress(Failure):
            if found := await by_id.own_messages_with(self._bot, channel, leave):
                self.message_of(tournament).keep_newest(set(found))

    async def cog_unload(self) -> None:
        await self.director.stop()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.director.start()
        for tournament in self.director.tournaments:
            self.message_of(tournament).resume()
            self._events.follow(tournament)
        await self._call_off(lambda place: not self._bot.get_guild(place.guild))

    def message_of(self, tournament: Tournament) -> TournamentMessage:
        if tournament.id not in self._messages:
            self._messages[tournament.id] = TournamentMessage(
                self._outbox, tournament, self._progressed
            )
        return self._messages[tournament.id]

    def show(self, before: Tournament, tournament: Tournament) -> None:
        self.message_of(before).follow(tournament)
        self._events.follow(tournament)
        for user, why in put_out(before, tournament):
            self.bid_farewell(tournament, user, why)
        for table, sitting in enumerate(tournament.sittings):
            if sitting.done and tournament.playing != before.playing:
                self._bot.dispatch("caption_changed", tournament.threads[table] or 0)

    def bid_farewell(self, tournament: Tournament, user: int, why: Withdrawal) -> None:
        self._outbox.tasks.start(Farewell(self._bot, self._outbox, tournament, user, why).send())

    async def roll_call(self, tournament: Tournament, users: list[int]) -> None:
        await self._members.roll_call(tournament.place.guild, users)

    def held_in(self, channel: int) -> Tournament | None:
        """The tournament in this channel, or with a table in this thread, unless it is over."""
        held = (it for it in self.director.tournaments if not it.over)
        return next((it for it in held if channel in (it.place.channel, *it.threads)), None)

    def directions(self, reply: Reply) -> Screen | None:
        tournament = self.held_in(reply.channel)
        return self.way_for(reply, tournament) if tournament and tournament.round else None

    def way_for(self, reply: Reply, tournament: Tournament) -> Screen:
        playing = [tournament.reservation(it) for it in tournament.playing]
        tables = (it for it in self._bot.open_tables.all if it.reservation in playing)
        own = (it for it in tables if it.find(reply.user) is not None)
        return screens.directions(reply.say, tournament, reply.user, next(own, None))

    def caption(self, say: Say, table: PublicTable, user: int | None) -> Screen:
        number, _, _ = read_reservation(table.reservation or "")
        tournament = self.director.get(number) or self._shelved.get(number)
        return screens.caption(say, tournament, table, user)

    def _progressed(self, message: TournamentMessage) -> None:
        tournament, address = message.tournament, message.address
        self._bot.dispatch("tournament_changed", tournament.place.guild)
        moved = address and address.message != tournament.message
        if moved or (message.at_rest and (tournament.over or message.channel_gone)):
            self._outbox.tasks.start(self._keep_up(message))

    async def _keep_up(self, message: TournamentMessage) -> None:
        """Store what has become of the message. If that fails, a restart sends it again."""
        tournament, at = message.tournament, message.address and message.address.message
        with suppress(Unavailable, Refusal):
            if at and at != tournament.message:
                await self.director.change(tournament.id, lambda _, it: rounds.with_message(it, at))
            elif message.channel_gone and not tournament.over and self.reachable(tournament):
                await self.director.change(tournament.id, lambda _, it: entry.lose_channel(it))
            elif tournament.over and message.at_rest and tournament.id in self._messages:
                if tournament.stage == Stage.CANCELLED and self._events.owes(tournament):
                    return  # Once it is shelved, a restart would leave its event to begin.
                del self._messages[tournament.id]
                self._no_threads_until.pop(tournament.id, None)
                self._shelved[tournament.id] = tournament
                await self.director.shelve(tournament.id)
                self._bot.loop.call_later(ARCHIVE_AFTER, self._archive, tournament)

    def _archive(self, tournament: Tournament) -> None:
        for thread in filter(None, tournament.threads):
            if not self._bot.open_tables.in_channel(thread):
                place = Place(tournament.place.guild, thread)
                archive = partial(channels.archive, self._bot, place, tournament.language)
                self._outbox.later(Urgency.TIDYING, archive)

    def reachable(self, tournament: Tournament) -> bool:
        return self._bot.in_reach(tournament.place.guild)

    async def threads(
        self, tournament: Tournament, tables: list[int]
    ) -> AsyncIterator[tuple[int, int]]:
        """Discord is asked first, as a kill or a lost answer may have hidden one that was made."""
        if monotonic() < self._no_threads_until.get(tournament.id, 0):
            return
        place, say, buried = tournament.place, Say(tournament.language), False
        parent, reason = place.parent or place.channel, say("reason-tournament")
        try:
            await self._outbox.counted.turn(Urgency.TABLE)
            made = await by_id.own_threads(self._bot, place.guild, parent)
            for table in tables:
                name = say("tournament-thread", table=table + 1, number=str(tournament.id))
                if name not in made:
                    await self._outbox.counted.turn(Urgency.TABLE)
                    made[name] = await by_id.start_thread(self._bot, parent, name, reason)
                    buried = parent == place.channel
                yield table, made[name]
        except Failure as error:
            log.warning("Tournament %d has no thread for now: %s", tournament.id, error)
            wait = AFTER_A_FAILURE if error.fault == Fault.OUTAGE else AFTER_A_REFUSAL
            self._no_threads_until[tournament.id] = monotonic() + (error.wait or wait)
            if error.fault == Fault.PLACE_GONE and self.reachable(tournament):
                await self._call_off(lambda it: it == place)
        if buried:  # Each new thread has put a line in the channel.
            self.message_of(tournament).repost()

    @commands.Cog.listener()
    async def on_server_back(self, guild: int) -> None:
        for message in self._messages.values():
            if message.tournament.place.guild == guild:
                message.may_send, message.channel_gone = True, False
                message.refresh()

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(self, _: object, changed: discord.Role | discord.Member) -> None:
        for tournament in self.director.tournaments:
            if tournament.place.guild == changed.guild.id:
                self._events.follow(tournament)

    @commands.Cog.listener("on_forgotten")
    @commands.Cog.listener("on_news_missed")
    @commands.Cog.listener("on_member_gone")
    @commands.Cog.listener("on_reach_changed")
    async def look_again(self, *_: object) -> None:
        for tournament in self.director.tournaments:
            self.director.wake(tournament.id)

    @commands.Cog.listener()
    async def on_banned(self, guild: int, user: int) -> None:
        for it in self.director.tournaments:
            if (it.place.guild, it.stage) == (guild, Stage.ENTRY) and it.find(user) is not None:
                self.bid_farewell(it, user, Withdrawal.BANNED)
        await self.look_again()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._call_off(lambda place: channel.id in (place.channel, place.parent))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._call_off(lambda place: place.channel == event.thread_id, entry.lose_channel)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._call_off(lambda place: place.guild == guild.id)

    async def _call_off(
        self,
        lost: Callable[[Place], bool],
        change: Callable[[Tournament], Tournament] = entry.cancel,
    ) -> None:
        for tournament in self.director.tournaments:
            if lost(tournament.place):
                with suppress(Unavailable, Refusal):
                    await self.director.change(tournament.id, lambda _, it: change(it))
