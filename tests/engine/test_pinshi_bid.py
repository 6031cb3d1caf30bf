"""Grab the Bank's rules, records and computer."""

import json
import re
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.replay import replay
from engine import record
from engine.cards import DECK, Card, Suit
from engine.game import Action, Level, Opening
from engine.pinshi import hands
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.rules import TRADITIONAL
from engine.refusal import Refusal
from tests.support.cards import ROOT, cards

GAME = GrabTheBank()
FIXTURE = ROOT / "tests" / "fixtures" / "records-2.jsonl"


def begun(dealt, chips=None, base=10, lot=0):
    chips = chips or (200 * base,) * len(dealt)
    return GAME.begin(Opening(tuple(dealt), base, tuple(chips), (), (), None, 100_000, lot))


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("AS AH AC AD 2S", "KS KH KC KD QS"),
        ("3S 3H 3C 3D KS", "2S 2H 2C 2D KH"),
        ("4S 4H 4C 4D 2S", "3S 3H 3C 3D KS"),
        ("2S 2H 2C 2D 5S", "KS KH QC QD JS"),
        ("JS JH QC QD JC", "KS KH KC QS 10S"),
        ("4D AS AH 2S 2H", "3S AC AD 2C 3H"),
    ],
)
def test_the_top_hands_rank_in_order(better, worse):
    assert values.strength(cards(better)) > values.strength(cards(worse))


def test_the_manuals_odds_count_every_hand():
    counts = Counter()
    for ranks in combinations_with_replacement(hands.LADDER, 5):
        ways = prod(comb(4, times) for times in Counter(ranks).values())
        if ways:
            counts[values.value(tuple(Card(rank, Suit.SPADES) for rank in ranks))] += ways
    assert counts.total() == 2_598_960
    manual = (ROOT / "docs" / "grab-the-bank.md").read_text("utf-8")
    rows = re.findall(r"\| (\d) \| ([\d,]+) \| ([\d.]+)% \|", manual)
    assert rows == [
        (str(TRADITIONAL.multipliers[value]), f"{count:,}", f"{100 * count / counts.total():.3f}")
        for value, count in sorted(counts.items(), reverse=True)
    ]


@st.composite
def rounds(draw):
    """The positions of a round. Half are dealt from few ranks, to meet the top hands."""
    seats, base = draw(st.integers(2, 6)), draw(st.sampled_from([1, 7, 10**10]))
    pack = draw(st.sampled_from([DECK, [it for it in DECK if not 5 <= it.rank <= 9]]))
    deck = draw(st.permutations(pack))
    chips = [draw(st.integers(20 * base, 250 * base)) for _ in range(seats)]
    dealt = [tuple(deck[5 * at : 5 * at + 5]) for at in range(seats)]
    positions = [begun(dealt, chips, base, draw(st.integers(0, 59)))]
    while (deal := positions[-1]).waiting:
        do, amounts = (("bid", stakes.BIDS), ("bet", stakes.BETS), ("show", [None]))[deal.step]
        seat, amount = draw(st.sampled_from(deal.waiting)), draw(st.sampled_from(amounts))
        positions.append(deal.apply(Action(seat, do, amount=amount)))
    return positions


@given(rounds())
def test_gains_sum_to_zero_within_stacks_holds_and_what_the_buttons_said(positions):
    end = positions[-1]
    assert sum(end.gains) == 0
    for seat, (gain, hold) in enumerate(zip(end.gains, GAME.holds(positions[0]), strict=True)):
        assert abs(gain) <= end.stacks[seat] == hold
        view = end.view(seat)
        risk = (
            view.risk_of_bid(end.bids[seat])
            if seat == end.banker
            else view.risk_of_bet(end.bets[seat])
        )
        assert -gain <= risk <= hold


@pytest.mark.parametrize(
    ("owed", "stacks", "gains"),
    [
        ((0, 300, -40), (200, 200, 200), (-160, 200, -40)),
        ((0, 100, 50, -10), (20, 200, 200, 200), (-20, 20, 10, -10)),
        ((0, -100, -55, 10), (20, 200, 200, 200), (19, -19, -10, 10)),
    ],
)
def test_stacks_cut_the_payments(owed, stacks, gains):
    assert stakes.payments(owed, stacks, 0) == gains


@pytest.mark.parametrize(
    ("typed", "bid"),
    [
        *[("3", 3), (" ３ ", 3), ("x3", 3), ("×3", 3), ("3倍", 3), ("搶三倍", 3), ("两倍", 2)],
        *[("Bid 2", 2), ("max", 4), ("不搶", 0), ("不抢", 0), ("Pass", 0), ("0", 0)],
        *[("5", None), ("-1", None), ("1.5", None), ("", None), ("lots", None)],
    ],
)
def test_a_typed_bid(typed, bid):
    deal = begun([DECK[:5], DECK[5:10]])
    if bid is None:
        with pytest.raises(Refusal, match="out-of-range"):
            deal.apply(Action(0, "bid", amount=typed))
    else:
        assert deal.apply(Action(0, "bid", amount=typed)).bids[0] == bid


def test_the_computer_heeds_its_cards_and_the_bankers_bid():
    assert [odds.bid(cards(it)) for it in ("KS QS JS 9H", "2S 5H 5C 6D", "2S 3H 4C 9D")] == [
        4,
        1,
        0,
    ]
    fours = [tuple(DECK[at::13]) for at in range(13)] + [DECK[at : at + 4] for at in range(48)]
    fours += [DECK[at:52:9][:4] for at in range(24)] + [DECK[at:52:7][:4] for at in range(30)]
    assert {(odds.bet(it, 0), odds.bet(it, 4)) for it in fours} == {(5, 5), (5, 1), (1, 1)}


def test_the_released_record_opens_is_told_and_is_written_back_the_same():
    written = json.loads(FIXTURE.read_text("utf-8"))
    found = record.read(written)
    assert record.write(found.game, found.end(), found.shuffle) == written
    ((legal, told),) = replay([written], as_json=False, advise=False)
    assert legal
    assert "Grab the Bank" in told
    assert "Seat 0: bid" in told
    ((_, told),) = replay([{**written, "actions": []}], as_json=True, advise=True)
    advice = GAME.computer(found.start.view(0), Level.HARD)
    assert json.loads(told)["advice"] == {"seat": 0, "do": "bid", "amount": advice.amount}


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"mode": None}, "mode"),
        ({"mode": "classic"}, "mode"),
        ({"game": "redten"}, "mode"),
        ({"format": 1}, "banker"),
        ({"format": 4}, "format"),
        ({"lot": 60}, "lot"),
        ({"chips": [199, 800, 800]}, "chips"),
        ({"chips": [2001, 800, 800]}, "chips"),
    ],
)
def test_a_malformed_record_names_its_field(change, field):
    with pytest.raises(record.Malformed, match=f"^{field}"):
        record.read({**json.loads(FIXTURE.read_text("utf-8")), **change})
