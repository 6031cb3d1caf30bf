"""The moves of a finished deal that cost something, found by playing on from them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.game import Action
from engine.redten import reasons
from engine.redten.computer import endings, hard, planner
from engine.redten.deal import RedTenDeal
from engine.redten.reasons import Because, move_of
from engine.redten.view import View

MOST_MARKS = 3


class Mark(NamedTuple):
    move: int
    """Its number, from 1."""
    advice: Action
    cost: int
    """In base stakes."""
    because: Because


class _Players:
    """One computer in all four seats. Lines of play often meet, so it remembers their ends."""

    def __init__(self, choose: Callable[[View], Action]) -> None:
        self._choose = choose
        self._ends: dict[tuple[Action, ...], tuple[int, ...]] = {}

    def cost(self, before: RedTenDeal, made: Action, advice: Action) -> int:
        return (self.gain(before, advice) - self.gain(before, made)) // before.base

    def gain(self, before: RedTenDeal, action: Action) -> int:
        """The gain of the seat that makes the action, once the deal is played out."""
        deal = before.apply(action)
        line = []
        while deal.waiting and deal.actions not in self._ends:
            line.append(deal.actions)
            deal = deal.apply(self._choose(deal.view(deal.waiting[0])))
        gains = self._ends.get(deal.actions) or deal.gains
        self._ends.update(dict.fromkeys(line, gains))
        return gains[action.seat]


def review(positions: Sequence[RedTenDeal], seats: Collection[int]) -> list[Mark]:
    """The costliest moves of these seats, largest first, and the earliest first among equals."""
    return sorted(_marks(positions, seats), key=lambda mark: -mark.cost)[:MOST_MARKS]


def _marks(positions: Sequence[RedTenDeal], seats: Collection[int]) -> Iterator[Mark]:
    strongest, plainer = _Players(hard.choose), _Players(planner.choose)
    for number, (before, after) in enumerate(pairwise(positions), start=1):
        made = after.actions[-1]
        if made.seat not in seats:
            continue
        view = before.view(made.seat)
        advice = hard.choose(view)
        if _as_good(view, made, advice):
            continue
        # Whoever did as well in the end as the advice would have has lost nothing.
        if strongest.gain(before, advice) <= positions[-1].gains[made.seat]:
            continue
        if (cost := strongest.cost(before, made, advice)) <= 0:
            continue
        # One line of play can turn on luck, which is too little to fault what the tips teach.
        doubtful = reasons.by_the_book(view, made) and not endings.outcomes(view)
        if not doubtful or plainer.cost(before, made, advice) > 0:
            yield Mark(number, advice, cost, reasons.explain(view, advice, instead_of=made))


def _as_good(view: View, made: Action, advice: Action) -> bool:
    """True if the moves differ only by suits, or the solved ending rates ``made`` no lower."""
    if view.asking:
        return made.do == advice.do
    own, other = (move and move.strength for move in map(move_of, (made, advice)))
    if own == other:
        return True
    solved = {
        it and it.strength: sum(possible) for it, possible in (endings.outcomes(view) or {}).items()
    }
    return bool(solved) and solved[own] >= solved[other]
