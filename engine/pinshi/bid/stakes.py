"""Who banks, and what changes hands. Nobody wins or loses more than their stack."""

from collections.abc import Sequence
from typing import NamedTuple

BIDS, BETS = range(5), range(1, 6)
LEAST_STACK, MOST_STACK = 20, 200
"""In base stakes."""
LOTS = 60
"""Two to six tied bidders share this many lots evenly."""


def highest_bidders(bids: Sequence[int | None]) -> list[int]:
    highest = max(bid or 0 for bid in bids)
    return [seat for seat, bid in enumerate(bids) if (bid or 0) == highest]


def multiple(bid: int) -> int:
    return bid or 1


class Scaling(NamedTuple):
    """How the banker's stack scales down all the wins, or else all the losses."""

    sign: int
    """1 if it is the other players' wins, and -1 if their losses."""
    owed: int
    """The sum of those wins or losses, before they are scaled."""
    stack: int
    offset: int
    """What goes the other way, which the banker has on top of the stack."""

    @property
    def covered(self) -> int:
        return self.stack + self.offset

    def of(self, due: int) -> int:
        return self.sign * (abs(due) * self.covered // self.owed) if due * self.sign > 0 else due


def capped(owed: Sequence[int], stacks: Sequence[int], banker: int) -> list[int]:
    """What each would win from the banker, within their own stack."""
    dues = [max(-stack, min(stack, due)) for due, stack in zip(owed, stacks, strict=True)]
    dues[banker] = 0
    return dues


def scaling(dues: Sequence[int], stack: int) -> Scaling | None:
    won, lost = sum(max(it, 0) for it in dues), sum(max(-it, 0) for it in dues)
    if abs(won - lost) <= stack:
        return None
    return Scaling(1, won, stack, lost) if won > lost else Scaling(-1, lost, stack, won)


def payments(owed: Sequence[int], stacks: Sequence[int], banker: int) -> tuple[int, ...]:
    """The gains by seat, from what each would win from the banker if stacks were endless."""
    gains = capped(owed, stacks, banker)
    if scaled := scaling(gains, stacks[banker]):
        gains = [scaled.of(due) for due in gains]
    gains[banker] = -sum(gains)
    return tuple(gains)
