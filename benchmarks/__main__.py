"""Prints the figures of docs/performance.md. It needs Debian's PostgreSQL, and two hours."""

import argparse
import asyncio
import gc
import sys

from benchmarks import (
    budget,
    bystanders,
    demo,
    failover,
    growth,
    hand,
    history,
    kills,
    load,
    match,
    replay,
    starved,
    taps,
    throughput,
    tournament,
)
from bot.cli.run import new_event_loop

PARTS = {
    "budget": budget.measure,
    "taps": taps.measure,
    "hand": hand.measure,
    "throughput": throughput.measure,
    "bare": throughput.against_bare,
    "1000": load.thousand,
    "postgres": throughput.on_postgres,
    "1000-over-4": load.thousand_over_processes,
    "failover": failover.measure,
    "ceiling": load.ceiling,
    "250": load.within_budget,
    "500": load.over_budget,
    "tables": growth.with_tables,
    "deals": growth.with_deals,
    "history": history.measure,
    "bystanders": bystanders.measure,
    "replay": replay.measure,
    "starved": starved.measure,
    "tournament": tournament.measure,
    "kills": kills.measure,
    "tournament-kills": kills.in_a_tournament,
    "computer": match.measure,
    "demo": demo.measure,
}
IN_SIMCORD = {"budget", "taps", "history"}
"""Simcord needs asyncio's own loop. The others get the bot's faster one."""


async def report(part: str) -> bool:
    met = True
    async for row in PARTS[part]():
        print(row, flush=True)
        met &= row.met
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    # The stand-in for Discord shares the machine, and its own pauses would count as the bot's.
    gc.freeze()
    gc.set_threshold(20_000, 10, 1_000)
    parts, met = parser.parse_args().only, True
    print("| Measure | Target | Found | Met |\n|---|---|---|---|")
    for part in parts:
        with asyncio.Runner(loop_factory=None if part in IN_SIMCORD else new_event_loop) as runner:
            met &= runner.run(report(part))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
