"""A move's cost: what it is expected to lose against the hard computer's, from a view alone."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.game import Action, Cost
from engine.redten.computer import features, hard, losses, moves
from engine.redten.deal import Do
from engine.redten.plays import Kind
from engine.redten.reasons import move_of
from engine.redten.view import View

REMEMBERED = 2048
"""Turns that have been weighed: enough for everyone who is thinking at once on a busy bot."""


class Mistake(StrEnum):
    """A value is stored with a deal, so it must not change."""

    HID = "hid"
    REVEALED = "revealed"
    LEAD = "lead"
    PASSED = "passed"
    BEAT = "beat"
    BEAT_PARTNER = "beat_partner"
    BOMB = "bomb"
    CARDS = "cards"


class Weighed(NamedTuple):
    advice: Action
    thousandths: dict[int, int]
    """The cost of each legal move, by its number."""


def cost(view: View, made: Action) -> Cost:
    weighed = weigh(view)
    lost = weighed.thousandths[_number(made)] if weighed else 0
    return Cost(lost, _mistake(view, made, weighed.advice) if weighed and lost else "")


def weigh(view: View) -> Weighed | None:
    """None if the seat has no choice."""
    return _weigh(view) if hard.has_choice(view) else None


@lru_cache(maxsize=REMEMBERED)
def _weigh(view: View) -> Weighed:
    advice, judgement, ratings, searched = hard.deliberate(view)
    best, cards, fits = _number(advice), sum(view.counts), losses.shipped()
    inputs = (
        np.array([losses.shape(ratings[best] - it, cards) for it in ratings.values()], np.float32),
        judgement.positions.repeat(len(ratings), 0),
        judgement.moves[list(ratings).index(best), None].repeat(len(ratings), 0),
        judgement.moves,
    )
    estimates = losses.estimate(fits[losses.decision(best)], np.concatenate(inputs, 1))
    lost = dict(zip(ratings, estimates.tolist(), strict=True))
    # Where the search has played the moves out, it knows better than the fit.
    if searched:
        kind = losses.kind_of_deal(features.known_tens(view), sum(map(len, view.shown)))
        scale = float(fits["play.scale"][kind])
        lost |= {it: scale * (searched[best] - mean) for it, mean in searched.items()}
    lost[best] = 0
    return Weighed(advice, {it: round(1000 * min(max(0, lost[it]), losses.MOST)) for it in lost})


def _number(action: Action) -> int:
    answers: dict[str, int] = {Do.READY: moves.READY, Do.REVEAL: moves.REVEAL}
    return answers.get(action.do) or moves.number(move_of(action))


def _mistake(view: View, made: Action, advice: Action) -> Mistake:
    play, better = move_of(made), move_of(advice)
    if view.asking:
        return Mistake.HID if made.do == Do.READY else Mistake.REVEALED
    if play is None:
        return Mistake.PASSED
    if view.top is None:
        return Mistake.LEAD
    if better is None and view.top.seat in view.partners:
        return Mistake.BEAT_PARTNER
    if play.kind >= Kind.THREE_BOMB and not (better and better.kind >= Kind.THREE_BOMB):
        return Mistake.BOMB
    return Mistake.CARDS if better else Mistake.BEAT
