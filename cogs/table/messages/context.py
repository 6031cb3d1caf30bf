"""What all the messages of one table share: the table as it stands, and the way to its channel."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bot.app import Paizhuo
from bot.base.load import GivenUp
from bot.tables.model import Table
from bot.tables.view import TableView, view_of
from bot.texts import Say
from bot.transport.failures import Fault
from cogs.delivery.address import Address
from cogs.delivery.message import LiveMessage
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.plan import Aim, State, Worth
from cogs.table.screens import reserved
from cogs.table.screens.interface import AnyScreens, ScreensByMode
from cogs.ui.screen import Screen


@dataclass(slots=True, repr=False)
class Context:
    bot: Paizhuo
    outbox: Outbox
    screens: ScreensByMode
    caption: reserved.Caption
    table: Table
    progressed: Callable[[], None]
    outdated: "list[Outdated]" = field(default_factory=list)
    may_send: bool = True
    may_attach: bool = True
    own_posts: deque[int] = field(default_factory=lambda: deque(maxlen=32))
    """Our own latest messages in the channel, which do not bury the table."""

    @property
    def game(self) -> AnyScreens:
        return self.screens[self.table.game.label]

    def view(self, user: int | None) -> TableView[Any]:
        return view_of(self.table, user, self.bot.open_tables.deadline(self.table))

    def lightened(self, screen: Screen) -> Screen:
        """The screen, as text if it is of a deal under way and the bot has given up pictures."""
        too_busy = self.bot.load.given_up >= GivenUp.PICTURES
        return screen.text_only() if too_busy and self.table.live else screen

    def captioned(self, screen: Screen, say: Say, user: int | None) -> Screen:
        if self.table.live or not self.table.reservation:
            return screen
        return reserved.captioned(screen, self.caption(say, self.table, user))


class MessageAtTable(LiveMessage):
    """One of a table's messages. When it moves, the old one is deleted."""

    private = False
    """Only its owner sees it, so only a token reaches it."""

    def __init__(self, context: Context, address: Address | None = None) -> None:
        super().__init__(context.outbox, address)
        self.context = context

    def moved(self, old: Address | None) -> None:
        if self.address and self.address.channel == self.context.table.place.channel:
            self.context.own_posts.append(self.address.message)
        if old:
            Outdated(self.context, old, private=self.private).refresh()

    def progressed(self) -> None:
        self.context.progressed()


class Outdated(MessageAtTable):
    urgency = Urgency.TIDYING

    def __init__(self, context: Context, address: Address, *, private: bool = False) -> None:
        super().__init__(context, address)
        self.private, self._refused = private, False
        self.state = State(Worth.ANY, Aim.GONE)
        context.outdated.append(self)

    def channel_open(self, *, posting: bool) -> bool:
        return not (self.private or self._refused)

    def refused(self, fault: Fault, screen: Screen) -> None:
        self._refused = True

    def progressed(self) -> None:
        if self.at_rest and self in self.context.outdated:
            self.context.outdated.remove(self)
        super().progressed()
