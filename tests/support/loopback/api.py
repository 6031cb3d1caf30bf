"""An HTTP request, from its arrival through faults and limits to its route."""

import asyncio
import json
import re
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from aiohttp import web

from tests.support.loopback.basics import (
    APPLICATION,
    TOKEN,
    Refused,
    WebPage,
    dm_of,
    invalid,
    snowflake,
)
from tests.support.loopback.interactions import Interaction
from tests.support.loopback.messages import Message
from tests.support.loopback.rates import ROOMY, GlobalLimit, RouteLimits, WebhookLimits

_PAYLOAD = re.compile(rb'name="payload_json".*?\r\n\r\n(.*?)\r\n--', re.S)
_UPLOAD = re.compile(rb'name="files\[(\d+)\]"; filename="(.*?)"')
# discord.py takes a 429 without Via for a ban.
_HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}
_READ_HISTORY, _MANAGE_THREADS = 1 << 16, 1 << 34


@dataclass
class Call:
    method: str
    path: str
    parts: list
    authorized: bool
    body: dict | list
    uploads: dict  # File names, by their number in the request.
    query: dict
    agent: str
    reason: str | None  # For the audit log.
    interaction: Interaction | None = None
    channel: int | None = None
    message: Message | None = None


class Refusal(NamedTuple):
    status: int
    code: int
    why: str
    method: str
    path: str
    channel: int | None


