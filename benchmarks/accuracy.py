"""The cost of moves against what players really lose. The fit saw none of these kinds of player."""

import random
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from benchmarks.common import Row
from engine import accuracy
from engine.game import Action, Level
from engine.redten import costs
from engine.redten.computer import baseline, endings, moves, network, planner
from engine.redten.deal import Do, RedTenDeal
from engine.redten.plays import Kind, Play
from engine.redten.scoring import SEATS
from engine.redten.view import View
from engine.shuffle import Shuffle, digest

DEALS, JUDGED_BY, DRAWS = 1000, 30, 20_000
APART = (0.2, 0.4), (0.4, 0.6)

Player = Callable[[View, random.Random], Action]


def hard(view: View, _: random.Random | None = None) -> Action:
    weighed = costs.weigh(view)  # It remembers, and the games of one deal often run alike.
    return weighed.advice if weighed else baseline.choose(view)


def _action(view: View, move: Play | None) -> Action:
    return Action(view.me, Do.PLAY, move.cards) if move else Action(view.me, Do.PASS)


def _answering(do: Do) -> Player:
    return lambda view, _: Action(view.me, do) if view.may_reveal else hard(view)


def _playing(choose: Callable[[View, random.Random], Action | None]) -> Player:
    """It reveals as the hard computer does, and also plays so wherever ``choose`` gives nothing."""
    return lambda view, rng: (choose(view, rng) if view.plays else None) or hard(view)


def _rated(view: View) -> list[tuple[float, Play | None]]:
    options = endings.options(view)
    ratings = network.judge(view, list(map(moves.number, options))).scores.tolist()
    return sorted(zip(ratings, options, strict=True), key=lambda it: -it[0])


def _contrary(view: View, _: random.Random) -> Action | None:
    """It is unlike the computer in many moves, but only where that should matter little."""
    (best, _), *others = _rated(view)
    return _action(view, others[0][1]) if others and others[0][0] > best - 3 else None


def _second_best(view: View, rng: random.Random) -> Action | None:
    return _action(view, _rated(view)[:2][-1][1]) if rng.random() < 0.4 else None


def _careless(view: View, rng: random.Random) -> Action | None:
    return _action(view, rng.choice(endings.options(view))) if rng.random() < 0.15 else None


def _never_passes(view: View, _: random.Random) -> Action | None:
    return _action(view, view.plays[0]) if hard(view).do == Do.PASS else None


def _leads_singles(view: View, _: random.Random) -> Action | None:
    return None if view.top or view.way_out else _action(view, view.plays[0])


def _hoards(view: View, _: random.Random) -> Action | None:
    dear = [it for it in view.plays if it.kind >= Kind.THREE_BOMB or it.cards[0].rank == 2]
    spent = any(it.cards == hard(view).cards for it in dear)
    return _action(view, None) if view.top and spent and len(view.hand) > 4 else None


KINDS: dict[str, Player] = {
    "The network, with no search": _playing(lambda view, _: network.choose(view)),
    "The second best in close calls": _playing(_contrary),
    "Never reveals": _answering(Do.READY),
    "Always reveals": _answering(Do.REVEAL),
    "Hoards its twos and bombs": _playing(_hoards),
    "The second best, 40% of the time": _playing(_second_best),
    "Any move, 15% of the time": _playing(_careless),
    "Never passes by choice": _playing(_never_passes),
    "Always leads its lowest single": _playing(_leads_singles),
    Level.MEDIUM: lambda view, _: planner.choose(view),
    Level.EASY: lambda view, _: baseline.choose(view),
}


class Game(NamedTuple):
    loss: int
    """What the hard computer scores in the seat, less the player's score."""
    cost: float
    raised: bool
    """The seat was alone, or the deal was revealed."""


def _play(deal: RedTenDeal, seat: int, player: Player, rng: random.Random) -> Game:
    cost = 0
    while deal.waiting:
        view = deal.view(deal.waiting[0])
        deal = deal.apply(player(view, rng) if view.me == seat else hard(view))
        cost += costs.cost(view, deal.actions[-1]).thousandths if view.me == seat else 0
    return Game(-deal.gains[seat], cost / 1000, deal.revealed or deal.reds == {seat})


def games_of(number: int) -> dict[str, list[Game]]:
    """One deal, with each kind of player in each seat in turn among hard computers."""
    start = RedTenDeal.begin(Shuffle(digest("accuracy"), str(number)).hands(SEATS, 13), base=1)
    rng, seats = random.Random(number), range(SEATS)
    par = [-_play(start, seat, hard, rng).loss for seat in seats]
    games = {kind: [_play(start, seat, it, rng) for seat in seats] for kind, it in KINDS.items()}
    return {
        kind: [it._replace(loss=it.loss + own) for it, own in zip(games[kind], par, strict=True)]
        for kind in games
    }


def rows(deals: list[dict[str, list[Game]]]) -> list[Row]:
    games = {kind: [it for deal in deals for it in deal[kind]] for kind in KINDS}
    lost = {kind: fmean(it.loss for it in games[kind]) for kind in KINDS}
    found = []
    for kind in sorted(KINDS, key=lost.__getitem__):
        by_deal = [fmean(it.loss for it in deal[kind]) for deal in deals]
        margin, cost = (
            1.96 * stdev(by_deal) / len(deals) ** 0.5,
            fmean(it.cost for it in games[kind]),
        )
        close = abs(cost - lost[kind]) <= max(0.15, 0.2 * lost[kind])
        told = f"lost {lost[kind]:.2f} ± {margin:.2f}, estimated {cost:.2f}"
        found.append(Row(kind, "within 0.15 or 20%", told, close))
    for level in (Level.EASY, Level.MEDIUM):
        own, shown = (
            accuracy.of([round(1000 * it.cost) for it in games[level]]),
            accuracy.OF_COMPUTERS,
        )
        found.append(
            Row(f"Accuracy of {level}", str(shown[level]), f"{own:.1f}", round(own) == shown[level])
        )
    every = [it for kind in games.values() for it in kind]
    raised, plain = (fmean(it.cost for it in every if it.raised == case) for case in (True, False))
    told = f"{raised:.2f} against {plain:.2f}"
    found.append(
        Row("A lone or revealed deal's cost", "≤ 1.2× another's", told, raised <= 1.2 * plain)
    )
    return [*found, *_ordering(games, lost)]


def _ordering(games: dict[str, list[Game]], lost: dict[str, float]) -> list[Row]:
    rng = np.random.default_rng(1)

    @cache
    def drawn(kind: str, field: str) -> np.ndarray:
        values = [getattr(it, field) for it in games[kind]]
        return rng.choice(values, (DRAWS, JUDGED_BY)).mean(1)

    def share(field: str, least: float, most: float) -> float:
        ranked = combinations(sorted(KINDS, key=lost.__getitem__), 2)
        pairs = ((a, b) for a, b in ranked if least <= lost[b] - lost[a] <= most)
        return fmean(float((drawn(a, field) < drawn(b, field)).mean()) for a, b in pairs)

    return [
        Row(
            f"{JUDGED_BY} deals order two players who are {least} to {most} apart",
            "≥ 90%",
            f"{share('cost', least, most):.0%}; by the score, {share('loss', least, most):.0%}",
            share("cost", least, most) >= 0.9,
        )
        for least, most in APART
    ]


async def measure() -> AsyncIterator[Row]:
    with ProcessPoolExecutor() as pool:
        deals = list(pool.map(games_of, range(DEALS), chunksize=10))
    for row in rows(deals):
        yield row
