"""The channel of a person's DMs."""

import discord

from bot.app import Paizhuo
from cogs.delivery.outbox import Outbox


async def dm_channel(bot: Paizhuo, outbox: Outbox, user: int) -> int:
    """The id of a person's DM channel, which is opened once and then stored."""
    if known := (await bot.people.get(user)).dm_channel:
        return known
    outbox.counted.spend()
    opened = await bot.create_dm(discord.Object(user))
    await bot.people.learn(user, dm_channel=opened.id)
    return opened.id