class Api:
    def __init__(self, discord, webhook_limits):
        self._discord, self._global = discord, GlobalLimit()
        self._webhooks = WebhookLimits() if webhook_limits else None
        self.routes = RouteLimits()

    async def serve(self, request):
        discord = self._discord
        try:
            call = self._read(request, await request.read())
        except ConnectionResetError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        if not discord.round_trip:
            return await self._answer(call)
        # Once it has left the bot, a request arrives even if the bot gives up on it.
        return await asyncio.shield(self._answer_from_afar(call))

    async def _answer_from_afar(self, call):
        discord = self._discord
        await asyncio.sleep(discord.round_trip / 2 + discord.upload_seconds * bool(call.uploads))
        response = await self._answer(call)
        await asyncio.sleep(discord.round_trip / 2)
        return response

    async def _answer(self, call):
        discord, headers = self._discord, {}
        discord.calls.append(call)
        try:
            fault = discord.faults.claim(call)
            if fault and not fault.landed:
                await fault.strike()
            headers = self._admit(call)
            self._check_server(call)
            status, answer = 200, self._route(call)
            discord.tally["pictures"] += bool(call.uploads)
            if fault and fault.landed:
                await fault.strike()
        except Refused as refused:
            status, headers, answer = refused.status, headers | refused.headers, refused.body
            discord.refusals.append(
                Refusal(
                    status, refused.code, answer["message"], call.method, call.path, call.channel
                )
            )
            if isinstance(refused, WebPage):
                page = {"text": "<html>Error 1015</html>", "content_type": "text/html"}
                return web.Response(status=status, headers=headers, **page)
        discord.tally[status] += 1
        if answer is None:
            return web.Response(status=204, headers=headers)
        body = json.dumps(answer).encode()
        return web.Response(body=body, status=status, headers=_HEADERS | headers)

    def _read(self, request, raw):
        uploads = {}
        if request.content_type.startswith("multipart"):
            uploads = {number.decode(): name.decode() for number, name in _UPLOAD.findall(raw)}
            raw = _PAYLOAD.search(raw)[1]
        authorized = request.headers.get("Authorization") == f"Bot {TOKEN}"
        parts, body = request.match_info["path"].split("/"), json.loads(raw) if raw else {}
        told = request.headers.get("User-Agent", ""), request.headers.get("X-Audit-Log-Reason")
        call = Call(
            request.method, request.path, parts, authorized, body, uploads, request.query, *told
        )
        match parts:
            case (("interactions" | "webhooks"), _, token, *rest):
                call.interaction = interaction = self._discord.interactions.get(token)
                call.channel = interaction and interaction.channel
                if interaction and len(rest) == 2:
                    call.message = interaction.own(rest[1])
            case "channels", channel, *rest:
                call.channel = int(channel)
                if len(rest) == 2 and rest[0] == "messages":
                    message = self._discord.messages.get(int(rest[1]))
                    if message and message.channel == call.channel and not message.ephemeral:
                        call.message = message
        return call

    def _admit(self, call):
        """Returns the headers that tell of the route's limit."""
        discord = self._discord
        if not re.match(r"DiscordBot \(\S+,? [\d.]+\)", call.agent):
            raise Refused(403, 40333, "internal network error")
        if call.parts[0] not in ("interactions", "webhooks"):
            if not call.authorized:
                raise Refused(401)
            discord.tally["counted"] += 1
            self._global.admit(discord.limit)
            return self.routes.admit(call) if self._webhooks else ROOMY
        discord.tally["free"] += 1
        if call.interaction is None:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if call.parts[0] == "webhooks":
            discord.tokens.check(call.interaction)
            if self._webhooks:
                return self._webhooks.admit(call.interaction, posting=call.method == "POST")
        return ROOMY

    def _check_server(self, call):
        discord, by_token = self._discord, call.parts[0] in ("interactions", "webhooks")
        if call.parts[0] == "guilds":
            server = next(it for it in discord.guilds if it.id == int(call.parts[1]))
        elif call.channel and (channel := discord.channels[call.channel]).kind != "dm":
            server = discord.guilds[channel.server]
        else:
            return
        if not (by_token or server.has_bot):
            raise Refused(403, 50001, "Missing Access")
        if server.unavailable and not by_token:
            raise Refused(503)
        if server.uploads_limited and call.uploads:
            raise Refused(403, 400001, "Access to file uploads has been limited for this guild")

    def _route(self, call):
        discord, sent = self._discord, (call.body, call.uploads)
        match call.method, *call.parts:
            case "POST", "interactions", _, _, "callback":
                receipt = discord.tokens.respond(call.interaction, *sent)
                return receipt() if call.query.get("with_response") else None
            case "POST", "webhooks", _, _:
                return discord.tokens.follow_up(call.interaction, *sent)
            case method, "webhooks", _, _, "messages", name:
                return discord.tokens.act(method, call.interaction, name, *sent)
            case _, "channels", _, *_:
                return self._in_channel(call, discord.channels[call.channel])
            case _, "guilds", guild, *_:
                server = next(at for at, it in enumerate(discord.guilds) if it.id == int(guild))
                if call.parts[2:] == ["threads", "active"]:
                    threads = discord.channels.active_threads(server)
                    return {"threads": threads, "members": [], "has_more": False}
                return discord.guilds[server].route(call, partial(discord.emit, server))
            case "POST", "users", "@me", "channels":
                return discord.channels[dm_of(int(call.body["recipient_id"]))].payload()
        return discord.application.route(call, discord.address)

    def _in_channel(self, call, channel):
        messages, sent = self._discord.messages, (call.body, call.uploads)
        if not channel.access:
            raise Refused(403, 50001, "Missing Access")
        match call.method, *call.parts[2:]:
            case ("GET",):
                return channel.payload()
            case "GET", "messages":
                if not self._discord.guilds[channel.server].permissions & _READ_HISTORY:
                    return []
                seen = [it for it in messages.values() if it.channel == channel.id]
                newest = [it.payload() for it in reversed(seen) if not it.ephemeral]
                return newest[: int(call.query.get("limit", 50))]
            case "POST", "messages":
                return messages.create_once(channel.id, *sent).payload()
            case method, "messages", _:
                return messages.act(method, call.message, *sent)
        return self._of_threads(call, channel)

    def _of_threads(self, call, channel):
        match call.method, *call.parts[2:]:
            case "POST", "threads":
                if channel.kind != "text":
                    raise Refused(400, 50024, "Cannot execute action on this channel type")
                return self._make_thread(channel, call.body)
            case ("PATCH",):
                channel.archived = call.body.get("archived", channel.archived)
                return channel.payload()
            case ("DELETE",):
                if not self._discord.guilds[channel.server].permissions & _MANAGE_THREADS:
                    raise Refused(403, 50013, "Missing Permissions")
                return self._discord.channels.pop(channel.id).payload()
            case method, "thread-members", _:
                if not channel.is_thread:
                    raise Refused(400, 50024, "Cannot execute action on this channel type")
                return channel.membership() if method == "GET" else None
        raise Refused(404)

    def _make_thread(self, parent, body):
        if not 1 <= len(body.get("name", "")) <= 100:
            raise invalid("a name has 1 to 100 characters", "name")
        # Without a starting message, a thread is private unless it is asked to be public.
        kind = "public" if body.get("type") == 11 else "thread"
        about = {"parent": parent.id, "name": body["name"], "owner": APPLICATION}
        made = self._discord.channels.add(
            snowflake(), kind, server=parent.server, **about
        ).payload()
        if kind == "public":
            line = Message(snowflake(), parent.id, None, False, announces=int(made["id"]))
            self._discord.messages[line.id], parent.last_message = line, line.id
        self._discord.emit(parent.server, "THREAD_CREATE", made | {"newly_created": True})
        return made
