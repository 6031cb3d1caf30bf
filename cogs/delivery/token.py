"""An interaction's token. What is sent with it counts against webhook limits, not the bot's."""

from collections import deque

import discord
from cachetools import LRUCache

from bot.base.clock import monotonic

LIFE = 14 * 60
"""A minute short of Discord's."""

# Discord's limits are reported as 5 in 2 s and 30 in 60 s. The margins are for the network.
REQUESTS_A_TOKEN = 5, 2.5
POSTS_A_CHANNEL = 28, 62.0
_KEPT_FOR_A_TURN = 3
_CHANNELS_REMEMBERED = 10_000


class Window:
    """At most ``count`` requests in any ``seconds``."""

    __slots__ = ("_count", "_seconds", "_times")

    def __init__(self, count: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=count)
        self._count, self._seconds = count, seconds

    def opens(self, leaving: int = 0) -> float:
        """From when a request fits, with room for ``leaving`` more."""
        count = self._count - leaving
        return self._times[-count] + self._seconds if len(self._times) >= count else 0

    def book(self) -> None:
        self._times.append(monotonic())


class InteractionToken:
    def __init__(self, interaction: discord.Interaction, posts: Window) -> None:
        self.interaction = interaction
        self._requests, self._posts = Window(*REQUESTS_A_TOKEN), posts
        self._held_until, self._expires = 0.0, monotonic() + LIFE

    def opens(self, *, posting: bool = False, sparing: bool = False) -> float | None:
        """From when it may be used; None if never again. ``sparing`` leaves room for a turn."""
        requests = self._requests.opens(_KEPT_FOR_A_TURN if sparing else 0)
        at = max(self._held_until, requests, self._posts.opens() if posting else 0)
        return at if max(at, monotonic()) < self._expires else None

    def book(self, *, posting: bool = False) -> None:
        self._requests.book()
        if posting:
            self._posts.book()

    def hold(self, until: float) -> None:
        self._held_until = until

    def drop(self) -> None:
        self._expires = 0


class Tokens:
    """The tokens of one channel share its allowance of follow-ups."""

    def __init__(self) -> None:
        self._posts: LRUCache[int | None, Window] = LRUCache(_CHANNELS_REMEMBERED)

    def of(self, interaction: discord.Interaction) -> InteractionToken:
        posts = self._posts.setdefault(interaction.channel_id, Window(*POSTS_A_CHANNEL))
        return InteractionToken(interaction, posts)
