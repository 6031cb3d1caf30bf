"""Changing a table for a person, and answering them with its fresh screen."""

from collections.abc import Callable
from functools import partial

from bot.tables import dealing, seating
from bot.tables.dealing import AskedMove
from bot.tables.model import Table, TableReason
from bot.tables.open_tables import Change, OpenTables
from cogs.interactions.refusals import words
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table.messages.registry import MessageRegistry
from cogs.table.screens.menus import Page
from engine.refusal import Refusal


class TableActions:
    def __init__(
        self, open_tables: OpenTables, messages: MessageRegistry, members: MemberCheck
    ) -> None:
        self._open_tables, self._messages, self._members = open_tables, messages, members

    async def move(self, reply: Reply, table: Table, asked: AskedMove) -> None:
        self._messages.of(table).moved_by(reply)
        await self.change(reply, table, partial(dealing.move_in_person, asked=asked))

    async def hint(self, reply: Reply, table: Table, note: str, choice: str) -> None:
        """Mark the seat as helped, and then show the hint, unless its position has passed."""
        asked, user = table.dealing(), reply.user
        if not table.person(user).helped:
            await self._open_tables.change(
                table.id, lambda _, it: seating.take_hint(it, user, asked.id)
            )
        if self._messages.of(table).table.question != table.question:
            note, choice = reply.say(TableReason.STALE), ""
        await self.show(reply, table, Page.MAIN, note, choice)

    async def deal(self, reply: Reply, table: Table, change: Change) -> None:
        """Ask for a deal. One shown as practice that no longer is takes a second press."""

        def note(after: Table) -> str:
            return "" if after.dealt > table.dealt or after.salt else reply.say("now-for-chips")

        await self.change(reply, table, change, note)

    async def change(
        self,
        reply: Reply,
        table: Table,
        change: Change,
        note: Callable[[Table], str] | None = None,
        page: Page = Page.MAIN,
    ) -> None:
        """Make a change, and answer with the table message if that was pressed, or the panel."""
        messages = self._messages.of(table)
        if table.reservation and reply.in_dm:
            await self._members.require_present(reply, table.place.guild)
        was_on = messages.turn_to(page, reply.user)
        try:
            table = await self._open_tables.change(table.id, change)
        except Refusal as refusal:
            if refusal.reason != TableReason.STALE:
                # To try again where they were.
                messages.turn_to(was_on if reply.pressed_privately else Page.MAIN, reply.user)
            await self.refuse(reply, messages.table, refusal)
            return
        said = note(table) if note else ""
        # Someone who has not been given a seat needs to be told why.
        benched = any(seat.user == reply.user for seat in table.bench)
        if messages.main.is_(reply.pressed) and not (said or benched):
            await messages.show_table(reply)
        else:
            await messages.show_panel(reply, said)

    async def refuse(self, reply: Reply, table: Table, refusal: Refusal) -> None:
        """A stale press brings the fresh panel, and so does a move that the rules refuse."""
        stale = refusal.reason == TableReason.STALE
        if (isinstance(refusal.reason, TableReason) and not stale) or reply.user not in table.users:
            raise refusal
        await self._messages.of(table).show_panel(reply, f"⚠️ {words(reply.say, refusal)}")

    async def show(
        self, reply: Reply, table: Table, page: Page = Page.MAIN, note: str = "", choice: str = ""
    ) -> None:
        """Answer with a page of the person's panel, and change nothing."""
        messages = self._messages.of(table)
        messages.turn_to(page, reply.user)
        await messages.show_panel(reply, note, choice)
