"""Moves a second, flat out, through the real process, alone or against a commit."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.common import RAISED, Row, checked_out, cpu_seconds, scratch_database
from benchmarks.hall import Environment, open_hall
from benchmarks.postgres import scratch_server
from tests.support.cluster import environments
from tests.support.crowd import Friends
from tests.support.loopback import Loopback

TABLES, WARM_UP, SECONDS, PROCESSES = 24, 5, 20, 4
STEADY = 1.0
"""Seconds between a table's actions, at which the bot gives nothing up."""


class Pace(NamedTuple):
    moves: float
    """A second. The others are for each move."""
    requests: float
    pictures: float
    cpu: float

    def __str__(self) -> str:
        each = (
            f"{self.requests:.1f} requests, {self.pictures:.1f} pictures, {self.cpu * 1000:.1f} ms"
        )
        return f"{self.moves:.0f} ({each} each)"


def lenient(shards: int = 1) -> Loopback:
    """Flat out, any limit would be measured in place of the bot."""
    discord = Loopback(shards=shards, webhook_limits=False, late_answers=True)
    discord.application.max_concurrency = shards
    return discord


async def flat_out(
    discord: Loopback, pids: list[int], steps: list[Callable[[], Awaitable[bool]]]
) -> Pace:
    """A step says whether it was a move."""
    moves, running = 0, True

    async def repeat(step: Callable[[], Awaitable[bool]]) -> None:
        nonlocal moves
        while running:
            moved = await step()
            moves += moved

    async with asyncio.TaskGroup() as tasks:
        for step in steps:
            tasks.create_task(repeat(step))
        await asyncio.sleep(WARM_UP)
        moves, before, began = 0, discord.tally.copy(), time.perf_counter()
        cpu = sum(map(cpu_seconds, pids))
        await asyncio.sleep(SECONDS)
        running = False
        sent = discord.tally - before
        return Pace(
            moves / (time.perf_counter() - began),
            sent[200] / moves,
            sent["pictures"] / moves,
            (sum(map(cpu_seconds, pids)) - cpu) / moves,
        )


async def paizhuo(processes: Sequence[Environment], style: str = "dm", pause: float = 0) -> Pace:
    rng = random.Random(1)

    def stepper(table: Friends) -> Callable[[], Awaitable[bool]]:
        async def step() -> bool:
            if pause:
                await asyncio.sleep(pause * rng.uniform(0.5, 1.5))
            return (await table.act()).startswith("move")

        return step

    with scratch_database() as database:
        async with (
            lenient(len(processes)).serving() as discord,
            open_hall(discord, database, [{**RAISED, **it} for it in processes], 0) as hall,
        ):
            games = ("redten", "pinshi")
            tables = [Friends(discord, at, games[2 * at // TABLES], style) for at in range(TABLES)]
            for table in tables:
                await table.sit()
            return await flat_out(discord, hall.pids, list(map(stepper, tables)))


def _mirrored(paces: list[Pace]) -> list[Pace]:
    """Each ran twice, in mirrored order, so that a drift in the machine's speed cancels out."""
    twice = zip(paces[: len(paces) // 2], reversed(paces), strict=False)
    return [Pace(*map(fmean, zip(*it, strict=True))) for it in twice]


async def measure(against: str | None = None) -> AsyncIterator[Row]:
    if not against:
        yield Row("Moves a second, flat out", "none", str(await paizhuo([{}])), True)
        return
    with checked_out(against) as other:
        ours, theirs = _mirrored([await paizhuo([it]) for it in ({}, other, other, {})])
    found = f"{ours.moves / theirs.moves:.2f}×: {ours} against {theirs}"
    yield Row(f"Moves a second, flat out, against {against}", "none", found, True)


async def on_postgres() -> AsyncIterator[Row]:
    """By channel buttons and at a steady pace, so that each set-up does the same work."""

    async def pace(processes: int) -> Pace:
        if not processes:
            return await paizhuo([{}], "channel", STEADY)
        with scratch_server() as server:
            return await paizhuo(environments(server.url, processes), "channel", STEADY)

    sqlite, one, several = _mirrored([await pace(it) for it in (0, 1, PROCESSES, PROCESSES, 1, 0)])
    for what, ours, base, most in (
        ("PostgreSQL against SQLite", one, sqlite, 1.4),
        (f"{PROCESSES} processes against 1", several, one, 1.2),
    ):
        ratio = ours.cpu / base.cpu
        found = f"{ratio:.2f}×: {ours} against {base}"
        yield Row(f"Processor time a move: {what}", f"≤ {most}×", found, ratio <= most)
