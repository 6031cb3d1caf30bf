"""What a move loses against a better one, as fitted to played-out deals by ``training.costs``."""

from functools import cache
from importlib.resources import files

import numpy as np

from engine.redten.computer import network
from engine.redten.computer.features import join
from engine.redten.computer.moves import READY, Floats, Ints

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


def decision(best: Ints) -> Ints:
    """For each better move, its place in ``DECISIONS``."""
    return np.maximum(best - READY + 1, 0)


def kind_of_deal(tens: Ints, shown: Ints) -> Ints:
    """From 0 to 5: what the viewer knows to raise the stakes, given the tens that it can place."""
    kind: Ints = (tens[:, 0] == 2) + 2 * (tens[:, 1:] == 2).any(1) + 3 * (shown == 2)
    return kind


def inputs(gap: Floats, cards: Ints, position: Floats, better: Floats, worse: Floats) -> Floats:
    """A row for each pair of moves: the gap in rating, the cards left and the network's layers."""
    size, phase = np.log(np.maximum(gap, 0) + _LEAST_GAP), cards / 52
    shape = np.stack([np.ones_like(size), size, size**2, size**3, phase, phase**2, phase * size], 1)
    return join(shape, position, better, worse)


def estimate(fit: Floats, rows: Floats) -> Floats:
    """In base stakes of an average deal."""
    lost: Floats = np.exp(np.minimum(rows @ fit, np.log(MOST)))
    return lost
