"""Whether an interaction is new. After a resume, Discord delivers old ones again."""

from enum import Enum, auto

from cachetools import FIFOCache
from discord.utils import snowflake_time

from bot.base.clock import monotonic, now

ANSWERABLE = 3
LONG_EXPIRED = 60
_REMEMBERED = 10_000


class Arrival(Enum):
    NEW = auto()
    OLD = auto()
    DOUBTFUL = auto()
    """Old by our clock, which may be wrong. Discord accepts an answer only if it is new."""


class Arrivals:
    """An id holds the time at which Discord made it, by Discord's own clock."""

    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._newest = 0.0
        self._offset = now() - monotonic()

    def judge(self, interaction: int) -> Arrival:
        made = snowflake_time(interaction).timestamp()
        if interaction in self._seen or made < self._newest - LONG_EXPIRED:
            return Arrival.OLD
        self._seen[interaction], self._newest = None, max(self._newest, made)
        age = monotonic() + self._offset - made
        return Arrival.NEW if abs(age) <= ANSWERABLE else Arrival.DOUBTFUL

    def proved_new(self, interaction: int) -> None:
        self._offset = snowflake_time(interaction).timestamp() - monotonic()
