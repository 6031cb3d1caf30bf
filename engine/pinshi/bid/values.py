"""What five cards are worth in Grab the Bank: the classic values, and three above them."""

from collections import Counter
from functools import lru_cache

from engine.cards import JACK, Card, Cards
from engine.pinshi import hands
from engine.pinshi.rules import BOMB as BOMB
from engine.pinshi.rules import TRADITIONAL, Rules, Strength
from engine.refusal import Term

FIVE_FACES, FIVE_SMALL = BOMB - 1, BOMB + 1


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


def decider(hand: Cards, rules: Rules) -> Card:
    """The card that breaks a tie."""
    if value(hand) == BOMB:
        four = sorted(card.rank for card in hand)[2]
        hand = tuple(card for card in hand if card.rank == four)
    return rules.highest(hand)


@lru_cache(maxsize=4096)
def strength(hand: Cards, rules: Rules = TRADITIONAL) -> Strength:
    return rules.strength(value(hand), decider(hand, rules))
