"""Tables in play while the process is held to a twentieth of a core."""

import asyncio
import random
import signal
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import closing, suppress

from benchmarks.common import Row, scratch_database
from benchmarks.hall import seat
from tests.support.crowd import Friends
from tests.support.loopback import Loopback

TABLES, TURN, SECONDS, SHARE, PRESS_AGAIN = 24, 30, 70, 0.05, 3.5
_MISSED = """
    SELECT count(*) FROM tables, json_each(state, '$.seats')
    WHERE json_extract(value, '$.missed') OR json_extract(value, '$.played_for')"""


async def _play(table: Friends) -> None:
    """As people do, they press again when nothing seems to happen."""
    while True:
        await asyncio.sleep(random.uniform(0, 2))
        with suppress(TimeoutError):
            await asyncio.wait_for(table.act(), PRESS_AGAIN)


async def _starved(period: float) -> Row:
    with scratch_database() as database:
        async with Loopback(50).serving() as discord, discord.running(database, hasty=True) as bot:
            await discord.make_rich(turn_seconds=TURN)
            tables = await seat(discord, TABLES, ["panel"])
            for table in tables:
                await table.act()
            await asyncio.sleep(5)
            before = set(discord.interactions)
            playing, end = asyncio.gather(*map(_play, tables)), time.monotonic() + SECONDS
            while time.monotonic() < end:
                bot.send_signal(signal.SIGSTOP)
                await asyncio.sleep(period * (1 - SHARE))
                bot.send_signal(signal.SIGCONT)
                await asyncio.sleep(period * SHARE)
            playing.cancel()
            await asyncio.gather(playing, return_exceptions=True)
            await asyncio.sleep(3)
            presses = [it for token, it in discord.interactions.items() if token not in before]
            with closing(sqlite3.connect(database)) as sql:
                ((lost,),) = sql.execute(_MISSED)
    answered = sum(bool(it.response) for it in presses)
    return Row(
        f"{TABLES} tables at {SHARE:.0%} of a core, stopped every {period:g} s",
        "no turn lost",
        f"{lost} turns lost; {answered} of {len(presses)} presses answered",
        not lost,
    )


async def measure() -> AsyncIterator[Row]:
    for period in (1, 0.1):
        yield await _starved(period)
