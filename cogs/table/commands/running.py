"""Running a table: its host, who may stay, its computers, and closing it."""

import discord

from bot.store.database.transactions import Tx
from bot.tables import arranging, hosting, seating
from bot.tables.model import Closure, Table, TableReason
from cogs.interactions.commands import choices, press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.commands.base import TableCommands, table_group
from cogs.table.host_menu import check_host, in_charge
from cogs.table.screens.menus import Page
from cogs.ui.names import escape
from cogs.ui.screen import Screen
from engine.game import Level
from engine.refusal import Refusal


class RunningCommands(TableCommands):
    @slash(table_group)
    async def remove(self, reply: Reply, member: discord.User) -> None:
        def remove(tx: Tx, table: Table) -> Table:
            check_host(reply, table)
            return hosting.remove(tx, table, member.id, reply.user)

        await self._members.require(reply, (table := self._find.here(reply)).place.guild)
        table = await self.bot.open_tables.change(table.id, remove)
        later = table.find(member.id) is not None
        await reply.tell("removed-later" if later else "removed", name=escape(member.display_name))

    @slash(table_group)
    async def host(self, reply: Reply, member: discord.User | None = None) -> None:
        table = self._find.here(reply)
        if member is None:
            await self.router.follow(reply, presses.Manage(table.id))
            return

        def hand_over(_: Tx, table: Table) -> Table:
            check_host(reply, table)
            return hosting.hand_over(table, member.id)

        await self._members.require(reply, table.place.guild)
        await self.bot.open_tables.change(table.id, hand_over)
        await reply.tell("handed-over", name=escape(member.display_name))

    @slash(table_group, level=choices(Level))
    async def computer(self, reply: Reply, level: str = Level.HARD.value) -> None:
        def add(tx: Tx, table: Table) -> Table:
            table.person(reply.user)
            table = arranging.arrange(tx, table)
            changed = seating.add_computer(table, Level(level))
            if not in_charge(reply, table):
                if table.find(reply.user) is None:
                    raise Refusal(TableReason.NO_SEAT)
                if changed.practice and not table.practice:
                    raise Refusal(TableReason.PRACTICE)
            return changed

        await self._members.require(reply, (table := self._find.own(reply)).place.guild)
        await self._actions.change(reply, table, add)

    @slash(table_group)
    async def close(self, reply: Reply) -> None:
        here = self.bot.open_tables.in_channel(reply.channel)
        own = self.bot.open_tables.of_user(reply.user)
        as_admin = here and reply.is_admin(here.place.guild) and not own
        table = here if here and as_admin else self._find.own(reply)
        await self.close_pressed(reply, presses.Close(table.id, sure=True))

    @press(presses.Close)
    async def close_pressed(self, reply: Reply, press: presses.Close) -> None:
        def check(table: Table) -> None:
            if table.match:
                check_host(reply, table)
            elif not (table.may_close(reply.user) or reply.is_admin(table.place.guild)):
                table.person(reply.user)
                raise Refusal(TableReason.NO_SEAT)

        def close(_: Tx, table: Table) -> Table:
            check(table)
            return seating.close(table, Closure.ASKED, reply.interaction.user.display_name)

        check(table := self._find.named(press.table))
        if not table.place.solo:
            await self._members.require(reply, table.place.guild)
        if not press.sure:
            await self._turn_to(Page.CLOSE, reply, table)
        elif reply.user in table.users:
            await self._actions.change(
                reply, table, close, lambda it: reply.say("closing") if it.live else ""
            )
        else:
            table = await self.bot.open_tables.change(table.id, close)
            await reply.tell("closing" if table.live else "done")

    @press(presses.KeepOpen)
    async def keep_pressed(self, reply: Reply, press: presses.KeepOpen) -> None:
        def keep(_: Tx, table: Table) -> Table:
            check_host(reply, table)
            return hosting.keep_open(table)

        await self._members.require(reply, (table := self._find.named(press.table)).place.guild)
        if reply.keeps_pressed:
            await self._actions.change(reply, table, keep, lambda _: reply.say("kept-open"))
        else:
            await self.bot.open_tables.change(table.id, keep)
            await reply.show(Screen(reply.say("kept-open")))
