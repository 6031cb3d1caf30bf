"""The gateway: its shards, and sessions that drop and resume."""

import asyncio
import json
import time
from itertools import count

from aiohttp import WSMsgType, web

from tests.support.loopback.basics import APPLICATION, user

_HEARTBEAT, _IDENTIFY, _RESUME = 1, 2, 6


class Shard:
    def __init__(self, number):
        self.number, self.socket = number, None
        self.missed = []  # A resume replays these, and a new session loses them.
        self.allowed = asyncio.Event()
        self.allowed.set()
        self._sequence = count(1)

    async def dispatch(self, event, data):
        if self.socket is None:
            self.missed.append((event, data))
        else:
            await self.socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})


class Gateway:
    def __init__(self, shards, tally, describe):
        self.shards = [Shard(number) for number in range(shards)]
        self.connected = asyncio.Event()  # On every shard.
        self.connected_at = None
        self.logins = []  # Each shard that identified, and when.
        self._tally, self._describe = tally, describe
        self.silent = False  # As a line that has died with neither end being told.

    def hasty_logins(self, max_concurrency):
        """Those that Discord would refuse: it takes one in each bucket every five seconds."""
        return [
            shard
            for at, (shard, when) in enumerate(self.logins)
            for other, before in self.logins[:at]
            if (shard - other) % max_concurrency == 0 and when - before < 5
        ]

    async def drop(self, number, *, hold):
        shard = self.shards[number]
        socket, shard.socket = shard.socket, None
        self.connected.clear()
        if hold:
            shard.allowed.clear()
        await socket.close(code=4000)

    async def serve(self, request):
        if resuming := request.match_info.get("shard"):
            await self.shards[int(resuming)].allowed.wait()
        socket = web.WebSocketResponse(compress=False, autoping=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                sent = json.loads(frame.data) if frame.type == WSMsgType.TEXT else {"op": None}
                if self.silent:
                    continue
                if frame.type == WSMsgType.PING:
                    await socket.pong(frame.data)
                elif sent["op"] == _HEARTBEAT:
                    await socket.send_json({"op": 11})
                elif sent["op"] == _IDENTIFY:
                    number, _ = sent["d"].get("shard", (0, 1))
                    self.logins.append((number, time.perf_counter()))
                    await self._identify(self.shards[number], socket, request.host)
                elif sent["op"] == _RESUME:
                    await self._resume(self.shards[int(sent["d"]["session_id"])], socket)
        finally:
            for shard in self.shards:
                if shard.socket is socket:
                    shard.socket = None
        return socket

    async def _identify(self, shard, socket, address):
        await shard.allowed.wait()
        shard.socket, shard.missed, guilds = socket, [], self._describe(shard.number)
        ready = {
            "user": user(APPLICATION),
            "guilds": [{"id": it["id"], "unavailable": True} for it in guilds],
            "session_id": str(shard.number),
            "resume_gateway_url": f"ws://{address}/resume/{shard.number}",
            "shard": [shard.number, len(self.shards)],
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        await shard.dispatch("READY", ready)
        for guild in guilds:
            if not guild["unavailable"]:
                await shard.dispatch("GUILD_CREATE", guild)
        self._up("identified")

    async def _resume(self, shard, socket):
        shard.socket, missed, shard.missed = socket, shard.missed, []
        for event in (*missed, ("RESUMED", {})):
            await shard.dispatch(*event)
        self._up("resumed")

    def _up(self, how):
        self._tally[how] += 1
        if all(shard.socket is not None for shard in self.shards):
            self.connected_at = time.perf_counter()
            self.connected.set()
