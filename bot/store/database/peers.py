"""Processes that share a database: which servers each has, and what they tell each other."""

from enum import StrEnum
from typing import NamedTuple, Protocol


class Shards(NamedTuple):
    """The ``ids`` that one process runs, out of ``total``. By default it has every server."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild: int) -> int:
        return (guild >> 22) % self.total

    def have(self, guild: int) -> bool:
        return self.of(guild) in self.ids

    @property
    def shared(self) -> bool:
        """Whether other processes run some of the shards."""
        return len(self.ids) < self.total

    @property
    def share(self) -> float:
        return len(self.ids) / self.total

    @property
    def first(self) -> bool:
        """Whether it has shard 0, and so hears every DM and does the jobs that only one may do."""
        return 0 in self.ids


ALL = Shards()


class News(StrEnum):
    PERSON = "person"
    """A person's preferences have changed."""
    FORGOTTEN = "forgotten"
    """Someone was forgotten. It carries their id, and perhaps a server where they wear a role."""
    REGISTERED = "registered"
    """Discord has new commands or emojis."""


class Listener(Protocol):
    """Hears about the database and the other processes. Each method runs on the event loop."""

    def heard(self, news: News, *numbers: int) -> None:
        """Another process has announced some news."""

    def relayed(self, interaction: str, *, taken_back: bool) -> None:
        """Answer an interaction that was passed on. If ``taken_back``, no process claimed it."""

    def dms_heard(self, heard: bool) -> None:
        """The process with shard 0 has begun or ceased to hear DMs."""

    def cut_off(self, cause: str) -> None:
        """The database is out of reach."""

    def in_touch(self) -> None:
        """The database can be reached again. News may have been missed meanwhile."""

    def replaced(self) -> None:
        """What this process remembers no longer holds, and it can commit nothing more."""


class Peers(Protocol):
    answering: bool
    """Set once relayed interactions can be answered. Until then none is claimed."""
    hearing_dms: bool
    """Set while this process has shard 0 connected."""

    def dms_vouched_ago(self) -> float:
        """Seconds since the process with shard 0 last said that it hears DMs."""

    async def relay(self, shard: int, number: int, interaction: str) -> None:
        """Leave an interaction for the process that has the shard."""

    async def login_turn(self, bucket: int, apart: float) -> float:
        """Book a login that many seconds after the bucket's last. Returns the wait for it."""
