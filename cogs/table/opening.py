"""Opening a table in a channel where the bot can host one."""

import discord

from bot.tables.model import Place
from cogs.interactions.reply import Reply
from cogs.table.advice import CommandReason
from cogs.table.stage import Stage
from engine.refusal import Refusal


async def open_table(stage: Stage, reply: Reply, game: str) -> None:
    channel, granted = reply.interaction.channel, reply.interaction.app_permissions
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    place = Place(reply.guild, reply.channel, parent)
    needed = ("view_channel", "send_messages_in_threads" if parent else "send_messages")
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = reply.say.listing(reply.say("permission", name=name) for name in missing)
        raise Refusal(CommandReason.PERMISSIONS, permissions=names)
    table = await reply.bot.host.open(place, game, reply.member(), reply.say.language)
    scene = stage.scene(table)
    with scene.answering(reply):
        scene.board.touch()
        await scene.show_table(reply)
    if not reply.may_attach:
        await reply.tell("text-only")
