"""Tables in play on several processes, while processes are killed and PostgreSQL restarts."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import pairwise, product

from benchmarks.common import RAISED, Row, scratch_database
from benchmarks.postgres import Postgres, scratch_server
from bot.store.chips.audit import audit
from tests.support.cluster import Cluster, open_cluster
from tests.support.crowd import Friends
from tests.support.loopback import Loopback, Message
from tests.support.wire import until

PROCESSES, KILLS, RESTARTS = 4, 50, 10
TURN, THINKS, PRESS_AGAIN = 15, 0.3, 3
"""Seconds. Some outages last longer than a turn, so a clock that ran on would show."""
_PEOPLES_MOVES = """
    SELECT deal, count(*) FROM (
        SELECT deal, action::json FROM moves
        UNION ALL SELECT id, json_array_elements(record::json -> 'actions') FROM deals
    ) AS made JOIN players USING (deal) WHERE seat = (action ->> 'seat')::int AND level IS NULL
    GROUP BY deal"""


class Stubborn(Friends):
    """When nothing seems to happen, or they are refused, they try again."""

    def __init__(self, discord: Loopback, number: int, game: str, style: str) -> None:
        super().__init__(discord, number, game, style)
        self.shard = number % PROCESSES
        self.answered, self.acted_at = Counter[int](), [time.perf_counter()]
        self.timed_out = False

    def _observe(self, message: Message) -> None:
        self.timed_out |= "Time ran out" in message.text
        super()._observe(message)

    async def keep_playing(self) -> None:
        while True:
            await asyncio.sleep(THINKS)
            with suppress(TimeoutError, ConnectionError):
                if await asyncio.wait_for(self._acted(), PRESS_AGAIN):
                    continue
            self.made.clear()
            with suppress(TimeoutError, ConnectionError):
                if (
                    self.style != "dm"
                ):  # A DM's buttons outlive the process. A panel's token does not.
                    await asyncio.wait_for(self.ask_for_hands(), PRESS_AGAIN)

    async def _acted(self) -> bool:
        name, _, deal, *_ = (await self.act()).split(":")
        answer = self.last.original
        if self.last.followups or answer is not self.last.pressed or "⚠️" in answer.text:
            return False  # It was refused, in a message of its own or on the panel.
        self.answered[int(deal)] += name == "move"
        self.acted_at.append(time.perf_counter())
        return True

    def longest_pause(self, since: float) -> float:
        times = [since, *(it for it in self.acted_at if it > since), time.perf_counter()]
        return max(after - before for before, after in pairwise(times))


class Storm:
    def __init__(self, cluster: Cluster, server: Postgres, tables: list[Stubborn]) -> None:
        self.cluster, self.server, self.tables = cluster, server, tables
        self.owners, self.rng = list(cluster.first), random.Random(1)
        self.logins, self.pauses, self.returns = list[float](), list[float](), list[float]()
        self.last_killed: int | None = None

    async def kill(self, shard: int, *, standby: bool) -> None:
        """Without a standby, the shard is down for longer than a turn."""
        cluster, logins = self.cluster, self.cluster.discord.gateway.logins
        if standby:
            heir = await cluster.start(shard)
            await cluster.said(heir, "waits as a standby")
        await asyncio.sleep(self.rng.random())
        killed, before = time.perf_counter(), len(logins)
        await cluster.kill(self.owners[shard], shard)
        if not standby:
            await asyncio.sleep(TURN)
            heir = await cluster.start(shard)
        self.owners[shard] = heir
        await self._recovered()
        if standby:
            self.logins.append(logins[before][1] - killed)
        others = [it for it in self.tables if it.shard != shard and (shard or it.style != "dm")]
        # The last kill's players may still wait on panels whose tokens died with that process.
        self.pauses += [it.longest_pause(killed) for it in others if it.shard != self.last_killed]
        self.last_killed = shard

    async def freeze(self, shard: int) -> float:
        """As a lost machine: its connections stay open, and silent. Returns the standby's wait."""
        cluster, lost = self.cluster, self.owners[shard]
        logins = cluster.discord.gateway.logins
        self.owners[shard] = await cluster.start(shard)
        await cluster.said(self.owners[shard], "waits as a standby")
        frozen, before = time.perf_counter(), len(logins)
        async with cluster.frozen(lost):
            await until(lambda: len(logins) > before, "the standby to log in", 120)
            await self._recovered()
        assert await asyncio.wait_for(lost.wait(), 60) == 1
        await self._recovered()
        return float(logins[before][1] - frozen)

    async def restart_database(self, mode: str, down: float) -> None:
        await asyncio.to_thread(self.server.stop, mode)
        await asyncio.sleep(down)
        await asyncio.to_thread(self.server.start)
        self.returns.append(await self._recovered())

    async def _recovered(self) -> float:
        """Wait until every table has moved again, and check the books. Returns the wait."""
        since = time.perf_counter()
        await until(lambda: all(it.acted_at[-1] > since for it in self.tables), "play", 90)
        waited = time.perf_counter() - since
        answered = sum((it.answered for it in self.tables), Counter[int]())
        stored = await asyncio.to_thread(self.cluster.sql, _PEOPLES_MOVES)
        lost = answered - Counter(dict(stored))
        assert not lost, f"answered moves that were not stored, by deal: {lost}"
        assert (await asyncio.to_thread(audit, self.server.url))[0] == []
        return waited


async def measure() -> AsyncIterator[Row]:
    discord = Loopback(shards=PROCESSES, webhook_limits=False)
    discord.application.max_concurrency = PROCESSES
    with scratch_database() as unused, scratch_server() as server:
        rules = {"turn_seconds": TURN}
        async with open_cluster(discord, unused.parent, server.url, rules, **RAISED) as cluster:
            kinds = product((("redten", "dm"), ("pinshi-bid", "panel")), range(PROCESSES))
            tables = [Stubborn(discord, at, *kind) for at, (kind, _) in enumerate(kinds)]
            storm = Storm(cluster, server, tables)
            async with asyncio.TaskGroup() as tasks:
                playing = []
                for table in tables:
                    await table.sit()
                    await table.act()
                    playing.append(tasks.create_task(table.keep_playing()))
                for kill in range(KILLS):
                    await storm.kill(kill % PROCESSES, standby=kill not in (4, 5))
                for restart in range(RESTARTS):
                    down = TURN if restart < 2 else storm.rng.uniform(0, 2)
                    await storm.restart_database(("fast", "immediate")[restart % 2], down)
                lost_machine = await storm.freeze(1)
                for task in playing:
                    task.cancel()
    answered, lost = sum(it.answered.total() for it in tables), sum(it.timed_out for it in tables)
    yield Row(
        f"{KILLS} kills of one of {PROCESSES} processes, and {RESTARTS} restarts of PostgreSQL",
        "no answered move, chip or turn lost",
        f"all {answered:,} answered moves kept; audit clean after each; {lost} tables lost a turn;"
        f" all played again within {max(storm.returns):.1f} s of PostgreSQL's return",
        not lost,
    )
    pause, login = max(storm.pauses), max(storm.logins)
    found = f"at most {pause:.1f} s between moves, of which {THINKS} s is thinking"
    yield Row("Other processes' tables, during a kill", "no pause", found, pause < PRESS_AGAIN)
    yield Row("A standby logs in after a kill", "≤ 10 s", f"at worst {login:.1f} s", login <= 10)
    yield Row("And after a lost machine", "≤ 60 s", f"{lost_machine:.1f} s", lost_machine <= 60)
