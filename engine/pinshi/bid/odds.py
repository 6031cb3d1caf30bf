"""The computer's bids and bets, from the odds of four cards against what a bid suggests.

Suits only break ties, so four cards are one of 1,820 sets of ranks. Each is weighed over its 48
fifth cards. That other players cannot hold the same cards is left out of account.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Cards
from engine.pinshi import hands
from engine.pinshi.bid import stakes, values
from engine.pinshi.rules import TRADITIONAL, Pay, Rules

Ranks = tuple[int, ...]
Floats = NDArray[np.float64]

BIDS_FROM = {Pay.STANDARD: (0.25, -0.1), Pay.GENTLE: (0.22, -0.1), Pay.CRAZY: (0.9, 0.55)}
"""A banker's edges against an unknown hand, from which the computer bids 4, and 1."""
BLUFFS = 0.15
"""The share of bids that are taken to say nothing of the hand."""

_A_CARD = {card.rank: card for card in DECK}
_RANKS = len(hands.LADDER)
_UNSEEN = len(DECK) - 4


class Odds(NamedTuple):
    wins: float
    """The chance of beating the other hand."""
    edge: float
    """The mean gain for each chip wagered."""


class _Tables(NamedTuple):
    rows: dict[Ranks, int]
    weights: Floats
    """How often each row is dealt."""
    outcomes: Floats
    """By row, the chance of each value and deciding rank."""


def _cards(ranks: Ranks) -> Cards:
    return tuple(_A_CARD[rank] for rank in ranks)


@cache
def _outcome(five: Ranks) -> int:
    worth, rank, _ = values.strength(_cards(five))
    return worth * _RANKS + hands.LADDER.index(rank)


@cache
def _tables() -> _Tables:
    fours = list(combinations_with_replacement(hands.LADDER, 4))
    outcomes = np.zeros((len(fours), len(TRADITIONAL.multipliers) * _RANKS))
    for row, four in enumerate(fours):
        for rank in hands.LADDER:
            if left := 4 - four.count(rank):
                outcomes[row, _outcome(tuple(sorted((*four, rank))))] += left / _UNSEEN
    ways = np.array([prod(comb(4, times) for times in Counter(it).values()) for it in fours])
    return _Tables({four: row for row, four in enumerate(fours)}, ways / ways.sum(), outcomes)


@cache
def _odds(bid: int | None, rules: Rules) -> tuple[Floats, Floats]:
    """By row, the two ``Odds``: against a banker who made this bid, or else as the banker."""
    _, weights, outcomes = _tables()
    if bid is not None:
        # The computer never bids 2 or 3, and reads them as any hand that is worth a bid.
        own = _bids(rules)
        fitting = weights * (own == bid if bid in own else own > 0)
        weights = (1 - BLUFFS) * fitting / fitting.sum() + BLUFFS * weights
    other, times = weights @ outcomes, np.repeat(rules.multipliers, _RANKS)
    beats = _beats_banker(rules)
    if bid is None:
        beats = 1 - beats.T
    wins = beats @ other
    return outcomes @ wins, outcomes @ (wins * times - (1 - beats) @ (other * times))


def _beats_banker(rules: Rules) -> Floats:
    """By a bettor's outcome and the banker's. Either suit is as likely to be the better."""
    worths, order = range(len(rules.multipliers)), np.arange(len(rules.multipliers) * _RANKS)
    taken = np.array([[rules.banker_takes(own, its) for its in worths] for own in worths])
    by_cards = (1 + np.sign(order[:, None] - order)) / 2
    return np.where(taken.repeat(_RANKS, 0).repeat(_RANKS, 1), 0.0, by_cards)


@cache
def _bids(rules: Rules) -> NDArray[np.int64]:
    edges, (grab, nibble) = _odds(None, rules)[1], BIDS_FROM[rules.pay]
    return np.where(edges > grab, stakes.BIDS[-1], edges > nibble)


def prepare() -> None:
    """Work the tables out now, instead of in the first decision. Each set of rules adds little."""
    for bid in stakes.BIDS:
        _odds(bid, TRADITIONAL)


def _row(four: Cards) -> int:
    return _tables().rows[tuple(sorted(card.rank for card in four))]


def against(four: Cards, bid: int | None = None, rules: Rules = TRADITIONAL) -> Odds:
    """Against a banker who made this bid; with none, as the banker against any hand."""
    (wins, edges), row = _odds(bid, rules), _row(four)
    return Odds(float(wins[row]), float(edges[row]))


def bid(four: Cards, rules: Rules = TRADITIONAL) -> int:
    """A fair hand bids 1, as that banks only when everyone else is weak."""
    return int(_bids(rules)[_row(four)])


def bet(four: Cards, bankers_bid: int, rules: Rules = TRADITIONAL) -> int:
    """The mean gain is in proportion to the bet, so only the least and the most are ever best."""
    return stakes.BETS[-1] if against(four, bankers_bid, rules).edge > 0 else stakes.BETS[0]


def prospects(four: Cards) -> dict[int, float]:
    """The chance of each value that the fifth card can make."""
    fifths = Counter(values.value((*four, card)) for card in DECK if card not in four)
    return {worth: count / _UNSEEN for worth, count in sorted(fifths.items())}
