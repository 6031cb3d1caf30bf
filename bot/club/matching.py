"""Which game the people on a waiting list are enough for."""

from collections.abc import Sequence

from bot.store.play.waiting_list import Wish
from engine.game import AnyGame
from engine.games import every_mode

GOOD_COMPANY = 3
"""Fewer are not called to any game, though its rules may allow two."""


def enough(game: AnyGame) -> int:
    return max(GOOD_COMPANY, game.seats[0])


def takers(wishes: Sequence[Wish], game: AnyGame) -> list[Wish]:
    return [it for it in wishes if it.takes(game.label)]


def ready(wishes: Sequence[Wish]) -> list[AnyGame]:
    """The games that have enough. One that is harder to fill comes first, then the most named."""
    games = [it for it in every_mode().values() if len(takers(wishes, it)) >= enough(it)]
    return sorted(games, key=lambda it: (-enough(it), -len(takers(wishes, it))))


def with_computers(wishes: Sequence[Wish], own: Wish) -> AnyGame | None:
    """The game to which this person could call the most others now, if there is any other."""
    games = [it for it in every_mode().values() if own.takes(it.label)]
    best = max(games, key=lambda it: len(takers(wishes, it)))
    return best if len(takers(wishes, best)) > 1 else None


def missing(wishes: Sequence[Wish], own: Wish) -> int:
    """How many more it takes, at the least, for this person to be called."""
    games = (it for it in every_mode().values() if own.takes(it.label))
    return max(0, min(enough(it) - len(takers(wishes, it)) for it in games))
