"""Places for tables: whether the bot can host one in a channel, and threads made for one."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.app import Paizhuo
from bot.store.servers import guilds
from bot.tables.model import Place
from bot.texts import Say
from bot.transport.failures import Failure, Fault
from cogs.interactions.refusals import CommandReason, throttled
from cogs.interactions.reply import Reply
from engine.refusal import Refusal

_FOR_THREADS = ("view_channel", "create_public_threads", "send_messages_in_threads")

log = logging.getLogger(__name__)


async def place_with_threads(reply: Reply) -> Place:
    """The interaction's place, if the bot can both post there and make threads beside it."""
    place = await place_for(reply, _FOR_THREADS)
    thread_parent(reply)
    return place


async def place_for(reply: Reply, also: Sequence[str] = ()) -> Place:
    """The interaction's place, or a refusal that names what the bot lacks there."""
    channel = reply.interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    place = Place(reply.guild, reply.channel, thread.parent_id if thread else None)
    needed = ["view_channel", "send_messages_in_threads" if thread else "send_messages"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    _check_permissions(reply, list(dict.fromkeys([*needed, *also])))
    if thread and thread.is_private() and not await _may_enter(thread):
        raise Refusal(CommandReason.NOT_IN_THREAD, bot=f"<@{reply.bot.application_id}>")
    return place


async def _may_enter(thread: discord.Thread) -> bool:
    """An interaction's permissions do not say whether the bot is in a private thread."""
    try:
        await thread.join()
    except Failure as error:
        return error.fault not in (Fault.FORBIDDEN, Fault.NO_ACCESS)
    return True


def _check_permissions(reply: Reply, needed: Sequence[str]) -> None:
    reply.check_bot_is_member()
    granted = reply.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise _lacking(reply, missing)


def _lacking(reply: Reply, missing: Sequence[str]) -> Refusal:
    names = reply.say.listing(reply.say("permission", name=name) for name in missing)
    return Refusal(CommandReason.PERMISSIONS, permissions=names)


def thread_parent(reply: Reply) -> discord.TextChannel:
    """The channel in which a thread would be made."""
    channel, _ = reply.interaction.channel, reply.guild
    reply.check_bot_is_member()
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel) or parent.is_news():
        raise Refusal(CommandReason.NO_THREADS)
    _check_permissions(reply, _FOR_THREADS)
    return parent


def lacks_for_club(bot: Paizhuo, channel: discord.TextChannel) -> list[str]:
    """The permissions that the bot would need for a message there, and threads beside it."""
    granted = channel.permissions_for(channel.guild.me)
    if channel.id in bot.hidden_channels or not granted.view_channel:
        return ["view_channel"]
    return [name for name in ("send_messages", *_FOR_THREADS) if not getattr(granted, name)]


def with_threads(bot: Paizhuo, number: int | None) -> discord.TextChannel | None:
    """That channel, if the bot could open a table in a thread of it."""
    channel = bot.get_channel(number or 0)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None
    return channel if set(lacks_for_club(bot, channel)) <= {"send_messages"} else None


def check_for_club(reply: Reply, channel: discord.TextChannel) -> None:
    if channel.is_news():
        raise Refusal(CommandReason.NO_THREADS)
    if missing := lacks_for_club(reply.bot, channel):
        raise _lacking(reply, missing)


def may_make_thread(reply: Reply) -> bool:
    with suppress(Refusal):
        return bool(thread_parent(reply))
    return False


async def new_thread(reply: Reply, parent: discord.TextChannel, game: str) -> Place:
    say = reply.say
    # Told apart by the time: a person's name would outlast their being forgotten.
    time = await reply.bot.database.read(
        lambda tx: guilds.rules(tx, reply.guild).calendar.clock(tx.now)
    )
    name = say("thread-name", game=say(f"game-{game}"), time=time)
    try:
        thread = await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, reason=say("reason-thread")
        )
    except Failure as error:
        if error.fault == Fault.TOO_MANY_THREADS:
            raise Refusal(CommandReason.TOO_MANY_THREADS) from None
        if error.fault == Fault.THROTTLED:
            raise throttled(error) from None
        if error.fault in (Fault.FORBIDDEN, Fault.NO_ACCESS):
            raise _lacking(reply, ["create_public_threads"]) from None
        raise Refusal(CommandReason.THREAD_FAILED) from None
    with suppress(Failure):  # It only puts the thread in their list.
        await thread.add_user(reply.interaction.user)
    return Place(reply.guild, thread.id, parent.id, own_thread=True)


async def archive(bot: Paizhuo, place: Place, language: str) -> None:
    """Archive a thread. If this fails, Discord does it once it has been quiet for a while."""
    try:
        thread = bot.get_channel(place.channel) or await bot.fetch_channel(place.channel)
        if isinstance(thread, discord.Thread):
            await thread.edit(archived=True, reason=Say(language)("reason-archive"))
    except Failure as error:
        log.warning("A table's thread could not be archived: %s", error)
