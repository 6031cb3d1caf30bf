"""The 52 cards and their written form, such as ``10H``."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13
RANK_NAMES = dict(enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], start=ACE))


class Suit(IntEnum):
    """Best first: the order that breaks ties, and that picks a card typed without a suit."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def red(self) -> bool:
        return self.suit in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def code(self) -> str:
        return RANK_NAMES[self.rank] + "SHCD"[self.suit]

    @property
    def symbol(self) -> str:
        return RANK_NAMES[self.rank] + "♠♥♣♦"[self.suit]

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANK_NAMES for suit in Suit)
BY_CODE = {card.code: card for card in DECK}
_SYMBOLS = {card: card.symbol for card in DECK}


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(map(_SYMBOLS.__getitem__, cards))
