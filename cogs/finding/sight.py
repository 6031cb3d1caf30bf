"""Which places a member may see. Whatever cannot be known is taken to be hidden."""

import asyncio
from collections.abc import Sequence

import discord

from bot.app import Paizhuo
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
    member = reply.interaction.user
    if place.channel == reply.channel:
        return True
    return isinstance(member, discord.Member) and may_see(reply.bot, member, place)


def may_see(bot: Paizhuo, member: discord.Member, place: Place) -> bool | None:
    """None if it depends on their being in the thread."""
    if (channel := _known(bot, member.guild, place)) is None:
        return False
    granted = channel.permissions_for(member)
    if not granted.view_channel:
        return False
    return True if _is_public(member.guild, place) or granted.manage_threads else None


def seen_from(bot: Paizhuo, here: discord.abc.GuildChannel, place: Place) -> bool:
    """Whether everyone who can read ``here`` may see the place too."""
    if (channel := _known(bot, here.guild, place)) is None or not _is_public(here.guild, place):
        return False
    own, theirs = (
        {
            who.id: it.view_channel
            for who, it in each.overwrites.items()
            if it.view_channel is not None
        }
        for each in (here, channel)
    )
    open_to_all = channel.permissions_for(here.guild.default_role).view_channel
    return own == theirs or (open_to_all and all(theirs.values()))


def _known(bot: Paizhuo, server: discord.Guild, place: Place) -> discord.abc.GuildChannel | None:
    channel = server.get_channel(place.parent or place.channel)
    return None if channel and channel.id in bot.hidden_channels else channel


def _is_public(server: discord.Guild, place: Place) -> bool:
    # An archived thread is not cached. The bot's own are all public.
    thread = server.get_thread(place.channel)
    return not thread.is_private() if thread else place.parent is None or place.own_thread


async def _in_thread(reply: Reply, outbox: Outbox, thread: int) -> bool:
    try:
        async with asyncio.timeout(PATIENCE):
            await outbox.counted.turn(Urgency.TIDYING)
            await by_id.check_in_thread(reply.bot, thread, reply.user)
    except (Failure, TimeoutError):
        return False
    return True
