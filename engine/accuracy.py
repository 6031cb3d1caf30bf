"""Accuracy: how little a player's moves cost. Costs are in thousandths of a base stake."""

from collections.abc import Sequence
from statistics import fmean, stdev

from engine.game import Level

POINTS_A_STAKE = 40
LAST, FEWEST = 50, 15
"""A player's accuracy is over their last so many deals, and is shown from so many."""
OF_COMPUTERS = {Level.EASY: 38, Level.MEDIUM: 62, Level.HARD: 100}
"""Among hard computers, as the benchmark ``accuracy`` measures it."""


def of(costs: Sequence[int]) -> float:
    """Given the cost of each of some deals."""
    return max(0, 100 - POINTS_A_STAKE * fmean(costs) / 1000)


def course(costs: Sequence[int]) -> list[float]:
    """Given the cost of each deal, oldest first: the accuracy after each, once it is shown."""
    return [of(costs[max(0, end - LAST) : end]) for end in range(FEWEST, len(costs) + 1)]


def margin(costs: Sequence[int]) -> float:
    """How far the accuracy of these deals may be from the player's true one, 19 times in 20."""
    return float(2 * POINTS_A_STAKE * stdev(costs) / 1000 / len(costs) ** 0.5)
