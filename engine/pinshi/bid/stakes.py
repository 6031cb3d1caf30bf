"""Who banks, and what changes hands. Nobody wins or loses more than their stack."""

from collections.abc import Sequence

BIDS, BETS = range(5), range(1, 6)
LEAST_STACK, MOST_STACK = 20, 200
"""In base stakes."""
LOTS = 60
"""Two to six tied bidders share this many lots evenly."""


def highest_bidders(bids: Sequence[int]) -> list[int]:
    return [seat for seat, bid in enumerate(bids) if bid == max(bids)]


def banker_of(bids: Sequence[int], lot: int) -> int:
    tied = highest_bidders(bids)
    return tied[lot % len(tied)]


def multiple(bid: int) -> int:
    return bid or 1


def payments(owed: Sequence[int], stacks: Sequence[int], banker: int) -> tuple[int, ...]:
    """The gains by seat, from what each would win from the banker if stacks were endless."""
    capped = [max(-stack, min(stack, due)) for due, stack in zip(owed, stacks, strict=True)]
    capped[banker] = 0
    won, lost = sum(max(it, 0) for it in capped), sum(max(-it, 0) for it in capped)
    bank = stacks[banker]
    if won - lost > bank:
        capped = [it * (bank + lost) // won if it > 0 else it for it in capped]
    elif lost - won > bank:
        capped = [-(-it * (bank + won) // lost) if it < 0 else it for it in capped]
    capped[banker] = -sum(capped)
    return tuple(capped)
