"""Set SIMULATED_RUNS to play more seeds, each of 30 deals. ``-rP`` shows what happened."""

import asyncio
import os
import sys
from itertools import zip_longest

import pytest

from tests.support import databases
from tests.support.cards import ROOT
from tests.support.databases import SERVER
from tests.support.simulation import Simulation, history_of

DEALS, RUNS = 30, int(os.environ.get("SIMULATED_RUNS", "2"))
PLACES = ("file", "server" if SERVER else "file")


@pytest.mark.parametrize(
    ("club_seed", "address"), [(it, PLACES[it % 2]) for it in range(RUNS)], indirect=["address"]
)
async def test_a_storm_loses_no_chip_and_leaves_no_table_stuck(club, club_seed):
    tally = await Simulation(club, club_seed).run(DEALS)
    print(dict(tally))
    assert tally["redten settled"] + tally["pinshi settled"] > DEALS // 2
    assert tally["rounds"]
    assert any(it.startswith("deals with a rule") for it in tally)


@pytest.mark.both_databases
async def test_one_seed_gives_one_history_in_any_process(address, tmp_path):
    """The other process hashes strings differently, and has its objects at other addresses."""
    seed, deals, told = 2, 5, tmp_path / "history.txt"
    with databases.another_like(address) as other:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.simulation", str(seed), str(deals), told),
            env={
                **os.environ,
                "PYTHONPATH": str(ROOT),
                "PYTHONHASHSEED": "random",
                "PAIZHUO_DATABASE": databases.setting(other),
            },
        )
        try:
            history = await history_of(address, seed, deals)
        finally:
            status = await process.wait()
    assert status == 0
    assert len(history) > 500
    for at, (ours, theirs) in enumerate(zip_longest(history, told.read_text().splitlines())):
        assert ours == theirs, f"they part at line {at}"
