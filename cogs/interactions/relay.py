"""Discord sends every DM interaction to shard 0. This takes each to the right process."""

import json
from typing import Any

from cachetools import FIFOCache, LRUCache

from bot.store.database.transactions import Unavailable
from bot.store.people.preferences import REMEMBERED
from bot.store.play import tables
from cogs.interactions.commands import Cog
from cogs.interactions.reply import Stranded
from engine.refusal import Refusal

Payload = dict[str, Any]

_IN_HAND = 200


class Relay(Cog):
    """A press goes to the table or server that it names, and the rest to where its person sits.

    A handler that turns out to need another server raises ``Elsewhere``, and it goes on there.
    """

    def __post_init__(self) -> None:
        self._servers: LRUCache[int, int] = LRUCache(REMEMBERED)
        self._in_hand: FIFOCache[int, Payload] = FIFOCache(_IN_HAND)

    @Cog.listener()
    async def on_dm_interaction(self, payload: Payload) -> None:
        try:
            guild = await self._server_of(payload)
        except Unavailable:
            self._take_up(payload, Stranded.UNSTORED)
            return
        if guild is None or self.bot.cluster.shards.have(guild):
            self._take_up(payload)
        else:
            await self._pass_on(payload, guild)

    @Cog.listener()
    async def on_misrouted(self, interaction: int, guild: int) -> None:
        if payload := self._in_hand.pop(interaction, None):
            await self._pass_on({**payload, "data": {**payload["data"], "server": guild}}, guild)

    @Cog.listener()
    async def on_relayed(self, payload: Payload, taken_back: bool) -> None:
        self._take_up(payload, Stranded.UNCLAIMED if taken_back else None)

    def _take_up(self, payload: Payload, stranded: Stranded | None = None) -> None:
        if stranded:
            payload = {**payload, "data": {**payload["data"], "stranded": stranded}}
        self._in_hand[int(payload["id"])] = payload
        self.bot.take_up(payload)

    async def _pass_on(self, payload: Payload, guild: int) -> None:
        cluster, bare = self.bot.cluster, payload
        if pressed := payload.get("message"):  # It shows a hand, and is most of the size.
            bare = {**payload, "message": {**pressed, "components": [], "attachments": []}}
        try:
            if not cluster.peers:
                raise Unavailable("this process has claimed no shards")
            await cluster.peers.relay(cluster.shards.of(guild), int(bare["id"]), json.dumps(bare))
        except Unavailable:
            self._take_up(payload, Stranded.UNSTORED)

    async def _server_of(self, payload: Payload) -> int | None:
        """None if any process can answer it."""
        open_tables, database, user = (
            self.bot.open_tables,
            self.bot.database,
            int(payload["user"]["id"]),
        )
        try:
            press = self.router.read(payload["data"].get("custom_id", ""))
        except Refusal:
            press = None
        if table := getattr(press, "table", None):
            if open_tables.get(table):
                return None
            if table not in self._servers:
                guild = await database.read(lambda tx: tables.server_of(tx, table))
                if guild is None:
                    return None
                self._servers[table] = guild
            return self._servers[table]
        if (guild := getattr(press, "guild", None)) is not None or open_tables.of_user(user):
            return guild
        place = await database.read(lambda tx: tables.place_of(tx, user))
        return place[0] if place else None
