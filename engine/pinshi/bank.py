"""Who banks, and how much each of the others may bet."""

from collections.abc import Sequence

from engine.pinshi.hands import TOP_MULTIPLIER

CAPPED_FROM = 4
"""The table size at which no one may take more than half of the betting pool."""


def can_cover(chips: int, base: int, players: int) -> bool:
    """Whether a banker's chips meet the condition, at a table of ``players``."""
    return chips >= TOP_MULTIPLIER * base * (players - 1)


def contenders(
    chips: Sequence[int],
    willing: Sequence[bool],
    base: int,
    banker: int | None,
    silent: Sequence[bool] = (),
) -> list[int]:
    """The seats that draw lots for the bank. ``banker`` is the last banker, if not unseated."""
    seats = range(len(chips))
    # One round can cost a banker nearly everything, so nobody banks who may have walked off.
    present = [seat for seat in seats if not (silent and silent[seat])] or [*seats]
    if banker is not None and banker in present and can_cover(chips[banker], base, len(chips)):
        return [banker]
    candidates = [seat for seat in present if willing[seat]] or present
    most = max(chips[seat] for seat in candidates)
    return [seat for seat in candidates if chips[seat] == most]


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
