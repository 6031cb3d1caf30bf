"""Time and memory as tables and deals pile up: the real process, flat out, with no limit."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.common import RAISED, Row, cpu_seconds, megabytes, scratch_database
from benchmarks.hall import seat
from benchmarks.throughput import TABLES, lenient
from tests.support.crowd import Friends
from tests.support.loopback import Loopback

DEALS = 10_000


async def stretch(pid: int, tables: list[Friends], unit: str, count: int) -> tuple[float, float]:
    """Play on for ``count`` moves or deals. Returns processor ms a move, and MB at the end."""
    queue, moves, cpu = deque(tables), 0, cpu_seconds(pid)

    async def take_turns() -> None:
        nonlocal count, moves
        while count > 0:
            table = queue.popleft()
            moved = (await table.act()).startswith("move")
            moves += moved
            count -= moved == (unit == "moves")
            queue.append(table)

    await asyncio.gather(*(take_turns() for _ in range(TABLES)))
    return (cpu_seconds(pid) - cpu) / moves * 1000, megabytes(pid)


@asynccontextmanager
async def unlimited() -> AsyncIterator[tuple[Loopback, int]]:
    with scratch_database() as database:
        async with (
            lenient().serving() as discord,
            discord.running(database, hasty=True, **RAISED) as bot,
        ):
            await discord.make_rich()
            yield discord, bot.pid


async def with_tables() -> AsyncIterator[Row]:
    async with unlimited() as (discord, pid):
        tables = await seat(discord, 50, ["dm"])
        await stretch(pid, tables, "moves", 1_000)
        few, few_memory = await stretch(pid, tables, "moves", 4_000)
        tables += await seat(discord, 450, ["dm"], first=50)
        await stretch(pid, tables, "moves", 2_000)
        many, memory = await stretch(pid, tables, "moves", 4_000)
    yield Row(
        "From 50 to 500 tables",
        "time a move flat; < 300 MB",
        f"{few:.1f} → {many:.1f} ms of processor; {few_memory:.0f} → {memory:.0f} MB",
        many < 1.25 * few and memory < 300,
    )


async def with_deals() -> AsyncIterator[Row]:
    """Pin Shi for two at 50 tables: its deals are the shortest, so they pile up fastest."""
    async with unlimited() as (discord, pid):
        tables = [Friends(discord, number, "pinshi", "dm", people=2) for number in range(50)]
        for table in tables:
            await table.sit()
        quarters = [await stretch(pid, tables, "deals", DEALS // 4) for _ in range(4)]
    times, memories = zip(*quarters, strict=True)
    yield Row(
        f"Over {DEALS:,} deals, by quarter",
        "time a move flat; memory flat once warm",
        f"{', '.join(f'{it:.1f}' for it in times)} ms;"
        f" {', '.join(f'{it:.0f}' for it in memories)} MB",
        times[-1] < 1.25 * times[0] and memories[-1] < min(300, 1.05 * memories[1]),
    )
