"""Sends what an interaction's token allows, which is nearly every request that the bot makes.

It stands in for discord.py's adapter. It tries once, as ``attempts`` explains, and writes a form
as one piece: aiohttp's writer for any form costs as much as all the rest of a request.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

import aiohttp
import discord
import yarl
from discord.http import Route
from discord.utils import _from_json, _to_json
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.transport import attempts

_BOUNDARY = secrets.token_hex(16)
_FORM = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
_JSON = {"Content-Type": "application/json"}
_ERRORS = {403: discord.Forbidden, 404: discord.NotFound}


class Adapter(AsyncWebhookAdapter):
    """``refused`` is told the status of each refusal."""

    def __init__(self, refused: Callable[[int], None]) -> None:
        self._refused = refused
        self._session: aiohttp.ClientSession | None = None
        self._spent: dict[object, asyncio.Future[None]] = {}

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def request(
        self,
        route: Route,
        session: aiohttp.ClientSession,
        *,
        payload: dict[str, Any] | None = None,
        multipart: list[dict[str, Any]] | None = None,
        **options: Any,
    ) -> Any:
        if renewed := self._spent.get(route.webhook_token):
            await asyncio.shield(renewed)
        # The client's connections, without the tracing that its own session does.
        self._session = self._session or aiohttp.ClientSession(
            connector=session.connector, connector_owner=False, cookie_jar=session.cookie_jar
        )
        body = _form(multipart) if multipart else payload and _to_json(payload).encode()
        async with self._session.request(
            route.method,
            yarl.URL(route.url, encoded=True),
            data=body,
            headers=_FORM if multipart else _JSON if body else None,
            params=options.get("params"),
            proxy=options.get("proxy"),
            proxy_auth=options.get("proxy_auth"),
        ) as response:
            text = await response.read()
        is_json = response.headers.get("Content-Type", "").startswith(_JSON["Content-Type"])
        said = _from_json(text) if text and is_json else None
        if response.status != 429 and response.headers.get("X-Ratelimit-Remaining") == "0":
            self._rest(route.webhook_token, response.headers.get("X-Ratelimit-Reset-After", "0"))
        if response.status < 300:
            return said
        self._refused(response.status)
        attempts.raise_if_throttled(response.status, said)
        raise _ERRORS.get(response.status, discord.HTTPException)(response, said)

    def _rest(self, token: object, seconds: str) -> None:
        if token not in self._spent:
            loop = asyncio.get_running_loop()
            self._spent[token] = loop.create_future()
            loop.call_later(float(seconds), lambda: self._spent.pop(token).set_result(None))


def _form(parts: list[dict[str, Any]]) -> bytes:
    """Every name in it is the bot's own, and needs no escaping."""
    pieces = []
    for part in parts:
        head, value = f'Content-Disposition: form-data; name="{part["name"]}"', part["value"]
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
        content = value.encode() if isinstance(value, str) else value.read()
        pieces += [f"--{_BOUNDARY}\r\n{head}\r\n\r\n".encode(), content, b"\r\n"]
    return b"".join([*pieces, f"--{_BOUNDARY}--\r\n".encode()])
