"""Hundreds of tables through the real process, with the server enforcing 50 requests a second."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import cycle

from benchmarks.common import Row, cpu_seconds, megabytes, percentile, scratch_database
from benchmarks.throughput import UNLIMITED
from bot.store.audit import audit
from tests.support.crowd import PATIENCE, Friends
from tests.support.loopback import Loopback

LIMIT, INTERVAL, SECONDS = 50, 6, 300
OPENING, AT_ONCE = 8, 50
WANTED, STEP, MIXED = 1000, 100, ["channel", "solo"]


@dataclass
class Outcome:
    answers: list[float]
    lags: list[float]
    panel_lags: list[float]
    moves: int
    refused: int
    megabytes: float
    core: float
    """The share of one that the bot used."""
    counted: float
    """Requests a second."""

    def __str__(self) -> str:
        return (
            f"{self.moves:,} moves; answers p99 {percentile(self.answers, 0.99) * 1000:.0f} ms,"
            f" worst {max(self.answers) * 1000:.0f} ms; table updates p99"
            f" {percentile(self.lags, 0.99):.2f} s, next panels p99"
            f" {percentile(self.panel_lags, 0.99):.2f} s; {self.counted:.0f} counted requests a"
            f" second, {self.refused} × 429; {self.core:.0%} of a core; {self.megabytes:.0f} MB"
        )

    @property
    def in_time(self) -> bool:
        return max(self.answers) <= 3 and percentile(self.answers, 0.99) < 0.5

    @property
    def up_to_date(self) -> bool:
        return max(percentile(self.lags, 0.99), percentile(self.panel_lags, 0.99)) <= 3


async def seat(discord: Loopback, count: int, styles: list[str], first: int = 0) -> list[Friends]:
    await discord.make_rich()
    kinds = cycle((game, style) for style in styles for game in ("redten", "pinshi"))
    tables = [Friends(discord, number, *next(kinds)) for number in range(first, first + count)]
    for table in tables:
        await table.sit()
    return tables


async def stagger(discord: Loopback, tables: list[Friends]) -> None:
    """Bring each table to its own point of a deal, and wait until the first DMs have gone."""
    rng, waiting = random.Random(1), iter(tables)

    async def advance() -> None:
        for table in waiting:
            for _ in range(rng.randint(1, OPENING)):
                await table.act()

    await asyncio.gather(*(advance() for _ in range(AT_ONCE)))
    while True:
        counted = discord.tally["counted"]
        await asyncio.sleep(1)
        if counted == discord.tally["counted"]:
            return


async def play(discord: Loopback, pid: int, tables: list[Friends], seconds: float) -> Outcome:
    async def keep_time(table: Friends, due: float) -> None:
        table.answers, table.table_lags, table.panel_lags, table.moves = [], [], [], 0
        while True:
            await asyncio.sleep(due - time.perf_counter())
            await table.act()
            due = max(due + INTERVAL, time.perf_counter())

    began, cpu, counted = time.perf_counter(), cpu_seconds(pid), discord.tally["counted"]
    playing = asyncio.gather(
        *(keep_time(table, began + INTERVAL * at / len(tables)) for at, table in enumerate(tables))
    )
    await asyncio.wait([playing], timeout=seconds)
    if playing.done():
        playing.result()
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    moves = sum(table.moves for table in tables)
    return Outcome(
        [seconds for table in tables for seconds in table.answers],
        [seconds for table in tables for seconds in table.table_lags],
        # At a solo table, the wait for the next move is the computers' deliberate pace.
        [seconds for table in tables if table.style != "solo" for seconds in table.panel_lags],
        moves,
        discord.tally[429],
        megabytes(pid),
        (cpu_seconds(pid) - cpu) / seconds,
        (discord.tally["counted"] - counted) / seconds,
    )


async def _run(count: int, styles: list[str], seconds: float) -> tuple[str, bool]:
    """Returns what was found, and whether the tables were served in time."""
    with scratch_database() as database:
        async with (
            Loopback(LIMIT, late_answers=True).serving() as discord,
            discord.running(database, hasty=True) as bot,
        ):
            try:
                tables = await seat(discord, count, styles)
                await stagger(discord, tables)
                outcome = await play(discord, bot.pid, tables, seconds)
            except TimeoutError:
                return f"a table waited over {PATIENCE} s", False
        clean = not audit(database)[0]
    met = outcome.in_time and outcome.up_to_date and outcome.megabytes < 400 and clean
    return f"{outcome}; audit {'clean' if clean else 'NOT clean'}", met


async def within_budget(count: int, styles: list[str], how: str) -> AsyncIterator[Row]:
    yield Row(
        f"{count:,} tables for 5 minutes, {how}",
        "answers ≤ 3 s, p99 < 500 ms; 99% of updates and panels ≤ 3 s; < 400 MB",
        *await _run(count, styles, SECONDS),
    )


async def ceiling() -> AsyncIterator[Row]:
    """More tables each time, until they are no longer served in time."""
    found, met = "none", False
    for count in range(STEP, WANTED + 1, STEP):
        outcome, met = await _run(count, MIXED, 60)
        if not met:
            break
        found = f"{count:,}: {outcome}"
    yield Row(f"The most tables served in time, in steps of {STEP}", f"{WANTED:,}", found, met)


async def over_budget() -> AsyncIterator[Row]:
    """All play by DM, after a restart has lost every token, so that each table edit counts."""
    with scratch_database() as database:
        async with Loopback(late_answers=True).serving() as discord:
            async with discord.running(database, hasty=True, PAIZHUO_REQUEST_LIMIT=UNLIMITED):
                tables = await seat(discord, 500, ["dm"])
                for table in tables:
                    await table.act()
                    await table.next_option()
                await asyncio.sleep(1)
            discord.limit, requests = LIMIT, discord.tally[200]
            async with discord.running(database, hasty=True) as bot:
                await tables[-1].act()
                answering = time.perf_counter() - discord.connected_at
                await asyncio.sleep(5)
                requests = discord.tally[200] - requests
                yield Row(
                    "Restart with 500 live tables",
                    "answering ≤ 5 s after connecting; no burst",
                    f"{answering:.2f} s; {requests} requests, from logging in to 5 s later",
                    answering <= 5 and requests < LIMIT,
                )
                outcome = await play(discord, bot.pid, tables, SECONDS)
        clean = not audit(database)[0]
    yield Row(
        "500 tables for 5 minutes, over the budget",
        "answers in time; edits lag; no storm of 429s; < 300 MB",
        f"{outcome}; audit {'clean' if clean else 'NOT clean'}",
        outcome.in_time and outcome.refused < LIMIT and outcome.megabytes < 300 and clean,
    )
