from dataclasses import replace
from importlib.resources import files
from itertools import permutations

import numpy as np
import pytest

from benchmarks import match
from bot.cli.replay import judge
from engine.cards import DECK
from engine.game import Action, Level
from engine.record import Record
from engine.redten.computer import baseline, features, moves, network
from engine.redten.deal import RedTenDeal
from engine.redten.game import RedTen
from tests.support.cards import ALL_READY, after, cards, endgame, filled, shuffled
from training.arena import Arena
from training.features import move_features, position_features


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("3S 3H 3C 4S 5S 10H", "3S 4S 5S"),
        ("3S 3H 5S 10H", "3S 3H"),
        ("10H KS", "KS"),
        ("10H JS QS", "10H JS QS"),
        ("8S 9S 10S 10H", "8S 9S 10S"),
    ],
)
def test_the_baseline_leads_the_longest_play_from_its_lowest_card(hand, lead):
    deal = after(endgame(hand, "10D", "2S", "2H"), ALL_READY)
    assert baseline.choose(deal.view(0)).cards == cards(lead)


def test_the_baseline_passes_only_on_a_partner_that_it_knows():
    start = endgame("3S 10H", "4S 10D", "5S", "6S")
    hidden = after(start, ALL_READY + "0 play 3")
    shown = after(start, "0 reveal, 1 ready, 2 ready, 3 ready, 0 play 3")
    assert baseline.choose(hidden.view(1)).do == "play"
    assert baseline.choose(shown.view(1)).do == "pass"


def test_each_level_beats_the_one_below():
    easy, medium, hard = map(match.player, Level)
    assert np.mean(match.play(RedTen().timeout, easy, 30).gains) < -0.5
    assert np.mean(match.play(medium, easy, 60).gains) > 0.2
    assert np.mean(match.play(hard, medium, 60).gains) > 0.1


def test_the_hard_level_reveals_a_sure_win_but_not_a_weak_hand():
    strong = "10H 10D 2S 2H 2C 2D AS AH AC KS KH KC QS"
    weak = "10H 10D 3S 3H 4S 4H 6S 6H 7S 9S JS KS KH"
    for hand, do in ((strong, "reveal"), (weak, "ready")):
        view = RedTenDeal.begin(filled(hand, "", "", ""), 10).view(0)
        assert network.choose(view).do == do
        assert RedTen().stand_in(view).do == "ready"


def test_advice_does_not_depend_on_hidden_cards_but_does_on_its_own():
    def advice(hands):
        start = RedTenDeal.begin(hands, 10, leader=0)
        found = Record(RedTen(), start, after(start, ALL_READY).actions, None, {})
        return judge(found, advise=True)[1]["advice"]

    for number in range(20):
        own, *hidden = shuffled(number)
        assert len({str(advice((own, *order))) for order in permutations(hidden)}) == 1
        assert advice((*hidden, own)) != advice((own, *hidden))


def test_the_weights_are_small_and_hold_no_pickle():
    assert len(files("engine.redten.computer").joinpath("weights.npz").read_bytes()) < 2_000_000
    assert all(np.isfinite(weights).all() for weights in network.shipped().values())


def test_the_training_arena_plays_by_the_engines_rules_and_sees_what_a_view_sees():
    rng = np.random.default_rng(1)
    arena, deals = Arena(30, rng), []
    for row, deck in enumerate(arena.decks.reshape(30, 4, 13)):
        deal = RedTenDeal.begin(
            tuple(tuple(DECK[at] for at in hand) for hand in deck), 1, int(arena.turn[row])
        )
        for seat in sorted(deal.reds)[: row % 3]:
            deal = deal.apply(Action(seat, "reveal"))
            arena.reveal(np.array([row]), np.array([seat]))
        deals.append(replace(deal, unanswered=frozenset()))
    while len(live := arena.live()):
        sight = arena.sight(live, arena.turn[live])
        seen = position_features(sight)
        legal, plain, chosen = arena.legal(live), arena.baseline(live), []
        for at, row in enumerate(live):
            view = deals[row].view(deals[row].waiting[0])
            options = {
                moves.number(play): Action(view.me, "play", play.cards) for play in view.plays
            }
            options |= {moves.PASS: Action(view.me, "pass")} if view.top else {}
            assert list(options) == list(np.flatnonzero(legal[at]))
            assert options[plain[at]] == baseline.choose(view)
            np.testing.assert_allclose(features.of_position(view), seen[at], atol=1e-6)
            told = move_features(sight, np.full(len(options), at), np.array(list(options)))
            np.testing.assert_allclose(features.of_moves(view, list(options)), told, atol=1e-6)
            chosen.append(rng.choice(list(options)))
            deals[row] = deals[row].apply(options[chosen[-1]])
        arena.move(live, np.array(chosen))
    assert [deal.gains for deal in deals] == list(map(tuple, arena.gains()))
    assert not any(deal.waiting for deal in deals)
