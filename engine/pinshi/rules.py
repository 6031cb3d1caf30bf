"""The house rules of Pin Shi: all that they change is read from this one value."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from engine.cards import KING, Card, Cards, Suit
from engine.game import HouseRules


class Bank(StrEnum):
    """How the classic bank moves. It bears on no round once that has begun."""

    RICHEST = "richest"
    TURN = "turn"
    DOUBLE_TEN = "double_ten"


class Ties(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    BANKER = "banker"


class Pay(StrEnum):
    STANDARD = "standard"
    GENTLE = "gentle"
    CRAZY = "crazy"


_MULTIPLIERS = {
    Pay.STANDARD: (1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8),
    Pay.GENTLE: (1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6),
    Pay.CRAZY: (1, *range(1, 14)),
}
_CLUBS_THIRD = tuple(Suit)
_DIAMONDS_THIRD = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS
BOMB = 12
"""The value of four of a kind in Grab the Bank."""


class Strength(NamedTuple):
    """The greater is the better hand. No two hands of one deck are equal."""

    value: int
    rank: int
    suit: int


@dataclass(frozen=True, slots=True)
class Rules:
    ties: Ties = Ties.CLUBS
    pay: Pay = Pay.STANDARD

    @classmethod
    def of(cls, chosen: HouseRules) -> Self:
        return cls(Ties(chosen.get("ties", Ties.CLUBS)), Pay(chosen.get("pay", Pay.STANDARD)))

    @property
    def chosen(self) -> HouseRules:
        return {rule: str(choice) for rule, choice in asdict(self).items()}

    @property
    def suits(self) -> tuple[Suit, ...]:
        """Best first."""
        return _DIAMONDS_THIRD if self.ties == Ties.DIAMONDS else _CLUBS_THIRD

    @property
    def suit_order(self) -> str:
        """The suits in order, shown on kings, as a bare black suit is lost on a dark screen."""
        return " > ".join(Card(KING, suit).symbol for suit in self.suits)

    @property
    def multipliers(self) -> tuple[int, ...]:
        """Grab the Bank's multiplier for each hand value."""
        return _MULTIPLIERS[self.pay]

    def highest(self, cards: Cards) -> Card:
        suits = self.suits
        return max(cards, key=lambda card: (card.rank, -suits.index(card.suit)))

    def strength(self, value: int, decider: Card) -> Strength:
        return Strength(value, decider.rank, -self.suits.index(decider.suit))

    def banker_takes(self, own: int, bankers: int) -> bool:
        """Whether these two values go to the banker without a look at the cards."""
        return self.ties == Ties.BANKER and own == bankers != BOMB

    def beats_banker(self, own: Strength, bankers: Strength) -> bool:
        return own > bankers and not self.banker_takes(own.value, bankers.value)


TRADITIONAL = Rules()
