"""What one seat, or an onlooker, knows of a round of Grab the Bank."""

from dataclasses import dataclass
from enum import IntEnum

from engine.cards import Card
from engine.game import SeatView
from engine.pinshi.bid import stakes
from engine.pinshi.rules import Rules
from engine.pinshi.view import Split


class Phase(IntEnum):
    BIDDING = 0
    BETTING = 1
    SHOWING = 2


@dataclass(frozen=True, slots=True, repr=False)
class BidView(SeatView):
    """The hand is four cards; once every bet is in, the fifth follows them."""

    base: int
    stacks: tuple[int, ...]
    phase: Phase
    bids: tuple[int | None, ...]
    """Until all are in, only the seat's own."""
    banker: int | None
    bets: tuple[int | None, ...]
    splits: tuple[Split | None, ...]
    fifths: tuple[Card | None, ...]
    """Of the hands that have been shown."""
    waiting: tuple[int, ...]
    rules: Rules

    @property
    def bankers_bid(self) -> int:
        return 0 if self.banker is None else self.bids[self.banker] or 0

    @property
    def drawn_among(self) -> list[int]:
        """The highest bidders, if a lot had to choose among them."""
        tied = stakes.highest_bidders(self.bids)
        return tied if self.banker is not None and len(tied) > 1 else []

    def risk_of_bid(self, bid: int) -> int:
        """The most that the seat can lose if this bid wins the bank."""
        return min(self.stacks[self.me], self._most_won(bid, self.me))

    def risk_of_bet(self, bet: int) -> int:
        banker = self.banker or 0
        owed = self.base * stakes.multiple(self.bankers_bid) * bet * self.rules.multipliers[-1]
        # The banker nets at most a stack, but may need a loser's chips to pay the others.
        payable = self.stacks[banker] + self._most_won(self.bankers_bid, self.me, banker)
        return min(owed, self.stacks[self.me], payable)

    def _most_won(self, bid: int, *apart_from: int) -> int:
        most = self.base * stakes.multiple(bid) * stakes.BETS[-1] * self.rules.multipliers[-1]
        return sum(min(most, it) for seat, it in enumerate(self.stacks) if seat not in apart_from)
