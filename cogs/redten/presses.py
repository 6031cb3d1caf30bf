"""Red Ten's own presses."""

from cogs.table.presses import ForTable
from cogs.ui.press import Count, Id


class Hint(ForTable, key="hint"): ...


class ChooseKind(ForTable, key="kind"):
    chosen: str = ""


class PassAhead(ForTable, key="ahead"):
    deal: Id
    trick: Count | None = None
    """None takes the pass back."""
