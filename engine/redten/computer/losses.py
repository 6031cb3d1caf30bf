"""What a move loses against a better one, as fitted to played-out deals by ``training.costs``."""

import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from engine.redten.computer import network
from engine.redten.computer.moves import READY, Floats

FILE = "losses.npz"
DECISIONS = ("play", "ready", "reveal")
"""Each has a fit of its own. An answer is named for the one that was better."""
MOST = 6
"""Stakes. The fit is exponential, so a position unlike any that it saw could run away."""
_LEAST_GAP = 0.05


@cache
def shipped() -> network.Weights:
    with files(__package__).joinpath(FILE).open("rb") as file:
        return network.load(file)


def decision(best: int) -> str:
    return DECISIONS[max(best - READY + 1, 0)]


def kind_of_deal(tens: Sequence[int], shown: int) -> int:
    """From 0 to 5: what the viewer knows to raise the stakes, given the tens that it can place."""
    return (tens[0] == 2) + 2 * (2 in tens[1:]) + 3 * (shown == 2)


def shape(gap: float, cards: int) -> list[float]:
    """The first inputs, from the gap between two moves' ratings and the cards left in all.

    The rest are the network's layers for the position, the better move and the worse.
    """
    size, phase = math.log(max(gap, 0) + _LEAST_GAP), cards / 52
    return [1, size, size**2, size**3, phase, phase**2, phase * size]


def estimate(fit: Floats, inputs: Floats) -> Floats:
    """For each row, in base stakes of an average deal."""
    lost: Floats = np.exp(np.minimum(inputs @ fit, math.log(MOST)))
    return lost
