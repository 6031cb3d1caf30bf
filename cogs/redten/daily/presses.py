"""The presses of the day's deals. Each names its server, as it may be pressed in a DM."""

from cogs.ui.press import Count, Id, Press


class DayMove(Press, key="day-move"):
    guild: Id
    day: Count
    deal: Count
    """How many of the three were over."""
    step: Count
    do: str
    what: str = ""
    chosen: str | None = None


class ChooseDayKind(Press, key="day-kind"):
    guild: Id
    chosen: str = ""


class ShowDayCounter(Press, key="day-counter"):
    guild: Id


class Share(Press, key="day-share"):
    day: Count
