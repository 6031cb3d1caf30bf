"""What a finishing order is worth."""

from collections.abc import Collection, Sequence

SEATS = 4
WORST_LOSS = 36

# A red player's gain in base stakes while hidden, by the places that the red side took.
_RED_GAIN: dict[tuple[int, ...], int] = {
    (0, 1): 2,
    (0, 2): 1,
    (1, 3): -1,
    (2, 3): -2,
    (0,): 9,
    (3,): -9,
}


def red_places(order: Sequence[int], reds: Collection[int]) -> tuple[int, ...]:
    """Where the red side finished, from 0."""
    # The seats that are not out are all of one side, so their order does not matter.
    places = [*order, *(seat for seat in range(SEATS) if seat not in order)]
    return tuple(at for at, seat in enumerate(places) if seat in reds)


def red_stakes(order: Sequence[int], reds: Collection[int]) -> int:
    """A red player's gain before any reveal is counted."""
    return _RED_GAIN.get(red_places(order, reds), 0)


def most_at_stake(*, alone: bool, revealed: bool) -> tuple[int, int]:
    """A red player's largest gain and largest loss, in base stakes."""
    best = _RED_GAIN[(0,) if alone else (0, 1)]
    return best * reveal_factor(1, revealed=revealed), best * reveal_factor(-1, revealed=revealed)


def reveal_factor(stakes: int, *, revealed: bool) -> int:
    if not revealed:
        return 1
    return 2 if stakes >= 0 else 4


def score(order: Sequence[int], reds: Collection[int], *, revealed: bool) -> tuple[int, ...]:
    """Each seat's gain in base stakes."""
    red = red_stakes(order, reds)
    red *= reveal_factor(red, revealed=revealed)
    black = -red * len(reds) // (SEATS - len(reds))
    return tuple(red if seat in reds else black for seat in range(SEATS))
