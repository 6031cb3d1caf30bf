"""Whether the bot can host a table in a channel, for longer than a token lasts."""

from contextlib import suppress

import discord

from bot.attempts import FAILURES, attempt
from bot.tables.model import Place
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from engine.refusal import Refusal


async def place_for(reply: Reply) -> Place:
    """Raises a ``Refusal`` that names what is missing."""
    channel, granted = reply.interaction.channel, reply.interaction.app_permissions
    thread = channel if isinstance(channel, discord.Thread) else None
    place = Place(reply.guild, reply.channel, thread.parent_id if thread else None)
    needed = ["view_channel", "send_messages_in_threads" if thread else "send_messages"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = reply.say.listing(reply.say("permission", name=name) for name in missing)
        raise Refusal(CommandReason.PERMISSIONS, permissions=names)
    if thread and thread.is_private() and not await _may_enter(thread):
        raise Refusal(CommandReason.NOT_IN_THREAD, bot=f"<@{reply.bot.application_id}>")
    return place


async def _may_enter(thread: discord.Thread) -> bool:
    """An interaction's permissions do not say whether the bot is in a private thread."""
    with suppress(*FAILURES):
        try:
            async with attempt():
                await thread.join()
        except discord.Forbidden:
            return False
    return True
