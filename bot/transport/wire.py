"""The requests that carry a screen.

They enter discord.py below its message objects. Building those for each request, and parsing each
reply into one, would cost more than the request does.
"""

import io
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import discord
from discord import InteractionResponseType as Response
from discord.http import Route
from discord.utils import _to_json

ORIGINAL = "@original"
LARGE, LARGE_DEADLINE = 2**17, 120
"""Bytes and seconds, for a file that is no picture, such as an export."""
BARRED_FOR = 300
"""Seconds for which no file is tried where Discord has limited uploads."""
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CHANNEL = "/channels/{channel_id}/messages"


Component = dict[str, Any]


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


class Body(NamedTuple):
    fields: dict[str, Any]
    files: list[Upload]


class Sent(NamedTuple):
    message: int
    files: tuple[str, ...]


async def respond(interaction: discord.Interaction, body: Body, *, in_place: bool) -> Sent:
    """Answer with a new message, or by editing the pressed one."""
    kind = Response.message_update if in_place else Response.channel_message
    wrapped = Body({"type": kind.value, "data": body.fields}, body.files)
    query = {"with_response": "1"}
    receipt = await _send(interaction.client, _callback(interaction), wrapped, query) or {}
    return _sent(receipt.get("resource", {}).get("message", {}))


async def defer(interaction: discord.Interaction, *, in_place: bool, public: bool) -> None:
    fields: dict[str, Any] = {"type": Response.deferred_message_update.value}
    if not in_place:
        flags = discord.MessageFlags(ephemeral=not public).value
        fields = {"type": Response.deferred_channel_message.value, "data": {"flags": flags}}
    await _send(interaction.client, _callback(interaction), Body(fields, []))


async def show_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    fields = {"type": Response.modal.value, "data": form.to_dict()}
    await _send(interaction.client, _callback(interaction), Body(fields, []))


async def follow_up(interaction: discord.Interaction, body: Body) -> Sent:
    route = _webhook(interaction, "POST", _WEBHOOK)
    return _sent(await _send(interaction.client, route, body, {"wait": "1"}))


async def edit_by_token(interaction: discord.Interaction, message: int | str, body: Body) -> Sent:
    route = _webhook(interaction, "PATCH", f"{_WEBHOOK}/messages/{message}")
    return _sent(await _send(interaction.client, route, body))


async def by_token(interaction: discord.Interaction, method: str, message: int | str) -> None:
    """Delete a message, or fetch it to learn that it exists."""
    route = _webhook(interaction, method, f"{_WEBHOOK}/messages/{message}")
    await interaction.client.http.request(route)


async def components_by_token(interaction: discord.Interaction) -> list[Component]:
    route = _webhook(interaction, "GET", f"{_WEBHOOK}/messages/{ORIGINAL}")
    components: list[Component] = (await interaction.client.http.request(route))["components"]
    return components


async def post(client: discord.Client, channel: int, body: Body, nonce: int) -> Sent:
    body.fields.update(nonce=str(nonce), enforce_nonce=True)
    return _sent(await _send(client, Route("POST", _CHANNEL, channel_id=channel), body))


async def edit(client: discord.Client, channel: int, message: int, body: Body) -> Sent:
    route = Route("PATCH", _CHANNEL + "/{message_id}", channel_id=channel, message_id=message)
    return _sent(await _send(client, route, body))


def _files_of(message: dict[str, Any]) -> tuple[str, ...]:
    """Their ids. Discord lists a file that a component shows there, and not in ``attachments``."""
    return tuple(media["attachment_id"] for media in media_in(message.get("components", ())))


def media_in(parts: Iterable[Component]) -> Iterator[Component]:
    for part in parts:
        if "attachment_id" in (media := part.get("media") or part.get("file") or {}):
            yield media
        elif part.get("type") != discord.ComponentType.action_row.value and (
            inner := part.get("items") or part.get("components")
        ):
            yield from media_in(inner)


def _sent(message: dict[str, Any]) -> Sent:
    return Sent(int(message.get("id", 0)), _files_of(message))


def _callback(interaction: discord.Interaction) -> Route:
    return Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)


def _webhook(interaction: discord.Interaction, method: str, path: str) -> Route:
    application = interaction.application_id
    return Route(method, path, webhook_id=application, webhook_token=interaction.token)


async def _send(
    client: discord.Client, route: Route, body: Body, query: dict[str, str] | None = None
) -> Any:
    if not body.files:
        return await client.http.request(route, json=body.fields, params=query)
    form, files = _form(body)
    slow = {"deadline": LARGE_DEADLINE} if len(body.files[-1].data) > LARGE else {}
    return await client.http.request(route, form=form, files=files, params=query, **slow)


def _form(body: Body) -> tuple[list[dict[str, Any]], list[discord.File]]:
    """Both as discord.py makes them, since a client may have its own way out, as in simcord."""
    files = [discord.File(io.BytesIO(it.data), it.name, description=it.alt) for it in body.files]
    kind = "application/octet-stream"
    parts: list[dict[str, Any]] = [
        {"name": f"files[{at}]", "value": it.fp, "filename": it.filename, "content_type": kind}
        for at, it in enumerate(files)
    ]
    return [{"name": "payload_json", "value": _to_json(body.fields)}, *parts], files
