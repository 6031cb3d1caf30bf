"""Which places a member may see. Whatever cannot be known is taken to be hidden."""

import asyncio
from collections.abc import Sequence

import discord

from bot.tables.model import Place
from bot.transport import by_id
from bot.transport.failures import Failure
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.reply import Reply

THREADS_ASKED, PATIENCE = 10, 2.0


async def visible(reply: Reply, outbox: Outbox, places: Sequence[Place]) -> set[Place]:
    """Who is in a private thread takes a request to learn, so only the first few are asked."""
    known = {place: _from_cache(reply, place) for place in places}
    doubted = [place for place, seen in known.items() if seen is None][:THREADS_ASKED]
    answers = await asyncio.gather(*(_in_thread(reply, outbox, it.channel) for it in doubted))
    known.update(zip(doubted, answers, strict=True))
    return {place for place, seen in known.items() if seen}


def _from_cache(reply: Reply, place: Place) -> bool | None:
    """Whether the member can see a place, or None if that depends on their being in its thread."""
    member = reply.interaction.user
    if place.channel == reply.channel:
        return True
    if not isinstance(member, discord.Member):
        return False
    channel = member.guild.get_channel(place.parent or place.channel)
    if channel is None or channel.id in reply.bot.hidden_channels:
        return False
    granted = channel.permissions_for(member)
    if not granted.view_channel or place.parent is None:
        return granted.view_channel
    # An archived thread is not cached. The bot's own are all public.
    thread = member.guild.get_thread(place.channel)
    public = not thread.is_private() if thread else place.own_thread
    return True if public or granted.manage_threads else None


async def _in_thread(reply: Reply, outbox: Outbox, thread: int) -> bool:
    try:
        async with asyncio.timeout(PATIENCE):
            await outbox.counted.turn(Urgency.TIDYING)
            await by_id.check_in_thread(reply.bot, thread, reply.user)
    except (Failure, TimeoutError):
        return False
    return True
