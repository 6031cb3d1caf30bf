"""The Discord client, which ties the store, the tables and the cogs together."""

import asyncio
import logging
from functools import partial
from pathlib import Path
from typing import Any

import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

from bot import envfile, registration, settings
from bot.base.clock import now
from bot.base.lag import Lag
from bot.base.trouble import Trouble
from bot.cluster import Cluster
from bot.daily_backup import DailyBackup
from bot.monitor import Monitor
from bot.settings import Settings, check_database_is_meant
from bot.store.database import restored
from bot.store.database.locate import locate
from bot.store.database.transactions import Database, Unavailable
from bot.store.people.preferences import People
from bot.tables import restoring
from bot.tables.open_tables import OpenTables
from bot.tables.timer import Pause
from bot.transport import network
from bot.transport.http import Adapter, Transport
from bot.transport.logins import Logins

__all__ = ["create_bot"]

INTENTS = discord.Intents(guilds=True)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)

log = logging.getLogger(__name__)
at_any_level = log.getChild("start")
at_any_level.setLevel(logging.INFO)


discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def point_at_discord(settings: Settings) -> None:
    """discord.py has no option for another address, of the API or of the gateway."""
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


def find_proxy() -> str | None:
    """The one to the API. A proxy that cannot be used is refused here, before any request."""
    envfile.export("HTTPS_PROXY", "NO_PROXY")
    network.proxy_for(DiscordWebSocket.DEFAULT_GATEWAY)
    return network.proxy_for(Route.BASE).address


class Paizhuo(commands.AutoShardedBot):
    database: Database
    people: People
    open_tables: OpenTables

    def __init__(self, settings: Settings) -> None:
        check_database_is_meant(settings)
        self.settings = settings
        self.store = locate(settings.database, settings.own_shards)
        self.cluster = Cluster(self, settings.own_shards)
        self.lag = Lag(self._mind_the_lag)
        self.monitor = Monitor(self.lag)
        self._logins, self._serving = Logins(self), False
        file = settings.database
        self._backup = DailyBackup(file, settings.backups) if isinstance(file, Path) else None
        self.shards_down: set[int] = set()
        self.command_ids: dict[str, int] = {}
        point_at_discord(settings)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            shard_count=settings.shards,
        )
        self.shard_ids = list(settings.shard_ids) or None
        self.transport, self._adapter = Transport(self.http, self.monitor.refused), Adapter(self)
        self.http.request = self.transport.request  # type: ignore[method-assign]
        self._connection.parsers["INTERACTION_CREATE"] = self._parse_interaction

    def _parse_interaction(self, data: Any) -> None:
        if self.cluster.shards.shared and "guild_id" not in data:
            self.dispatch("dm_interaction", data)
        else:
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

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        at_any_level.info("Using the database %s", self.store)
        if proxy := find_proxy():
            log.info("Connecting through the proxy %s", proxy)
        self.cluster.peers = await self.store.claim(self.cluster)
        connected = asyncio.create_task(network.start(self, token))
        ousted = asyncio.create_task(self.cluster.ousted.wait())
        try:
            await asyncio.wait([connected, ousted], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (connected, ousted):
                task.cancel()
        if not connected.done():
            raise Trouble(
                f"Another process has taken these shards, or {self.store} has gone back in time."
                " This one can store nothing more. Start it again."
            )
        await connected

    async def setup_hook(self) -> None:
        # A login is tried again if the network fails while the commands are registered.
        if not self._serving:
            await self._open()
        if self.cluster.shards.first:
            self.command_ids.update(await registration.register(self.tree, self.database))
        else:
            await self.on_registered()
        log.info("Invite the bot: %s", self.invite_link)

    async def _open(self) -> None:
        self.database = await self.store.open(now)
        self.people = People(self.database)
        self.open_tables = OpenTables(self.database, now, self.settings.pace)
        self._serving = True
        await self._reopen_if_restored()
        if port := self.settings.metrics_port:
            await self.monitor.serve(
                self.settings.metrics_host, port, self.open_tables, self._connected
            )
        await self.load_extension("cogs.assembly")
        self.cluster.serve()
        if self._backup:
            self._backup.start()

    async def _reopen_if_restored(self) -> None:
        """Before any table is loaded. It waits for another process that is doing the same."""
        reopen = partial(restoring.reopen_if_restored, store=self.store)
        while True:
            try:
                if await self.database.read(restored.marked) and (
                    done := await self.database.write(reopen, long=True, everywhere=True)
                ):
                    log.warning("The database was restored from a backup. %s", done)
                return
            except Unavailable as error:
                self.open_tables.await_database(error)
                await asyncio.sleep(1)

    async def on_registered(self) -> None:
        self.command_ids.update(await registration.ids(self.tree) or {})

    async def on_cut_off(self, cause: str) -> None:
        self.open_tables.await_database(cause)

    def _connected(self) -> bool:
        return self.is_ready() and self.shards_down.isdisjoint(self.shards)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self._logins.wait_for(1)
        if not await self.cluster.wait_to_log_in((shard_id or 0) % self._logins.at_once):
            await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self.settings.gateway_url:
            gateway = yarl.URL(self.settings.gateway_url)
        self.lag.start()
        if initial:  # Before the socket is opened, which Discord would not keep for hours.
            await self._logins.wait_for(len(self.shard_ids or range(self.shard_count or 1)))
        await super().launch_shard(gateway, shard_id, initial=initial)

    def _mind_the_lag(self) -> None:
        if self.lag.deaf:
            self.open_tables.pause_all(Pause.BEHIND, "the bot is behind")
        else:
            self.open_tables.resume_all(Pause.BEHIND, "the bot is no longer behind")
        if peers := self.cluster.peers:
            peers.hearing_dms = not (self.lag.deaf or 0 in self.shards_down) and 0 in self.shards
        if self.lag.behind:
            self.dispatch("behind")

    async def on_ready(self) -> None:
        log.info(
            "Ready in %d servers, with %d open tables", len(self.guilds), len(self.open_tables.all)
        )
        self.open_tables.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.shards_down.add(shard_id)
        self.dispatch("shards_changed")

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.shards_down.discard(shard_id)
        self.dispatch("shards_changed")

    on_shard_connect = on_shard_resumed

    async def close(self) -> None:
        serving, self._serving = self._serving, False
        self.lag.stop()
        if serving:
            await self.open_tables.stop()
        try:
            await super().close()
        finally:
            if serving:
                await self.monitor.stop()
                if self._backup:
                    await self._backup.stop()
                await self.database.close()
            await self.store.release()


def _without_pressed_body(data: Any) -> Any:
    """Of a pressed message only the id and flags are read. Parsing the rest doubles the cost."""
    if not (pressed := data.get("message")):
        return data
    # A message whose menu was used may have to be sent back as it is.
    menu = {"menu_in": pressed["components"]} if "values" in data["data"] else {}
    bare = {**pressed, "components": [], "attachments": []}
    return {**data, "data": {**data["data"], **menu}, "message": bare}


def create_bot() -> Paizhuo:
    """Build the client from the environment and ``.env``, without connecting."""
    return Paizhuo(settings.load())
