"""The Discord client, which ties the store, the tables and the cogs together."""

import asyncio
import logging
from functools import partial
from pathlib import Path
from typing import Any

from cachetools import TTLCache

from bot import envfile, invite, registration, settings
from bot.base.clock import monotonic, now
from bot.base.lag import Lag
from bot.base.load import Load
from bot.base.trouble import Trouble
from bot.cluster import Cluster
from bot.daily_backup import DailyBackup
from bot.monitor import Monitor
from bot.settings import Settings, check_database_is_meant
from bot.store.database import restored
from bot.store.database.locate import locate
from bot.store.database.peers import Shards
from bot.store.database.transactions import Database, Unavailable
from bot.store.people.preferences import People
from bot.tables import restoring
from bot.tables.open_tables import OpenTables
from bot.tables.timer import Pause
from bot.transport import network
from bot.transport.client import Client
from bot.transport.wire import BARRED_FOR

__all__ = ["create_bot"]

DMS_VOUCHED_FOR = 4
"""Seconds. The process with shard 0 tells the others that it hears DMs while it has so lately."""

log = logging.getLogger(__name__)
at_any_level = log.getChild("start")
at_any_level.setLevel(logging.INFO)


def find_discord(settings: Settings) -> str | None:
    """Point the library at the API and the gateway. Returns the proxy that leads there, if any."""
    network.point_at(settings.api_url, settings.gateway_url)
    envfile.export("HTTPS_PROXY", "NO_PROXY")
    return network.proxy_in_use()


class Paizhuo(Client):
    database: Database
    people: People
    open_tables: OpenTables

    def __init__(self, settings: Settings) -> None:
        check_database_is_meant(settings)
        self.settings = settings
        self.store = locate(settings.database, settings.own_shards)
        self.cluster = Cluster(self, settings.own_shards)
        self.lag = Lag(self._mind_the_lag)
        self.load = Load(partial(self.dispatch, "load_stepped"))
        self.monitor = Monitor(self.lag, self.load)
        self._serving = False
        network.point_at(settings.api_url, settings.gateway_url)
        file = settings.database
        self._backup = DailyBackup(file, settings.backups) if isinstance(file, Path) else None
        self.command_ids: dict[str, int] = {}
        self.uploads_barred: TTLCache[int, bool] = TTLCache(10_000, BARRED_FOR, monotonic)
        """The servers in which Discord has lately refused files."""
        super().__init__(
            self.monitor.refused, settings.shards, own_gateway=bool(settings.gateway_url)
        )
        self.shard_ids = list(settings.shard_ids) or None

    def interaction_arrived(self, data: Any) -> None:
        if self.cluster.shards.shared and "guild_id" not in data:
            self.dispatch("dm_interaction", data)
        else:
            self.take_up(data)

    def shard_of(self, guild: int) -> int:
        return Shards(self.shard_count or 1).of(guild)

    def in_reach(self, guild: int) -> bool:
        return not (self.shard_of(guild) in self.shards_down or self.server_down(guild))

    def heard_within(self, shard: int, seconds: float) -> bool:
        """Of a shard 0 that is another process's, only its word is heard, and that is older."""
        if (
            (peers := self.cluster.peers)
            and self.cluster.shards.shared
            and shard not in self.shards
        ):
            return peers.dms_vouched_ago() + DMS_VOUCHED_FOR <= seconds
        return super().heard_within(shard, seconds)

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        at_any_level.info("Using the database %s", self.store)
        if proxy := find_discord(self.settings):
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
        log.info("Invite the bot: %s", invite.link(self))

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
            await self.logins.wait_for(1)
        if not await self.cluster.wait_to_log_in((shard_id or 0) % self.logins.at_once):
            await super().before_identify_hook(shard_id, initial=initial)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.lag.start()
        await super().connect(reconnect=reconnect)

    def _mind_the_lag(self) -> None:
        if self.lag.deaf:
            self.open_tables.pause_all(Pause.BEHIND, "the bot is behind")
        else:
            self.open_tables.resume_all(Pause.BEHIND, "the bot is no longer behind")
        if (peers := self.cluster.peers) and self.cluster.shards.shared and 0 in self.shards:
            # The shorter span only prompts a sign of life in good time.
            alive = self.heard_within(0, 1) or self.heard_within(0, DMS_VOUCHED_FOR)
            peers.hearing_dms = alive and not (self.lag.deaf or 0 in self.shards_down)
        self.load.measure(behind=self.lag.behind)

    async def on_ready(self) -> None:
        log.info(
            "Ready in %d servers, with %d open tables", len(self.guilds), len(self.open_tables.all)
        )
        self.open_tables.start()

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


def create_bot() -> Paizhuo:
    """Build the client from the environment and ``.env``, without connecting."""
    return Paizhuo(settings.load())
