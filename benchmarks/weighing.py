"""What working out the cost of moves adds to a Red Ten deal, timed inside the real process."""

import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.common import RAISED, Row, scratch_database
from benchmarks.hall import Hall
from bot.cli import main
from engine.redten import costs
from tests.support.crowd import Friends
from tests.support.loopback import Loopback

TABLES, INTERVAL, SECONDS = 16, 0.8, 48
"""So that each table of people plays about one whole deal."""
SETTINGS = RAISED | {"OPENBLAS_NUM_THREADS": "1"}
"""The bot sets that itself, but here numpy is imported first."""
SPENT = "weighing.txt"


async def measure() -> AsyncIterator[Row]:
    for style in ("channel", "solo"):
        with scratch_database() as database:
            async with (
                Loopback(late_answers=True, webhook_limits=False).serving() as discord,
                discord.running(database, "-m", __name__, hasty=True, **SETTINGS) as bot,
            ):
                await discord.make_rich()
                tables = [Friends(discord, at, "redten", style) for at in range(TABLES)]
                for table in tables:
                    await table.sit()
                hall = Hall(discord, [bot.pid], INTERVAL)
                hall.play(tables)
                whole = (await hall.watch(SECONDS)).cores * SECONDS
                await hall.close()
            spent = sum(map(float, database.with_name(SPENT).read_text().split()))
        share = spent / (whole - spent)
        yield Row(f"Weighing adds to a deal, by {style}", "≤ 5%", f"{share:.1%}", share <= 0.05)


def _run_timed() -> None:
    weigh = costs.weigh

    def timed(view: Any) -> Any:
        began, weighed = time.thread_time(), weigh(view)
        print(time.thread_time() - began, file=spent)
        return weighed

    with (
        Path(SPENT).open("w", buffering=1) as spent,
        patch.object(costs, "weigh", timed),
        patch("cogs.interactions.taps.DOUBLE_TAP", (0, -1)),
    ):
        main(["run"])


if __name__ == "__main__":
    _run_timed()
