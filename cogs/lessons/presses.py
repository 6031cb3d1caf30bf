"""The presses of a lesson. Each names its step, so it needs nothing stored."""

from cogs.links import GameName
from cogs.ui.press import Count, Press


class GoTo(Press, key="lesson"):
    game: GameName
    step: Count


class LessonMove(Press, key="lesson-move"):
    game: GameName
    step: Count
    do: str
    what: str = ""
    chosen: str | None = None
