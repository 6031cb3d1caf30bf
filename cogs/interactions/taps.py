"""Double taps. The first redraws the message, so the second may land on another button."""

from cachetools import LRUCache
from discord.utils import snowflake_time

from cogs.ui.press import Press

DOUBLE_TAP = 0.03, 0.5
"""The seconds between two taps of one finger: none is quicker, and anything slower is meant."""
_REMEMBERED = 1000


class Taps:
    def __init__(self) -> None:
        self._last: LRUCache[int, tuple[float, Press]] = LRUCache(_REMEMBERED)

    def slipped(self, user: int, interaction: int, press: Press) -> bool:
        """Whether this tap came too soon after another to mean something else."""
        made, (least, most) = snowflake_time(interaction).timestamp(), DOUBLE_TAP
        before, first = self._last.get(user, (0, press))
        if least <= made - before <= most and press != first and not press.browses:
            return True
        self._last[user] = made, press
        return False
