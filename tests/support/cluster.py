"""Several real processes of the bot, on one loopback server and one PostgreSQL database."""

import asyncio
import signal
from contextlib import AsyncExitStack, asynccontextmanager

from tests.support.databases import ask, connected
from tests.support.wire import until

STARTS_WITHIN = 90


def environments(url, count):
    """For that many processes, with a shard each."""
    shared = {"PAIZHUO_DATABASE": url.whole, "PAIZHUO_SHARDS": str(count)}
    return [{**shared, "PAIZHUO_SHARD_IDS": str(shard)} for shard in range(count)]


class Cluster:
    def __init__(self, discord, folder, url, stack, settings):
        self.discord, self.url = discord, url
        self._folder, self._stack, self._settings = folder, stack, settings
        self.logs = []

    async def start(self, shard, **settings):
        """Another process for the shard: a standby, if one has it."""
        own = environments(self.url, len(self.discord.gateway.shards))[shard]
        running = self.discord.running(
            self._folder / "unused", wait=False, hasty=True, **own | self._settings | settings
        )
        process = await self._stack.enter_async_context(running)
        process.log = self.discord.log
        self.logs.append(process.log)
        return process

    async def said(self, process, words):
        await until(lambda: words in process.log.read_text(), repr(words), STARTS_WITHIN)

    async def kill(self, process, shard):
        process.kill()
        await process.wait()
        await until(lambda: not self.discord.gateway.shards[shard].socket, "the socket to close")

    @asynccontextmanager
    async def frozen(self, process):
        process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            process.send_signal(signal.SIGCONT)

    def sql(self, query, *values):
        with connected(self.url) as tx:
            return ask(tx, query, *values)


@asynccontextmanager
async def open_cluster(discord, folder, url, rules=None, **settings):
    """A process for each shard, in ``first``. At the end, none may have logged a traceback."""
    async with discord.serving(), AsyncExitStack() as stack:
        cluster = Cluster(discord, folder, url, stack, settings)
        cluster.first = [await cluster.start(it.number) for it in discord.gateway.shards]
        await asyncio.gather(*(cluster.said(it, "Ready in") for it in cluster.first))
        await discord.make_rich(**rules or {})
        yield cluster
    for log in cluster.logs:
        assert "Traceback" not in log.read_text(), log.read_text()
