"""The referee's records."""

import json

import pytest

from bot.cli.replay import judge
from engine import record
from tests.support.cards import SHARED, needs_shared


@needs_shared
@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid", "pinshi-house"])
def test_every_case_agrees(game):
    lines = (SHARED / "cases" / f"{game}.jsonl").read_text().splitlines()
    assert lines
    for case in map(json.loads, lines):
        if case["expect"] == {"ok": False}:
            with pytest.raises(record.Malformed):
                record.read(case["record"])
            continue
        _, verdict = judge(record.read(case["record"]), advise=False)
        assert verdict["ok"] or verdict.pop("error")
        assert verdict == case["expect"]
