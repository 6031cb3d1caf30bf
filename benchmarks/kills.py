"""Real ``kill -9``s in mid-play. A lost move or a mismatch in the books raises an error."""

from collections.abc import AsyncIterator

from benchmarks.common import Row, scratch_database
from tests.support.kills import kill_repeatedly

KILLS = 200


async def measure() -> AsyncIterator[Row]:
    with scratch_database() as database:
        answered, daily = await kill_repeatedly(database, KILLS)
    found = f"all {answered:,} answered moves and {daily} daily deals kept; audit clean after each"
    yield Row(f"{KILLS} × `kill -9` in mid-play", "no answered move lost", found, answered > 0)
