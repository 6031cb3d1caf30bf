"""Two deals that differ only in what a viewer may not know must look the same to them."""

import pytest

from engine.pinshi.bid.round import BidRound
from engine.pinshi.round import Round
from tests.support.cards import ALL_READY, after, cards, endgame

HANDS = "KS QS JS 4S 5D", "KH QH JH 4H 2D", "KC QC JC 4C 3D"


def bid_round(*hands):
    return BidRound.begin(tuple(map(cards, hands)), 10, (1000,) * len(hands), lot=0, jackpot=0)


@pytest.mark.parametrize("script", ["", "0 reveal", f"{ALL_READY} 0 play 10H"])
@pytest.mark.parametrize("viewer", [0, 1, None])
def test_nobody_can_tell_who_holds_a_hidden_red_ten(script, viewer):
    one = after(endgame("3H 10H", "4S 5S", "6S 10D", "7S 8S"), script).view(viewer)
    other = after(endgame("3H 10H", "4S 5S", "7S 8S", "6S 10D"), script).view(viewer)
    assert one == other
    assert one.reds is None


def test_a_red_ten_that_is_played_is_known_but_not_revealed():
    deal = endgame("3H 10H 10D", "4S", "5S", "6S")
    view = after(deal, f"{ALL_READY} 0 play 10H 10D").view(None)
    assert view.reds == {0}
    assert view.shown == ((), (), (), ())
    assert not view.revealed


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
def test_nobody_sees_a_card_until_every_bet_is_in(viewer):
    deal = Round.begin(tuple(map(cards, HANDS)), 10, (1000,) * 3, banker=0, jackpot=0)
    assert after(deal, "1 bet 10").view(viewer).hand == ()


@pytest.mark.parametrize("viewer", [0, 2, None])
def test_a_bid_is_secret_until_all_are_in(viewer):
    low, high = (after(bid_round(*HANDS), f"0 bid 2, 1 bid {bid}") for bid in (0, 4))
    assert low.view(viewer) == high.view(viewer)


@pytest.mark.parametrize(
    ("script", "blind"),
    [
        ("", [0, 1, 2, None]),
        ("0 bid 4, 1 bid 0, 2 bid 0, 1 bet 1", [0, 1, 2, None]),
        ("0 bid 4, 1 bid 0, 2 bid 0, 1 bet 1, 2 bet 1, 0 show", [0, 2, None]),
    ],
)
def test_a_fifth_card_is_hidden_until_the_bets_are_in_and_from_others_until_shown(script, blind):
    one = after(bid_round(*HANDS), script)
    other = after(bid_round(HANDS[0], "KH QH JH 4H 9D", HANDS[2]), script)
    assert [it for it in (0, 1, 2, None) if one.view(it) == other.view(it)] == blind


def test_a_bet_can_lose_more_than_the_bankers_stack_and_says_so():
    hands = tuple(map(cards, ["KS QS JS 4S 6D", "KH QH JH 4H 2D", "KC QC JC KD QD"]))
    deal = BidRound.begin(hands, 10, (200, 2000, 2000), lot=0, jackpot=0)
    deal = after(deal, "0 bid 4, 1 bid 0, 2 bid 0")
    assert deal.view(1).risk_of_bet(5) == 10 * 4 * 5 * 8
    assert after(deal, "1 bet 5, 2 bet 5, 0 show, 1 show, 2 show").gains == (-200, -800, 1000)
