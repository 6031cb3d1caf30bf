"""Who banks, and how much each of the others may bet."""

from collections.abc import Sequence

from engine.pinshi.hands import TOP_MULTIPLIER

CAPPED_FROM = 4
"""The table size at which no one may take more than half of the betting pool."""


def choose_banker(
    chips: Sequence[int], willing: Sequence[bool], base: int, banker: int | None, lot: int
) -> int:
    """The seat that banks next. ``banker`` is the last one, unless the round unseated them."""
    if banker is not None and chips[banker] >= TOP_MULTIPLIER * base * (len(chips) - 1):
        return banker
    candidates = [seat for seat in range(len(chips)) if willing[seat] or not any(willing)]
    most = max(chips[seat] for seat in candidates)
    richest = [seat for seat in candidates if chips[seat] == most]
    return richest[lot % len(richest)]


def limits(chips: Sequence[int], banker: int) -> tuple[int, ...]:
    """Each seat's largest bet; 0 for the banker."""
    pool, cap = chips[banker] // 3, chips[banker] // 6
    players = {seat: own for seat, own in enumerate(chips) if seat != banker}
    shares = _split(pool, players)
    richest = max(shares, key=shares.__getitem__)
    if len(chips) >= CAPPED_FROM and shares[richest] > cap:
        del players[richest]
        shares = {richest: cap, **_split(pool - cap, players)}
    return tuple(min(shares.get(seat, 0), own // TOP_MULTIPLIER) for seat, own in enumerate(chips))


def _split(pool: int, players: dict[int, int]) -> dict[int, int]:
    total = sum(players.values()) or 1
    return {seat: pool * own // total for seat, own in players.items()}
