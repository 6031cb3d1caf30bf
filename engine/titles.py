"""The ladder of sixteen titles, numbered from 1."""

from bisect import bisect_right

LADDER = (
    *(400, 800, 1_600, 6_200, 12_800, 51_200, 202_400, 804_800, 1_638_400, 8_276_800),
    *(23_107_200, 52_428_800, 109_715_200, 419_430_400, 838_860_800, 1_677_721_600),
)


def title_of(chips: int) -> int:
    return max(1, bisect_right(LADDER, chips))


def next_rung(chips: int) -> int | None:
    """The balance that earns the next title, or None at the top."""
    title = title_of(chips)
    return LADDER[title] if title < len(LADDER) else None
