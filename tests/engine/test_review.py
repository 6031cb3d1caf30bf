"""What a move costs, and the moves that the review marks."""

import random
from dataclasses import replace
from statistics import fmean

import pytest

from engine import accuracy
from engine.game import Action, Level
from engine.redten import costs
from engine.redten.computer import baseline, endings, hard, planner
from engine.redten.costs import Mistake
from engine.redten.deal import Do, RedTenDeal
from engine.redten.review import WORTH_MARKING, review
from tests.engine.test_reasons import with_unseen_cards_swapped
from tests.support.cards import shuffled

DEALS = 40


def positions_of(number, choose):
    """``choose`` plays seat 0, and the hard computer the rest."""
    positions = [deal := RedTenDeal.begin(shuffled(number), 10)]
    while deal.waiting:
        view = deal.view(deal.waiting[0])
        positions.append(deal := deal.apply((hard.choose if view.seat else choose)(view)))
    return positions


def moves_of(positions, seat=0):
    """Each of the seat's moves: its number, the deal before it, the action and its cost."""
    for number, (before, made) in enumerate(zip(positions, positions[-1].actions, strict=False), 1):
        if made.seat == seat:
            yield number, before, made, costs.cost(before.view(seat), made)


@pytest.fixture(scope="module")
def easy():
    return [positions_of(number, baseline.choose) for number in range(DEALS)]


def test_forced_moves_and_the_computers_own_are_free_and_none_is_negative(easy):
    kinds = set()
    for positions in easy:
        for _, before, made, cost in moves_of(positions):
            view = before.view(0)
            assert cost.thousandths >= 0
            assert bool(cost.mistake) == bool(cost.thousandths)
            assert not cost.thousandths or (hard.has_choice(view) and made != hard.choose(view))
            kinds.add(cost.mistake)
    assert not any(cost.thousandths for it in easy[:8] for *_, cost in moves_of(it, seat=1))
    assert kinds >= {*Mistake} - {Mistake.REVEALED, Mistake.BEAT_PARTNER}


def test_a_cost_depends_on_no_hidden_card_and_no_stake(easy):
    chance = random.Random(1)
    for positions in easy[:10]:
        for _, before, made, cost in moves_of(positions):
            other = replace(with_unseen_cards_swapped(before, 0, chance), base=7)
            assert other.over or costs.cost(other.view(0), made) == cost


def test_suits_alone_cost_nothing(easy):
    tried = 0
    for _, before, _, _ in (it for positions in easy[:10] for it in moves_of(positions)):
        advice = hard.choose(view := before.view(0))
        if len(advice.cards or ()) == 1 and advice.cards[0].rank != 10:
            twin = [card for card in view.hand if card.rank == advice.cards[0].rank][-1]
            tried += twin != advice.cards[0]
            assert costs.cost(view, Action(0, Do.PLAY, (twin,))).thousandths == 0
    assert tried


def test_in_a_solved_ending_a_move_that_is_as_good_is_free_and_a_losing_one_is_not(easy):
    found = {True: [], False: []}
    for deal in (it for positions in easy for it in positions[-8:-1]):
        view = deal.view(deal.turn)
        if hard.has_choice(view) and (solved := endings.outcomes(view)):
            best = max(solved.values(), key=sum)
            for move, results in solved.items():
                made = Action(view.me, Do.PLAY, move.cards) if move else Action(view.me, Do.PASS)
                if results == best or all(a < b for a, b in zip(results, best, strict=True)):
                    found[results == best].append(costs.cost(view, made).thousandths)
    assert set(found[True]) == {0}
    assert min(found[False]) > 0


def test_the_computers_accuracy_is_near_what_the_players_page_says(easy):
    medium = [positions_of(number, planner.choose) for number in range(DEALS)]
    for level, deals in ((Level.EASY, easy), (Level.MEDIUM, medium)):
        spent = [sum(cost.thousandths for *_, cost in moves_of(it)) for it in deals]
        assert abs(accuracy.of(spent) - accuracy.OF_COMPUTERS[level]) < accuracy.margin(spent)


def test_the_review_marks_the_three_costliest_moves_that_matter(easy):
    counts = []
    for positions in easy[:15]:
        own = {number: cost.thousandths for number, *_, cost in moves_of(positions)}
        marks = review(positions, own)
        worth = sorted((it for it in own.values() if it >= WORTH_MARKING), reverse=True)
        assert [it.thousandths for it in marks] == worth[:3]
        for move, advice, thousandths, _ in marks:
            assert (advice, thousandths) == (hard.choose(positions[move - 1].view(0)), own[move])
        assert review(positions, []) == []
        counts.append(len(worth))
    assert max(counts) > 3 > fmean(counts) / 2


def test_accuracy_is_over_the_last_fifty_deals_from_the_fifteenth():
    assert (accuracy.of([0]), accuracy.of([250, 750]), accuracy.of([9000])) == (100, 80, 0)
    assert accuracy.course([1000] * 14) == []
    course = accuracy.course([1000] * 15 + [0] * 50)
    assert (len(course), course[0], course[-2], course[-1]) == (51, 60, pytest.approx(99.2), 100)
    assert accuracy.margin([0, 1000] * 8) == pytest.approx(10.3, abs=0.1)
