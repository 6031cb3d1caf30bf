"""A small Discord on loopback: login, the gateway, messages, tokens and the request limit."""

import asyncio
import json
import os
import re
import sys
import time
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import WSMsgType, web

from tests.support.cards import ROOT

TOKEN = "loopback.token"
APPLICATION, GUILD = 10**17, 10**17 + 1
EPHEMERAL = 64
_STAMP = "2026-01-01T00:00:00+00:00"


def user(number):
    return {
        "id": str(number),
        "username": f"P{number % 10_000}",
        "discriminator": "0",
        "avatar": None,
    }


@dataclass(eq=False)
class Message:
    id: int
    channel: int
    owner: int | None  # Of a DM or an ephemeral message.
    ephemeral: bool
    content: str = ""
    components: list = field(default_factory=list)

    def payload(self):
        return {
            **dict.fromkeys(("mentions", "mention_roles", "attachments", "embeds"), ()),
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": user(APPLICATION),
            "content": self.content,
            "components": self.components,
            "timestamp": _STAMP,
            "edited_timestamp": None,
            "type": 0,
            "flags": EPHEMERAL * self.ephemeral,
        }

    def ids(self):
        return [item["custom_id"] for row in self.components for item in row["components"]]


@dataclass(eq=False)
class Interaction:
    user: int
    channel: int
    original: Message | None
    sent: float = field(default_factory=time.perf_counter)
    answer_seconds: float | None = None
    done: asyncio.Event = field(
        default_factory=asyncio.Event
    )  # Answered with more than a deferral.


class Refused(Exception):
    def __init__(self, status, code=0, **body):
        self.status, self.body = status, {"message": "refused", "code": code, **body}


def dm_of(person):
    return person + 10**16


