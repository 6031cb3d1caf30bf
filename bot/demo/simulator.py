"""The demo's uses of simcord's internals, which are why simcord's version is pinned."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import _dpy_internals, _runtime, actors, interactions
from simcord.actors import MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError
from simcord.backend.models import Message, Role
from simcord.builders import ChannelHandle, GuildHandle, UserHandle
from simcord.results import InteractionResult, ResponseMessage

Actor = MemberActor | UserHandle
Json = dict[str, Any]

REFUSALS = (simcord.SetupError, BackendError)
"""What simcord raises for something that Discord would not let a person do."""


@contextmanager
def locales(locale_of: Callable[[int], str]) -> Iterator[None]:
    """Give each user a Discord language; simcord's are all American English."""
    original = interactions.base_payload

    def localised(*args: Any, **fields: Any) -> Any:
        record, payload = original(*args, **fields)
        return record, {**payload, "locale": locale_of(fields["user_id"])}

    with patch.object(interactions, "base_payload", localised):
        yield


@contextmanager
def unsettled(env: simcord.Env) -> Iterator[None]:
    """Make simcord's actions return at once, so that several can be in flight together."""

    async def skip(**_: Any) -> None:
        return

    with patch.object(env, "_settle_internal", skip):
        yield


class _Bell(list[Any]):
    """Stands in for simcord's transcript, which hears of every request and event."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring

    def append(self, _: Any) -> None:
        self._ring()


@asynccontextmanager
async def live(
    bot: discord.Client, name: str, changed: Callable[[], None]
) -> AsyncIterator[simcord.Env]:
    """simcord on the bot's clock. An action returns once it is delivered, as on Discord.

    ``changed`` is called as each request or event begins, which ends before anything else runs.
    """
    env, loop = simcord.Env(bot, check_errors=False), asyncio.get_running_loop()
    backend, call_at = env.backend, loop.call_at
    backend.bot_user.name = name
    vars(backend.clock)["now"] = discord.utils.utcnow
    vars(backend).update(transcript=_Bell(changed), http_requests=deque(maxlen=0))

    def schedule(record: Any, *_: Any) -> None:
        def fire() -> None:
            if not record.handle.cancelled():
                record.handle._run()

        # Simulated time stays at zero, so a timer's moment is its delay.
        record.real_handle = call_at(loop.time() + record.when, fire)

    vars(env)["_schedule_timer"] = schedule
    with unsettled(env):
        with patch.object(_dpy_internals, "acquire_clocks"):
            await env.start()
        _runtime._restore_loop(env)
        try:
            await bot.wait_until_ready()
            yield env
        finally:
            await env.shutdown()


def channels(env: simcord.Env, guild: GuildHandle) -> list[ChannelHandle]:
    """The server's channels, including the threads that the bot has made."""
    found = env.backend.channels.values()
    return [ChannelHandle(env, guild, it) for it in found if it.guild_id == guild.id]


def describe(channel: ChannelHandle) -> Json:
    stored = channel._channel
    kind = "thread" if stored.is_thread else "channel" if stored.guild_id else "dm"
    archived = bool(stored.thread_metadata and stored.thread_metadata.archived)
    return {
        "id": str(stored.id),
        "name": stored.name,
        "kind": kind,
        "type": stored.type,
        "parent": stored.parent_id and str(stored.parent_id),
        "archived": archived,
    }


def roles(guild: GuildHandle) -> list[Json]:
    """The server's roles and their members, the mentionable first. The bot's own is left out."""
    stored = guild._guild
    return [
        {
            "id": str(role.id),
            "name": role.name.removeprefix("@"),
            "members": [str(user) for user, it in stored.members.items() if role.id in it.role_ids],
        }
        for role in sorted(stored.roles.values(), key=lambda it: not it.mentionable)
        if not role.managed
    ]


def _bots_role(guild: GuildHandle) -> Role:
    return next(role for role in guild._guild.roles.values() if role.managed)


def permitted(guild: GuildHandle, permission: str) -> bool:
    return bool(_bots_role(guild).permissions & discord.Permissions.VALID_FLAGS[permission])


def permit(env: simcord.Env, guild: GuildHandle, permission: str, granted: bool) -> None:
    """Grant the bot a permission, or take it away."""
    flag = discord.Permissions.VALID_FLAGS[permission]
    own, everyone = _bots_role(guild), guild._guild.everyone_role
    # Otherwise the bot would keep what everyone has. People here need none of these.
    env.backend.edit_role(guild.id, everyone.id, {"permissions": everyone.permissions & ~flag})
    changed = own.permissions | flag if granted else own.permissions & ~flag
    env.backend.edit_role(guild.id, own.id, {"permissions": changed})


def history(env: simcord.Env, channel: ChannelHandle, viewer: int) -> list[Json]:
    """The messages that ``viewer`` sees. Unchanged parts are shared, so they compare quickly."""
    stored = env.backend.messages.get(channel.id, {}).values()
    worn = channel.guild._guild.members[viewer].role_ids if channel.guild else []
    return [_seen(message, viewer, worn) for message in stored if message.visible_to(viewer)]


def _seen(message: Message, viewer: int, worn: list[int]) -> Json:
    cause, system = message.interaction_metadata or {}, message.system_metadata
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": str(message.author_id),
        "type": message.type,
        "sent": message.timestamp,
        "edited": message.edited_timestamp,
        "flags": message.flags,
        "content": message.content,
        "components": message.components,
        "attachments": message.attachments,
        "pings": viewer in message.ping_user_ids or any(it in worn for it in message.ping_role_ids),
        "thread": system and str(system.channel_id),
        "command": cause.get("name") and {"name": cause["name"], "user": cause["user"]["id"]},
    }


def commands(env: simcord.Env, channel: int, user: int) -> list[Json]:
    """The registered commands, without those that Discord would hide from this person here."""
    return env.backend.visible_commands(user_id=user, channel_id=channel)


def attachment(env: simcord.Env, path: str) -> bytes | None:
    return env.backend.cdn.get(f"{CDN_BASE}/attachments/{path}")


def sweep(env: simcord.Env, doomed: set[str]) -> set[str]:
    """Delete unused ``doomed`` files, which simcord would keep. Returns the other unused ones."""
    blobs = env.backend.cdn._blobs
    messages = (it for channel in env.backend.messages.values() for it in channel.values())
    unused = blobs.keys() - {file["url"] for it in messages for file in it.attachments}
    for url in unused & doomed:
        del blobs[url]
    return unused - doomed


async def press(
    env: simcord.Env, actor: Actor, at: tuple[int, int], custom_id: str, values: list[str] | None
) -> InteractionResult:
    """Press a control of the message ``at`` a channel and an id, even one that it has just lost."""
    message = ResponseMessage(env, env.backend.get_message(*at))
    stored = actors._visible_message(actor, message)
    try:
        if values is None:
            return await actor.click(message, custom_id=custom_id)
        return await actor.select(message, values, custom_id=custom_id)
    except simcord.SetupError:
        # Discord delivers it, and the bot answers with the fresh panel.
        kinds = discord.ComponentType
        data: Json = {"custom_id": custom_id, "component_type": kinds.button.value}
        if values is not None:
            data |= {"component_type": kinds.string_select.value, "values": values}
        return await actors._component_interaction(actor, stored, data)


async def complete(
    actor: Actor, channel: ChannelHandle, command: str, option: str, typed: str, filled: Json
) -> InteractionResult:
    """Ask for choices. simcord's public call would read them before a live bot has answered."""
    return await actors._autocomplete_result(actor, channel, command, option, typed, filled)
