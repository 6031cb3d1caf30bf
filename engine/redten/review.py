"""The moves of a deal that were expected to cost the most, whatever came of them."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.game import Action
from engine.redten import costs, reasons
from engine.redten.deal import RedTenDeal
from engine.redten.reasons import Because

MOST_MARKS = 3
WORTH_MARKING = 150
"""Thousandths of a stake, which is 6 points of the deal's accuracy."""


class Mark(NamedTuple):
    move: int
    """Its number, from 1."""
    advice: Action
    thousandths: int
    because: Because


def review(positions: Sequence[RedTenDeal], moves: Collection[int]) -> list[Mark]:
    """The costliest of these moves, largest first, and the earliest first among equals."""
    return sorted(_marks(positions, moves), key=lambda mark: -mark.thousandths)[:MOST_MARKS]


def _marks(positions: Sequence[RedTenDeal], moves: Collection[int]) -> Iterator[Mark]:
    for number in sorted(moves):
        made = positions[number].actions[-1]
        view = positions[number - 1].view(made.seat)
        weighed, lost = costs.weigh(view), costs.cost(view, made).thousandths
        if weighed and lost >= WORTH_MARKING:
            because = reasons.explain(view, weighed.advice, instead_of=made)
            yield Mark(number, weighed.advice, lost, because)
