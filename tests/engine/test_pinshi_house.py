"""Pin Shi's house rules: payments under every combination, the bank's succession, and records."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import bid as benchmark
from bot.cli.replay import replay
from engine import record
from engine.cards import DECK
from engine.game import Action, Opening
from engine.games import modes_of
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.round import BidRound
from engine.pinshi.mode import WILLING
from engine.pinshi.rules import Bank, Pay, Rules, Ties
from engine.pinshi.succession import Why, succession
from engine.shuffle import Shuffle, digest
from tests.support.cards import ROOT, cards

CLASSIC, BID = modes_of("pinshi").values()
EVERY_CHOICE = [
    dict(zip(("bank", "ties", "pay"), it, strict=True)) for it in product(Bank, Ties, Pay)
]
FIXTURE = ROOT / "tests" / "fixtures" / "records-3.jsonl"
RECORDS = list(map(json.loads, FIXTURE.read_text("utf-8").splitlines()))
SHUFFLE = Shuffle(digest("house rules"), "1")


def opening(hands, chips, base=10, lot=0, **more):
    return Opening(tuple(hands), base, tuple(chips), ({},) * len(chips), (), None, 0, lot, **more)


def played(game, start, boldness=(4,) * 6):
    """Each seat bids and bets by its ``boldness``, from 0 to 4, whatever its cards."""
    deal = game.begin(start)
    while deal.waiting:
        seat = deal.waiting[0]
        move, bold = game.timeout(deal.view(seat)), boldness[seat]
        if move.amount is not None:
            size = move.amount + bold if game is BID else ("min", "half", "max")[bold // 2]
            move = Action(seat, move.do, amount=size)
        deal = deal.apply(move)
    return deal


@st.composite
def tables(draw):
    """Half are dealt from few ranks, to meet ties and the top hands."""
    seats, base = draw(st.integers(2, 6)), draw(st.sampled_from([1, 7, 10**10]))
    pack = draw(st.sampled_from([DECK, [it for it in DECK if not 5 <= it.rank <= 9]]))
    deck = draw(st.randoms(use_true_random=True)).sample(pack, 5 * seats)
    chips = [draw(st.integers(20 * base, 250 * base)) for _ in range(seats)]
    dealt = [tuple(deck[at::seats]) for at in range(seats)]
    boldness = [draw(st.integers(0, 4)) for _ in range(seats)]
    return opening(dealt, chips, base, draw(st.integers(0, 59))), boldness


def in_force(game, *, computers):
    found = (game.in_force(it, computers=computers) for it in EVERY_CHOICE)
    return {game.variant(it): it for it in found}.values()


@pytest.mark.parametrize("game", [CLASSIC, BID], ids=["classic", "bid"])
@settings(max_examples=40)
@given(tables())
def test_nobody_loses_more_than_was_held_or_than_their_button_said(game, table):
    start, boldness = table
    assert len(in_force(game, computers=False)) == 9
    for rules in in_force(game, computers=False):
        end = played(game, replace(start, rules=rules), boldness)
        assert sum(end.gains) == 0
        holds = game.holds(game.begin(replace(start, rules=rules)))
        for seat, (gain, hold) in enumerate(zip(end.gains, holds, strict=True)):
            assert -gain <= hold <= start.chips[seat]
            if isinstance(end, BidRound):
                view, bid, bet = end.view(seat), end.bids[seat], end.bets[seat]
                assert -gain <= (view.risk_of_bet(bet) if bet else view.risk_of_bid(bid))


@pytest.mark.parametrize("game", [CLASSIC, BID], ids=["classic", "bid"])
@settings(max_examples=40)
@given(tables())
def test_with_a_computer_neither_side_of_the_bank_has_an_edge(game, table):
    """Swapping two hands swaps the payment, so play that is blind to the cards gains nothing."""
    start, boldness = table
    for rules in in_force(game, computers=True):
        end = played(game, replace(start, rules=rules), boldness)
        for seat in set(range(len(end.dealt))) - {end.banker}:
            dealt = list(end.dealt)
            dealt[seat], dealt[end.banker] = dealt[end.banker], dealt[seat]
            assert replace(end, dealt=tuple(dealt)).factor(seat) == -end.factor(seat)


@pytest.mark.parametrize("pay", Pay)
def test_the_computer_beats_the_baseline_and_blind_play_under_each_pay_table(pay):
    deals = benchmark.Deals(1500, seed=1, rules=Rules(pay=pay))
    computer, baseline = benchmark.computer(deals), benchmark.baseline(deals)
    assert deals.check(computer, 30)
    gain, interval = deals.gain(computer, baseline)
    assert gain - interval > 1.5
    for bid, bet in product((0, 4), (1, 5)):
        blind = benchmark.fixed("", 0 * baseline.bids + bid, 0 * baseline.bids + bet)
        assert deals.gain(blind, computer)[0] < 0


@pytest.fixture(scope="module")
def sample():
    rng = random.Random(1)
    return [tuple(rng.sample(DECK, 5)) for _ in range(6000)]


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(Ties.BANKER, Pay.GENTLE), Rules(Ties.DIAMONDS, Pay.CRAZY)]
)
def test_the_odds_are_what_the_rules_pay(sample, rules):
    four = cards("2S 5H 5C 6D")
    theirs = Counter(values.strength(it, rules) for it in sample)
    factors = Counter()
    for fifth in set(DECK) - set(four):
        own = values.strength((*four, fifth), rules)
        for other, count in theirs.items():
            lost, times = rules.beats_banker(other, own), rules.multipliers
            factors[-times[other.value] if lost else times[own.value]] += count
    wins, edge = odds.against(four, None, rules)
    won = sum(count for factor, count in factors.items() if factor > 0)
    mean = sum(factor * count for factor, count in factors.items()) / factors.total()
    assert wins == pytest.approx(won / factors.total(), abs=0.015)
    assert edge == pytest.approx(mean, abs=0.015 * rules.multipliers[10])


def test_the_bankers_ties_make_the_computer_bid_more_and_bet_less():
    fours = list(combinations(DECK[::3], 4))[::7]
    usual, bankers = Rules(), Rules(Ties.BANKER)
    assert sum(odds.bid(it, bankers) - odds.bid(it, usual) for it in fours) > 0
    assert sum(odds.bet(it, 0, bankers) - odds.bet(it, 0, usual) for it in fours) < 0


# Who banks

NO_TEN, TEN_3, TEN_9 = "2S 5H 5C 6D 8S", "KS QS JS AS 2H", "9C 9H 2C 4H 5D"
CLUB_DOUBLE, DIAMOND_DOUBLE = "KC QC JC 3D 7D", "KD QD JD 4C 6C"


def next_bank(rule, hands, banker, seats=None, ties="clubs", unwilling=(), silent=(), short=()):
    """``seats`` gives, for each of the next round's, where its player sat in the last."""
    last = CLASSIC.begin(opening(map(cards, hands), [1000] * len(hands), rules={"ties": ties}))
    last = replace(last, banker=banker)
    seats = tuple(range(len(hands))) if seats is None else seats
    places = range(len(seats))
    start = replace(
        opening((), [30 if at in short else 1000 + at for at in places]),
        choices=tuple({WILLING: 0} if at in unwilling else {} for at in places),
        silent=tuple(at in silent for at in places),
        rules={"bank": rule},
        last=last,
        last_seats=seats,
    )
    return succession(start)


