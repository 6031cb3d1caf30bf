"""The hard level: the network's judgement, corrected by a partner's manners and by search."""

from typing import NamedTuple

import numpy as np

from engine.game import Action
from engine.redten.computer import endings, moves, network
from engine.redten.computer.endings import EXACT_CARDS, Ending, Move
from engine.redten.deal import Do
from engine.redten.plays import ACE_HEIGHT, Play
from engine.redten.view import View

SAMPLED_CARDS = 17
SHORTLIST = 3
HOPELESS = 20
"""A move that is rated this far below the best is not worth a sample's time."""
HOLD_BACK = 6
"""How much higher the network must rate a pass than going out."""
RATING_WORTH = 0.003
"""In base stakes, for a point of the network's rating."""
DOUBT = 20
"""In a sample of this many possible deals, the rating counts double."""
FEWEST_SAMPLED = 4
REVEALED_STAKES = 3
"""How much a reveal multiplies the stakes: between the double win and the fourfold loss."""
REVEAL_MARGIN = -0.1
"""In self-play, the network slightly underrates a reveal."""


class Deliberation(NamedTuple):
    """How the computer came to its move. Moves are numbered, as in ``moves``."""

    action: Action
    judgement: network.Judgement
    ratings: dict[int, float]
    """Of every legal move, in the order of the judgement."""
    searched: dict[int, float]
    """The mean result, in stakes, of each move that the search tried in enough possible deals."""


def choose(view: View) -> Action:
    return deliberate(view).action if has_choice(view) else network.choose(view)


def has_choice(view: View) -> bool:
    return view.may_reveal or len(endings.options(view)) > 1


def may_search(view: View) -> bool:
    return sum(view.counts) <= SAMPLED_CARDS


def deliberate(view: View) -> Deliberation:
    """For a seat that has a choice."""
    options = [] if view.asking else endings.options(view)
    numbers = [moves.READY, moves.REVEAL] if view.asking else list(map(moves.number, options))
    judgement = network.judge(view, numbers)
    if view.asking:
        ready, reveal = judgement.scores + np.array([REVEAL_MARGIN, 0], np.float32)
        action = Action(view.me, Do.REVEAL if reveal > ready else Do.READY)
        ratings = {moves.READY: float(ready), moves.REVEAL: float(reveal)}
        return Deliberation(action, judgement, ratings, {})
    rating = dict(zip(options, judgement.scores.tolist(), strict=True))
    if proper := _manners(view, rating):
        rating[proper] = max(rating.values()) + 1
    best, totals = _searched(view, sorted(options, key=lambda it: -rating[it]), rating)
    action = Action(view.me, Do.PLAY, best.cards) if best else Action(view.me, Do.PASS)
    numbered = ({moves.number(it): found[it] for it in found} for found in (rating, totals))
    return Deliberation(action, judgement, *numbered)


def _searched(
    view: View, ranked: list[Move], rating: dict[Move, float]
) -> tuple[Move, dict[Move, float]]:
    """The best move, and the mean results of those that were sampled."""
    best, exact = ranked[0], sum(view.counts) <= EXACT_CARDS
    near = [it for it in ranked[:SHORTLIST] if rating[it] > rating[best] - HOPELESS]
    shortlist = ranked if exact else near
    if not may_search(view) or len(shortlist) == 1 or not (ending := Ending.of(view)):
        return best, {}
    rows, totals = ending.sample(shortlist), {}
    if len(rows) >= FEWEST_SAMPLED:
        worth = RATING_WORTH * (len(rows) + DOUBT) * (REVEALED_STAKES if view.revealed else 1)
        totals = dict(zip(shortlist, map(sum, zip(*rows, strict=True)), strict=True))
        best = max(shortlist, key=lambda it: totals[it] + worth * rating[it])
    means = {it: total / len(rows) for it, total in totals.items()}
    return ending.unsurpassed(best, ranked) if exact else best, means


def _manners(view: View, rating: dict[Move, float]) -> Play | None:
    """The play that a partner expects, if there is one: going out, or a card to go out on."""
    partners = [seat for seat in view.partners if view.counts[seat]]
    if out := view.way_out:
        # It waits with its last play whole. In a solved ending, only the search may keep it in.
        waits = rating.get(None) == max(rating.values()) > rating[out] + HOLD_BACK
        return None if waits and partners and sum(view.counts) > EXACT_CARDS else out
    after = view.following[0]
    if not view.top and after in partners and view.counts[after] == 1:
        return view.plays[0] if view.plays[0].height <= ACE_HEIGHT else None
    return None
