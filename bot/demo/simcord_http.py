"""simcord as the far end of the bot's own transport, which it would otherwise replace whole."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from unittest.mock import patch

import discord
from simcord import _dpy_internals
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import FakeHTTPClient, router
from yarl import URL

from bot.app import Paizhuo
from bot.transport.http import BOUNDARY, Response

_PART_HEAD = re.compile(rb'.*?(?:filename="(.*?)".*?)?\r\n\r\n', re.S)


def in_place_of_the_network() -> AbstractContextManager[object]:
    def install(bot: Paizhuo, fake: FakeHTTPClient) -> None:
        vars(bot.transport)["call"] = partial(_answer, fake.backend)

    return patch.object(_dpy_internals, "install_http", install)


def _parts(form: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The file name, if any, and the content of each."""
    for part in form.split(f"\r\n--{BOUNDARY}".encode()):
        if head := _PART_HEAD.match(part):
            yield head[1], part[head.end() :]


def _create_events_is_enough() -> AbstractContextManager[object]:
    """simcord asks for Manage Events, which Discord does not for the bot's own events."""
    require = router.RequestContext.require_guild_permissions
    return patch.object(
        router.RequestContext,
        "require_guild_permissions",
        lambda context, guild, *_: require(context, guild, "create_events"),
    )


async def _answer(
    backend: Backend, method: str, url: URL, headers: dict[str, str], body: bytes | None
) -> Response:
    uploads: list[tuple[bytes, bytes]] = []
    if body and BOUNDARY in headers["Content-Type"]:
        (_, body), *uploads = _parts(body)
    fields, path = json.loads(body or "null"), re.sub(r"^/api(/v\d+)?", "", url.path)
    listed = (fields.get("data") or fields)["attachments"] if uploads else []
    listed = [it for it in listed if "filename" in it]  # The others are kept from before.
    files = [
        discord.File(io.BytesIO(data), name.decode(), description=entry.get("description"))
        for (name, data), entry in zip(uploads, listed, strict=True)
    ]
    sent = {"json": fields, "params": dict(url.query), "reason": headers.get("X-Audit-Log-Reason")}
    try:
        with _create_events_is_enough() if "/scheduled-events" in path else nullcontext():
            status, said = 200, router.dispatch(backend, method, path, files=files, **sent)
    except BackendError as error:
        status, said = error.status, error.to_json()
    return Response(status, {"Content-Type": "application/json"}, json.dumps(said).encode())