class Loopback:
    def __init__(self, limit=None):
        self.limit = limit
        self.messages, self.interactions, self.commands = {}, {}, []
        self.tally = Counter()
        self.faults = []  # Each (method, part of the path, status), used once.
        self.observers = {}  # By channel: called with each message written there.
        self.connected = asyncio.Event()
        self.connected_at = self.gateway = None
        self._recent = deque()
        self._ids, self._sequence = count(2 * 10**17), count(1)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes([web.get("/", self._gateway), web.route("*", "/api/{path:.*}", self._api)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    @asynccontextmanager
    async def running(self, database, *arguments, wait=True, **settings):
        """``paizhuo run``, or another Python command, as a process that knows only this server."""
        environment = {
            **{k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")},
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "PAIZHUO_DATABASE": str(database),
            "PAIZHUO_API_URL": f"http://{self.address}/api",
            "PAIZHUO_GATEWAY_URL": f"ws://{self.address}",
            **settings,
        }
        self.connected.clear()
        self.log = database.with_name(f"{next(self._ids)}.log")
        with self.log.open("w") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, *(arguments or ("-m", "bot", "run"))),
                env=environment,
                cwd=database.parent,
                stdout=log,
                stderr=log,
            )
        try:
            if wait:
                await asyncio.wait_for(self.connected.wait(), 60)
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            sent = json.loads(frame.data) if frame.type == WSMsgType.TEXT else {"op": None}
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] in (2, 6):
                self.gateway = socket
                await (self._ready() if sent["op"] == 2 else self._dispatch("RESUMED", {}))
                self.tally["identified" if sent["op"] == 2 else "resumed"] += 1
                self.connected_at = time.perf_counter()
                self.connected.set()
        return socket

    async def _ready(self):
        await self._dispatch(
            "READY",
            {
                "user": user(APPLICATION),
                "guilds": [{"id": str(GUILD), "unavailable": True}],
                "session_id": "session",
                "resume_gateway_url": f"ws://{self.address}",
                "shard": [0, 1],
                "application": {"id": str(APPLICATION), "flags": 0},
            },
        )
        await self._dispatch(
            "GUILD_CREATE", {"id": str(GUILD), "name": "Loopback", "unavailable": False}
        )

    async def _dispatch(self, event, data):
        await self.gateway.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self):
        self.connected.clear()
        await self.gateway.close(code=4000)

    async def command(self, person, channel, name, **options):
        top, sub = name.split()
        given = [
            {"name": k, "type": 3 if isinstance(v, str) else 4, "value": v}
            for k, v in options.items()
        ]
        data = {
            "id": "1",
            "name": top,
            "type": 1,
            "options": [{"name": sub, "type": 1, "options": given}],
        }
        return await self._interact(Interaction(person, channel, None), 2, data)

    async def make_rich(self):
        """So that nobody goes broke in a long run."""
        await (await self.command(1, 1, "admin set", starting_chips=10**6)).done.wait()

    async def press(self, person, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(Interaction(person, message.channel, message), 3, data)

    async def _interact(self, interaction, kind, data):
        number, in_dm = str(next(self._ids)), interaction.channel == dm_of(interaction.user)
        self.interactions[number] = interaction
        payload = {
            "id": number,
            "token": number,
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": str(APPLICATION),
            "locale": "en-US",
            "app_permissions": str(2**40 - 1),
            "attachment_size_limit": 10 * 2**20,
            "channel": {
                "id": str(interaction.channel),
                "type": int(in_dm),
                "name": "cards",
                "position": 0,
            },
        }
        if in_dm:
            payload["user"] = user(interaction.user)
        else:
            member = {"user": user(interaction.user), "roles": [], "flags": 0, "permissions": "32"}
            payload |= {"guild_id": str(GUILD), "member": member}
        if interaction.original:
            payload["message"] = interaction.original.payload()
        await self._dispatch("INTERACTION_CREATE", payload)
        return interaction

    async def _api(self, request):
        try:
            path, raw = request.match_info["path"].split("/"), await request.read()
        except ConnectionResetError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        try:
            self._admit(request, path)
            status, answer = 200, self._route(request.method, path, self._body(request, raw))
        except Refused as refused:
            status, answer = refused.status, refused.body
        self.tally[status] += 1
        if answer is None:
            return web.Response(status=204)
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        if status == 200:
            # Without these, discord.py keeps to one request at a time on each route.
            headers |= {
                "X-RateLimit-Limit": "50",
                "X-RateLimit-Remaining": "49",
                "X-RateLimit-Reset-After": "1",
            }
        return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)

    def _admit(self, request, path):
        for fault in self.faults:
            if fault[0] == request.method and fault[1] in request.path:
                self.faults.remove(fault)
                raise Refused(fault[2], retry_after=0.05)
        if path[0] in ("interactions", "webhooks"):
            self.tally["free"] += 1
            return
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401)
        self.tally["counted"] += 1
        now = time.perf_counter()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if self.limit and len(self._recent) >= self.limit:
            raise Refused(429, retry_after=self._recent[0] + 1 - now, **{"global": True})
        self._recent.append(now)

    def _body(self, request, raw):
        if not request.content_type.startswith("multipart"):
            return json.loads(raw) if raw else {}
        body = json.loads(re.search(rb'name="payload_json".*?\r\n\r\n(.*?)\r\n--', raw, re.S)[1])
        self.tally["pictures"] += 1
        return body

    def _route(self, method, path, body):
        match method, *path:
            case "POST", "interactions", _, token, "callback":
                return self._callback(token, body)
            case "POST", "webhooks", _, token:
                return self._post(self.interactions[token], body, body.get("flags", 0)).payload()
            case _, "webhooks", _, token, "messages", "@original":
                interaction = self.interactions[token]
                answer = self._change(method, interaction.original.id, body)
                interaction.done.set()
                return answer
            case (_, "webhooks", _, _, "messages", number) | (_, "channels", _, "messages", number):
                return self._change(method, int(number), body)
            case "POST", "channels", channel, "messages":
                return self._create(int(channel), None, body).payload()
        return self._account(method, path, body)

    def _account(self, method, path, body):
        match method, *path:
            case "POST", "users", "@me", "channels":
                return {"id": str(dm_of(int(body["recipient_id"]))), "type": 1}
            case "GET", "users", "@me":
                return user(APPLICATION)
            case "GET", "oauth2", "applications", "@me":
                blank = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
                public = {"bot_public": True, "bot_require_code_grant": False}
                return {"id": str(APPLICATION), "owner": user(1), **blank, **public}
            case "GET", "gateway", "bot":
                starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": f"ws://{self.address}", "shards": 1, "session_start_limit": starts}
            case _, "applications", _, "commands":
                if method == "PUT":
                    self.tally["registered"] += 1
                    self.commands = [{**it, "id": "1", "application_id": path[1]} for it in body]
                return self.commands
        raise Refused(404)

    def _callback(self, token, body):
        interaction, kind, data = self.interactions[token], body["type"], body.get("data", {})
        if interaction.answer_seconds is not None:
            raise Refused(400, 40060)
        interaction.answer_seconds = time.perf_counter() - interaction.sent
        if kind in (4, 5):
            interaction.original = self._post(interaction, data, data.get("flags", 0))
        elif kind == 7:
            self._write(interaction.original, data)
        answer = {
            "interaction": {
                "id": token,
                "type": 3,
                "response_message_id": str(interaction.original.id),
            }
        }
        if kind in (4, 7):
            interaction.done.set()
            answer["resource"] = {"type": kind, "message": interaction.original.payload()}
        return answer

    def _post(self, interaction, body, flags):
        return self._create(
            interaction.channel, interaction.user if flags & EPHEMERAL else None, body
        )

    def _create(self, channel, only_for, body):
        owner = only_for or (channel - dm_of(0) if channel > dm_of(0) else None)
        message = Message(next(self._ids), channel, owner, bool(only_for))
        self.messages[message.id] = message
        return self._write(message, body)

    def _change(self, method, number, body):
        if number not in self.messages:
            raise Refused(404, 10008)
        if method == "DELETE":
            del self.messages[number]
            return None
        return self._write(self.messages[number], body).payload()

    def _write(self, message, body):
        message.content = body.get("content", message.content)
        message.components = body.get("components", message.components)
        if observer := self.observers.get(message.channel):
            observer(message)
        return message
