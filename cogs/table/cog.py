"""``/table`` and the presses that every game shares."""

from cogs.table.commands.base import table_group
from cogs.table.commands.looking import LookingCommands
from cogs.table.commands.playing import PlayingCommands
from cogs.table.commands.running import RunningCommands
from cogs.table.commands.seats import SeatCommands


class Tables(SeatCommands, RunningCommands, PlayingCommands, LookingCommands):
    """One cog, as discord.py gives all of a group's commands to the cog that holds the group."""

    table = table_group
