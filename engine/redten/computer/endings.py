"""What each move is worth, over the ways in which the unseen cards may lie."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from engine.cards import DECK
from engine.redten.computer import moves
from engine.redten.computer.burden import pack
from engine.redten.computer.solver import AFTER, RED_TEN, Solver, standing
from engine.redten.plays import Play
from engine.redten.scoring import SEATS
from engine.redten.view import View

Outcomes = Mapping[Play | None, tuple[int, ...]]
Lie = tuple[int, ...]
"""Each seat's packed hand."""

EXACT_CARDS = 10


def options(view: View) -> list[Play | None]:
    """The legal moves. None is a pass."""
    return [*view.plays, None] if view.top else list(view.plays)


@lru_cache(maxsize=16)
def outcomes(view: View) -> Outcomes | None:
    """For each move, the seat's stakes in every lie, with both sides then playing perfectly.

    None where the ending is not solved.
    """
    if not view.to_play or view.reds is None or sum(view.counts) > EXACT_CARDS:
        return None
    lies = list(dict.fromkeys(_lies(view)))
    solver = Solver(sum(lies[0]), list(map(bool, view.shown)), math.inf)
    rows = [_results(view, solver, lie) for lie in lies]
    return dict(zip(options(view), zip(*rows, strict=True), strict=True))


def _results(view: View, solver: Solver, lie: Lie) -> list[int]:
    reds = frozenset(seat for seat in range(SEATS) if view.tens[seat] or lie[seat] >= RED_TEN)
    now = standing(reds, view.order, view.revealed)
    top, owner = moves.number(view.top and view.top.play), view.top.seat if view.top else 0
    found = [solver.result(lie, now, view.me, moves.number(it), top, owner) for it in options(view)]
    return found if view.me in reds else [-it * len(reds) // (SEATS - len(reds)) for it in found]


def _lies(view: View) -> Iterator[Lie]:
    seen = {*view.hand, *(card for turn in view.history if turn.play for card in turn.play.cards)}
    shown = [[ten for ten in tens if ten not in seen] for tens in view.shown]
    seen.update(*shown)
    unseen = sorted(pack([card]) for card in DECK if card not in seen)
    first, second, third = AFTER[view.me]
    hands = [pack(view.hand)] * SEATS
    for one in dict.fromkeys(combinations(unseen, view.counts[first] - len(shown[first]))):
        rest = list(unseen)
        for card in one:
            rest.remove(card)
        for two in combinations(rest, view.counts[second] - len(shown[second])):
            hands[first] = sum(one) + pack(shown[first])
            hands[second] = sum(two) + pack(shown[second])
            hands[third] = sum(rest) - sum(two) + pack(shown[third])
            yield tuple(hands)
