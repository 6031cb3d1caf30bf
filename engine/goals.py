"""The three goals of a day, and what each pays."""

from collections.abc import Iterable, Mapping
from enum import StrEnum


class Goal(StrEnum):
    PLAY = "play"
    WIN = "win"
    DAILY = "daily"


NEEDED = {Goal.PLAY: 5, Goal.WIN: 2, Goal.DAILY: 1}

# By title. benchmarks/year.py measures the climb that these give.
_REWARDS = (
    *(100, 150, 250, 500, 1_200, 3_000, 7_000, 9_000),
    *(30_000, 80_000, 150_000, 300_000, 1_200_000, 2_000_000, 4_000_000, 5_000_000),
)

Progress = Mapping[str, int]


def reward(title: int) -> int:
    return _REWARDS[title - 1]


def advance(progress: Progress, steps: Iterable[Goal]) -> tuple[Progress, tuple[Goal, ...]]:
    """One step towards each of ``steps``. Also returns the goals that this meets."""
    made = {goal: progress.get(goal, 0) + 1 for goal in steps}
    made = {goal: count for goal, count in made.items() if count <= NEEDED[goal]}
    met = tuple(goal for goal, count in made.items() if count == NEEDED[goal])
    return {**progress, **{str(goal): count for goal, count in made.items()}}, met
