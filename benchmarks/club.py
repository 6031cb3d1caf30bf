"""What the club's timers cost while nothing happens, and how the news yields to the tables."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import closing
from pathlib import Path

from benchmarks.common import RAISED, Row, scratch_database
from benchmarks.hall import LONGEST_TURN, Hall, seat
from bot.store.chips import accounts, totals
from bot.store.chips.accounts import Member
from bot.store.database import files
from bot.store.database.transactions import DAY, Tx
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar
from tests.support.club import open_club
from tests.support.loopback import Loopback
from tests.support.loopback.basics import guild_on
from tests.support.news import finish_day
from tests.support.wire import until

IDLE, DAYS, LAST_PLAYED = 10_000, 7, 62
"""Days ago. A server that played last month is not idle: it has champions to crown."""
SERVERS, FINISHERS, TABLES = 40, 3, 140
INTERVAL, WARM_UP, SECONDS = 8, 25, 20
LIMIT = 10
"""Requests a second. At Discord's 50, the tables would fill the core before the limit."""
CHANNELS, PEOPLE = 2 * 10**9, 100
"""The first id of each."""


def _fill(database: Path, zones: Iterable[str], now: int, people: int, days_ago: int) -> None:
    """A club in each zone, whose people played that many days before ``now``."""
    files.migrate(database)
    with closing(sqlite3.connect(database)) as sql, sql:
        for at, zone in enumerate(zones):
            tx, guild = Tx(sql, now - days_ago * DAY), guild_on(at)
            rules = {"club_channel": CHANNELS + at, "calendar": Calendar(zone)}
            guilds.change_rules(tx, guild, rules)
            for member in (Member(guild, PEOPLE + it, f"P{it}") for it in range(people)):
                finish_day(tx, member, streak=2)
                totals.count_deal(tx, guild, accounts.ensure(tx, member).id, "redten", {"net": 1})


def _zone(minutes: int) -> str:
    minutes = (minutes + 720) % 1440 - 720
    return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


async def _idle() -> Row:
    with scratch_database() as database:
        async with open_club(database) as club:
            _fill(database, (_zone(30 * at) for at in range(IDLE)), int(club.now), 1, LAST_PLAYED)
            await club.restart()
            requests, began = len(club.env.http_requests), time.process_time()
            for _ in range(DAYS):
                await club.env.advance_time(DAY)
            used, requests = time.process_time() - began, len(club.env.http_requests) - requests
    share = used / (DAYS * DAY)
    return Row(
        f"{IDLE:,} idle servers with a club's channel, for {DAYS} simulated days",
        "< 1% of a core; no request",
        f"{used / DAYS:.2f} s of processor time a day, {share:.4%} of a core; {requests} requests",
        share < 0.01 and not requests,
    )


async def _morning() -> Row:
    """All play by DM, after a restart has lost every token, so that each table edit counts."""
    with scratch_database() as database:
        async with Loopback(servers=SERVERS, late_answers=True).serving() as discord:
            clubs = [discord.channels.add(CHANNELS + at, server=at).id for at in range(SERVERS)]

            def posts() -> list[int]:
                there = (it for it in discord.messages.values() if it.channel in clubs)
                return sorted(it.channel for it in there if "club-page" not in it.ids())

            async with discord.running(database, hasty=True, **RAISED):
                await discord.make_rich(turn_seconds=LONGEST_TURN)
                tables = await seat(discord, TABLES, ["dm"])
                for table in tables:
                    await table.act()
                    await table.next_option()
                await asyncio.sleep(1)
            nine = (int(time.time()) + WARM_UP + SECONDS) // 60 * 60 + 60
            _fill(database, [_zone(9 * 60 - nine // 60)] * SERVERS, nine, FINISHERS, 1)
            asked = tuple(f"/members/{PEOPLE + it}" for it in range(FINISHERS))
            discord.limit, limited = LIMIT, {"PAIZHUO_REQUEST_LIMIT": str(LIMIT)}
            async with discord.running(database, hasty=True, **limited) as bot:
                hall = Hall(discord, [bot.pid], INTERVAL)
                hall.play(tables)
                await asyncio.sleep(nine - SECONDS - time.time())
                before, after = await hall.watch(SECONDS), await hall.watch(SECONDS)
                early = len(posts()) + sum(it.path.endswith(asked) for it in discord.calls)
                await hall.close()
                began = time.perf_counter()
                await until(lambda: len(posts()) >= SERVERS, "the news", 180)
                took = time.perf_counter() - began
        assert "Traceback" not in discord.log.read_text()
    return Row(
        f"9:00 in {SERVERS} servers, while {TABLES} tables use all of {LIMIT} requests a second",
        "no request for news until the tables rest; then one post each",
        f"{early} requests for news in the first {SECONDS} s; {after.counted:.1f} counted requests"
        f" a second then, and {before.counted:.1f} before; {len(posts())} posts within"
        f" {took:.0f} s of the last move",
        not early and posts() == clubs,
    )


async def measure() -> AsyncIterator[Row]:
    yield await _idle()
    yield await _morning()
