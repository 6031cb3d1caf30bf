"""The club's one message in its channel."""

import logging
from collections.abc import Callable

from bot.store.servers.club_messages import Posted
from bot.transport import by_id
from bot.transport.failures import Failure, Fault
from cogs.club import presses
from cogs.delivery.address import Address
from cogs.delivery.message import LiveMessage
from cogs.delivery.outbox import Outbox, Urgency
from cogs.ui.screen import Screen
from engine.shuffle import digest

log = logging.getLogger(__name__)


class ClubMessage(LiveMessage):
    """``rested`` is told when it has nothing more to send."""

    urgency, edits_retried = Urgency.WATCHING, 4

    def __init__(self, outbox: Outbox, stored: Posted | None, rested: Callable[[], None]) -> None:
        super().__init__(outbox, stored and Address(stored.channel, stored.message))
        self.stored, self._rested = stored, rested
        self.channel, self._shows = (stored.channel, stored.shows) if stored else (0, "")
        self._screen, self._last = Screen(), stored.message if stored else 0
        self.may_send = True

    @property
    def posted(self) -> Posted | None:
        """What to store of it."""
        return self.address and Posted(self.address.channel, self.address.message, self._shows)

    def show(self, channel: int, screen: Screen) -> None:
        """With no channel, the message is deleted."""
        if channel != self.channel:
            self.channel, self.may_send = channel, True
            self.withdraw()
        self._screen = screen
        if channel and not (self.address and self.at_rest and _digest(screen) == self._shows):
            self.refresh()

    async def look(self, channel: int) -> None:
        """Discord does not tell of a deleted message, and a kill may have hidden a posted one."""
        self.may_send, address, client = True, self.address, self.outbox.client
        await self.outbox.counted.turn(Urgency.TIDYING)
        try:
            if address:
                await by_id.check_message(client, address.channel, address.message)
            elif self.at_rest:
                own, self.channel = presses.OwnPage().id, channel
                for found in reversed(await by_id.own_messages_with(client, channel, own)):
                    self._move(Address(channel, found))
        except Failure as error:
            if error.fault.gone and self.address == address:
                self.address = None

    def compose(self) -> Screen:
        return self._screen

    def silent(self) -> bool:
        return True

    def channel_open(self, *, posting: bool) -> bool:
        # A new message would not be pinned, so an edit is waited for, however long that takes.
        editable = self.address and self._edits_open is not None
        return self.may_send and bool(self.channel) and not (posting and editable)

    async def find_channel(self) -> int:
        self._post_once(f"club:{self.channel}:{self._last}")
        return self.channel

    def refused(self, fault: Fault, screen: Screen) -> None:
        log.warning("A club's message cannot be shown: %s", fault.name)
        self.may_send = False

    def moved(self, old: Address | None) -> None:
        self._last = self.address.message if self.address else self._last
        if old:
            self.outbox.delete_later(old)

    def progressed(self) -> None:
        if self.at_rest:
            self._shows = _digest(self.shown) if self.shown else ""
            self._rested()


def _digest(screen: Screen) -> str:
    return digest(repr((screen.text, screen.rows, screen.footer)))[:16]
