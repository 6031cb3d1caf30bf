"""The hard computer's search and manners."""

import random
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from engine.cards import DECK, Card
from engine.game import Action, Level
from engine.redten.computer import endings, hard, network
from engine.redten.deal import RedTenDeal
from engine.redten.game import RedTen
from engine.redten.plays import RED_TENS, SOLO_HEIGHT, classify, in_order
from engine.redten.view import Turn
from tests.support.cards import ALL_READY, after, cards, endgame


def ending(hands, tens=(0, 1), *, leader=0, showing=()):
    """The rest of the deck has been played. ``tens`` were dealt the red tens that nobody holds."""
    held = {card for hand in hands for card in hand}
    dealt = [list(hand) for hand in hands]
    for seat, ten in zip(tens, RED_TENS, strict=True):
        dealt[seat] += [ten] if ten not in held else []
    deal = RedTenDeal.begin(tuple(map(tuple, dealt)), 1, leader)
    return replace(
        deal,
        hands=tuple(map(in_order, hands)),
        unanswered=frozenset(),
        showing=deal.reds.intersection(showing),
        history=tuple(Turn(0, classify([it]), None) for it in DECK if it not in held),
    )


def act(deal, play):
    return deal.apply(Action(deal.turn, "play", play.cards) if play else Action(deal.turn, "pass"))


def choices(seed, count, size):
    """Views with a choice, reached at random. Near ranks make straights, sets and red tens meet."""
    dice = random.Random(seed)
    while count:
        ranks = dice.choice([range(1, 14), range(8, 13), range(9, 12)])
        held = dice.sample([it for it in DECK if it.rank in ranks], size + 2)
        cuts = [0, *sorted(dice.sample(range(1, len(held)), 3)), len(held)]
        hands = [held[cuts[at] : cuts[at + 1]] for at in range(4)]
        tens, showing = dice.choices(range(4), k=2), dice.sample(range(4), dice.randrange(5))
        deal = ending(hands, tens, leader=dice.randrange(4), showing=showing)
        while deal.waiting and sum(map(len, deal.hands)) > size:
            deal = act(deal, dice.choice(endings.options(deal.view(deal.turn))))
        if deal.waiting and len(endings.options(deal.view(deal.turn))) > 1:
            count -= 1
            yield deal


def look_alikes(deal):
    """Every deal that gives the seat to play the same view, suits apart."""
    others = [at for at in range(4) if at != deal.turn]
    seen, view = set(), deal.view(deal.turn)
    for order in permutations(card for at in others for card in deal.hands[at]):
        spare, hands = iter(order), list(deal.hands)
        for at in others:
            hands[at] = in_order(next(spare) for _ in deal.hands[at])
        if (key := tuple(hands)) in seen:
            continue
        seen.add(key)
        dealt = tuple((*{*deal.dealt[at]} - {*deal.hands[at]}, *hands[at]) for at in range(4))
        reds = frozenset(at for at in range(4) if {*dealt[at]} & {*RED_TENS})
        if (alike := replace(deal, hands=key, dealt=dealt, reds=reds)).view(deal.turn) == view:
            yield alike


def perfectly(deal, seat, known):
    key = deal.hands, deal.reds, deal.turn, deal.top and deal.top[:2], deal.passed, deal.order
    if deal.over:
        return deal.gains[seat]
    if key not in known:
        best = max if (deal.turn in deal.reds) == (seat in deal.reds) else min
        moves = endings.options(deal.view(deal.turn))
        known[key] = best(perfectly(act(deal, it), seat, known) for it in moves)
    return known[key]


def test_every_lie_is_solved_as_the_real_rules_would_play_it():
    for deal in choices(1, 30, 6):
        solved, known = endings.outcomes(deal.view(deal.turn)), {}
        by_lie = {
            tuple(tuple(map(SOLO_HEIGHT.get, hand)) for hand in alike.hands): alike
            for alike in look_alikes(deal)
        }
        expected = [
            tuple(perfectly(act(alike, move), deal.turn, known) for move in solved)
            for alike in by_lie.values()
        ]
        assert sorted(zip(*solved.values(), strict=True)) == sorted(expected)


@pytest.mark.parametrize(("allowance", "proof"), [(0, 0), (endings.ALLOWANCE, endings.PROOF)])
def test_no_move_is_made_that_another_surpasses(monkeypatch, allowance, proof):
    monkeypatch.setattr(endings, "ALLOWANCE", allowance)
    monkeypatch.setattr(endings, "PROOF", proof)

    def surpassed(view, action):
        solved = endings.outcomes(view)
        own = solved[classify(action.cards) if action.cards else None]
        return any(it != own and tuple(map(max, it, own)) == it for it in solved.values())

    views = [deal.view(deal.turn) for deal in choices(2, 40, 10)]
    assert any(surpassed(view, network.choose(view)) for view in views)
    assert not any(surpassed(view, RedTen().computer(view, Level.HARD)) for view in views)


