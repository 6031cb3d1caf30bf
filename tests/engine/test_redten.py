from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import codes
from engine.game import Action
from engine.redten.completion import complete
from engine.redten.deal import RedTenDeal, RedTenReason
from engine.redten.plays import Kind, classify, plays_in
from engine.redten.scoring import score
from engine.refusal import Refusal
from tests.support.cards import ALL_READY, after, cards, endgame, shuffled


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("10H", Kind.SINGLE),
        ("10H 10S", Kind.PAIR),
        ("10H 10D", Kind.RED_TENS),
        ("10H 10D 10S", Kind.THREE_BOMB),
        ("10H 10D 10S 10C", Kind.FOUR_BOMB),
        ("9S 10H JC", Kind.STRAIGHT),
        ("QS KS AS", Kind.STRAIGHT),
        ("KS AS 2S", None),
        ("AS 2S 3S", None),
        ("3S 4S", None),
        ("3S 3H 4S 5S", None),
        ("9S 10H 10D JC", None),
    ],
)
def test_what_makes_a_play(text, kind):
    play = classify(cards(text))
    assert (play and play.kind) == kind


@pytest.mark.parametrize(
    "chain",
    [
        "3S, 9S, 10S, JS, KS, AS, 2S, 10H, 3S 3H 3C, 2S 2H 2C, 3S 3H 3C 3D, 10H 10D",
        "3S 3H, 9S 9H, 10H 10S, JS JH, 2S 2H, 3S 3H 3C, 10H 10D 10S, JS JH JC",
        "3S 4S 5S, 8S 9S 10H, QS KS AS, 3S 3H 3C, 2S 2H 2C 2D, 10H 10D",
    ],
)
def test_each_play_beats_those_before_it(chain):
    for low, high in combinations([classify(cards(it)) for it in chain.split(",")], 2):
        assert high.beats(low)
        assert not low.beats(high)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("10H", "10D"),
        ("5S", "5H"),
        ("3S 4S 5S", "4H 5H 6H 7H"),
        ("2S", "3S 3H"),
        ("8S 9S 10H", "8H 9H 10S"),
    ],
)
def test_neither_beats_the_other(one, other):
    one, other = classify(cards(one)), classify(cards(other))
    assert not one.beats(other)
    assert not other.beats(one)


@pytest.mark.parametrize("number", range(6))
def test_the_listed_plays_are_all_the_plays(number):
    hand = shuffled(number)[0]
    subsets = (chosen for size in range(1, 14) for chosen in combinations(hand, size))
    expected = {play.strength for play in map(classify, subsets) if play}
    assert [play.strength for play in plays_in(hand)] == sorted(expected)


# Every worked example of the source text, at its base of 10.
@pytest.mark.parametrize(
    ("order", "hidden", "revealed"),
    [
        ("RRBB", (20, -20), (40, -40)),
        ("RBRB", (10, -10), (20, -20)),
        ("RBBR", (0, 0), (0, 0)),
        ("BRRB", (0, 0), (0, 0)),
        ("BRBR", (-10, 10), (-40, 40)),
        ("BBRR", (-20, 20), (-80, 80)),
        ("RBBB", (90, -30), (180, -60)),
        ("BRBB", (0, 0), (0, 0)),
        ("BBRB", (0, 0), (0, 0)),
        ("BBBR", (-90, 30), (-360, 120)),
    ],
)
def test_scoring(order, hidden, revealed):
    reds = {seat for seat, side in enumerate(order) if side == "R"}
    for shown, (red, black) in ((False, hidden), (True, revealed)):
        gains = [10 * stakes for stakes in score(range(4), reds, revealed=shown)]
        assert gains == [red if side == "R" else black for side in order]


def pairs():
    return endgame("10H", "3S 4S", "10D 5S", "6S 7S")


