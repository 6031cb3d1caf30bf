from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import Card, Suit
from engine.game import Opening
from engine.pinshi import hands
from engine.pinshi.bank import contenders, limits
from engine.pinshi.game import PinShi
from engine.pinshi.round import PinShiReason, Round
from engine.refusal import Refusal
from tests.support.cards import after, cards, shuffled

NO_TEN, TEN_3, TEN_8, DOUBLE = (
    "2S 5S 5H 6S 8S",
    "KS QS JS AS 2H",
    "KH QH JH 3H 5C",
    "KC QC 10C 4D 6D",
)


def test_the_counts_of_all_2_598_960_hands():
    values, specials = Counter(), Counter()
    for ranks in combinations_with_replacement(range(1, 14), 5):
        sizes = Counter(ranks).values()
        if max(sizes) > 4:
            continue
        # Suits matter only in a flush, so one hand stands for each set of ranks.
        flushes = 4 * (len(sizes) == 5)
        mixed = tuple(Card(rank, Suit(at % 4)) for at, rank in enumerate(ranks))
        suited = tuple(Card(rank, Suit.SPADES) for rank in ranks)
        for hand, ways in ((mixed, prod(comb(4, n) for n in sizes) - flushes), (suited, flushes)):
            values[hands.value(hand)] += ways
            specials[hands.special(hand)] += ways
    assert [values[value] for value in range(11)] == [
        *(872_128, 171_304, 168_096, 171_304, 168_096, 177_424),
        *(168_096, 171_304, 168_096, 171_304, 191_808),
    ]
    assert [specials[special] for special in hands.Special] == [8, 24, 392, 2040, 384, 624, 1980]


def test_the_threes_are_those_that_the_source_lists():
    listed = (
        "118 127 136 145 226 235 244 334 19T 28T 299 37T 389 46T 479 488 55T 569 578 668 677 TTT"
    )
    found = [
        "".join("123456789T"[rank - 1] for rank in three)
        for three in combinations_with_replacement(range(1, 11), 3)
        if hands.find_three(tuple(Card(rank, Suit.SPADES) for rank in three))
    ]
    assert sorted(found) == sorted(listed.split())


def test_the_sources_two_examples():
    assert hands.find_three(cards("3S 4S 7S 9S 9H")) == cards("4S 7S 9S")
    assert hands.value(cards(NO_TEN)) == 0


def played(banker, player):
    start = Round.begin((cards(banker), cards(player)), 10, (1000, 1000), 0, 100_000)
    return after(start, "1 bet 10, 0 show, 1 show")


@pytest.mark.parametrize(
    ("banker", "player", "gain", "moves"),
    [
        (TEN_3, NO_TEN, -10, False),
        (TEN_3, TEN_8, 20, False),
        (DOUBLE, TEN_8, -30, False),
        (TEN_8, DOUBLE, 30, True),
        (NO_TEN, TEN_3, 10, True),
        (NO_TEN, "2H 5C 5D 6H 8H", -10, True),
        (DOUBLE, "KD QD 10D 4H 6H", -30, False),
        ("KD QD 10D 4H 6H", DOUBLE, 30, True),
        ("2S 3S 4S 5S 6S", DOUBLE, 30, True),
    ],
)
def test_payouts_and_when_a_round_moves_the_bank(banker, player, gain, moves):
    deal = played(banker, player)
    assert deal.gains == (-gain, gain)
    assert deal.banker_changes == moves
    assert PinShi().settle(deal).heir == (None if moves else 0)


def test_prizes_come_from_one_pool_win_or_lose():
    assert played("2S 3S 4S 5S 6S", "KH KS KC KD QD").prizes == (20_000, 5_000)


@pytest.mark.parametrize(
    ("chips", "willing", "last", "lot", "banker"),
    [
        ([100, 300, 200], [1, 1, 1], None, 0, 1),
        ([300, 300, 200], [1, 1, 1], None, 1, 1),
        ([300, 300, 200], [1, 1, 1], None, 2, 0),
        ([60, 300, 200], [1, 1, 1], 0, 0, 0),
        ([59, 300, 200], [1, 1, 1], 0, 0, 1),
        ([100, 300, 200], [1, 0, 1], None, 0, 2),
        ([100, 300, 200], [1, 0, 1], 1, 0, 1),
        ([100, 300, 200], [0, 0, 0], None, 0, 1),
        ([30, 300, 200], [1, 0, 0], 0, 0, 0),
    ],
    ids=[
        "richest",
        "tie",
        "tie again",
        "stays",
        "short",
        "opted out",
        "not yet",
        "all out",
        "only one willing",
    ],
)
def test_who_banks(chips, willing, last, lot, banker):
    richest = contenders(chips, willing, 10, last)
    assert richest[lot % len(richest)] == banker


@pytest.mark.parametrize(
    ("chips", "expected"),
    [
        ([900, 3000, 1000], (0, 225, 75)),
        ([900, 8000, 600, 300], (0, 150, 100, 50)),
        ([9000, 30], (0, 10)),
        ([30, 30, 10**6], (0, 0, 9)),
    ],
)
def test_limits(chips, expected):
    assert limits(chips, 0) == expected


@given(st.lists(st.integers(30, 10**12), min_size=2, max_size=6), st.integers())
def test_every_loss_can_be_paid_from_what_is_held(chips, number):
    seats, game = len(chips), PinShi()
    opening = Opening(shuffled(number, seats, 5), 10, tuple(chips), ({},) * seats, (), 0, 0, number)
    deal = game.begin(opening)
    deal = after(deal, ",".join(f"{seat} bet max" for seat in deal.waiting))
    assert sum(deal.gains) == 0
    for gain, held, own in zip(deal.gains, game.holds(deal), chips, strict=True):
        assert -gain <= held <= own


@pytest.mark.parametrize(
    ("script", "foul"),
    [
        ("0 bet 10", PinShiReason.BANKER_BETS),
        ("1 bet 9", PinShiReason.OUT_OF_RANGE),
        ("1 bet 334", PinShiReason.OUT_OF_RANGE),
        ("1 bet 10.5", PinShiReason.NOT_AN_AMOUNT),
        ("1 bet 10, 1 bet 10", PinShiReason.ALREADY_BET),
        ("1 show 999", PinShiReason.STILL_BETTING),
        ("1 bet 10, 1 show, 1 show", PinShiReason.ALREADY_SHOWN),
        ("1 bet 10, 1 show kq", PinShiReason.NOT_THREE),
        ("1 bet 10, 1 show kq3", PinShiReason.WRONG_TOTAL),
    ],
)
def test_fouls(script, foul):
    start = Round.begin((cards(TEN_3), cards(TEN_8)), 10, (1000, 1000), 0, 0)
    assert start.view(1).hand == ()
    with pytest.raises(Refusal) as refusal:
        after(start, script)
    assert refusal.value.reason == foul
