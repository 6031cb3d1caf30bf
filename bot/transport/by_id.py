"""Requests about things that are known only by their ids, and may not be in the library's cache."""

from typing import Any, Final

import discord

A_DAY: Final = 1440
"""In minutes: how long Discord lets a thread be quiet before it archives it."""
_PUBLIC_THREAD: Final = 11


async def own_messages(client: discord.Client, channel: int) -> list[Any]:
    """Among the channel's last hundred, the newest first. It takes Read Message History."""
    found = await client.http.logs_from(channel, 100)
    return [it for it in found if client.user and int(it["author"]["id"]) == client.user.id]


async def own_messages_with(client: discord.Client, channel: int, control: str) -> list[int]:
    """The ids of those that have a control with this id, the newest first."""
    own = await own_messages(client, channel)
    return [int(it["id"]) for it in own if repr(control) in str(it.get("components"))]


async def own_threads(client: discord.Client, guild: int, parent: int) -> dict[str, int]:
    """By name, those in a channel that are neither archived nor locked."""
    own = client.user and client.user.id
    return {
        it["name"]: int(it["id"])
        for it in (await client.http.get_active_threads(guild))["threads"]
        if (int(it["owner_id"]), int(it["parent_id"])) == (own, parent)
        and not it["thread_metadata"].get("locked")
    }


async def start_thread(client: discord.Client, parent: int, name: str, reason: str) -> int:
    thread = await client.http.start_thread_without_message(
        parent, name=name, auto_archive_duration=A_DAY, type=_PUBLIC_THREAD, reason=reason
    )
    return int(thread["id"])


async def check_in_thread(client: discord.Client, thread: int, user: int) -> None:
    await client.http.get_thread_member(thread, user)


async def check_message(client: discord.Client, channel: int, message: int) -> None:
    await client.http.get_message(channel, message)


async def delete_message(client: discord.Client, channel: int, message: int) -> None:
    await client.http.delete_message(channel, message)


async def roles_of(client: discord.Client, guild: int, user: int) -> set[int]:
    return set(map(int, (await client.http.get_member(guild, user))["roles"]))


async def wear_role(
    client: discord.Client, guild: int, user: int, role: int, reason: str, *, on: bool
) -> None:
    await (client.http.add_role if on else client.http.remove_role)(
        guild, user, role, reason=reason
    )


async def delete_role(client: discord.Client, guild: int, role: int, reason: str) -> None:
    await client.http.delete_role(guild, role, reason=reason)


async def registered_commands(client: discord.Client) -> list[Any]:
    return await client.http.get_global_commands(client.application_id or 0)
