"""A message that follows a screen. ``plan.decide`` chooses each step, and this takes it."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.base.clock import monotonic
from bot.transport import wire
from bot.transport.failures import Failure, Fault
from cogs.delivery.address import Address
from cogs.delivery.outbox import Lane, Outbox, Urgency
from cogs.delivery.plan import (
    OVERDUE,
    PATIENCE,
    Act,
    Aim,
    Decision,
    Route,
    Routes,
    State,
    Worth,
    decide,
)
from cogs.delivery.token import InteractionToken
from cogs.ui import payload
from cogs.ui.payload import Shown
from cogs.ui.screen import Screen
from engine.shuffle import digest

Queue = tuple[Lane, Urgency]
"""Where a request waits."""

_REST, _EDIT_BY_TOKEN, _AT_REST = Decision(Act.REST), Decision(Act.EDIT, Route.TOKEN), State()

log = logging.getLogger(__name__)


class _Request(NamedTuple):
    act: Act
    to: Address | None
    by: InteractionToken | None
    screen: Screen
    shown: Shown | None


class LiveMessage:
    """The newest state wins: one request is in flight, and its screen is made as it leaves.

    A subclass says what to show and where, through the methods at the end.
    """

    urgency = Urgency.PANEL
    edits_retried = 0
    """How often an edit that Discord refuses is tried again, before a new message is posted."""

    def __init__(self, outbox: Outbox, address: Address | None = None) -> None:
        self.outbox, self.address = outbox, address
        self.state = State()
        self.shown: Screen | None = None
        """What the message is known to show."""
        self.stalled = False
        """Discord is keeping it from being current, but may yet relent."""
        self._edits_open: float | None = 0
        self._posts_open = self._uploads_open = 0.0
        self._nonce: int | None = None
        self._writes = self._landed = 0
        self._queued: set[Queue] = set()
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def at_rest(self) -> bool:
        return not (self.state.owed or self._writes)

    @property
    def free_to_edit(self) -> bool:
        return bool(self.address and self.address.token and self.address.token.opens() is not None)

    def is_(self, message: discord.Message | None) -> bool:
        return bool(message and self.address and self.address.message == message.id)

    def refresh(self, worth: Worth = Worth.ANY) -> None:
        # If it is queued already, it will show the newest state anyway.
        if worth > self.state.owed or not self._queued:
            self.state = self.state.owing(worth)
            self._advance()

    def confirm(self) -> None:
        """Send the screen even if it is there already, to learn whether Discord is up."""
        self.shown = self.shown and Screen(picture=self.shown.picture, banner=self.shown.banner)
        self.refresh()

    def repost(self) -> None:
        self.state = self.state._replace(aim=Aim.AT_BOTTOM, owed=Worth.ANY)
        self._advance()

    def withdraw(self) -> None:
        """Have the message deleted. A later refresh posts another."""
        self.state = State()
        self._move(None)
        self._advance()

    def renew(self, address: Address) -> None:
        """A press on the message has brought a fresh token for it."""
        self.address = address._replace(files=self.address.files if self.address else ())
        self._advance()

    async def answer(
        self, screen: Screen, send: Callable[[Shown | None], Awaitable[Address]]
    ) -> None:
        """Make an interaction's answer this message. ``send`` is told what it shows now."""
        shown, self.state = self._known(), self.state.settled()
        try:
            await self._write(screen, send(shown), self._begin())
        except Failure:
            self.state = self.state.owing(Worth.ANY)
            raise
        finally:
            self._advance()

    def _advance(self, admitted: Queue | None = None) -> bool:
        """Take the next step. Returns whether that started a request."""
        if self._writes:
            return False
        if self._alarm:
            self._alarm.cancel()
        now = monotonic()
        step = self._next_step(now) if self.state.owed else _REST
        if step.route:
            lane, urgency = queue = self._queue_for(step)
            if queue == admitted:
                return self._start(step)
            if queue not in self._queued:
                self._queued.add(queue)
                lane.add(urgency, partial(self._admit, queue))
            return False
        if step.act == Act.WAIT:
            self.stalled = bool(self.state.failures) or step.at > now + PATIENCE
            self._alarm = asyncio.get_running_loop().call_later(step.at - now, self._advance)
        else:
            self.state, self.stalled = _AT_REST, False
        self.progressed()
        return False

    def _next_step(self, now: float) -> Decision:
        change = None
        if address := self.address:
            sparing = self.state.owed == Worth.SPARE
            by_token = address.token.opens(sparing=sparing) if address.token else None
            free_now = by_token is not None and by_token <= now
            if free_now and self.state.aim == Aim.CURRENT and not self.state.failures:
                return _EDIT_BY_TOKEN  # No other way could be better.
            change = Routes(
                by_token, self._edits_open if self.channel_open(posting=False) else None
            )
        token = self.posting_token()
        by_channel = self._posts_open if self.channel_open(posting=True) else None
        post = Routes(token.opens(posting=True) if token else None, by_channel)
        return decide(self.state, change, post, now)

    def _queue_for(self, step: Decision) -> Queue:
        if step.route == Route.CHANNEL:
            return self.outbox.counted, self.urgency
        if self.state.owed == Worth.ANY:
            return self.outbox.free, self.urgency
        # On a busy bot these wait, and merge with the update that someone does need.
        spare = self.state.owed == Worth.SPARE or self.outbox.spare.is_shut
        return self.outbox.spare if spare else self.outbox.free, Urgency.WATCHING

    def _admit(self, queue: Queue) -> bool:
        self._queued.remove(queue)
        return self._advance(queue)

    def _start(self, step: Decision) -> bool:
        owed, self.state = self.state.owed, self.state.settled()
        screen = self.compose() if monotonic() >= self._uploads_open else self.compose().text_only()
        if step.act == Act.EDIT and screen == self.shown:
            return self._advance()
        posting, token = step.act == Act.POST, None
        if step.route == Route.TOKEN:
            token = self.address.token if self.address and not posting else self.posting_token()
        if token:
            token.book(posting=posting)
        request = _Request(step.act, self.address, token, screen, self._known())
        self.outbox.tasks.start(self._send(request, self._begin(), owed))
        return True

    async def _send(self, request: _Request, began: int, owed: Worth) -> None:
        # A repeated post may be answered with the first one, which shows an older screen.
        known = request.screen if self._nonce is None else None
        try:
            await self._write(known, self._request(request), began)
        except Failure as error:
            self.state = self.state.owing(owed)
            self._failed(error, request)
        finally:
            self._advance()

    def _known(self) -> Shown | None:
        return Shown(self.shown, self.address.files) if self.shown and self.address else None

    def _overdue(self) -> None:
        self.stalled = True
        self.progressed()

    def _begin(self) -> int:
        self._writes, self.shown = self._writes + 1, None
        return self._landed

    async def _write(
        self, screen: Screen | None, request: Awaitable[Address | None], began: int
    ) -> None:
        overdue = asyncio.get_running_loop().call_later(OVERDUE, self._overdue)
        try:
            address = await request
        finally:
            overdue.cancel()
            self._writes, self._landed = self._writes - 1, self._landed + 1
        # If another write ended meanwhile, either of the two may have landed last.
        self.shown = screen if self._landed == began + 1 and not self._writes else None
        self.state = State(self.state.owed if self.shown else Worth.ANY, self.state.aim)
        self.stalled, self._nonce = False, None
        if address:
            self._move(address)

    async def _request(self, request: _Request) -> Address | None:
        """Returns the address of a new message."""
        (act, to, by, screen, shown), client = request, self.outbox.client
        if act == Act.POST or to is None:
            return await self._post(by, screen)
        if act == Act.EDIT:
            sent = await to.edit(client, by, payload.for_edit(screen, self.outbox.markup, shown))
            if self.address and self.address.message == to.message:
                self.address = self.address._replace(files=sent.files)
        else:
            await to.delete(client, by)
            self.address = None
        return None

    async def _post(self, token: InteractionToken | None, screen: Screen) -> Address:
        if token:
            # Always private: a public follow-up would show as a reply to a message that is gone.
            body = payload.for_post(screen, self.outbox.markup, private=True)
            sent = await wire.follow_up(token.interaction, body)
            return Address(token.interaction.channel_id or 0, sent.message, token, files=sent.files)
        channel, self._nonce = await self.find_channel(), self._nonce or secrets.randbits(63)
        body = payload.for_post(screen, self.outbox.markup, silent=self.silent())
        sent = await wire.post(self.outbox.client, channel, body, self._nonce)
        return Address(channel, sent.message, files=sent.files)

    def _post_once(self, key: str) -> None:
        """Name the next post, so that Discord knows it for a repeat even after a kill."""
        self._nonce = int(digest(key)[:15], 16)

    def _move(self, address: Address | None) -> None:
        old, self.address = self.address, address
        if not (old and address and old.message == address.message):
            self._edits_open = 0
            self.state = self.state._replace(aim=Aim.CURRENT)
            self.moved(old)

    def _failed(self, error: Failure, request: _Request) -> None:
        (act, _, token, screen, shown), fault, now = request, error.fault, monotonic()
        # The next try does without the emojis, or uploads the files that this one tried to keep.
        if self.outbox.markup.blamed_for(error) or (shown and fault == Fault.BAD_BODY):
            return
        if fault == Fault.NO_UPLOADS and screen != screen.text_only():
            self._uploads_open, self._nonce = now + wire.BARRED_FOR, None
        elif fault in (Fault.OUTAGE, Fault.BAD_EMOJI) or (
            fault == Fault.UNEDITABLE and self.state.failures < self.edits_retried
        ):
            if not self.state.failures:
                log.warning("A message could not be sent, and will be retried: %s", error)
            self.state = self.state.failed(now)
        elif fault == Fault.THROTTLED:
            self._throttled(error, act, token)
        elif fault == Fault.MESSAGE_GONE and act != Act.POST:
            self.address = None
        elif token:
            token.drop()
        elif fault in (Fault.UNEDITABLE, Fault.BAD_BODY) and act != Act.POST:
            self._edits_open = None
        else:
            self._nonce = None
            self.refused(fault, screen)

    def _throttled(self, error: Failure, act: Act, token: InteractionToken | None) -> None:
        until = monotonic() + error.wait
        if token:
            token.hold(until)
        elif error.everywhere:
            self.outbox.counted.hold(error.wait)
            self._edits_open = self._posts_open = until
        elif act == Act.POST:
            self._posts_open = until
        else:
            self._edits_open = until

    def compose(self) -> Screen:
        """What the message should show now."""
        return Screen()

    def posting_token(self) -> InteractionToken | None:
        """For a message that only one person sees."""
        return None

    def channel_open(self, *, posting: bool) -> bool:
        """Whether the channel route may be tried."""
        return False

    async def find_channel(self) -> int:
        raise NotImplementedError

    def silent(self) -> bool:
        """Whether a new message notifies nobody."""
        return False

    def refused(self, fault: Fault, screen: Screen) -> None:
        """The channel route said no. It must now be closed, or the screen be another."""

    def moved(self, old: Address | None) -> None:
        """The message at ``old`` has been replaced, and is to be deleted."""

    def progressed(self) -> None:
        """It may have come to rest, or have stalled."""
