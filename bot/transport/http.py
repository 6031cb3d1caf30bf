"""The one way out: every request, the bot's own or discord.py's, goes through ``Transport``.

Left to itself, discord.py sleeps out a 429 or a 5xx and sends the same body again. By then that
body is outdated and the error's code is lost. So here a request is tried once.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

import aiohttp
import discord
from cachetools import LRUCache
from discord.http import HTTPClient, Route
from discord.utils import _from_json, _to_json
from discord.webhook.async_ import AsyncWebhookAdapter
from yarl import URL

from bot.base.clock import monotonic
from bot.transport import failures
from bot.transport.bucket import Bucket
from bot.transport.failures import Fault

Form = list[dict[str, Any]]
BOUNDARY = secrets.token_hex(16)
DEADLINE, UPLOAD_DEADLINE = 10, 15
_ONLY_OUR_DEADLINE = aiohttp.ClientTimeout()
_JSON = "application/json"
_REMEMBERED, _FOR_A_NEW_TOKEN = 10_000, 5

log = logging.getLogger(__name__)


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


def session_of(http: HTTPClient) -> aiohttp.ClientSession:
    session: aiohttp.ClientSession = vars(http)["_HTTPClient__session"]
    return session


class Transport:
    """It takes the place of ``http.request``. ``refused`` is told the status of each refusal."""

    def __init__(self, http: HTTPClient, refused: Callable[[int], None]) -> None:
        self._http, self._refused = http, refused
        self.round_trip = 0.0
        """Seconds that a small request has lately taken. It rises at once, and falls slowly."""
        self._banned_until = 0.0
        self._bucket_names: dict[str, str] = {}
        # Apart, so that a flood of tokens cannot push out a limit that lasts for days.
        self._of_tokens: LRUCache[str, Bucket] = LRUCache(_REMEMBERED)
        self._of_routes: LRUCache[tuple[str, str], Bucket] = LRUCache(_REMEMBERED)

    async def request(self, route: Route, **options: Any) -> Any:
        # A first response cannot wait, so it is tried all the same.
        if (ban := self._banned_until - monotonic()) > 0 and not route.path.endswith("/callback"):
            raise failures.throttled(ban, everywhere=True)
        headers, body = {"User-Agent": self._http.user_agent}, None
        if not route.webhook_token:
            headers["Authorization"] = f"Bot {self._http.token}"
        if reason := options.get("reason"):
            headers["X-Audit-Log-Reason"] = quote(reason)
        if form := options.get("form"):
            headers["Content-Type"], body = f"multipart/form-data; boundary={BOUNDARY}", _form(form)
        elif (fields := options.get("json")) is not None:
            headers["Content-Type"], body = _JSON, _to_json(fields).encode()
        url = URL(route.url, encoded=True)
        if params := options.get("params"):
            url = url.with_query(params)
        deadline = options.get("deadline", UPLOAD_DEADLINE if form else DEADLINE)
        async with asyncio.timeout(deadline), (bucket := self._bucket(route)):
            began = monotonic()
            response = await self.call(route.method, url, headers, body)
            self._learn(route, bucket, response)
        if (took := monotonic() - began) < self.round_trip or not form:
            self.round_trip = max(took, (took + 2 * self.round_trip) / 3)
        return self._read(route, response)

    async def call(
        self, method: str, url: URL, headers: dict[str, str], body: bytes | None
    ) -> Response:
        """The HTTP call itself, and all that the demo and the tests replace."""
        http, session = self._http, session_of(self._http)
        async with session.request(
            method,
            url,
            headers=headers,
            data=body,
            proxy=http.proxy,
            proxy_auth=http.proxy_auth,
            timeout=_ONLY_OUR_DEADLINE,
        ) as reply:
            return Response(reply.status, reply.headers, await reply.read())

    def _bucket(self, route: Route) -> Bucket:
        if route.path.endswith("/callback"):
            return Bucket(1)  # A first response has no limit.
        if token := route.webhook_token:
            return self._of_tokens.setdefault(token, Bucket(_FOR_A_NEW_TOKEN))
        name = self._bucket_names.get(route.key, route.key)
        return self._of_routes.setdefault((name, route.major_parameters), Bucket(1))

    def _learn(self, route: Route, bucket: Bucket, response: Response) -> None:
        # The headers of any other 429 describe a limit that is not this bucket.
        if response.status != 429 or response.headers.get("X-RateLimit-Scope") == "user":
            bucket.learn(response.headers)
        if not route.webhook_token and (name := response.headers.get("X-RateLimit-Bucket")):
            self._bucket_names[route.key] = name
            self._of_routes[name, route.major_parameters] = bucket

    def _read(self, route: Route, response: Response) -> Any:
        is_json = response.headers.get("Content-Type", "").startswith(_JSON)
        said = _from_json(response.body) if response.body and is_json else None
        if response.status < 300:
            return said
        self._refused(response.status)
        failure = failures.of_reply(response.status, said, response.headers)
        if failure.fault in (Fault.BAD_BODY, Fault.BAD_EMOJI) and isinstance(said, dict):
            # The route's pattern and the errors' codes: their values may hold a token or a hand.
            fields = ", ".join(_faults(said.get("errors"))) or "no field named"
            log.warning("Discord refused the body of %s %s: %s", route.method, route.path, fields)
        if failure.wait and said is None:  # Discord's edge has shut this address out.
            self._banned_until = monotonic() + failure.wait
        raise failure


class Adapter(AsyncWebhookAdapter):
    """discord.py sends an interaction's requests by a second way. This leads it into the first."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def request(self, route: Route, session: object, **options: Any) -> Any:
        payload, form, params = map(options.get, ("payload", "multipart", "params"))
        return await self._client.http.request(route, json=payload, form=form, params=params)


def _faults(node: object, path: str = "") -> Iterator[str]:
    for name, child in node.items() if isinstance(node, dict) else ():
        if name == "_errors":
            yield from (f"{path[1:]} ({fault.get('code')})" for fault in child)
        else:
            yield from _faults(child, f"{path}.{name}")


def _form(parts: Form) -> bytes:
    """In one piece, as aiohttp's writer costs as much as the rest of a request.

    Every name in it is the bot's own, and needs no escaping.
    """
    pieces = []
    for part in parts:
        head, value = f'Content-Disposition: form-data; name="{part["name"]}"', part["value"]
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
        content = value.encode() if isinstance(value, str) else value
        if not isinstance(content, bytes):
            content = content.read()
        pieces += [f"--{BOUNDARY}\r\n{head}\r\n\r\n".encode(), content, b"\r\n"]
    return b"".join([*pieces, f"--{BOUNDARY}--\r\n".encode()])
