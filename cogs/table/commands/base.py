"""What the parts of ``/table`` share."""

from bot.tables.model import Table
from bot.tables.open_tables import Change
from cogs.interactions.commands import Cog, group
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import presses
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.messages.registry import MessageRegistry
from cogs.table.opener import TableOpener
from cogs.table.refusal_help import Directions
from cogs.table.screens.menus import Page

table_group = group("table")


class TableCommands(Cog):
    _find: TableFinder
    _messages: MessageRegistry
    _members: MemberCheck
    _actions: TableActions
    _opener: TableOpener
    _directions: Directions

    async def _change(self, reply: Reply, press: presses.ForTable, change: Change) -> None:
        await self._actions.change(reply, self._find.named(press.table), change)

    async def _turn_to(self, page: Page, reply: Reply, table: Table) -> None:
        table.person(reply.user)
        await self._actions.show(reply, table, page)
