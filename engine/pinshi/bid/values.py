"""What five cards are worth in Grab the Bank: the classic values, and three above them."""

from collections import Counter
from functools import lru_cache

from engine.cards import JACK, Card, Cards
from engine.pinshi import hands
from engine.refusal import Term

FIVE_FACES, BOMB, FIVE_SMALL = 11, 12, 13
MULTIPLIERS = (1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8)
"""By value."""
TOP_MULTIPLIER = MULTIPLIERS[FIVE_SMALL]


def value(hand: Cards) -> int:
    ranks = [card.rank for card in hand]
    if max(ranks) < 5 and sum(ranks) <= 10:
        return FIVE_SMALL
    if 4 in Counter(ranks).values():
        return BOMB
    return FIVE_FACES if min(ranks) >= JACK else hands.value(hand)


def name(worth: int) -> Term:
    """In Chinese this mode has the apps' names alone, without the classic game's."""
    return Term("bid-value", {"value": worth})


def decider(hand: Cards, worth: int) -> Card:
    """The card that breaks a tie."""
    if worth == BOMB:
        four = sorted(card.rank for card in hand)[2]
        hand = tuple(card for card in hand if card.rank == four)
    return hands.highest(hand)


@lru_cache(maxsize=4096)
def strength(hand: Cards) -> tuple[int, int, int]:
    """No two hands of one deck tie."""
    worth = value(hand)
    card = decider(hand, worth)
    return worth, card.rank, -card.suit
