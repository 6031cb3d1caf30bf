"""Hundreds of tables through the real process, at a human pace."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence

from benchmarks.common import RAISED, Row, scratch_database
from benchmarks.hall import Environment, Hall, Outcome, open_hall, seat
from benchmarks.postgres import scratch_server
from bot.store.chips.audit import audit
from tests.support.cluster import environments
from tests.support.crowd import NotSeated
from tests.support.loopback import Loopback

LIMIT, ALLOWED, SERVERS, PROCESSES = 50, 43, 100, 4
INTERVAL, SLOW_INTERVAL, SECONDS = 6, 15, 300
STAGES = (600, 60), (1000, SECONDS)
"""Tables and seconds. The first gives the costs even on a machine that the second overloads."""
MIXED = ["channel", "solo"]
IN_TIME = "answers ≤ 3 s, p99 < 500 ms; 99% of panels ≤ 3 s, of table messages ≤ 15 s; < 400 MB"


def served(outcome: Outcome) -> bool:
    within = outcome.megabytes < 400 and round(outcome.counted) <= ALLOWED
    return outcome.in_time and outcome.up_to_date and within


async def _run(
    discord: Loopback,
    environments: Sequence[Environment],
    count: int,
    styles: list[str],
    interval: float,
) -> tuple[str, bool]:
    """Returns what was found, and whether the tables were served in time."""
    with scratch_database() as database:
        async with discord.serving(), open_hall(discord, database, environments, interval) as hall:
            outcome = await watched(hall, count, styles, SECONDS)
        clean = not audit(database)[0]
    if outcome is None:
        return "a table was refused, or gave up waiting", False
    return f"{outcome}; audit {'clean' if clean else 'NOT clean'}", served(outcome) and clean


async def watched(hall: Hall, count: int, styles: list[str], seconds: float) -> Outcome | None:
    outcome = None
    try:
        await hall.grow(count, styles)
        outcome = await hall.watch(seconds)
    except* (TimeoutError, NotSeated):
        pass
    return outcome


async def thousand() -> AsyncIterator[Row]:
    yield Row(
        f"1,000 tables for 5 minutes, by channel buttons and solo, every {SLOW_INTERVAL} s",
        IN_TIME,
        *await _run(
            Loopback(servers=SERVERS, late_answers=True), [RAISED], 1000, MIXED, SLOW_INTERVAL
        ),
    )


async def thousand_over_processes() -> AsyncIterator[Row]:
    discord = Loopback(shards=PROCESSES, servers=SERVERS, late_answers=True)
    with scratch_database() as unused, scratch_server() as server:
        processes = [RAISED | it for it in environments(server.url, PROCESSES)]
        async with discord.serving(), open_hall(discord, unused, processes, SLOW_INTERVAL) as hall:
            for count, seconds in STAGES:
                await hall.grow(count, MIXED)
                before = server.cpu_seconds()
                outcome = await hall.watch(seconds)
                its_cores = (server.cpu_seconds() - before) / seconds
                clean = not (await asyncio.to_thread(audit, server.url))[0]
                # By the actions that were made, as an overloaded bot is sent fewer.
                more = 1000 / INTERVAL / (len(outcome.answers) / seconds)
                yield Row(
                    f"{count:,} tables over {PROCESSES} processes for {seconds} s,"
                    f" every {SLOW_INTERVAL} s",
                    IN_TIME,
                    f"{outcome}; PostgreSQL {its_cores:.0%} of a core;"
                    f" audit {'clean' if clean else 'NOT clean'};"
                    f" so 1,000 every {INTERVAL} s would take {outcome.cores * more:.1f} cores,"
                    f" and {its_cores * more:.1f} for PostgreSQL",
                    served(outcome) and clean,
                )


async def within_budget() -> AsyncIterator[Row]:
    discord = Loopback(LIMIT, servers=SERVERS, late_answers=True)
    yield Row(
        "250 tables for 5 minutes, by panels and by DM",
        IN_TIME,
        *await _run(discord, [{}], 250, ["panel", "dm"], INTERVAL),
    )


async def over_budget() -> AsyncIterator[Row]:
    """All play by DM, after a restart has lost every token, so that each table edit counts."""
    with scratch_database() as database:
        async with Loopback(late_answers=True).serving() as discord:
            async with discord.running(database, hasty=True, **RAISED):
                await discord.make_rich()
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
                hall = Hall(discord, [bot.pid], INTERVAL)
                hall.play(tables)
                outcome = await hall.watch(SECONDS)
                await hall.close()
        clean = not audit(database)[0]
    yield Row(
        "500 tables for 5 minutes, over the budget",
        "answers in time; edits lag; no storm of 429s; < 300 MB",
        f"{outcome}; audit {'clean' if clean else 'NOT clean'}",
        outcome.in_time and outcome.refused < LIMIT and outcome.megabytes < 300 and clean,
    )
