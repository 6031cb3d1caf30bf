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
        """Other processes have the rest."""
        return len(self.ids) < self.total

    @property
    def share(self) -> float:
        return len(self.ids) / self.total

    @property
    def first(self) -> bool:
        """Whoever has shard 0 hears every DM, and does what is done once for all."""
        return 0 in self.ids


ALL = Shards()


class News(StrEnum):
    PERSON = "person"
    """Their preferences have changed."""
    FORGOTTEN = "forgotten"
    """A person, and perhaps a server in which they still wear a role."""
    REGISTERED = "registered"
    """Discord has new commands or emojis."""


class Listener(Protocol):
    """Each is called on the event loop."""

    def heard(self, news: News, *numbers: int) -> None:
        """From another process."""

    def relayed(self, interaction: str, *, taken_back: bool) -> None:
        """It is this process's to answer. If ``taken_back``, the one that it was for is gone."""

    def dms_heard(self, heard: bool) -> None:
        """Shard 0 has come or gone."""

    def cut_off(self, cause: str) -> None:
        """The database is out of reach."""

    def in_touch(self) -> None:
        """It is back. News may have been missed."""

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
