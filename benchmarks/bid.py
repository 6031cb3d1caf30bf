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
from engine.pinshi.rules import TRADITIONAL, Pay, Rules, Ties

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

    def __init__(self, count: int, seed: int, rules: Rules = TRADITIONAL) -> None:
        rng, self.rules = random.Random(seed), rules
        decks = (rng.sample(DECK, 5 * SEATS) for _ in range(count))
        self.hands = [tuple(tuple(it[at::SEATS]) for at in range(SEATS)) for it in decks]
        self.lots = np.array([rng.randrange(stakes.LOTS) for _ in range(count)])
        strengths = np.array([[values.strength(hand, rules) for hand in it] for it in self.hands])
        self.order, self.values = strengths @ np.array([10_000, 100, 1]), strengths[..., 0]
        self.times = np.array(rules.multipliers)[self.values]
        self.taken = np.array([rules.banker_takes(it, it) for it in range(len(rules.multipliers))])
        fours = np.array(
            [[[card.rank for card in hand[:SEEN]] for hand in it] for it in self.hands]
        )
        _, first, self._kinds = np.unique(
            np.sort(fours) @ 16 ** np.arange(SEEN), return_index=True, return_inverse=True
        )
        self._fours = [self.hands[at // SEATS][at % SEATS][:SEEN] for at in first]

    def each(self, read: Callable[[Cards], object]) -> NDArray[np.float64]:
        """By deal and seat. No player looks at suits, so each set of ranks is read once."""
        return np.array(list(map(read, self._fours)))[self._kinds.reshape(-1, SEATS)]

    def play(self, one: Player, rest: Player, seat: int) -> tuple[Numbers, Numbers, Numbers]:
        """The bids, bets and gains, with ``one`` in this seat."""
        own, rows = np.arange(SEATS) == seat, np.arange(len(self.lots))
        bids = np.where(own, one.bids, rest.bids)
        top = bids.max(axis=1)
        tied = bids == top[:, None]
        banker = (tied.cumsum(axis=1) > (self.lots % tied.sum(axis=1))[:, None]).argmax(axis=1)
        bets = np.where(own, one.bets[rows, :, top], rest.bets[rows, :, top])
        bets[rows, banker] = 0
        taken = self.taken[self.values] & (self.values == self.values[rows, banker, None])
        wins = (self.order > self.order[rows, banker, None]) & ~taken
        factor = np.where(wins, self.times, -self.times[rows, banker, None])
        gains = _within_stacks(np.maximum(top, 1)[:, None] * bets * factor)
        gains[rows, banker] = -gains.sum(axis=1)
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
                Opening(dealt, 1, STACKS, (), (), None, 0, int(self.lots[row]), self.rules.chosen)
            )
            while deal.waiting:
                view, began = deal.view(deal.waiting[0]), time.perf_counter()
                action = game.computer(view, Level.HARD)
                seconds.append(time.perf_counter() - began)
                deal = deal.apply(action)
            if (list(deal.bids), list(deal.gains)) != (bids[row].tolist(), gains[row].tolist()):
                raise AssertionError(f"round {row} differs from the engine's")
        return seconds


def _within_stacks(owed: Numbers) -> Numbers:
    stack = stakes.MOST_STACK
    dues = owed.clip(-stack, stack)
    cut = np.abs(dues.sum(axis=1)) > stack
    sign = np.sign(dues[cut].sum(axis=1, keepdims=True))
    # Turned so that the side to be scaled down is the positive one.
    turned = dues[cut] * sign
    scaled = turned.clip(min=0).sum(axis=1, keepdims=True)
    covered = stack - turned.clip(max=0).sum(axis=1, keepdims=True)
    dues[cut] = np.where(turned > 0, turned * covered // scaled, turned) * sign
    return dues


def fixed(name: str, bids: Numbers, bets: Numbers) -> Player:
    return Player(name, bids, np.broadcast_to(bets[..., None], (*bets.shape, len(stakes.BIDS))))


def computer(deals: Deals) -> Player:
    bets = deals.each(lambda four: [odds.bet(four, bid, deals.rules) for bid in stakes.BIDS])
    bids = deals.each(lambda four: odds.bid(four, deals.rules))
    return Player("computer", bids.astype(int), bets.astype(int))


def baseline(deals: Deals) -> Player:
    three = deals.each(_has_three) > 0
    return fixed("baseline", np.where(three, 2, 0), np.where(three, 3, 1))


def simple_rules(deals: Deals) -> Iterator[Player]:
    """Each bids and bets high when a test of its four cards holds, and otherwise low."""
    three = deals.each(_has_three) > 0
    # Edges grow with the multipliers, so the amounts that they are tested against do too.
    scale = deals.times.mean() / np.array(TRADITIONAL.multipliers)[deals.values].mean()
    edge = deals.each(lambda four: odds.against(four, None, deals.rules).edge)
    tests = {"never": edge > np.inf, "always": edge > -np.inf, "with a three": three}
    tests |= {
        f"with an edge over {it:.2f}": edge > it for it in scale * np.array([-0.3, 0, 0.3, 0.6])
    }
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
    parser.add_argument("--pay", nargs="+", type=Pay, choices=list(Pay), default=list(Pay))
    parser.add_argument("--ties", type=Ties, choices=list(Ties), default=Ties.CLUBS)
    args = parser.parse_args()
    odds.prepare()
    for pay in args.pay:
        print(f"With pay {pay} and ties {args.ties}")
        report(Deals(args.deals, args.seed, Rules(args.ties, pay)))


def report(deals: Deals) -> None:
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
