"""A network, trained by self-play, scores each legal move."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple

import numpy as np

from engine.game import Action
from engine.redten.computer import endings, moves
from engine.redten.computer.burden import Burden, burden
from engine.redten.computer.features import Memory, Sight, move_features, position_features
from engine.redten.computer.moves import Floats, Ints
from engine.redten.deal import Do
from engine.redten.scoring import SEATS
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
    weights = weights or shipped()
    if view.asking:
        if view.may_reveal:
            ready, reveal = scores(weights, sight_of(view), np.array([moves.READY, moves.REVEAL]))
            if reveal > ready + REVEAL_MARGIN:
                return Action(view.me, Do.REVEAL)
        return Action(view.me, Do.READY)
    options = endings.options(view)
    best = options[0]
    if len(options) > 1:
        numbers = np.array(list(map(moves.number, options)))
        best = options[int(scores(weights, sight_of(view), numbers).argmax())]
    return Action(view.me, Do.PLAY, best.cards) if best else Action(view.me, Do.PASS)


def scores(weights: Weights, sight: Sight, candidates: Ints) -> Floats:
    return judge(weights, sight, np.zeros_like(candidates), candidates).scores


def judge(
    weights: Weights, sight: Sight, row: Ints, candidates: Ints, measure: Burden = burden
) -> Judgement:
    """Score each candidate move for the viewer in its ``row`` of the sight."""

    def linear(name: str, values: Floats) -> Floats:
        return values @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def layer(name: str, values: Floats) -> Floats:
        return np.maximum(linear(name, values), 0)

    position = layer("narrow", layer("position", position_features(sight, measure)))
    position = position + layer("deepen", position)
    move = layer("move", move_features(sight, row, candidates, measure))
    both = np.maximum(linear("from_move", move) + linear("from_position", position)[row], 0)
    weighed = layer("weigh", both)
    return Judgement(position, weighed, linear("score", weighed)[:, 0])


def sight_of(view: View) -> Sight:
    memory = Memory(1)
    if view.history:
        number = moves.number
        turns = [
            (0, seat, number(play), number(over and over.play), over.seat if over else 0)
            for seat, play, over in view.history
        ]
        memory.note(*np.array(turns).T)
    places = [view.order.index(seat) + 1 if seat in view.order else 0 for seat in range(SEATS)]
    return Sight(
        memory=memory,
        deal=np.array([0]),
        seat=np.array([view.me]),
        hand=moves.columns(view.hand)[None],
        asking=np.array([view.asking]),
        turn=np.array([view.turn]),
        shown=np.array([list(map(len, view.shown))]),
        top=np.array([moves.number(view.top and view.top.play)]),
        owner=np.array([view.top.seat if view.top else 0]),
        passed=np.array([[seat in view.passed for seat in range(SEATS)]]),
        place=np.array([places]),
    )
