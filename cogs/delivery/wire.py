"""The requests that carry a screen.

They enter discord.py below its message objects. Building those for each request, and parsing each
reply into one, would cost more than the request does.
"""

import io
from typing import Any

import discord
from discord.http import Route
from discord.utils import _to_json

from cogs.ui.payload import Body

ORIGINAL = "@original"
LARGE, LARGE_DEADLINE = 2**17, 120
"""Bytes and seconds, for a file that is no picture, such as an export."""
_NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
_UPDATE = discord.InteractionResponseType.message_update.value
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CHANNEL = "/channels/{channel_id}/messages"


async def respond(interaction: discord.Interaction, body: Body) -> int:
    """Answer with a new message. Returns its id, as the other posts do."""
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    wrapped = Body({"type": _NEW_MESSAGE, "data": body.fields}, body.files)
    receipt = await _send(interaction.client, route, wrapped, {"with_response": "1"})
    return int(receipt["interaction"].get("response_message_id", 0))


async def respond_in_place(interaction: discord.Interaction, body: Body) -> None:
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    await _send(interaction.client, route, Body({"type": _UPDATE, "data": body.fields}, body.files))


async def follow_up(interaction: discord.Interaction, body: Body) -> int:
    route = _webhook(interaction, "POST", _WEBHOOK)
    return int((await _send(interaction.client, route, body, {"wait": "1"}))["id"])


async def edit_by_token(interaction: discord.Interaction, message: int | str, body: Body) -> int:
    route = _webhook(interaction, "PATCH", f"{_WEBHOOK}/messages/{message}")
    return int((await _send(interaction.client, route, body))["id"])


async def delete_by_token(interaction: discord.Interaction, message: int | str) -> None:
    route = _webhook(interaction, "DELETE", f"{_WEBHOOK}/messages/{message}")
    await interaction.client.http.request(route)


async def post(client: discord.Client, channel: int, body: Body, nonce: int) -> int:
    body.fields.update(nonce=str(nonce), enforce_nonce=True)
    route = Route("POST", _CHANNEL, channel_id=channel)
    return int((await _send(client, route, body))["id"])


async def edit(client: discord.Client, channel: int, message: int, body: Body) -> None:
    route = Route("PATCH", _CHANNEL + "/{message_id}", channel_id=channel, message_id=message)
    await _send(client, route, body)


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
    files = [discord.File(io.BytesIO(it.data), it.name, description=it.alt) for it in body.files]
    kind = "application/octet-stream"
    parts: list[dict[str, Any]] = [
        {"name": f"files[{at}]", "value": it.fp, "filename": it.filename, "content_type": kind}
        for at, it in enumerate(files)
    ]
    return [{"name": "payload_json", "value": _to_json(body.fields)}, *parts], files
