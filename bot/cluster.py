"""This process among any others. What the store hears from them becomes the client's events."""

import asyncio
import json

import discord

from bot.store.database.peers import News, Peers, Shards
from bot.store.database.transactions import Unavailable

LOGINS_APART = 5.5
"""Discord takes one login in each bucket every five seconds."""


class Cluster:
    def __init__(self, client: discord.AutoShardedClient, shards: Shards) -> None:
        self.shards, self._client = shards, client
        self.peers: Peers | None = None
        self.ousted = asyncio.Event()
        """Set once another process has taken this one's shards."""
        self._serving = False

    def serve(self) -> None:
        """Begin to pass on events. Call it once the tables are loaded and the cogs listen."""
        self._serving = True
        if self.peers:
            self.peers.answering = True
        if not self.shards.first:
            self.dms_heard(False)
        self.in_touch()

    async def wait_to_log_in(self, bucket: int) -> bool:
        """Wait for this process's turn to log in. False if it is alone, or could not book one."""
        if not (self.peers and self.shards.shared):
            return False
        try:
            wait = await self.peers.login_turn(bucket, LOGINS_APART)
        except Unavailable:
            return False
        await asyncio.sleep(wait)
        return True

    def _dispatch(self, event: str, *details: object) -> None:
        if self._serving and not self._client.is_closed():
            self._client.dispatch(event, *details)

    def heard(self, news: News, *numbers: int) -> None:
        match news:
            case News.PERSON:
                self._dispatch("preferences_changed", numbers[0])
            case News.FORGOTTEN:
                self._dispatch("forgotten", numbers[0], numbers[1:])
            case News.REGISTERED:
                self._dispatch("registered")

    def relayed(self, interaction: str, *, taken_back: bool) -> None:
        self._dispatch("relayed", json.loads(interaction), taken_back)

    def dms_heard(self, heard: bool) -> None:
        self._dispatch("shard_resumed" if heard else "shard_disconnect", 0)

    def cut_off(self, cause: str) -> None:
        self._dispatch("cut_off", cause)

    def in_touch(self) -> None:
        self._dispatch("news_missed")

    def replaced(self) -> None:
        self.ousted.set()
