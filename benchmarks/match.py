"""Computer strength and cost: one candidate in each seat in turn, against three of a rival."""

import argparse
import math
import operator
import statistics
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from benchmarks.common import Row
from engine.game import Action, Level
from engine.redten.computer import endings, hard, network
from engine.redten.deal import Do, RedTenDeal
from engine.redten.game import RedTen
from engine.redten.plays import classify
from engine.redten.scoring import SEATS
from engine.redten.view import View
from engine.shuffle import Shuffle, digest

Player = Callable[[View], Action]

UNFED = "leads that kept back a single on which a known partner, next, would have gone out"
STAYED_IN = "games in which it could have gone out and did not"
SURPASSED = "provably bad moves, in solved endings with known sides that had one"


@dataclass
class Match:
    gains: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    reveals: int = 0
    chances: Counter[str] = field(default_factory=Counter)
    lapses: Counter[str] = field(default_factory=Counter)

    @property
    def gain(self) -> float:
        return statistics.fmean(self.gains)

    @property
    def margin(self) -> float:
        return 1.96 * statistics.stdev(self.gains) / math.sqrt(len(self.gains))

    @property
    def strength(self) -> str:
        return f"{self.gain:+.3f} ± {self.margin:.3f} stakes a deal over {len(self.gains):,} deals"

    @property
    def speed(self) -> str:
        mean, worst = statistics.fmean(self.seconds), max(self.seconds)
        return f"{mean * 1000:.2f} ms on average, {worst * 1000:.0f} ms at worst"

    def __str__(self) -> str:
        lines = [
            self.strength,
            f"reveals in {self.reveals / len(self.gains) / SEATS:.1%}",
            f"a decision takes {self.speed}",
            *(f"{it}: {self.lapses[it]:,} of {self.chances[it]:,}" for it in sorted(self.chances)),
        ]
        return "\n  ".join(lines)


def player(name: str) -> Player:
    """A level; network, which is hard without its search; quiet, which is hard but never
    reveals; or the path of a checkpoint."""
    if name in list(Level):
        return partial(RedTen().computer, level=Level(name))
    if name == "network":
        return network.choose
    if name == "quiet":
        return lambda view: Action(view.me, Do.READY) if view.asking else hard.choose(view)
    with Path(name).open("rb") as file:
        return partial(network.choose, weights=network.load(file))


def play(candidate: Player, rival: Player, deals: int, seed: int = 1) -> Match:
    match = Match()
    for number in range(deals):
        start = RedTenDeal.begin(Shuffle(digest(str(seed)), str(number)).hands(SEATS, 13), base=1)
        remembering = cache(rival)  # The four games of a deal often run alike.
        gains = [_deal(start, seat, candidate, remembering, match) for seat in range(SEATS)]
        match.gains.append(statistics.fmean(gains))
    return match


def _deal(deal: RedTenDeal, seat: int, candidate: Player, rival: Player, match: Match) -> int:
    stayed_in = False
    while deal.waiting:
        view = deal.view(deal.waiting[0])
        began = time.thread_time()
        action = (candidate if view.me == seat else rival)(view)
        seconds = time.thread_time() - began
        # Forced passes cost nothing, and would flatter the average.
        if view.me == seat and view.plays:
            match.seconds.append(seconds)
            _note_lapses(deal, view, action, match)
            stayed_in |= len(action.cards or ()) < len(view.hand) and any(
                len(it.cards) == len(view.hand) for it in view.plays
            )
        deal = deal.apply(action)
    match.reveals += seat in deal.showing
    match.chances[STAYED_IN] += 1
    match.lapses[STAYED_IN] += stayed_in
    return deal.gains[seat]


def _note_lapses(deal: RedTenDeal, view: View, action: Action, match: Match) -> None:
    made = classify(action.cards) if isinstance(action.cards, tuple) else None
    if not view.top and (after := deal.apply(action)).hands[view.me]:
        fed = deal.apply(Action(view.me, Do.PLAY, view.plays[0].cards))
        partner = fed.view(fed.turn)
        if partner.me in view.partners and len(partner.hand) == 1 and partner.plays:
            match.chances[UNFED] += 1
            match.lapses[UNFED] += not after.view(partner.me).plays
    if view.reds and (solved := endings.outcomes(view)):
        bad = {
            move
            for move, own in solved.items()
            if any(it != own and all(map(operator.ge, it, own)) for it in solved.values())
        }
        match.chances[SURPASSED] += bool(bad)
        match.lapses[SURPASSED] += made in bad


async def measure() -> AsyncIterator[Row]:
    network.shipped()
    match = play(hard.choose, network.choose, 4000)
    met = match.gain >= 0.05 and match.gain > match.margin
    yield Row("Hard against three of the network alone", "+0.05, above 0", match.strength, met)
    met = statistics.fmean(match.seconds) < 0.002 and max(match.seconds) < 0.1
    yield Row("A hard decision", "2 ms on average, 100 ms at worst", match.speed, met)
    new, old = (play(it, player(Level.EASY), 3000) for it in (hard.choose, network.choose))
    yield Row("Hard against the baseline", f"{old.gain:+.3f}", new.strength, new.gain >= old.gain)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidate", nargs="?", default="hard", help=player.__doc__)
    parser.add_argument("rival", nargs="?", default="easy")
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    network.shipped()
    match = play(player(args.candidate), player(args.rival), args.deals, args.seed)
    print(f"{args.candidate} against {args.rival}: {match}")


if __name__ == "__main__":
    main()
