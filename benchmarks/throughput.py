"""Moves a second, flat out, through the real process, against a release and a bare bot."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.common import RELEASE_NAME, UNLIMITED, Row, cpu_seconds, release, scratch_database
from bot.texts import Say
from engine.redten.deal import Deal
from images import redten
from images.canvas import Look
from images.lettering import Name
from tests.support.cards import ALL_READY, after, shuffled
from tests.support.crowd import Friends
from tests.support.loopback import Loopback, Message

TABLES, WARM_UP, SECONDS = 24, 5, 20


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


def lenient() -> Loopback:
    """Flat out, any limit would be measured in place of the bot."""
    return Loopback(webhook_limits=False, late_answers=True, any_agent=True)


async def flat_out(discord: Loopback, pid: int, steps: list[Callable[[], Awaitable[bool]]]) -> Pace:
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
        cpu = cpu_seconds(pid)
        await asyncio.sleep(SECONDS)
        running = False
        sent = discord.tally - before
        return Pace(
            moves / (time.perf_counter() - began),
            sent[200] / moves,
            sent["pictures"] / moves,
            (cpu_seconds(pid) - cpu) / moves,
        )


async def paizhuo(database: Path, **settings: str) -> Pace:
    def stepper(table: Friends) -> Callable[[], Awaitable[bool]]:
        async def step() -> bool:
            return (await table.act()).startswith("move")

        return step

    async with (
        lenient().serving() as discord,
        discord.running(database, hasty=True, PAIZHUO_REQUEST_LIMIT=UNLIMITED, **settings) as bot,
    ):
        await discord.make_rich()
        tables = [Friends(discord, at, ("redten", "pinshi")[at % 2], "dm") for at in range(TABLES)]
        for table in tables:
            await table.sit()
        return await flat_out(discord, bot.pid, list(map(stepper, tables)))


def _pictures() -> dict[str, bytes]:
    """A panel's and a table's, as large as the bot's own."""
    look, names = Look(Say()), [Name(name, "") for name in ("East", "South", "West", "North")]
    deal = after(Deal.begin(shuffled(1), 10, leader=0), ALL_READY)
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
        return await flat_out(discord, bot.pid, [stepper(at + 1) for at in range(TABLES)])


async def measure() -> AsyncIterator[Row]:
    """Each runs twice, in mirrored order, so that a drift in the machine's speed cancels out."""
    with release() as earlier:
        paces = []
        for environment in ({}, earlier, earlier, {}):
            with scratch_database() as database:
                paces.append(await paizhuo(database, **environment))
    ours, before = (Pace(*map(fmean, zip(*it, strict=True))) for it in (paces[::3], paces[1:3]))
    ratio = ours.moves / before.moves
    found = f"{ratio:.2f}×: {ours} against {before}"
    yield Row("Moves a second, flat out", f"≥ 1.45× of {RELEASE_NAME}", found, ratio >= 1.45)


async def against_bare() -> AsyncIterator[Row]:
    with scratch_database() as database:
        ours = await paizhuo(database)
        theirs = await bare(database, ours)
    ratio = ours.moves / theirs.moves
    found = f"{ratio:.2f}: {ours} against {theirs}"
    yield Row("Moves a second, flat out", "≥ 0.5 of a bare bot", found, ratio >= 0.5)
