"""Set SIMULATED_RUNS to play more seeds, each of 50 deals. ``-rP`` shows what happened."""

import os

import pytest

from tests.support.databases import SERVER
from tests.support.simulation import Simulation

DEALS, RUNS = 50, int(os.environ.get("SIMULATED_RUNS", "2"))
PLACES = ("file", "server" if SERVER else "file")


@pytest.mark.parametrize(
    ("seed", "address"), [(seed, PLACES[seed % 2]) for seed in range(RUNS)], indirect=["address"]
)
async def test_a_storm_loses_no_chip_and_leaves_no_table_stuck(club, seed, monkeypatch):
    # Drawing is tested elsewhere, and would only mean fewer deals here.
    monkeypatch.setattr("cogs.ui.payload._png", lambda _: b"picture")
    tally = await Simulation(club, seed).run(DEALS)
    print(dict(tally))
    assert tally["redten settled"] + tally["pinshi settled"] > DEALS // 2
    assert tally["rounds"]
    assert any(it.startswith("deals with a rule") for it in tally)
