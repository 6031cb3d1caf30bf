"""What Discord's docs describe, and simcord does not do by itself."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from simcord.backend import serializers

from bot.transport.http import BOUNDARY, Response


async def _event(club, name, data):
    with club.env._bot_scope():
        club.bot._connection.parsers[name](data)
    await club.env.settle()


async def server_goes_down(club):
    await _event(club, "GUILD_DELETE", {"id": club.guild.id, "unavailable": True})


async def server_comes_back(club):
    stored = club.env.backend.get_guild(club.guild.id)
    whole = serializers.guild_create_payload(club.env.backend, stored)
    await _event(club, "GUILD_CREATE", {**whole, "unavailable": False})


async def hide(club, channel):
    """The bot cannot view it. Only its flag says so."""
    payload = serializers.channel_payload(
        club.env.backend, club.env.backend.get_channel(channel.id)
    )
    await _event(club, "CHANNEL_UPDATE", {**payload, "flags": 1 << 17})


def add_without_the_bot(club):
    """As Discord's default Add App link does: commands arrive, from a server that is unknown."""
    state = club.bot._connection
    state._remove_guild(club.bot.get_guild(club.guild.id))
    for path in ("/guilds/*", "/channels/*"):
        club.env.inject_error("*", path, status=403, code=50001, times=None)


@contextmanager
def _answering(club, refusal):
    """Yields the paths that were refused."""
    call, refused = club.bot.transport.call, []

    async def instead(method, url, headers, body):
        if response := refusal(url.path, headers):
            refused.append(url.path)
        return response or await call(method, url, headers, body)

    with patch.object(club.bot.transport, "call", instead):
        yield refused


def uploads_limited(club):
    no = Response(403, {"Content-Type": "application/json"}, json.dumps({"code": 400001}).encode())
    return _answering(club, lambda _, headers: BOUNDARY in headers.get("Content-Type", "") and no)


def banned_at_the_edge(club, seconds):
    page = Response(429, {"Content-Type": "text/html", "Retry-After": str(seconds)}, b"<html>")
    return _answering(club, lambda path, _: not path.endswith("/callback") and page)


def edits_limited(club, seconds):
    body = json.dumps({"retry_after": seconds, "global": False}).encode()
    wait = Response(429, {"Content-Type": "application/json"}, body)
    return _answering(club, lambda path, _: "/channels/" in path and "/messages/" in path and wait)
