"""Finding the table that a command or a control is meant for."""

from bot.tables.model import Table, TableReason
from bot.tables.open_tables import OpenTables
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from engine.refusal import MoveReason, Refusal


class TableFinder:
    """With a ``game``, it refuses the tables of any other."""

    def __init__(self, open_tables: OpenTables, game: str | None = None) -> None:
        self._open_tables, self._game = open_tables, game

    def named(self, table: int) -> Table:
        """The table that a control names."""
        found = self._open_tables.get(table)
        if found is None:
            raise Refusal(TableReason.TABLE_GONE)
        if self._game not in (None, found.game_name):
            raise Refusal(CommandReason.OUT_OF_DATE)
        return found

    def here(self, reply: Reply) -> Table:
        """The table of this channel; in a DM, the one where the person sits."""
        if reply.in_dm and self._open_tables.of_user(reply.user):
            return self.own(reply)
        table = self._open_tables.in_channel(reply.channel)
        if table is None:
            raise Refusal(CommandReason.SERVER_ONLY if reply.in_dm else CommandReason.NO_TABLE)
        return table

    def own(self, reply: Reply) -> Table:
        """The table that a typed command is meant for."""
        table = self._open_tables.of_user(reply.user)
        if table is None:
            no_table = not reply.in_dm and not self._open_tables.in_channel(reply.channel)
            raise Refusal(CommandReason.NO_TABLE if no_table else TableReason.NOT_SEATED)
        if not (reply.in_dm or table.place.solo or reply.channel == table.place.channel):
            raise Refusal(TableReason.SEATED_ELSEWHERE)
        if self._game not in (None, table.game_name):
            raise Refusal(MoveReason.OTHER_GAME)
        return table
