"""A server's scheduled events. The bot's are "external", since a text channel cannot hold one."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord
from discord import EntityType, EventStatus, PrivacyLevel


class EventDetails(NamedTuple):
    name: str
    description: str
    location: str
    starts: int
    ends: int


class OwnEvent(NamedTuple):
    id: int
    active: bool
    details: EventDetails


def may_create(client: discord.Client, guild: int) -> bool:
    """Create Events also lets the bot change the events that it has made."""
    server = client.get_guild(guild)
    return bool(server and server.me and server.me.guild_permissions.create_events)


async def unfinished(client: discord.Client, guild: int) -> list[OwnEvent]:
    own = client.user and str(client.user.id)
    return [
        OwnEvent(int(it["id"]), it["status"] == EventStatus.active.value, _details(it))
        for it in await client.http.get_scheduled_events(guild, False)
        if it.get("creator_id") == own
        and it["status"] in (EventStatus.scheduled.value, EventStatus.active.value)
    ]


async def create(client: discord.Client, guild: int, details: EventDetails) -> int:
    made = await client.http.create_guild_scheduled_event(
        guild,
        name=details.name,
        description=details.description,
        entity_type=EntityType.external.value,
        entity_metadata={"location": details.location},
        privacy_level=PrivacyLevel.guild_only.value,
        scheduled_start_time=_written(details.starts),
        scheduled_end_time=_written(details.ends),
    )
    return int(made["id"])


async def change(
    client: discord.Client, guild: int, event: OwnEvent, *, location: str, ends: int, start: bool
) -> None:
    """Only what differs is sent, and no request at all if nothing does."""
    fields: dict[str, Any] = {}
    if location != event.details.location:
        fields["entity_metadata"] = {"location": location}
    if ends != event.details.ends:
        fields["scheduled_end_time"] = _written(ends)
    if start and not event.active:
        fields["status"] = EventStatus.active.value
    if fields:
        await client.http.edit_scheduled_event(guild, event.id, **fields)


async def end(client: discord.Client, guild: int, event: OwnEvent) -> None:
    """Discord lets only an active event be completed, and only a scheduled one be cancelled."""
    status = EventStatus.completed if event.active else EventStatus.cancelled
    await client.http.edit_scheduled_event(guild, event.id, status=status.value)


def _details(event: Any) -> EventDetails:
    """An admin may have moved it to a voice channel, where it has no location and needs no end."""
    starts = event["scheduled_start_time"]
    times = (starts, event.get("scheduled_end_time") or starts)
    return EventDetails(
        event["name"],
        event.get("description") or "",
        (event.get("entity_metadata") or {}).get("location", ""),
        *(int(datetime.fromisoformat(it).timestamp()) for it in times),
    )


def _written(moment: int) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat()