def test_a_reveal_asks_the_others_afresh_and_alone_scores_as_hidden():
    deal = after(pairs(), "1 ready, 2 ready, 0 reveal")
    assert deal.waiting == (1, 2, 3)
    assert after(deal, "2 reveal").waiting == (0,)
    assert after(deal, "2 reveal").revealed
    assert not after(deal, "1 ready, 2 ready, 3 ready").revealed


def test_a_lone_reveal_starts_play_at_once():
    deal = after(endgame("10H 10D", "3S", "4S", "5S"), "0 reveal, 0 play r10 r10")
    assert deal.gains == (180, -60, -60, -60)


@pytest.mark.parametrize(
    ("script", "foul"),
    [
        ("1 reveal", RedTenReason.NO_RED_TEN),
        ("1 ready, 1 ready", RedTenReason.ANSWERED),
        ("0 play 10H", RedTenReason.STILL_ASKING),
        (ALL_READY + "0 reveal", RedTenReason.ASKING_OVER),
        (ALL_READY + "0 pass", RedTenReason.MUST_LEAD),
        (ALL_READY + "1 play 3", RedTenReason.NOT_YOUR_TURN),
        (ALL_READY + "0 play 10, 1 play 34", RedTenReason.NOT_A_PLAY),
        (ALL_READY + "0 play 10, 1 pass, 2 play 10", RedTenReason.TOO_WEAK),
    ],
)
def test_fouls(script, foul):
    with pytest.raises(Refusal) as refusal:
        after(pairs(), script)
    assert refusal.value.reason == foul


@pytest.mark.parametrize(
    ("answers", "leader"),
    [(ALL_READY, 1), ("0 reveal, 2 reveal,", 2), ("2 reveal, 0 ready, 1 ready, 3 ready,", 2)],
    ids=["hidden", "both shown", "one shown and one played"],
)
def test_who_takes_the_lead_from_a_player_who_is_out(answers, leader):
    assert after(pairs(), answers + "0 play 10, 1 pass, 2 pass, 3 pass").waiting == (leader,)


def test_among_three_blacks_the_lead_skips_the_lone_red():
    deal = endgame("2S", "10H 10D 3S", "4S 5S", "6S 7S")
    assert after(deal, "1 reveal, 0 play 2, 1 pass, 2 pass, 3 pass").waiting == (2,)


def test_passing_does_not_bar_a_player_from_the_trick():
    deal = endgame("3S 10H", "KS 4S", "5S 10D", "6S 7S")
    deal = after(deal, ALL_READY + "0 play 3, 1 pass, 2 play 5, 3 pass, 0 pass, 1 play k")
    assert deal.top.seat == 1


@given(st.integers(), st.randoms(use_true_random=False))
def test_any_legal_deal_ends_with_no_chip_made_and_no_loss_beyond_the_hold(number, rng):
    deal = RedTenDeal.begin(shuffled(number), base=1)
    while deal.waiting:
        view = deal.view(rng.choice(deal.waiting))
        options = [Action(view.me, "play", play.cards) for play in view.plays]
        options += [Action(view.me, "pass")] * bool(view.top)
        options += [Action(view.me, "ready")] * view.asking
        deal = deal.apply(rng.choice(options + [Action(view.me, "reveal")] * view.may_reveal))
    assert sum(deal.gains) == 0
    assert min(deal.gains) >= -36


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("3", ["3S", "3S 3H", "3S 4S 5S"]),
        ("h3", ["3H", "3S 3H", "3H 4S 5S"]),
        ("3-", ["3S", "3S 3H", "3S 4S 5S"]),
        ("45", ["3S 4S 5S"]),
        ("1", ["10S", "10H", "10S 10H"]),
        ("紅10", ["10H", "10S 10H"]),
        ("k", []),
        ("pass", []),
    ],
)
def test_completion_narrows_by_what_is_typed(typed, offered):
    deal = after(endgame("3S 3H 4S 5S 10S 10H", "10D", "6S", "7S"), ALL_READY)
    assert [" ".join(codes(play.cards)) for play in complete(deal.view(0), typed)] == offered
    assert complete(deal.view(1), "") == []
