"""What each move is worth, over the ways in which the unseen cards may lie."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache

from engine.redten.computer import moves
from engine.redten.computer.possible_deals import PossibleDeal, PossibleDeals
from engine.redten.computer.solver import RED_TEN, Solver, Spent, standing
from engine.redten.plays import Kind, Play, plays_in
from engine.redten.scoring import SEATS
from engine.redten.view import View

Move = Play | None
"""None is a pass."""

EXACT_CARDS = 10
"""With this many left in all, there are at most 1,680 possible deals."""
SAMPLE = 48
TRIAL = 12
"""A sample stops after this many possible deals if the first move has been best in them all."""
ALLOWANCE = 5000
"""The plays that the search of a sample may try. A count, unlike a clock, is the same anywhere."""
PROOF = 2000
"""The further plays that may go on showing that one move surpasses another."""


def options(view: View) -> list[Move]:
    return [*view.plays, None] if view.top else list(view.plays)


@lru_cache(maxsize=16)
def outcomes(view: View) -> Mapping[Move, tuple[int, ...]] | None:
    """For each move, the seat's stakes in every possible deal. None if it is not solved."""
    if not view.to_play or sum(view.counts) > EXACT_CARDS or not (ending := Ending.of(view)):
        return None
    return {
        it: tuple(ending.result(dealt, it) for dealt in ending.possible) for it in options(view)
    }


class Ending:
    """One seat's search. In each possible deal, both sides play perfectly after the move."""

    def __init__(self, view: View, possible: PossibleDeals) -> None:
        self._view, self._possible = view, possible
        self._solver = Solver(possible.cards, list(map(bool, view.shown)))
        self._top = moves.number(view.top and view.top.play), view.top.seat if view.top else 0
        self._numbers = {it: moves.number(self._twin(it)) for it in options(view)}
        self._found: dict[tuple[PossibleDeal, int], int] = {}

    @classmethod
    def of(cls, view: View) -> "Ending | None":
        possible = PossibleDeals(view)
        return cls(view, possible) if possible.known else None

    def _twin(self, move: Move) -> Move:
        """The lowest move that must fare the same: of a like set, with no unseen card between.

        Such ties are the slowest to prove, as no possible deal ends the search early.
        """
        view = self._view
        if not move or view.own_tens or any(it.kind == Kind.STRAIGHT for it in plays_in(view.hand)):
            return move
        held = moves.columns(view.hand)
        return next(
            it
            for it in view.plays
            if it.kind == move.kind
            and held[it.height] == held[move.height]
            and (it == move or not self._possible.any_unseen(it.height, move.height))
        )

    @cached_property
    def possible(self) -> list[PossibleDeal]:
        return self._possible.every()

    def result(self, dealt: PossibleDeal, move: Move) -> int:
        """The seat's gain in base stakes."""
        view, number = self._view, self._numbers[move]
        if (dealt, number) not in self._found:
            reds = frozenset(at for at in range(SEATS) if view.tens[at] or dealt[at] >= RED_TEN)
            now = standing(reds, view.order, view.revealed)
            red = self._solver.result(dealt, now, view.me, number, *self._top)
            black = -red * len(reds) // (SEATS - len(reds))
            self._found[dealt, number] = red if view.me in reds else black
        return self._found[dealt, number]

    def sample(self, among: Sequence[Move]) -> list[list[int]]:
        """The moves' results in each of as many likely possible deals as the allowance covers."""
        rows = []
        self._solver.limit = self._solver.tried + ALLOWANCE
        with suppress(Spent):
            for dealt in self._possible.likely(SAMPLE):
                rows.append([self.result(dealt, it) for it in among])
                if len(rows) == TRIAL and all(row[0] == max(row) for row in rows):
                    break
        self._solver.limit = math.inf
        return rows

    def unsurpassed(self, move: Move, rivals: Sequence[Move]) -> Move:
        """The move or a rival, such that no other is always as good and sometimes better."""
        limit = self._solver.tried + PROOF
        while True:
            for rival in rivals:
                if self._outdoes(rival, move, limit):
                    move = rival
                    break
            else:
                return move

    def _outdoes(self, move: Move, other: Move, limit: int) -> bool:
        """Whether it is better in some possible deal, and worse in none that was tried.

        The first that tells two moves apart shows that its loser does not surpass its winner.
        So the proof may stop there, and a chain of such answers never comes back on itself.
        """
        if self._numbers[move] == self._numbers[other]:
            return False
        better = False
        for dealt in self.possible:
            edge = self.result(dealt, move) - self.result(dealt, other)
            if edge < 0:
                return False
            better |= edge > 0
            if better and self._solver.tried > limit:
                break
        return better
