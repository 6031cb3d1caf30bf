"""What five cards are worth: their value, their multiplier and any jackpot prize."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import combinations

from engine.cards import ACE, JACK, KING, TEN, Card, Cards
from engine.refusal import Term
from engine.typed import Dialect

LADDER = tuple(range(ACE, KING + 1))
DIALECT = Dialect(LADDER, Term("pinshi-examples", {}))
NO_TEN, DOUBLE_TEN = 0, 10
TOP_MULTIPLIER = 3


class Special(StrEnum):
    STRAIGHT_FLUSH = "straight_flush"
    FACE_BOMB = "face_bomb"
    FLUSH = "flush"
    STRAIGHT = "straight"
    FULL_HOUSE = "full_house"
    FIVE_FACES = "five_faces"
    FOUR_FACES = "four_faces"

    @property
    def basis_points(self) -> int:
        return {Special.STRAIGHT_FLUSH: 2_000, Special.FACE_BOMB: 500}.get(self, 6)

    def prize(self, pool: int) -> int:
        return pool * self.basis_points // 10_000


def points(cards: Iterable[Card]) -> int:
    return sum(min(card.rank, TEN) for card in cards)


def find_three(hand: Cards) -> Cards | None:
    """Three cards that total 10, 20 or 30."""
    return next((three for three in combinations(hand, 3) if points(three) % 10 == 0), None)


@lru_cache(maxsize=4096)
def value(hand: Cards) -> int:
    # The three total a multiple of ten, so the whole hand ends in the same digit as the two.
    return NO_TEN if find_three(hand) is None else points(hand) % 10 or DOUBLE_TEN


def multiplier(hand_value: int) -> int:
    if hand_value == DOUBLE_TEN:
        return TOP_MULTIPLIER
    return 2 if hand_value >= 7 else 1


def special(hand: Cards) -> Special | None:
    if value(hand) != DOUBLE_TEN:
        return None
    ranks = sorted(card.rank for card in hand)
    shape = sorted(Counter(ranks).values())
    flush = len({card.suit for card in hand}) == 1
    straight = ranks == list(range(ranks[0], ranks[0] + 5))
    faces = sum(rank >= JACK for rank in ranks)
    fits = {
        Special.STRAIGHT_FLUSH: flush and straight and ranks[0] in (2, 4),
        Special.FACE_BOMB: faces == 5 and shape == [1, 4],
        Special.FLUSH: flush,
        Special.STRAIGHT: straight,
        Special.FULL_HOUSE: shape == [2, 3],
        Special.FIVE_FACES: faces == 5,
        Special.FOUR_FACES: faces == 4 and TEN in ranks,
    }
    return next((kind for kind in Special if fits[kind]), None)


def prizes(dealt: Iterable[Cards], pool: int) -> tuple[int, ...]:
    return tuple(kind.prize(pool) if kind else 0 for kind in map(special, dealt))
