"""Which cards make a play, and which play beats which."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from engine.cards import ACE, DECK, KING, RANK_NAMES, TEN, Card, Cards, Suit
from engine.refusal import Term
from engine.typed import Dialect

LADDER = (*range(3, KING + 1), ACE, 2)
DIALECT = Dialect(LADDER, Term("redten-examples", {}))
RED_TENS = (Card(TEN, Suit.HEARTS), Card(TEN, Suit.DIAMONDS))
TEN_HEIGHT, ACE_HEIGHT, RED_HEIGHT = LADDER.index(TEN), LADDER.index(ACE), len(LADDER)
SHORTEST_STRAIGHT = 3

HEIGHT = {card: LADDER.index(card.rank) for card in DECK}
"""A card's place on the ladder in company, where a red ten is an ordinary ten."""

SOLO_HEIGHT = HEIGHT | dict.fromkeys(RED_TENS, RED_HEIGHT)


class Kind(IntEnum):
    SINGLE = 0
    PAIR = 1
    STRAIGHT = 2
    THREE_BOMB = 3
    FOUR_BOMB = 4
    RED_TENS = 5


_SETS = {2: Kind.PAIR, 3: Kind.THREE_BOMB, 4: Kind.FOUR_BOMB}


@dataclass(frozen=True, slots=True)
class Play:
    kind: Kind
    height: int
    """Of its lowest card."""
    cards: Cards

    @property
    def reds(self) -> int:
        return sum(card in RED_TENS for card in self.cards)

    @property
    def strength(self) -> tuple[int, int, int, int]:
        """Sorts weakest first, and spends the fewest red tens between equals."""
        return self.kind, len(self.cards), self.height, self.reds

    @property
    def term(self) -> Term:
        kind = "red_ten" if self.strength[::2] == (Kind.SINGLE, RED_HEIGHT) else self.kind.name
        low, high = (RANK_NAMES[self.cards[end].rank] for end in (0, -1))
        return Term("redten-play", {"kind": kind.lower(), "low": low, "high": high})

    def beats(self, other: "Play") -> bool:
        if self.kind != other.kind:
            return self.kind >= Kind.THREE_BOMB and self.kind > other.kind
        return len(self.cards) == len(other.cards) and self.height > other.height


def in_order(cards: Iterable[Card]) -> Cards:
    """A hand as it is held: weakest on the left, red tens on the right."""
    return tuple(sorted(cards, key=lambda card: (SOLO_HEIGHT[card], card.suit)))


def _company_order(card: Card) -> tuple[int, bool, int]:
    return HEIGHT[card], card in RED_TENS, card.suit


def classify(cards: Iterable[Card]) -> Play | None:
    cards = tuple(sorted(cards, key=_company_order))
    heights = [HEIGHT[card] for card in cards]
    if len(cards) == 1:
        return Play(Kind.SINGLE, SOLO_HEIGHT[cards[0]], cards)
    if cards == RED_TENS:
        return Play(Kind.RED_TENS, RED_HEIGHT, cards)
    if len(set(heights)) == 1:
        return Play(_SETS[len(cards)], heights[0], cards)
    if (
        len(cards) >= SHORTEST_STRAIGHT
        and heights[-1] <= ACE_HEIGHT
        and heights == list(range(heights[0], heights[-1] + 1))
    ):
        return Play(Kind.STRAIGHT, heights[0], cards)
    return None


@lru_cache(maxsize=2048)
def plays_in(hand: Cards) -> tuple[Play, ...]:
    """Every play in a hand, weakest first. Suits tell plays apart only where a ten is red."""
    columns: list[list[Card]] = [[] for _ in range(RED_HEIGHT + 1)]
    for card in in_order(hand):
        columns[SOLO_HEIGHT[card]].append(card)
    plays = filter(None, map(classify, (*_sets(columns), *_straights(columns))))
    return tuple(sorted(plays, key=lambda play: play.strength))


def _sets(columns: list[list[Card]]) -> Iterator[list[Card]]:
    reds = columns[RED_HEIGHT]
    for height, column in enumerate(columns):
        for size in range(1, len(column) + 1):
            yield column[:size]
            if height == TEN_HEIGHT:
                yield from (column[:size] + reds[: spent + 1] for spent in range(len(reds)))


def _straights(columns: list[list[Card]]) -> Iterator[list[Card]]:
    for low in range(ACE_HEIGHT):
        runs: list[list[Card]] = [[]]
        for height in range(low, ACE_HEIGHT + 1):
            choices = columns[height][:1]
            if height == TEN_HEIGHT:
                choices += columns[RED_HEIGHT][:1]
            runs = [[*run, card] for run in runs for card in choices]
            if not runs:
                break
            if height - low + 1 >= SHORTEST_STRAIGHT:
                yield from runs
