"""The messages of every table. It tells each table's of what happens there."""

from collections import defaultdict
from collections.abc import Iterator

import discord
from discord.ext import commands

from bot.app import Paizhuo
from bot.base.load import GivenUp
from bot.store.database.transactions import Tx
from bot.store.play import messages
from bot.store.play.messages import Message
from bot.tables import storage
from bot.tables.model import Closure, Table
from bot.tables.open_tables import Watcher
from cogs.delivery.outbox import Outbox
from cogs.delivery.plan import GIVE_UP_AFTER, Worth
from cogs.table import channels
from cogs.table.messages.changes import PanelChange
from cogs.table.messages.saved import SavedMessages
from cogs.table.messages.table import TableMessages
from cogs.table.screens.interface import ScreensByMode
from cogs.table.screens.reserved import Caption


class MessageRegistry(commands.Cog, Watcher):
    def __init__(
        self, bot: Paizhuo, outbox: Outbox, screens: ScreensByMode, caption: Caption
    ) -> None:
        self._bot, self._outbox, self._screens, self._caption = bot, outbox, screens, caption
        self._tables: dict[int, TableMessages] = {}
        self._saved = SavedMessages(bot.database, self._finished)

    async def cog_load(self) -> None:
        """Take up the stored tables' messages where they were, without sending anything."""

        def read(tx: Tx) -> tuple[list[Table], list[Message]]:
            closed = storage.load_closed(tx, self._bot.cluster.shards, GIVE_UP_AFTER)
            return closed, messages.load(tx)

        closed, stored = await self._bot.database.write(read)
        rows: defaultdict[int, list[Message]] = defaultdict(list)
        for row in stored:
            rows[row.table].append(row)
        for table in (*self._bot.open_tables.all, *closed):
            self._saved.restore(self.of(table), tuple(rows[table.id]))
            for user in self.of(table).private_to:
                await self._bot.people.get(user)

    async def cog_unload(self) -> None:
        await self._outbox.close()
        await self._saved.close(list(self))

    def __iter__(self) -> Iterator[TableMessages]:
        return iter(list(self._tables.values()))

    def of(self, table: Table) -> TableMessages:
        if table.id not in self._tables:
            self._tables[table.id] = TableMessages(
                self._bot, self._outbox, self._screens, self._caption, table, self._saved.note
            )
        return self._tables[table.id]

    def changed(self, before: Table | None, table: Table) -> None:
        if before:
            self.of(before).changed(table)
        elif (
            table.reservation or table.called
        ):  # Nobody's command opened it, so no answer shows it.
            self.of(table).main.refresh()

    @commands.Cog.listener()
    async def on_caption_changed(self, channel: int) -> None:
        if (table := self._bot.open_tables.in_channel(channel)) and not table.live:
            for private in self.of(table).private_to.values():
                private.follow(PanelChange(Worth.FREE))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Nobody can come to an archived thread, and a new message reopens it."""
        table = self._bot.open_tables.in_channel(event.thread_id)
        thread = event.data["thread_metadata"]
        if table and table.reservation and thread["archived"] and not thread.get("locked"):
            self.of(table).main.repost()

    def remind(self, table: Table) -> None:
        self.of(table).remind()

    def restarted(self, table: Table) -> None:
        self.of(table).show_deadline()

    @commands.Cog.listener()
    async def on_load_stepped(self) -> None:
        self._outbox.spare.shut(self._bot.load.given_up >= GivenUp.WATCHERS)

    def last_call(self, table: Table) -> None:
        self.of(table).main.confirm()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Send what a restart left owing."""
        for message in [message for shown in self for message in shown.messages()]:
            message.refresh(Worth.NOTHING)

    def redraw_panels(self, user: int) -> None:
        if table := self._bot.open_tables.of_user(user):
            self.of(table).private_to[user].redraw()

    async def reopen_dms(self, user: int) -> None:
        """Try a person's DMs again, as whatever refused them may have been mended."""
        table = self._bot.open_tables.of_user(user)
        if table:
            self.of(table).private_to[user].dm.reopen()
        if self._bot.people.peek(user).dm_refused_at is not None:
            await self._bot.people.learn(user, dm_refused_at=None)
            if table and self._bot.open_tables.get(table.id):
                self.of(table).main.refresh()
                self.redraw_panels(user)

    def _finished(self, shown: TableMessages) -> None:
        """Drop a closed table whose messages are all sent, and archive any thread made for it."""
        table = shown.table
        to_archive = table.place.own_thread and table.closing != Closure.LOST
        if self._tables.pop(table.id, None) and to_archive:
            self._outbox.counted.spend()
            self._outbox.tasks.start(channels.archive(self._bot, table.place, table.language))
