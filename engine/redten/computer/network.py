"""A network, trained by self-play, scores each legal move."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple

import numpy as np

from engine.game import Action
from engine.redten.computer import endings, features, moves
from engine.redten.computer.moves import Floats, Ints
from engine.redten.deal import Do
from engine.redten.view import View

Weights = Mapping[str, Floats]

REVEAL_MARGIN = 0.1
"""The edge that a reveal must promise: a wrong one costs four times."""


class Judgement(NamedTuple):
    """The scores of the candidate moves, and the network's last layers on the way to them."""

    positions: Floats
    moves: Floats
    scores: Floats


def load(file: IO[bytes]) -> Weights:
    with np.load(file, allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


@cache
def shipped() -> Weights:
    with files(__package__).joinpath("weights.npz").open("rb") as file:
        return load(file)


def choose(view: View, weights: Weights | None = None) -> Action:
    if view.asking:
        if view.may_reveal:
            ready, reveal = judge(view, [moves.READY, moves.REVEAL], weights).scores
            if reveal > ready + REVEAL_MARGIN:
                return Action(view.me, Do.REVEAL)
        return Action(view.me, Do.READY)
    options = endings.options(view)
    best = options[0]
    if len(options) > 1:
        best = options[int(judge(view, list(map(moves.number, options)), weights).scores.argmax())]
    return Action(view.me, Do.PLAY, best.cards) if best else Action(view.me, Do.PASS)


def judge(view: View, candidates: Sequence[int], weights: Weights | None = None) -> Judgement:
    told = features.of_position(view)[None], features.of_moves(view, candidates)
    return run(weights or shipped(), *told, row=slice(None))


def run(weights: Weights, positions: Floats, candidates: Floats, row: Ints | slice) -> Judgement:
    """``row`` gives each candidate's position, unless there is only one."""

    def linear(name: str, values: Floats) -> Floats:
        return values @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def layer(name: str, values: Floats) -> Floats:
        return np.maximum(linear(name, values), 0)

    position = layer("narrow", layer("position", positions))
    position = position + layer("deepen", position)
    move = linear("from_move", layer("move", candidates))
    weighed = layer("weigh", np.maximum(move + linear("from_position", position)[row], 0))
    return Judgement(position, weighed, linear("score", weighed)[:, 0])
