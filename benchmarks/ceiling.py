"""The most tables that one process serves in time, and what an action costs it when it has room."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext

from benchmarks.common import RAISED, Row, checked_out, scratch_database
from benchmarks.hall import Hall, Outcome, open_hall
from benchmarks.load import IN_TIME, INTERVAL, MIXED, SERVERS, served, watched
from bot.base.load import CALM_FOR, GivenUp
from tests.support.loopback import Loopback

FIRST, SECONDS, FULL = 100, 24, 0.95
ROOMY, STEP, CLOSE = 0.7, 1.3, 1.08
"""A step aims for that share of a core, but is at least STEP. The search ends within CLOSE."""


@asynccontextmanager
async def _hall(commit: str | None) -> AsyncIterator[Hall]:
    with checked_out(commit) if commit else nullcontext({}) as code, scratch_database() as database:
        async with (
            Loopback(servers=SERVERS, late_answers=True).serving() as discord,
            open_hall(discord, database, [RAISED | code], INTERVAL) as hall,
        ):
            yield hall


async def _step(hall: Hall, count: int) -> Outcome | None:
    """A second look decides if the first may have caught a hiccup, or a backlog as it grew."""
    outcome = await watched(hall, count, MIXED, SECONDS)
    if outcome and not outcome.stalled and (outcome.cores > FULL or not served(outcome)):
        outcome = await hall.watch(SECONDS)
    print(f"{count:,} tables: {outcome}", file=sys.stderr, flush=True)
    await hall.drain()
    return outcome


async def _most_in_time(commit: str | None) -> tuple[int, str]:
    """It adds tables until they are not in time, and then halves the gap."""
    count, most, too_many, found, late = FIRST, 0, 0, "", ""
    async with _hall(commit) as hall:
        while not too_many or (most and too_many > CLOSE * most):
            if (outcome := await _step(hall, count)) and served(outcome):
                most, found = count, str(outcome)
                count = round(count * max(STEP, ROOMY / outcome.cores))
            else:
                too_many, late = count, str(outcome or "a table was refused")
            count = round((most * too_many) ** 0.5) if too_many else count
    return most, f"{most:,} ({found}. With {too_many:,}: {late})"


async def most_tables(against: str | None = None) -> AsyncIterator[Row]:
    ours, found = await _most_in_time(None)
    measure = "The most tables in time"
    if against:
        theirs, its = await _most_in_time(against)
        measure += f", against {against}"
        found = f"{ours / theirs if theirs else 0:.2f}×: {found} against {its}"
    yield Row(measure, IN_TIME, found, ours > 0)


async def an_action(against: str | None = None) -> AsyncIterator[Row]:
    """Two bots run side by side, so that a drift in the machine's speed hits both alike."""
    commits = [None, against] if against else [None]
    async with AsyncExitStack() as stack:
        halls = [await stack.enter_async_context(_hall(it)) for it in commits]
        await asyncio.gather(*(it.grow(FIRST, MIXED) for it in halls))
        await asyncio.sleep(max(GivenUp) * CALM_FOR)  # Seating them was a load.
        ours, *others = await asyncio.gather(*(it.watch(3 * SECONDS) for it in halls))
    measure = f"An action at {FIRST} tables"
    yield Row(measure, "none", str(ours), True)
    for theirs in others:
        ratio = ours.an_action / theirs.an_action
        yield Row(
            f"{measure}, against {against}", "≤ 0.85×", f"{ratio:.2f}×: {theirs}", ratio <= 0.85
        )
