"""Red Ten's own presses."""

from cogs.ui.press import Count, Id, Press


class Hint(Press, key="hint"):
    table: Id


class ChooseKind(Press, key="kind"):
    table: Id
    chosen: str = ""


class PassAhead(Press, key="ahead"):
    table: Id
    deal: Id
    trick: Count | None = None
    """None takes the pass back."""
