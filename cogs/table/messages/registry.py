"""The displays of all tables: it tells each of changes, interactions and outages."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Self

import discord
from discord.ext import commands

from bot.app import Paizhuo
from bot.store import messages
from bot.store.database import Tx
from bot.store.messages import Message
from bot.tables import seating, storage
from bot.tables.host import Watcher
from bot.tables.model import Closure, Table
from bot.tables.timer import Pause
from cogs.delivery.outbox import Outbox
from cogs.delivery.plan import GIVE_UP_AFTER, Worth
from cogs.interactions.reply import Reply
from cogs.interactions.router import Attendant, Router
from cogs.interactions.sharing import Sharing
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.table import channels, refusal_help
from cogs.table.messages.saved import SavedMessages
from cogs.table.messages.table import TableMessages
from cogs.table.screens.interface import AnyScreens
from cogs.ui.screen import Screen
from engine.game import AnyGame
from engine.refusal import Refusal


class MessageRegistry(commands.Cog, Watcher, Attendant):
    def __init__(self, bot: Paizhuo, router: Router) -> None:
        self.bot = bot
        self.games: dict[str, AnyScreens] = {}
        self.outbox = Outbox(bot, router.markup, bot.settings.request_limit)
        self.roll, self.sharing = MemberSync(bot), Sharing(self.outbox)
        self.membership = MemberCheck(bot, self.outbox, self.roll)
        self._displays: dict[int, TableMessages] = {}
        self._saved = SavedMessages(bot.database, self._finished)

    @classmethod
    async def of(cls, bot: Paizhuo) -> Self:
        displays = bot.get_cog(cls.__name__)
        if not isinstance(displays, cls):
            router = await Router.of(bot)
            await bot.add_cog(displays := cls(bot, router))
            router.attendant = displays
            bot.host.watchers.append(displays)
        return displays

    async def cog_unload(self) -> None:
        await self.outbox.close()
        await self._saved.close(list(self._displays.values()))

    async def add_game(self, name: str, game: AnyScreens) -> None:
        """Take up the game's stored tables where they were, without sending anything."""

        def read(tx: Tx) -> tuple[list[Table], list[Message]]:
            return storage.load_closed(tx, GIVE_UP_AFTER), messages.load(tx)

        self.games[name] = game
        closed, stored = await self.bot.database.write(read)
        rows: defaultdict[int, list[Message]] = defaultdict(list)
        for row in stored:
            rows[row.table].append(row)
        for table in (*self.bot.host.tables, *closed):
            if table.game_name == name:
                self._saved.restore(display := self[table], tuple(rows[table.id]))
                for user in display.private_to:
                    await self.bot.people.get(user)

    def screens(self, game: AnyGame) -> AnyScreens:
        return self.games[game.name].in_mode(game.mode)

    def __getitem__(self, table: Table) -> TableMessages:
        if table.id not in self._displays:
            game, note = self.games[table.game_name], self._saved.note
            self._displays[table.id] = TableMessages(self.bot, self.outbox, game, table, note)
        return self._displays[table.id]

    def _finished(self, display: TableMessages) -> None:
        """A closed table's messages have said all that they had to."""
        table = display.table
        if (
            self._displays.pop(table.id, None)
            and table.place.own_thread
            and table.closing != Closure.LOST
        ):
            self.outbox.counted.spend()
            self.outbox.tasks.start(channels.archive(self.bot, table.place))

    def redraw_panels(self, user: int) -> None:
        if table := self.bot.host.of_user(user):
            self[table].private_to[user].redraw()

    # As the host's watcher

    def changed(self, before: Table | None, table: Table) -> None:
        if before:
            display = self[before]
            display.changed(table)
            if before.live and not table.live and not table.place.solo:
                self.membership.review(
                    table, [it for it in table.users if display.private_to[it].in_dm]
                )
            if self.bot.shards_down:
                self._pause_if_unheard(self[table])

    def remind(self, table: Table) -> None:
        self[table].remind()

    def last_call(self, table: Table) -> None:
        self[table].message.confirm()

    # As the router's attendant

    async def arrived(self, reply: Reply) -> None:
        if reply.in_dm:
            await self.reopen_dms(reply.user)
        for display in self._concerned(reply):
            display.arrived(reply)
        await self.roll.call(reply)

    async def advise(self, reply: Reply, refusal: Refusal) -> Screen:
        return await refusal_help.advise(reply, refusal)

    def left(self, reply: Reply) -> None:
        for display in self._concerned(reply):
            display.left(reply)
            self._pause_if_unheard(display)
        if table := self.roll.unnoted(reply):
            self.outbox.tasks.start(self.roll.note(table, reply.user))

    async def reopen_dms(self, user: int) -> None:
        """Whatever refused this person's DMs may have been mended."""
        table = self.bot.host.of_user(user)
        if table:
            self[table].private_to[user].dm.reopen()
        if self.bot.people.peek(user).dm_refused_at is not None:
            await self.bot.people.learn(user, dm_refused_at=None)
            if table and self.bot.host.get(table.id):
                self[table].message.refresh()
                self.redraw_panels(user)

    def _concerned(self, reply: Reply) -> Iterator[TableMessages]:
        here, own = self.bot.host.in_channel(reply.channel), self.bot.host.of_user(reply.user)
        return (self[table] for table in (here, None if own is here else own) if table)

    # What Discord tells of its shards and channels

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for display in list(self._displays.values()):
            for message in list(display.messages()):
                message.refresh(Worth.NOTHING)

    @commands.Cog.listener()
    async def on_shards_changed(self) -> None:
        for display in self._displays.values():
            self._pause_if_unheard(display)

    def _pause_if_unheard(self, display: TableMessages) -> None:
        table, down, host = display.table, self.bot.shards_down, self.bot.host
        shard = (table.place.guild >> 22) % (self.bot.shard_count or 1)
        # Every DM comes over shard 0. Someone with no token from the channel may be playing there.
        by_dm = 0 in down and any(display.private_to[user].token is None for user in table.users)
        (host.pause if shard in down or by_dm else host.resume)(table.id, Pause.UNHEARD)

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
        await self.bot.host.change_each(lost, lambda _, table: seating.abandon(table))
