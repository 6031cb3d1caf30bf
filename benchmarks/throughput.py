"""Moves a second, flat out, through the real process, alone or against a commit or a bare bot."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.common import RAISED, Row, checked_out, cpu_seconds, scratch_database
from benchmarks.hall import Environment, open_hall
from benchmarks.postgres import scratch_server
from bot.texts import Say
from engine.redten.deal import RedTenDeal
from images import redten
from images.canvas import Look
from images.lettering import Name
from tests.support.cards import ALL_READY, after, shuffled
from tests.support.cluster import environments
from tests.support.crowd import Friends
from tests.support.loopback import Loopback, Message

TABLES, WARM_UP, SECONDS, PROCESSES = 24, 5, 20, 4
STEADY = 0.6
"""Seconds between a table's actions, at which no database holds the bot up."""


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


def _pictures() -> dict[str, bytes]:
    """A panel's and a table's, as large as the bot's own."""
    look, names = Look(Say()), [Name(name, "") for name in ("East", "South", "West", "North")]
    deal = after(RedTenDeal.begin(shuffled(1), 10, leader=0), ALL_READY)
    deal = after(deal, f"0 play {deal.hands[0][0].code}")
    return {
        "hand": redten.panel(look, deal.view(1), names, "You are Black"),
        "table": redten.table(look, deal.view(None), names, "#1 · base 10"),
    }


async def bare(database: Path, like: Pace) -> Pace:
    rng = random.Random(1)
    for name, png in _pictures().items():
        database.with_name(f"{name}.png").write_bytes(png)

    def stepper(number: int) -> Callable[[], Awaitable[bool]]:
        panel = discord.messages[number] = Message(number, number, None, ephemeral=False)
        written = asyncio.Semaphore(0)
        discord.observers[number] = lambda _: written.release()

        async def step() -> bool:
            requests, pictures = (int(it + rng.random()) for it in (like.requests, like.pictures))
            await discord.press(1, panel, f"{requests}:{pictures}")
            for _ in range(requests):
                await written.acquire()
            return True

        return step

    async with (
        lenient().serving() as discord,
        discord.running(database, "-m", "benchmarks.bare", hasty=True) as bot,
    ):
        return await flat_out(discord, [bot.pid], [stepper(at + 1) for at in range(TABLES)])


async def measure(against: str | None = None) -> AsyncIterator[Row]:
    if not against:
        yield Row("Moves a second, flat out", "none", str(await paizhuo([{}])), True)
        return
    with checked_out(against) as other:
        ours, theirs = _mirrored([await paizhuo([it]) for it in ({}, other, other, {})])
    found = f"{ours.moves / theirs.moves:.2f}×: {ours} against {theirs}"
    yield Row(f"Moves a second, flat out, against {against}", "none", found, True)


async def against_bare() -> AsyncIterator[Row]:
    ours = await paizhuo([{}])
    with scratch_database() as database:
        theirs = await bare(database, ours)
    ratio = ours.moves / theirs.moves
    found = f"{ratio:.2f}: {ours} against {theirs}"
    yield Row("Moves a second, flat out, against a bare bot", "none", found, True)


async def on_postgres() -> AsyncIterator[Row]:
    """Flat out, the faster set-up combines more updates. At a steady pace they do like work.

    By DM is the dearest way for several processes, as most presses are passed on.
    """

    async def pace(processes: int, style: str, pause: float) -> Pace:
        if not processes:
            return await paizhuo([{}], style, pause)
        with scratch_server() as server:
            return await paizhuo(environments(server.url, processes), style, pause)

    for pause, style in product((STEADY, 0), ("channel", "dm")):
        order = (0, 1, PROCESSES, PROCESSES, 1, 0)
        sqlite, one, several = _mirrored([await pace(it, style, pause) for it in order])
        how = f"by {style}, {'steadily' if pause else 'flat out'}"
        for what, ours, base, most in (
            ("PostgreSQL against SQLite", one, sqlite, 1.4),
            (f"{PROCESSES} processes against 1", several, one, 1.2),
        ):
            ratio = ours.cpu / base.cpu
            found = f"{ratio:.2f}×: {ours} against {base}"
            yield Row(f"Processor time a move {how}: {what}", f"≤ {most}×", found, ratio <= most)
