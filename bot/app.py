"""The Discord client, which ties the store, the tables and the cogs together."""

import logging
from typing import Any

import aiohttp
import discord
import yarl
from discord.ext import commands

from bot import registration, settings
from bot.base.clock import now
from bot.monitor import Monitor
from bot.settings import Settings
from bot.store.database import Database
from bot.store.people import People
from bot.tables.host import Host
from bot.transport import attempts
from engine.games import GAMES

__all__ = ["create_bot"]

# Unloading an extension unloads the modules below it, so a package's is its ``cog`` alone.
COGS = (
    *(f"cogs.{package}.cog" for package in ("table", *GAMES, "admin")),
    *(f"cogs.{name}" for name in ("emojis", "chips", "deal", "stats", "help", "prefs", "privacy")),
)
INTENTS = discord.Intents(guilds=True)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)

log = logging.getLogger(__name__)


discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def point_at_api(settings: Settings) -> None:
    """discord.py has no option for another address, of the API or of the gateway."""
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url


class Paizhuo(commands.AutoShardedBot):
    database: Database
    people: People
    host: Host

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.monitor = Monitor()
        self._serving = False
        self.shards_down: set[int] = set()
        self.command_ids: dict[str, int] = {}
        point_at_api(settings)
        trace = aiohttp.TraceConfig()
        trace.on_request_end.extend([self.monitor.count_refusal, attempts.raise_at_once])
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            shard_count=settings.shards,
            http_trace=trace,
            max_ratelimit_timeout=30,
        )
        self._follow_last_messages()

    def _follow_last_messages(self) -> None:
        """An interaction tells its channel's last message, but the library keeps its cached one."""
        parsers = self._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def parse_interaction(data: dict[str, Any]) -> None:
            told, guild = data.get("channel", {}), self.get_guild(int(data.get("guild_id", 0)))
            channel = guild and guild.get_channel_or_thread(int(told.get("id", 0)))
            if channel and hasattr(channel, "last_message_id"):
                channel.last_message_id = int(told.get("last_message_id") or 0)
            if pressed := data.get("message"):
                # Only its id and flags are read, and parsing the rest would double the cost.
                data = {**data, "message": {**pressed, "components": [], "attachments": []}}
            parse(data)

        parsers["INTERACTION_CREATE"] = parse_interaction

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        # A login is tried again if the network fails while the commands are registered.
        if not self._serving:
            await self._open()
        self.command_ids.update(await registration.register(self.tree, self.database))
        log.info("Invite the bot: %s", self.invite_link)

    async def _open(self) -> None:
        self.database = await Database.open(self.settings.database, now)
        self.people = People(self.database)
        self.host = Host(self.database, now, self.settings.pace)
        self._serving = True
        await self.host.load()
        self.monitor.watch(self.host, lambda: self.is_ready() and not self.shards_down)
        if self.settings.metrics_port:
            await self.monitor.serve(self.settings.metrics_host, self.settings.metrics_port)
        for name in COGS:
            await self.load_extension(name)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self.settings.gateway_url:
            gateway = yarl.URL(self.settings.gateway_url)
            # A session that cannot be resumed starts again from the library's default.
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def on_ready(self) -> None:
        log.info(
            "Ready in %d servers, with %d open tables", len(self.guilds), len(self.host.tables)
        )
        self.host.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.shards_down.add(shard_id)
        self.dispatch("shards_changed")

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.shards_down.discard(shard_id)
        self.dispatch("shards_changed")

    on_shard_connect = on_shard_resumed

    async def close(self) -> None:
        serving, self._serving = self._serving, False
        if serving:
            await self.host.stop()
        try:
            await super().close()
        finally:
            if serving:
                await self.monitor.stop()
                await self.database.close()


def create_bot() -> Paizhuo:
    """Build the client from the environment and ``.env``, without connecting."""
    return Paizhuo(settings.load())
