"""The review marks a move only where playing on shows that it cost something."""

import pytest

from engine.game import Action
from engine.redten import reasons
from engine.redten.computer import baseline, hard, planner
from engine.redten.deal import Do, RedTenDeal
from engine.redten.review import review
from tests.support.cards import ALL_READY, after, endgame, shuffled

BASE = 10


def positions_of(deal, choose):
    """``choose`` plays seat 0, and the hard computer the rest."""
    positions = [deal]
    while deal.waiting:
        view = deal.view(deal.waiting[0])
        positions.append(deal := deal.apply((hard.choose if view.seat else choose)(view)))
    return positions


def played_on(deal, action):
    return positions_of(deal.apply(action), hard.choose)[-1].gains[action.seat]


def test_a_mark_has_the_seats_own_advice_and_the_cost_of_playing_on():
    marked = 0
    for number in range(4):
        positions = positions_of(RedTenDeal.begin(shuffled(number), BASE), baseline.choose)
        marks = review(positions, [0])
        for move, advice, cost, _ in marks:
            before, made = positions[move - 1], positions[move].actions[-1]
            assert made.seat == 0
            assert advice == hard.choose(before.view(0))
            assert played_on(before, advice) - played_on(before, made) == cost * BASE > 0
            assert played_on(before, advice) > positions[-1].gains[0]
        marked += len(marks)
        assert review(positions, [1]) == []
    assert marked


@pytest.fixture
def careless():
    """Seat 0 plays its weakest single whenever it can."""

    def choose(view):
        return Action(0, Do.PLAY, view.plays[0].cards) if view.plays else baseline.choose(view)

    return positions_of(RedTenDeal.begin(shuffled(1), BASE), choose)


@pytest.fixture
def advice_gains(monkeypatch):
    """Sets the stakes that the advice ends on, by position and player. Other moves end on −99."""

    def set_to(stakes):
        def gain(players, deal, action):
            advised = action == hard.choose(deal.view(action.seat))
            return BASE * (stakes(deal, players._choose) if advised else -99)

        monkeypatch.setattr("engine.redten.review._Players.gain", gain)

    return set_to


def test_only_the_three_largest_are_kept(careless, advice_gains, monkeypatch):
    advice_gains(lambda deal, _: 50 + deal.step)
    costs = [it.cost for it in review(careless, [0])]
    monkeypatch.setattr("engine.redten.review.MOST_MARKS", 99)
    every = [it.cost for it in review(careless, [0])]
    assert len(every) > 3
    assert costs == sorted(every, reverse=True)[:3]


def test_nothing_is_marked_for_someone_who_did_as_well_in_the_end(careless, advice_gains):
    advice_gains(lambda *_: careless[-1].gains[0] // BASE)
    assert review(careless, [0]) == []


def test_a_taught_move_must_cost_with_plainer_players_too(careless, advice_gains, monkeypatch):
    monkeypatch.setattr("engine.redten.computer.endings.outcomes", lambda _: None)
    advice_gains(lambda _, player: -99 if player is planner.choose else 50)
    assert review(careless, [0])
    monkeypatch.setattr(reasons, "by_the_book", lambda *_: True)
    assert review(careless, [0]) == []
    advice_gains(lambda *_: 50)
    assert review(careless, [0])


@pytest.mark.parametrize(("answers", "taught"), [("0 reveal, 1 reveal,", True), (ALL_READY, False)])
def test_passing_on_a_known_partner_is_taught(answers, taught, monkeypatch):
    monkeypatch.setattr("engine.redten.computer.endings.outcomes", lambda _: None)
    deal = after(endgame("3S 10H", "5S 10D", "6S", "7S"), f"{answers} 0 play 3S")
    assert reasons.by_the_book(deal.view(1), Action(1, Do.PASS)) == taught


def test_suits_alone_make_no_difference(advice_gains):
    def other_suit(view):
        advice = hard.choose(view)
        if advice.do != Do.PLAY or len(advice.cards) > 1 or advice.cards[0].rank == 10:
            return advice
        twins = [card for card in view.hand if card.rank == advice.cards[0].rank]
        return Action(0, Do.PLAY, (twins[-1],))

    advice_gains(lambda *_: 50)
    for number in range(3):
        assert review(positions_of(RedTenDeal.begin(shuffled(number), BASE), other_suit), [0]) == []