PLAIN = [NO_TEN, TEN_3, TEN_9, "AH AC AD 3S 6S"]
DOUBLES = [NO_TEN, TEN_3, DIAMOND_DOUBLE, CLUB_DOUBLE]


@pytest.mark.parametrize(
    ("rule", "hands", "banker", "table", "seat", "why"),
    [
        ("turn", PLAIN, 0, {}, 1, Why.TURN),
        ("turn", PLAIN, 3, {}, 0, Why.TURN),
        ("turn", DOUBLES, 0, {}, 1, Why.TURN),
        ("turn", PLAIN, 0, {"unwilling": [1]}, 2, Why.TURN),
        ("turn", PLAIN, 0, {"silent": [1], "short": [2]}, 3, Why.TURN),
        ("turn", PLAIN, 2, {"unwilling": [0, 1, 3]}, 2, Why.ALONE),
        ("turn", PLAIN, 1, {"seats": (0, 2, 3)}, 1, Why.TURN),
        ("turn", PLAIN, 0, {"seats": (1, 2, 3)}, 0, Why.TURN),
        ("turn", PLAIN, 3, {"seats": (0, 1, 2)}, 0, Why.TURN),
        ("turn", PLAIN, 2, {"seats": (2, 3, None)}, 1, Why.TURN),
        ("turn", PLAIN, 3, {"seats": (0, 1, 2, 3, None)}, 4, Why.TURN),
        ("turn", PLAIN, 0, {"unwilling": [0, 1], "short": [2], "silent": [3]}, 2, Why.TRADITION),
        ("turn", PLAIN, 0, {"unwilling": range(4)}, 3, Why.TRADITION),
        ("double_ten", PLAIN, 0, {}, 0, Why.STAYS),
        ("double_ten", PLAIN, 2, {"seats": (1, 2, 3)}, 1, Why.STAYS),
        ("double_ten", PLAIN, 0, {"short": [0]}, 1, Why.GIVEN_UP),
        ("double_ten", PLAIN, 1, {"unwilling": [1, 2]}, 3, Why.GIVEN_UP),
        ("double_ten", PLAIN, 1, {"seats": (0, 2, 3)}, 1, Why.GIVEN_UP),
        ("double_ten", DOUBLES, 0, {}, 3, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 0, {"ties": "diamonds"}, 2, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 0, {"ties": "banker"}, 3, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 0, {"unwilling": [3]}, 2, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 0, {"seats": (1, 3)}, 1, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 0, {"silent": [2, 3]}, 0, Why.UNCLAIMED),
        ("double_ten", DOUBLES, 2, {}, 3, Why.DOUBLE_TEN),
        ("double_ten", DOUBLES, 2, {"ties": "banker"}, 2, Why.STAYS),
        ("double_ten", DOUBLES, 3, {}, 3, Why.STAYS),
        ("richest", PLAIN, 0, {}, 3, Why.TRADITION),
    ],
)
def test_who_banks_next(rule, hands, banker, table, seat, why):
    assert next_bank(rule, hands, banker, **table) == ([seat], why)


