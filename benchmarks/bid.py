"""The strength of the computer at Grab the Bank: ``python -m benchmarks.bid``."""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Cards
from engine.game import Level, Opening
from engine.pinshi import hands
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.game import GrabTheBank
from engine.pinshi.bid.round import SEEN, BidRound
from engine.pinshi.rules import TRADITIONAL

SEATS = 4
STACKS = (stakes.MOST_STACK,) * SEATS
Numbers = NDArray[np.int64]


class Player(NamedTuple):
    """Its choices, by deal and seat. A bet is also by the banker's bid."""

    name: str
    bids: Numbers
    bets: Numbers


class Deals:
    """Whole arrays of rounds are settled at once. ``check`` holds them to the engine's rules."""

    def __init__(self, count: int, seed: int) -> None:
        rng = random.Random(seed)
        decks = (rng.sample(DECK, 5 * SEATS) for _ in range(count))
        self.hands = [tuple(tuple(it[at::SEATS]) for at in range(SEATS)) for it in decks]
        self.lots = np.array([rng.randrange(stakes.LOTS) for _ in range(count)])
        strengths = np.array([list(map(values.strength, it)) for it in self.hands])
        self.order = strengths @ np.array([10_000, 100, 1])
        self.times = np.array(TRADITIONAL.multipliers)[strengths[..., 0]]

    def each(self, read: Callable[[Cards], object]) -> NDArray[np.float64]:
        return np.array([[read(hand[:SEEN]) for hand in dealt] for dealt in self.hands])

    def play(self, one: Player, rest: Player, seat: int) -> tuple[Numbers, Numbers, Numbers]:
        """The bids, bets and gains, with ``one`` in this seat."""
        own, rows = np.arange(SEATS) == seat, np.arange(len(self.lots))
        bids = np.where(own, one.bids, rest.bids)
        top = bids.max(axis=1)
        tied = bids == top[:, None]
        banker = (tied.cumsum(axis=1) > (self.lots % tied.sum(axis=1))[:, None]).argmax(axis=1)
        bets = np.where(own, one.bets[rows, :, top], rest.bets[rows, :, top])
        bets[rows, banker] = 0
        wins = self.order > self.order[rows, banker, None]
        factor = np.where(wins, self.times, -self.times[rows, banker, None])
        gains = np.maximum(top, 1)[:, None] * bets * factor
        gains[rows, banker] = -gains.sum(axis=1)
        for row in np.flatnonzero(np.abs(gains).max(axis=1) > stakes.MOST_STACK):
            gains[row] = stakes.payments(gains[row].tolist(), STACKS, int(banker[row]))
        return bids, bets, gains

    def gain(self, one: Player, rest: Player) -> tuple[float, float]:
        """The mean over the four seats, and half of its 95% interval."""
        means = np.mean([self.play(one, rest, at)[2][:, at] for at in range(SEATS)], axis=0)
        return float(means.mean()), float(1.96 * means.std() / len(means) ** 0.5)

    def check(self, computer: Player, count: int) -> list[float]:
        """Play the first rounds through the engine too. Returns each decision's seconds."""
        game, seconds = GrabTheBank(), []
        bids, _, gains = self.play(computer, computer, 0)
        for row, dealt in enumerate(self.hands[:count]):
            deal: BidRound = game.begin(
                Opening(dealt, 1, STACKS, (), (), None, 0, int(self.lots[row]))
            )
            while deal.waiting:
                view, began = deal.view(deal.waiting[0]), time.perf_counter()
                action = game.computer(view, Level.HARD)
                seconds.append(time.perf_counter() - began)
                deal = deal.apply(action)
            if (list(deal.bids), list(deal.gains)) != (bids[row].tolist(), gains[row].tolist()):
                raise AssertionError(f"round {row} differs from the engine's")
        return seconds


def fixed(name: str, bids: Numbers, bets: Numbers) -> Player:
    return Player(name, bids, np.broadcast_to(bets[..., None], (*bets.shape, len(stakes.BIDS))))


def computer(deals: Deals) -> Player:
    bets = deals.each(lambda four: [odds.bet(four, bid) for bid in stakes.BIDS])
    return Player("computer", deals.each(odds.bid).astype(int), bets.astype(int))


def baseline(deals: Deals) -> Player:
    three = deals.each(_has_three) > 0
    return fixed("baseline", np.where(three, 2, 0), np.where(three, 3, 1))


def simple_rules(deals: Deals) -> Iterator[Player]:
    """Each bids and bets high when a test of its four cards holds, and otherwise low."""
    three, edge = deals.each(_has_three) > 0, deals.each(lambda four: odds.against(four).edge)
    tests = {"never": edge > np.inf, "always": edge > -np.inf, "with a three": three}
    tests |= {f"with an edge over {it}": edge > it for it in (-0.3, 0, 0.3, 0.6)}
    for (bids_when, bids), (bets_when, bets) in product(tests.items(), repeat=2):
        for high, low in ((4, 0), (4, 1), (2, 0), (1, 0)):
            if bids.any() or high == 4:
                name = f"bid {high} {bids_when}, else {low}; bet 5 {bets_when}, else 1"
                yield fixed(name, np.where(bids, high, low), np.where(bets, 5, 1))


def _has_three(four: Cards) -> bool:
    return hands.find_three(four) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    deals = Deals(args.deals, args.seed)
    ours = computer(deals)
    seconds = deals.check(ours, 500)
    print(
        f"A decision: median {np.median(seconds) * 1e3:.3f} ms, worst {max(seconds) * 1e3:.2f} ms"
    )
    print("Against three baselines: {:+.2f} ± {:.2f}".format(*deals.gain(ours, baseline(deals))))
    found = [(deals.gain(it, ours), deals.gain(ours, it), it.name) for it in simple_rules(deals)]
    (gain, interval), _, name = max(found)
    print(
        f"The best of {len(found)} rules, against computers: {gain:+.2f} ± {interval:.2f} ({name})"
    )
    _, (gain, interval), name = min(found, key=lambda it: it[1])
    print(f"The computer against three of the hardest: {gain:+.2f} ± {interval:.2f} ({name})")


if __name__ == "__main__":
    main()
