"""Prints the figures of docs/performance.md. It needs Linux, and over an hour."""

import argparse
import asyncio
import sys
from functools import partial

from benchmarks import (
    budget,
    bystanders,
    demo,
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

PARTS = {
    "budget": budget.measure,
    "taps": taps.measure,
    "hand": hand.measure,
    "throughput": throughput.measure,
    "1000": partial(load.within_budget, load.WANTED, load.MIXED, "by channel buttons and solo"),
    "ceiling": load.ceiling,
    "250": partial(load.within_budget, 250, ["panel", "dm"], "by panels and by DM"),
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


async def report(parts: list[str]) -> bool:
    met = True
    print("| Measure | Target | Found | Met |\n|---|---|---|---|")
    for part in parts:
        async for row in PARTS[part]():
            print(row, flush=True)
            met &= row.met
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    return 0 if asyncio.run(report(parser.parse_args().only)) else 1


if __name__ == "__main__":
    sys.exit(main())
