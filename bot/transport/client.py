"""discord.py's client, made to use our transport, and to keep what its own cache drops."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context
from yarl import URL

from bot.base.tasks import Tasks
from bot.transport import failures
from bot.transport.http import Adapter, Transport
from bot.transport.logins import Logins

PROBE_EVERY = 1.0
"""Seconds. Discord takes 120 frames a minute on a connection."""
_HIDDEN = 1 << 17

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(commands.AutoShardedBot):
    """``refused`` is told the status of each refusal. ``reach_changed`` is an event of its own."""

    def __init__(
        self, refused: Callable[[int], None], shards: int | None, *, own_gateway: bool
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            shard_count=shards,
        )
        self.transport, self.logins = Transport(self.http, refused), Logins(self)
        self.shards_down: set[int] = set()
        self.hidden_channels: set[int] = set()
        """Those that the bot cannot view, whose true permissions Discord withholds."""
        self._servers_down: set[int] = set()
        self._adapter, self._own_gateway = Adapter(self), own_gateway
        self._probed_at: dict[int, float] = {}
        self._probes, self._translating = Tasks(), False
        self.http.request = self.transport.request  # type: ignore[method-assign]
        self._connection.parsers["INTERACTION_CREATE"] = self.interaction_arrived
        self._before("READY", self._drop_missing_servers)
        self._before("GUILD_CREATE", lambda it: self._note_hidden(*it.get("channels", ())))
        for event in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
            self._before(event, self._note_hidden)

    async def login(self, token: str) -> None:
        """From here on, every request fails as a ``Failure``, whatever has come to carry it."""
        if not self._translating:
            request, self._translating = self.http.request, True

            async def translating(route: Route, **options: Any) -> Any:
                with failures.translated():
                    return await request(route, **options)

            self.http.request = translating  # type: ignore[method-assign]
        await super().login(token)

    # Events

    def _before(self, event: str, look: Callable[[Any], None]) -> None:
        parse = self._connection.parsers[event]

        def both(data: Any) -> None:
            look(data)
            parse(data)

        self._connection.parsers[event] = both

    def _note_hidden(self, *channels: Any) -> None:
        for channel in channels:
            hidden = (channel.get("flags") or 0) & _HIDDEN
            (self.hidden_channels.add if hidden else self.hidden_channels.discard)(
                int(channel["id"])
            )

    def _drop_missing_servers(self, ready: Any) -> None:
        """After a session that could not be resumed, that is all that tells of a removal."""
        listed, (shard, _) = {int(it["id"]) for it in ready["guilds"]}, ready["shard"]
        for server in self.guilds:
            if server.shard_id == shard and server.id not in listed:
                self._connection.parsers["GUILD_DELETE"]({"id": server.id})

    def interaction_arrived(self, data: Any) -> None:
        self.take_up(data)

    def take_up(self, data: Any) -> None:
        """Answer an interaction in this process."""
        async_context.set(self._adapter)
        self._note_last_message(data)
        self._connection.parse_interaction_create(_without_pressed_body(data))

    def _note_last_message(self, data: Any) -> None:
        """An interaction tells its channel's last message, but the library keeps its cached one."""
        told, guild = data.get("channel", {}), self.get_guild(int(data.get("guild_id", 0)))
        channel = guild and guild.get_channel_or_thread(int(told.get("id", 0)))
        if channel and hasattr(channel, "last_message_id"):
            channel.last_message_id = int(told.get("last_message_id") or 0)

    # What is within reach

    def server_down(self, guild: int) -> bool:
        """Whether Discord has an outage of this one server."""
        return guild in self._servers_down

    @property
    def all_in_reach(self) -> bool:
        return not (self.shards_down or self._servers_down)

    async def on_guild_unavailable(self, server: discord.Guild) -> None:
        self._servers_down.add(server.id)
        self.dispatch("reach_changed")

    async def on_guild_available(self, server: discord.Guild) -> None:
        if server.id in self._servers_down:
            self._servers_down.remove(server.id)
            self.dispatch("reach_changed")
            self.dispatch("server_back", server.id)

    on_guild_join = on_guild_remove = on_guild_available

    async def on_shard_ready(self, shard_id: int) -> None:
        for server in self.guilds:
            if server.unavailable and server.shard_id == shard_id:
                await self.on_guild_unavailable(server)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.shards_down.add(shard_id)
        self.dispatch("reach_changed")

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.shards_down.discard(shard_id)
        self.dispatch("reach_changed")

    on_shard_connect = on_shard_resumed

    def heard_within(self, shard: int, seconds: float) -> bool:
        """Whether anything has come over a shard so lately. If not, it asks for a sign of life."""
        if shard not in self._probed_at:  # It has no connection of ours, as under simcord.
            return True
        socket = self.shards[shard]._parent.ws if shard in self.shards else None
        if not (socket and (pulse := socket._keep_alive)):
            return False
        now = time.perf_counter()
        if now - pulse._last_recv <= seconds:
            return True
        if now > self._probed_at[shard] + PROBE_EVERY:
            self._probed_at[shard] = now
            self._probes.start(_send_heartbeat(socket, pulse.beat()))
        return False

    # Connecting

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        if initial:  # Before the socket is opened, which Discord would not keep for hours.
            await self.logins.wait_for(len(self.shard_ids or range(self.shard_count or 1)))
        self._probed_at[shard_id] = 0
        gateway = DiscordWebSocket.DEFAULT_GATEWAY if self._own_gateway else gateway
        await super().launch_shard(gateway, shard_id, initial=initial)


async def _send_heartbeat(socket: DiscordWebSocket, beat: object) -> None:
    with suppress(failures.Failure), failures.translated():
        await socket.send_heartbeat(beat)


def _without_pressed_body(data: Any) -> Any:
    """Of a pressed message only the id and flags are read. Parsing the rest doubles the cost."""
    if not (pressed := data.get("message")):
        return data
    # A message whose menu was used may have to be sent back as it is.
    menu = {"menu_in": pressed["components"]} if "values" in data["data"] else {}
    bare = {**pressed, "components": [], "attachments": []}
    return {**data, "data": {**data["data"], **menu}, "message": bare}
