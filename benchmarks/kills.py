"""Real ``kill -9``s in mid-play. A lost move or a mismatch in the books raises an error."""

from collections.abc import AsyncIterator

from benchmarks.common import Row, scratch_database
from tests.support.kills import kill_a_tournament, kill_repeatedly

KILLS, IN_A_TOURNAMENT = 200, 25


async def measure() -> AsyncIterator[Row]:
    with scratch_database() as database:
        answered, daily = await kill_repeatedly(database, KILLS)
    found = f"all {answered:,} answered moves and {daily} daily deals kept; audit clean after each"
    yield Row(f"{KILLS} × `kill -9` in mid-play", "no answered move lost", found, answered > 0)


async def in_a_tournament() -> AsyncIterator[Row]:
    with scratch_database() as database:
        kills = await kill_a_tournament(database, IN_A_TOURNAMENT, rounds=5, deals=3)
    target = "no result lost; no second round, thread, message or mention"
    yield Row(f"{kills} × `kill -9` in a tournament", target, "none; audit clean after each", True)
