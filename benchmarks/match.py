"""Computer strength and cost: one candidate in each seat in turn, against three of a rival."""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from engine.game import Action, Level
from engine.redten.computer import network
from engine.redten.deal import Deal, Do
from engine.redten.game import RedTen
from engine.redten.scoring import SEATS
from engine.redten.view import View
from engine.shuffle import Shuffle, digest

Player = Callable[[View], Action]


@dataclass
class Match:
    gains: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    reveals: int = 0

    def __str__(self) -> str:
        margin = 1.96 * statistics.stdev(self.gains) / len(self.gains) ** 0.5
        return (
            f"{statistics.fmean(self.gains):+.2f} ± {margin:.2f} stakes a deal"
            f" over {len(self.gains):,} deals;"
            f" reveals in {self.reveals / len(self.gains) / SEATS:.1%};"
            f" a decision takes {statistics.median(self.seconds) * 1000:.2f} ms,"
            f" at worst {max(self.seconds) * 1000:.1f} ms"
        )


def player(name: str) -> Player:
    """A level; ``quiet``, the hard level that never reveals; or the path of a checkpoint."""
    if name in list(Level):
        return partial(RedTen().computer, level=Level(name))
    if name == "quiet":
        return lambda view: Action(view.me, Do.READY) if view.asking else network.choose(view)
    with Path(name).open("rb") as file:
        return partial(network.choose, weights=network.load(file))


def play(candidate: Player, rival: Player, deals: int, seed: int = 1) -> Match:
    match = Match()
    for number in range(deals):
        start = Deal.begin(Shuffle(digest(str(seed)), str(number)).hands(SEATS, 13), base=1)
        gains = [_deal(start, seat, candidate, rival, match) for seat in range(SEATS)]
        match.gains.append(statistics.fmean(gains))
    return match


def _deal(deal: Deal, seat: int, candidate: Player, rival: Player, match: Match) -> int:
    while deal.waiting:
        view = deal.view(deal.waiting[0])
        began = time.perf_counter()
        action = (candidate if view.me == seat else rival)(view)
        seconds = time.perf_counter() - began
        # Forced passes cost nothing, and would flatter the median.
        if view.me == seat and view.plays:
            match.seconds.append(seconds)
        deal = deal.apply(action)
    match.reveals += seat in deal.showing
    return deal.gains[seat]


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
