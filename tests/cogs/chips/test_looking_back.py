"""What lists, histories and replays say of finished deals."""

import json

import pytest

from engine import record
from tests.support.cards import cards
from tests.support.club import controls, dealing


async def test_details_replays_and_the_record_name_the_banks_rule(club):
    ann, _ = party = await club.party(2)
    await party.admin.slash("admin rules", bank="turn", ties="diamonds")
    await party.start("pinshi")
    await club.restart()
    await party.finish()
    rules = "🏠 Bank in turn · Diamonds over clubs"
    assert rules in await ann.says("deal view", id="1")
    await ann.press(ann.panel, "Replay")
    assert rules in ann.panel.text
    await ann.press(ann.panel, "Result")
    await ann.press(ann.panel, "Proof")
    written = json.loads(club.picture(ann.panel))
    assert (written["rules"], written["table_rules"]) == ({"ties": "diamonds"}, {"bank": "turn"})


@pytest.mark.parametrize("odd", [None, "turn", {"bank": ["turn"]}, {"ties": "banker"}])
async def test_the_banks_rule_leaves_the_format_alone_and_is_ignored_if_odd(club, odd):
    party = await club.party(2)
    await party.admin.slash("admin rules", bank="double_ten")
    await party.start("pinshi")
    await party.finish()
    written = party.table.last.export()
    assert (written["format"], record.read(written).house_rules) == (1, {"bank": "double_ten"})
    assert record.read({**written, "table_rules": odd}).house_rules == {}


async def test_the_list_counts_prizes_and_names_all_who_won_one(club):
    ann, *_ = party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=500)
    # The banker's four faces beat a straight flush.
    with dealing(tuple(map(cards, ["KS QS JS KH 10D", "2C 3C 4C 5C 6C", "2S 5S 5H 6S 8S"]))):
        await party.start("pinshi")
        await party.finish()
    listed = await ann.says("deal list")
    assert listed.endswith("Bo +19,970 with a jackpot prize, Ann +120 with a jackpot prize")


async def test_the_history_names_the_mode(club):
    ann, _ = party = await club.party(2)
    await party.start("pinshi-bid")
    await party.finish()
    assert "#1 Grab the Bank" in await ann.says("chips history")
    assert [it.label for it in controls(ann.panel)[0].options] == ["#1 Grab the Bank"]