@pytest.mark.parametrize("rule", ["turn", "double_ten"])
def test_a_lot_gives_the_first_bank_to_any_who_can_take_it(rule):
    start = opening(SHUFFLE.hands(4, 5), (9000, 89, 90, 500), rules={"bank": rule})
    bankers = Counter(CLASSIC.begin(replace(start, lot=lot)).banker for lot in range(stakes.LOTS))
    assert bankers == {0: 20, 2: 20, 3: 20}


# Records


@pytest.mark.parametrize(("game", "lowest"), [(CLASSIC, 1), (BID, 2)], ids=["classic", "bid"])
def test_a_record_has_the_lowest_format_that_can_judge_it(game, lowest):
    for chosen in EVERY_CHOICE:
        rules = game.in_force(chosen, computers=False)
        start = opening(SHUFFLE.hands(3, 5), (2000, 800, 900), lot=SHUFFLE.lot, rules=rules)
        end = played(game, start)
        written = json.loads(json.dumps(record.write(game, end, SHUFFLE)))
        judged = {rule: choice for rule, choice in rules.items() if rule != "bank"}
        assert (written["format"], written.get("rules")) == (
            (3, judged) if judged else (lowest, None)
        )
        assert ("mode" in written) == (written["format"] > 1)
        assert record.read(written).end() == end


@pytest.mark.parametrize(
    ("written", "gains", "rule"),
    list(
        zip(
            RECORDS,
            [(-40, -60, 100), (-40, -60, 100), (-760, 800, -40), (-80, -80, 160)],
            ["Banker wins ties", "K♦ > K♣", "Double Ten ×10", "Ten-9 pays ×2"],
            strict=True,
        )
    ),
)
def test_the_released_records_open_are_told_and_are_written_back_the_same(written, gains, rule):
    found = record.read(written)
    assert found.end().gains == gains
    assert record.write(found.game, found.end(), found.shuffle) == written
    ((legal, told),) = replay([written], as_json=False, advise=False)
    assert legal
    assert rule in told


@pytest.mark.parametrize("written", RECORDS)
def test_an_older_reader_refuses_what_it_would_misjudge(written, monkeypatch):
    gains, lowest = record.read(written).end().gains, record.read(written).game.record_formats[0]
    monkeypatch.setattr(record, "FORMATS", (1, 2))
    with pytest.raises(record.Malformed, match="unknown format 3"):
        record.read(written)
    assert record.read({**written, "format": lowest}).end().gains != gains


def test_advice_follows_the_records_rules():
    def advice(four, rules):
        spare = [it for it in DECK if it not in four]
        deal = BID.begin(opening([(*four, spare[0]), spare[1:6]], (2000, 2000), rules=rules))
        written = {**record.write(BID, deal, SHUFFLE), "shuffle": None}
        ((_, told),) = replay([written], as_json=True, advise=True)
        return json.loads(told)["advice"]["amount"]

    four = cards("2S 5H 5C 6D")
    assert [advice(four, it) for it in ({}, {"ties": "banker"}, {"pay": "crazy"})] == [1, 4, 0]