@pytest.mark.parametrize(
    ("hands", "tens", "script"),
    [
        ("AS|4S 6S 8S 2S|3S 7S QS|5S JS KS", (2, 2), "3 play 5"),  # Passing is never worse.
        ("8S 9S|5S 2S|QS KS AS|3S 4S 10S JS", (0, 3), "3 play 3"),  # The 8 and the 9 are alike.
    ],
)
def test_the_hardest_endings_take_few_plays(hands, tens, script):
    view = after(ending(list(map(cards, hands.split("|"))), tens, leader=3), script).view(0)
    search, moves = endings.Ending.of(view), endings.options(view)
    search.unsurpassed(moves[0], moves)
    assert search._solver.tried < 2 * endings.PROOF


@pytest.mark.parametrize(
    ("hand", "distinct"),
    [("3S 4S 9S", 2), ("3S 4S 4H", 3), ("3S 4S 5S 6S", 7), ("9S 10S 10H", 4), ("3S 4S 8S 9S", 3)],
)
def test_moves_are_taken_to_be_alike_only_if_they_are(monkeypatch, hand, distinct):
    view = ending(list(map(cards, [hand, "8H", "KS 2S", "AS"])), (0, 2)).view(0)
    assert len({*endings.Ending.of(view)._numbers.values()}) == distinct
    merged = endings.outcomes.__wrapped__(view)
    monkeypatch.setattr(endings.Ending, "_twin", lambda _, move: move)
    assert merged == endings.outcomes.__wrapped__(view)


def test_a_sampled_move_depends_on_neither_suits_nor_earlier_searches():
    def twin(card):
        return card if card in RED_TENS else Card(card.rank, suits[card.suit])

    spades, hearts, clubs, diamonds = (it.suit for it in cards("3S 3H 3C 3D"))
    suits = {spades: clubs, clubs: spades, hearts: diamonds, diamonds: hearts}
    dice = random.Random(3)
    for _ in range(10):
        held = dice.sample(DECK, 14)
        hands = [held[at::4] for at in range(4)]
        view, other = (ending(it).view(0) for it in (hands, [list(map(twin, h)) for h in hands]))
        first, second, again = (hard.choose(it).cards for it in (view, other, view))
        assert first == again
        assert classify(first).strength == classify(second).strength


def rate(monkeypatch, ratings):
    """``ratings`` is given the number of moves."""

    def judge(_view, moves):
        return network.Judgement(None, None, np.array(ratings(len(moves))))

    monkeypatch.setattr(network, "judge", judge)


def prefer_the_last_move(monkeypatch, by):
    """That is a pass, or else the strongest play."""
    rate(monkeypatch, lambda count: [0] * (count - 1) + [by])


def test_it_feeds_a_partner_who_is_next_with_one_card(monkeypatch):
    prefer_the_last_move(monkeypatch, 5)
    hands = "3S 5S 5H KC", "9S", "4S 4H 6H 7H JS QS KS", "3H 4C 8H 9H JH QH KH"
    partner, rival = (ending(list(map(cards, hands)), tens).view(0) for tens in [(0, 1), (0, 2)])
    assert hard.choose(partner).cards == cards("3S")
    assert hard.choose(rival).cards == cards("5S 5H")


@pytest.mark.parametrize(
    ("tens", "by", "do"), [((0, 3), 5, "play"), ((0, 3), 9, "pass"), ((0, 0), 9, "play")]
)
def test_early_on_it_stays_in_only_for_a_partner_and_when_sure(monkeypatch, tens, by, do):
    prefer_the_last_move(monkeypatch, by)
    hands = "2S", "3S 5S 5H 9S AS AH", "4S 4H 6H 7H JS QS KS", "3H 4C 8H 9H JH QH KH"
    deal = after(ending(list(map(cards, hands)), tens, leader=3), "3 play 3")
    assert hard.choose(deal.view(0)).do == do


def test_early_on_it_does_not_break_up_its_last_play(monkeypatch):
    rate(monkeypatch, lambda count: -20 * np.arange(count))
    hands = "2S 2H 2C", "3S 5S 5H 9S AS AH", "4S 4H 6H 7H JS QS KS", "3H 4C 8H 9H JH QH KH"
    assert len(hard.choose(ending(list(map(cards, hands))).view(0)).cards) == 3


def test_in_an_ending_it_goes_out_where_staying_in_gains_nothing(monkeypatch):
    prefer_the_last_move(monkeypatch, 20)
    ties = 0
    for deal in choices(4, 80, 6):
        view = deal.view(deal.turn)
        if (out := classify(view.hand)) in view.plays:
            solved = endings.outcomes(view)
            if solved[out] == tuple(map(max, *solved.values())):
                assert hard.choose(view).cards == out.cards
                ties += solved[out] == solved.get(None)
    assert ties


def test_a_deal_of_part_of_the_deck_is_played_but_not_solved():
    view = after(endgame("3S 4S", "10H 10D", "5S", "6S"), ALL_READY).view(0)
    assert endings.outcomes(view) is None
    assert hard.choose(view) == network.choose(view)
