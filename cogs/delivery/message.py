"""A message that follows the state: the newest state wins, and a failed send stops nothing."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.app import Paizhuo
from bot.store import tables
from bot.store.database import Unavailable
from bot.tasks import Tasks
from cogs.delivery.address import Anchor, Pen, usable
from cogs.delivery.outbox import Lane, Outbox, Urgency
from cogs.interactions.reply import SEND_FAILURES
from cogs.ui.screen import Screen

RETRY_DELAYS = (6, 15, 40, 120)
# Unknown message, too many edits of an old message, archived thread: a new message works.
_NEEDS_NEW = {10008, 30046, 50083}
_OPENING_DMS_TOO_FAST = 40003

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Post:
    """What every board needs in order to send."""

    bot: Paizhuo
    outbox: Outbox
    tasks: Tasks
    _unsaved: list[tables.Message] = field(default_factory=list)

    def tidy(self, anchor: Anchor, *, delete: bool) -> None:
        """Delete an outdated message, or take its controls away. Failure does not matter."""

        async def send() -> None:
            with suppress(*SEND_FAILURES):
                if delete:
                    await anchor.delete(self.bot, pen)
                else:
                    quiet = discord.AllowedMentions.none()
                    await anchor.edit(self.bot, pen, view=None, allowed_mentions=quiet)

        def errand() -> bool:
            self.tasks.start(send())
            return pen is None

        pen = usable(anchor.pen)
        (self.outbox.free if pen else self.outbox.counted).add(Urgency.TIDYING, errand)

    def remember(self, message: tables.Message) -> None:
        """Store where a message is, with any others that come while the database is busy."""
        self._unsaved.append(message)
        if len(self._unsaved) == 1:
            self.tasks.start(self._save())

    async def _save(self) -> None:
        while batch := list(self._unsaved):
            # At worst, a restart posts these messages again.
            with suppress(Unavailable):
                await self.bot.database.write(partial(tables.save_messages, messages=batch))
            del self._unsaved[: len(batch)]


class Board(ABC):
    """At most one request is in flight, and its screen is made only when it may be sent."""

    urgency = Urgency.PANEL
    ephemeral = False

    def __init__(self, post: Post) -> None:
        self.post = post
        self.anchor: Anchor | None = None
        self.edition = -1
        self.shown: Screen | None = None
        self.stale = False
        self.may_spend = False
        """The pending update is worth a request that counts."""
        self._writers = self._failures = 0
        self._overlapped = False
        self._queued: set[Lane] = set()

    @abstractmethod
    def compose(self) -> Screen: ...

    @abstractmethod
    def current_edition(self) -> int:
        """When this changes, a new message is posted in place of an edit."""

    @abstractmethod
    def posting_pen(self) -> Pen | None: ...

    @abstractmethod
    def reachable(self, *, free: bool) -> bool: ...

    @abstractmethod
    async def channel(self) -> int | None:
        """Where to post. None if the one request allowed went on finding that out."""

    @abstractmethod
    async def refused(self, error: discord.HTTPException, screen: Screen) -> None:
        """Remember a refusal, so that the same request is not made again."""

    def moved(self, old: Anchor | None, old_edition: int) -> None:
        """The board is now another message."""
        return

    def delivered(self) -> None:
        return

    @property
    def posting(self) -> bool:
        return self.anchor is None or self.edition != self.current_edition()

    @property
    def idle(self) -> bool:
        return not (self.stale or self._writers)

    def touch(self, *, spend: bool = True) -> None:
        self.stale = True
        self.may_spend |= spend

    def catch_up(self, admitted: Lane | None = None) -> bool:
        """Returns whether a request that counts was started."""
        if self._writers or not self.stale:
            return False
        posting, pen = self.posting, self.posting_pen()
        pen = usable(self.anchor.pen if self.anchor and not posting else pen)
        if not (pen or self.may_spend) or not self.reachable(free=bool(pen)):
            self.stale = self.may_spend = False
            return False
        lane = self.post.outbox.free if pen else self.post.outbox.counted
        if lane is not admitted:
            if lane not in self._queued:
                self._queued.add(lane)
                lane.add(self.urgency, partial(self._admit, lane))
            return False
        screen = self.compose()
        self.stale = self.may_spend = False
        if not posting and screen == self.shown:
            return False
        self._writers += 1
        edition = self.current_edition() if posting else None
        self.post.tasks.start(self._send(screen, pen, edition))
        return pen is None

    def _admit(self, lane: Lane) -> bool:
        self._queued.remove(lane)
        return self.catch_up(lane)

    async def answer(self, screen: Screen, send: Callable[[], Awaitable[Anchor]]) -> None:
        """Take the message of an interaction's answer as this board."""
        edition = self.current_edition()
        self._overlapped |= self._writers > 0
        self._writers += 1
        self.shown, self.stale, self.may_spend = None, False, False
        with self._writing():
            try:
                anchor = await send()
            except SEND_FAILURES:
                self.touch()
                raise
            self._settle_on(anchor, edition, screen)

    def showing(self, message: discord.Message | None) -> Screen | None:
        """What ``message`` is known to show."""
        same = message and self.anchor and self.anchor.message == message.id
        return self.shown if same and not self._writers else None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._writers -= 1
            if self._overlapped and not self._writers:
                # Two writes crossed, and either may have landed last.
                self._overlapped, self.shown, self.stale = False, None, True
            self.catch_up()

    def _settle_on(self, anchor: Anchor, edition: int, screen: Screen) -> None:
        old, old_edition = self.anchor, self.edition
        self.anchor, self.edition, self.shown = anchor, edition, screen
        if old is None or (old.message, old_edition) != (anchor.message, edition):
            self.moved(old, old_edition)

    async def _send(self, screen: Screen, pen: Pen | None, edition: int | None) -> None:
        with self._writing():
            shown, self.shown = self.shown, None
            try:
                if edition is not None:
                    await self._post(screen, pen, edition)
                elif self.anchor:
                    await self.anchor.edit(self.post.bot, pen, **screen.as_edit(shown))
                    self.shown = screen
            except SEND_FAILURES as error:
                await self._failed(error, screen, pen)
            else:
                self._failures = 0
        self.delivered()

    async def _post(self, screen: Screen, pen: Pen | None, edition: int) -> None:
        message: discord.Message
        if pen:
            message = await pen.interaction.followup.send(
                **screen.as_new(), ephemeral=self.ephemeral, wait=True
            )
        elif channel := await self.channel():
            message = await self.post.bot.get_partial_messageable(channel).send(**screen.as_new())
        else:
            self.touch()
            return
        self._settle_on(Anchor(message.channel.id, message.id, pen), edition, screen)

    async def _failed(self, error: Exception, screen: Screen, pen: Pen | None) -> None:
        if not isinstance(error, discord.HTTPException) or _passing(error):
            log.warning("A message could not be sent: %s", error)
            if self._failures < len(RETRY_DELAYS):
                asyncio.get_running_loop().call_later(RETRY_DELAYS[self._failures], self._retry)
            self._failures += 1
            return
        if error.code in _NEEDS_NEW and self.anchor:
            self.anchor = None
        elif pen:
            pen.expires = 0
        else:
            await self.refused(error, screen)
        self.touch()

    def _retry(self) -> None:
        if not self.post.bot.is_closed():
            self.touch()
            self.catch_up()


def _passing(error: discord.HTTPException) -> bool:
    if error.code in _NEEDS_NEW:
        return False
    return error.status >= 500 or error.status == 429 or error.code == _OPENING_DMS_TOO_FAST
