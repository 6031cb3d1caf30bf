"""Measures the bot, as docs/performance.md describes. All parts take two hours, and PostgreSQL."""

import argparse
import asyncio
import gc
import subprocess
import sys
from collections.abc import AsyncIterator

from benchmarks import (
    accuracy,
    budget,
    bystanders,
    ceiling,
    club,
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
    weighing,
)
from benchmarks.common import Row
from bot.cli.run import new_event_loop
from tests.support.cards import ROOT

PARTS = {
    "budget": budget.measure,
    "taps": taps.measure,
    "hand": hand.measure,
    "throughput": throughput.measure,
    "1000": load.thousand,
    "postgres": throughput.on_postgres,
    "1000-over-4": load.thousand_over_processes,
    "failover": failover.measure,
    "ceiling": ceiling.most_tables,
    "action": ceiling.an_action,
    "250": load.within_budget,
    "500": load.over_budget,
    "tables": growth.with_tables,
    "deals": growth.with_deals,
    "history": history.measure,
    "bystanders": bystanders.measure,
    "replay": replay.measure,
    "starved": starved.measure,
    "tournament": tournament.measure,
    "club": club.measure,
    "kills": kills.measure,
    "tournament-kills": kills.in_a_tournament,
    "computer": match.measure,
    "accuracy": accuracy.measure,
    "weighing": weighing.measure,
    "demo": demo.measure,
}
IN_SIMCORD = {"budget", "taps", "history", "club"}
"""Simcord needs asyncio's own loop. The others get the bot's faster one."""
COMPARABLE = ("throughput", "ceiling", "action")
"""The parts that can also run another commit's bot."""


def commit(name: str) -> str:
    asked = ["git", "rev-parse", "--verify", "--quiet", f"{name}^{{commit}}"]
    if subprocess.run(asked, cwd=ROOT, stdout=subprocess.DEVNULL).returncode:
        raise argparse.ArgumentTypeError(f"this clone has no commit {name}")
    return name


async def report(rows: AsyncIterator[Row]) -> bool:
    met = True
    async for row in rows:
        print(row, flush=True)
        met &= row.met
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    comparable = ", ".join(COMPARABLE)
    parser.add_argument(
        "--against", type=commit, metavar="COMMIT", help=f"compare {comparable} with this commit"
    )
    args = parser.parse_args()
    if args.against and set(args.only).isdisjoint(COMPARABLE):
        parser.error(f"--against applies only to {comparable}")
    # The stand-in for Discord shares the machine, and its own pauses would count as the bot's.
    gc.freeze()
    gc.set_threshold(20_000, 10, 1_000)
    met = True
    print("| Measure | Target | Found | Met |\n|---|---|---|---|")
    for part in args.only:
        rows = PARTS[part](args.against) if part in COMPARABLE else PARTS[part]()
        with asyncio.Runner(loop_factory=None if part in IN_SIMCORD else new_event_loop) as runner:
            met &= runner.run(report(rows))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
