"""The server as a test sees it: starting it and the bot, and acting as people."""

import asyncio
import os
import sys
import time
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from tests.support.cards import ROOT
from tests.support.loopback.api import Api
from tests.support.loopback.application import Application
from tests.support.loopback.basics import TOKEN, guild_on, snowflake
from tests.support.loopback.channels import GRANTED, Channels
from tests.support.loopback.faults import Faults
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.guilds import Guild
from tests.support.loopback.interactions import (
    COMMAND,
    PRESS,
    SUBMIT,
    Interaction,
    Tokens,
    command_data,
)
from tests.support.loopback.messages import Messages

HASTY = """
import runpy
import cogs.interactions.taps
cogs.interactions.taps.DOUBLE_TAP = 0, -1
runpy.run_module("bot", run_name="__main__")
"""


class Loopback:
    """``limit`` is on the requests a second that count. ``late_answers`` waives the 3 s.

    Without ``webhook_limits``, routes have no limits of their own either. There is a server on
    each shard, unless there are more ``servers``.
    """

    def __init__(
        self,
        limit=None,
        *,
        shards=1,
        servers=0,
        webhook_limits=True,
        late_answers=False,
    ):
        self.limit = limit
        self.tally, self.refusals, self.faults = Counter(), [], Faults()
        self.channels, self.interactions = Channels(), {}
        self.application = Application(shards, self.tally)
        self.messages = Messages(self.channels, self.application)
        self.observers = self.messages.observers  # By channel, told of each message written.
        self.tokens = Tokens(self.messages, late_answers)
        self.public_after_private = self.tokens.public_after_private
        self.guilds = [Guild(guild_on(at), GRANTED) for at in range(max(shards, servers))]
        self.between_taps, self._tapped = 0.55, {}
        self.round_trip = self.upload_seconds = 0
        self.calls, self._deliveries = deque(maxlen=2000), set()
        self.gateway = Gateway(shards, self.tally, self._describe)
        self._api = Api(self, webhook_limits)
        self.windows = self._api.routes.windows
        self.connected = self.gateway.connected

    @property
    def commands(self):
        return self.application.commands

    @property
    def connected_at(self):
        return self.gateway.connected_at

    def _describe(self, shard):
        listed = [it for it in self.channels.values() if it.kind in ("text", "forum")]
        return [
            self.guilds[at].payload(it for it in listed if it.server == at)
            | {
                "threads": self.channels.active_threads(at),
                "unavailable": self.guilds[at].unavailable,
            }
            for at in range(shard, len(self.guilds), len(self.gateway.shards))
            if self.guilds[at].has_bot
        ]

    def _shard_of(self, server):
        return self.gateway.shards[server % len(self.gateway.shards)]

    def emit(self, server, event, data):
        """It reaches the bot after half a round trip."""

        async def send():
            await asyncio.sleep(self.round_trip / 2)
            await self._shard_of(server).dispatch(event, data)

        self._deliveries.add(task := asyncio.create_task(send()))
        task.add_done_callback(self._deliveries.discard)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_get("/resume/{shard}", self.gateway.serve)
        app.router.add_route("*", "/api/{path:.*}", self._api.serve)
        # Cancelled, so that a held request which the bot gives up on never takes effect.
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    @asynccontextmanager
    async def running(self, database, *arguments, wait=True, hasty=False, **settings):
        """``paizhuo run``, or another Python command, as a process that knows only this server.

        With ``hasty``, people press as fast as they are answered, and none of it is a double tap.
        """
        if hasty:
            self.between_taps, arguments = 0, arguments or ("-c", HASTY, "run")
        environment = {
            **{
                name: value
                for name, value in os.environ.items()
                if not (name.lower().endswith("_proxy") or name.startswith("PAIZHUO_"))
            },
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "PAIZHUO_DATABASE": str(database),
            "PAIZHUO_API_URL": f"http://{self.address}/api",
            "PAIZHUO_GATEWAY_URL": f"ws://{self.address}",
            **settings,
        }
        self.connected.clear()
        self.log = database.with_name(f"{snowflake()}.log")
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

    async def drop_gateway(self, shard=0, *, hold=False):
        """What happens on the shard meanwhile is delivered when it resumes."""
        await self.gateway.drop(shard, hold=hold)

    async def end_session(self, shard=0):
        """It cannot be resumed, so what happens until the next is never told."""
        await self.gateway.shards[shard].socket.send_json({"op": 9, "d": False})

    def set_outage(self, server, *, down):
        """Of that one server."""
        guild = self.guilds[server]
        guild.unavailable = down
        if down:
            self.emit(server, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        else:
            described = self._describe(server % len(self.gateway.shards))
            self.emit(
                server, "GUILD_CREATE", next(it for it in described if it["id"] == str(guild.id))
            )

    def release(self, shard=0):
        self.gateway.shards[shard].allowed.set()

    async def command(self, person, channel, name, *, age=0, **options):
        """``age`` is how many seconds ago they sent it."""
        data = command_data(name, options)
        return await self.deliver(Interaction(person, channel, COMMAND, data, age=age))

    async def press(self, person, message, custom_id, *, age=0):
        """No sooner than a person means a second tap."""
        await asyncio.sleep(self._tapped.get(person, 0) + self.between_taps - time.time() + age)
        self._tapped[person] = time.time() - age
        data = {"custom_id": custom_id, "component_type": 2}
        return await self.deliver(Interaction(person, message.channel, PRESS, data, message, age))

    async def submit(self, person, message, custom_id):
        """A form that a press on the message has opened."""
        data = {"custom_id": custom_id, "components": []}
        return await self.deliver(Interaction(person, message.channel, SUBMIT, data, message))

    async def choose(self, person, message, custom_id, *values):
        """None if their menu shows that choice already: Discord then sends nothing."""
        if message.chosen.get((person, custom_id)) == values:
            return None
        message.chosen[person, custom_id] = values
        data = {"custom_id": custom_id, "component_type": 3, "values": list(values)}
        return await self.deliver(Interaction(person, message.channel, PRESS, data, message))

    async def deliver(self, interaction):
        """Also for one that has been delivered before."""
        self.interactions[interaction.token] = interaction
        channel = self.channels[interaction.channel]
        event = "INTERACTION_CREATE", interaction.payload(channel, self.guilds[channel.server])
        if self.round_trip:
            self.emit(channel.server, *event)
        else:
            await self._shard_of(channel.server).dispatch(*event)
        return interaction

    def chat(self, channel):
        """Somebody posts a line. With no intent for messages, the bot sees only its id."""
        self.channels[channel].last_message = snowflake()
        return self.channels[channel].last_message

    async def make_rich(self, **rules):
        """In every server, so that nobody goes broke in a long run."""
        for server in range(len(self.guilds)):
            channel = self.channels.add(10**8 + server, server=server).id if server else 1
            asked = await self.command(1, channel, "admin set", starting_chips=10**6, **rules)
            await asyncio.wait_for(asked.done.wait(), 60)
