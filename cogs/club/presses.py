"""The presses of the club's screens."""

from typing import Literal

from cogs.links import GameLabel
from cogs.ui.press import Count, Press

ANY = "any"
Command = Literal[
    "redten open",
    "pinshi open",
    "table list",
    "table hand",
    "chips top",
    "stats",
    "seasons",
    "deal list",
    "chips history",
    "chips ranks",
    "pinshi jackpot",
    "prefs",
    "privacy export",
    "privacy forget",
]


class FindPeople(Press, key="play"):
    """As ``/play``."""

    game: GameLabel | None = None
    hours: Count | None = None
    anyway: bool | None = None
    """Go on the list, even if a table is short of people."""


class ChooseGame(Press, key="play-game"):
    chosen: GameLabel | Literal["any"] = "any"


class ComeOff(Press, key="play-off"): ...


class StartNow(Press, key="play-now"): ...


class ChooseSolo(Press, key="club-solo"): ...


class ChooseLesson(Press, key="club-learn"): ...


class OwnPage(Press, key="club-page"): ...


class RunCommand(Press, key="club-more"):
    """A command that needs no option, chosen from a menu."""

    chosen: Command = "table list"
