"""Tells the tables where people are: of each interaction, and of shards and channels that go."""

from collections.abc import Callable, Iterator

import discord
from discord.ext import commands

from bot.app import Paizhuo
from bot.store.people import bans
from bot.tables import dealing
from bot.tables.model import Table, TableReason
from bot.tables.open_tables import Watcher
from bot.tables.timer import Pause
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.table import refusal_help
from cogs.table.messages.registry import MessageRegistry
from cogs.table.messages.table import TableMessages
from cogs.ui.screen import Screen
from engine.refusal import Refusal


class TableAttendant(commands.Cog, Watcher):
    def __init__(
        self,
        bot: Paizhuo,
        messages: MessageRegistry,
        sync: MemberSync,
        members: MemberCheck,
        directions: refusal_help.Directions,
    ) -> None:
        self._directions = directions
        self._bot, self._messages, self._sync, self._members = bot, messages, sync, members

    async def arrived(self, reply: Reply) -> None:
        if reply.in_dm:
            await self._messages.reopen_dms(reply.user)
        else:
            self._members.acted_in_server(reply)
        for shown in self._concerned(reply):
            shown.arrived(reply)
        await self._sync.arrived(reply)

    async def advise(self, reply: Reply, refusal: Refusal) -> Screen | None:
        if refusal.reason == TableReason.NOT_SEATED and not reply.in_dm:
            try:  # Someone banned is told that, and is not asked to join.
                await self._bot.database.read(lambda tx: bans.check(tx, reply.guild, reply.user))
            except Refusal as ban:
                refusal = ban
        own = self._bot.open_tables.of_user(reply.user)
        if own and refusal.reason == CommandReason.OUT_OF_DATE and _shows_here(own, reply):
            await self._messages.of(own).show_panel(reply, f"⚠️ {words(reply.say, refusal)}")
            return None
        on_panel = reply.keeps_pressed and reply.pressed_privately
        if not (own and on_panel and refusal.reason == CommandReason.DOUBLE_TAP):
            return await refusal_help.advise(reply, refusal, self._directions)
        # A new message would push the panel from under the finger.
        shown = self._messages.of(own)
        choice = shown.private_of(reply.user, reply.locale).note.choice
        await shown.show_panel(reply, words(reply.say, refusal), choice)
        return None

    def left(self, reply: Reply) -> None:
        for shown in self._concerned(reply):
            shown.left(reply)
            self._bot.open_tables.weigh_ahead(shown.table.id)
            self._pause_if_unheard(shown)
        self._sync.left(reply)

    def _concerned(self, reply: Reply) -> Iterator[TableMessages]:
        here = self._bot.open_tables.in_channel(reply.channel)
        own = self._bot.open_tables.of_user(reply.user)
        return (self._messages.of(table) for table in (here, None if own is here else own) if table)

    def changed(self, before: Table | None, table: Table) -> None:
        shown = self._messages.of(table)
        if before and before.live and not table.live and not table.place.solo:
            self._members.review(table, [it for it in table.users if shown.private_to[it].in_dm])
        if before and not self._bot.all_in_reach:
            self._pause_if_unheard(shown)

    @commands.Cog.listener()
    async def on_reach_changed(self) -> None:
        for shown in self._messages:
            self._pause_if_unheard(shown)

    def _pause_if_unheard(self, shown: TableMessages) -> None:
        table, open_tables = shown.table, self._bot.open_tables
        by_dm = 0 in self._bot.shards_down and shown.played_by_dm
        heard = self._bot.in_reach(table.place.guild) and not by_dm
        (open_tables.resume if heard else open_tables.pause)(table.id, Pause.UNHEARD)

    def heard_within(self, table: Table, seconds: float) -> bool:
        """Whether each connection that brings a table's moves was alive in the last ``seconds``."""
        shards = {self._bot.shard_of(table.place.guild)}
        if self._messages.of(table).played_by_dm:
            shards.add(0)  # Every DM comes over shard 0.
        return all([self._bot.heard_within(it, seconds) for it in shards])  # noqa: C419 - Ask each.

    @commands.Cog.listener()
    async def on_server_back(self, guild: int) -> None:
        for shown in self._messages:
            if shown.table.place.guild == guild:
                shown.context.may_send = True
                shown.main.refresh()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda table: channel.id in (table.place.channel, table.place.parent))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda table: table.place.channel == event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._abandon(lambda table: table.place.channel == event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(lambda table: table.place.guild == guild.id)

    async def _abandon(self, lost: Callable[[Table], bool]) -> None:
        await self._bot.open_tables.change_each(lost, dealing.abandon)


def _shows_here(table: Table, reply: Reply) -> bool:
    return reply.in_dm or table.place.solo or reply.channel == table.place.channel
