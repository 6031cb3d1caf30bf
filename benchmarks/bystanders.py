"""What others' moves suffer while someone asks the most of a large server's data."""

import asyncio
import random
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

from benchmarks.common import RAISED, Row, megabytes, percentile, scratch_database
from benchmarks.hall import seat
from benchmarks.throughput import lenient
from bot.store.chips import accounts, ledger, totals
from bot.store.chips.accounts import Member
from bot.store.database import files
from bot.store.database.transactions import Tx
from bot.store.play import tables
from bot.tables import dealing, seating, starting
from bot.tables.model import Place
from bot.tables.seating import TablePlan
from tests.support.crowd import Friends
from tests.support.loopback import Loopback
from tests.support.loopback.basics import guild_on

GUILD, VETERAN, CHANNEL = guild_on(0), 2, 2
ACCOUNTS, DEALS, TABLES, ASKERS, SECONDS = 50_000, 20_000, 20, 5, 8
COMMANDS = (
    ("chips top", {}),
    ("chips top", {"period": "week"}),
    ("chips history", {}),
    ("chips balance", {}),
    ("chips goals", {}),
    ("chips ranks", {}),
    ("stats", {}),
    ("deal list", {}),
    ("deal list", {"mine": True}),
    ("deal view", {"id": "5000"}),
    ("redten daily", {"board": True}),
    ("rules", {"game": "redten"}),
)


def _fill(database: Path) -> None:
    """The first four people have played all the deals, and everyone is on the week's board."""
    files.migrate(database)
    rng, members = random.Random(1), [Member(GUILD, VETERAN + at, "P") for at in range(ACCOUNTS)]
    with closing(sqlite3.connect(database)) as sql, sql:
        tx = Tx(sql, int(time.time()))
        for member in members:
            account, chips = accounts.ensure(tx, member).id, rng.randrange(10**6, 10**7)
            ledger.transfer(tx, ledger.Cause.ADMIN, {account: chips}, ledger.house(tx, GUILD))
            totals.count_deal(tx, GUILD, account, "redten", {"net": chips})
        table = seating.open_table(tx, Place(GUILD, CHANNEL), TablePlan("redten"), members[0], "en")
        for member in members[1:4]:
            table = seating.join(tx, table, member, "en")
        for _ in range(DEALS):
            for user in table.users:
                table = seating.heard_from(table, user)
            table = starting.start(tx, table, VETERAN, "salt")
            while table.live:
                deal = table.live.deal
                table = dealing.move(tx, table, [table.game.timeout(deal.view(deal.waiting[0]))])
        tables.delete(tx, table.id)


async def _beside(playing: list[Friends], task: asyncio.Future) -> float:
    """The p99 of the answers to moves, 40 a second, until ``task`` is done."""

    async def keep_moving(table: Friends, delay: float) -> None:
        table.answers = []
        await asyncio.sleep(delay)
        while not task.done():
            await asyncio.gather(table.act(), asyncio.sleep(0.5))

    await asyncio.gather(task, *(keep_moving(it, at / 2 / TABLES) for at, it in enumerate(playing)))
    return percentile([seconds for table in playing for seconds in table.answers], 0.99)


async def _ask(discord: Loopback, person: int, name: str, options: dict, seconds: float) -> None:
    """Again as soon as it is answered, and at least once."""
    until, again = time.perf_counter() + seconds, True
    while again:
        await (await discord.command(person, CHANNEL, name, **options)).done.wait()
        again = time.perf_counter() < until


async def _export(discord: Loopback, pid: int) -> tuple[float, float]:
    """Returns the seconds that it took, and the most memory meanwhile."""
    asked, most = await discord.command(VETERAN, CHANNEL, "privacy export"), 0.0
    while not asked.done.is_set():
        await asyncio.sleep(0.02)
        most = max(most, megabytes(pid))
    assert asked.original.files
    return asked.age, most


async def measure() -> AsyncIterator[Row]:
    with scratch_database() as database:
        _fill(database)
        async with (
            lenient().serving() as discord,
            discord.running(database, hasty=True, **RAISED) as bot,
        ):
            await discord.make_rich()
            playing = await seat(discord, TABLES, ["channel"])
            # Unmeasured, while the caches fill.
            await _beside(playing, asyncio.ensure_future(asyncio.sleep(SECONDS)))
            alone = await _beside(playing, asyncio.ensure_future(asyncio.sleep(SECONDS)))
            before, export = megabytes(bot.pid), asyncio.create_task(_export(discord, bot.pid))
            beside = await _beside(playing, export)
            seconds, most = export.result()
            yield Row(
                f"`/privacy export` of {DEALS:,} deals",
                "others' p99 < 500 ms; bounded memory",
                f"{seconds:.1f} s; others' p99 {beside * 1000:.0f} ms, and {alone * 1000:.0f} ms"
                f" without it; {before:.0f} → {most:.0f} MB",
                beside < 0.5 and most - before < 100,
            )
            found = []
            for name, options in COMMANDS:
                askers = range(VETERAN, VETERAN + ASKERS)
                asking = asyncio.gather(
                    *(_ask(discord, it, name, options, SECONDS) for it in askers)
                )
                found.append((await _beside(playing, asking), name))
        assert "Traceback" not in discord.log.read_text()
    worst, name = max(found)
    yield Row(
        f"{ASKERS} people repeat one of {len(COMMANDS)} commands, at {ACCOUNTS:,} accounts",
        "others' p99 < 500 ms",
        f"at worst {worst * 1000:.0f} ms, beside `/{name}`; {found[0][0] * 1000:.0f} ms beside"
        " `/chips top`",
        worst < 0.5,
    )
