"""Whether an interaction is new. After a resume, Discord delivers old ones again."""

from cachetools import FIFOCache
from discord.utils import snowflake_time

from bot.base.clock import monotonic, now

ANSWERABLE = 3
LONG_EXPIRED = 60
_REMEMBERED = 10_000


class Arrivals:
    """An id holds the time at which Discord made it, by Discord's own clock."""

    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._newest = 0.0
        self._offset = now() - monotonic()

    def waited(self, interaction: int) -> float | None:
        """Seconds since it was made, by our clock, which may be wrong. None if it is not new."""
        made = snowflake_time(interaction).timestamp()
        if interaction in self._seen or made < self._newest - LONG_EXPIRED:
            return None
        self._seen[interaction], self._newest = None, max(self._newest, made)
        # Nothing arrives before it is made, so one that seems to has shown our clock to be slow.
        self._offset = max(self._offset, made - monotonic())
        return monotonic() + self._offset - made

    def forget(self, interaction: int) -> None:
        """It has gone to another process, and may come back."""
        self._seen.pop(interaction, None)

    def proved_new(self, waited: float) -> None:
        """Discord took an answer to one. If it looked too old for that, our clock is fast."""
        if waited > ANSWERABLE:
            self._offset -= waited
