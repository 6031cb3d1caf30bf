"""How hard a hand is to get rid of, by rules of thumb."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from engine.cards import Card
from engine.redten.plays import ACE_HEIGHT, RED_HEIGHT, SHORTEST_STRAIGHT, SOLO_HEIGHT, TEN_HEIGHT

Burden = Callable[[int], tuple[float, int]]

BITS = 4
GUARDS = sum(1 << BITS * height + BITS - 1 for height in range(RED_HEIGHT + 1))
"""The top bit of each height's count in a packed hand."""
_COLUMN = (1 << BITS) - 1
_ONE = [1 << BITS * height for height in range(RED_HEIGHT + 1)]

# A play that needs the lead costs about 1; one that wins the lead back costs less than nothing.
_SINGLE = (1.2, 1.17, 1.14, 1.1, 1.05, 1.0, 0.92, 0.85, 0.75, 0.62, 0.48, 0.25, -0.2, -0.6)
_PAIR = (1.05, 1.0, 0.95, 0.9, 0.82, 0.74, 0.65, 0.55, 0.42, 0.28, 0.1, -0.15, -0.5, -1.1)


def pack(cards: Iterable[Card]) -> int:
    """A hand without its suits: four bits count the cards of each height."""
    return sum(_ONE[SOLO_HEIGHT[card]] for card in cards)


def measure(remembered: int | None) -> Burden:
    """Makes ``burden``, with a memory of the given size. Training needs far more than play."""

    @lru_cache(maxsize=remembered)
    def cheapest(hand: int) -> tuple[float, int]:
        splits = [(cost, *cheapest(rest)) for cost, rest in _first_plays(hand)] if hand else []
        return min([(cost + more, plays + 1) for cost, more, plays in splits], default=(0.0, 0))

    return cheapest


burden = measure(1 << 16)
"""The cost of the cheapest way to split a packed hand into plays, and how many they are."""


def _count(hand: int, height: int) -> int:
    return hand >> BITS * height & _COLUMN


def _set_cost(height: int, size: int) -> float:
    return (_SINGLE[height], _PAIR[height], -0.55 - height / 50, -1.0)[size - 1]


def _first_plays(hand: int) -> Iterator[tuple[float, int]]:
    """The cost of each play that takes the lowest card, and the hand that it leaves."""
    low = ((hand & -hand).bit_length() - 1) // BITS
    size, reds = _count(hand, low), _count(hand, RED_HEIGHT)
    rest = hand - size * _ONE[low]
    yield _set_cost(low, size), rest
    if low == TEN_HEIGHT and reds:
        yield _set_cost(low, size + 1), rest - _ONE[RED_HEIGHT]
    yield from _straights(hand, low)
    if low == TEN_HEIGHT + 1 and reds:
        yield from _straights(hand, TEN_HEIGHT)


def _straights(hand: int, low: int) -> Iterator[tuple[float, int]]:
    for height in range(low, ACE_HEIGHT + 1):
        column = RED_HEIGHT if height == TEN_HEIGHT and not _count(hand, height) else height
        if not _count(hand, column):
            return
        hand -= _ONE[column]
        length = height - low + 1
        if length >= SHORTEST_STRAIGHT:
            yield (0.9 - 0.07 * height) * 3 / length, hand
