"""A person's two messages at a table: a panel that only they see, and a DM."""

import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.base.clock import now
from bot.tables.model import Closure
from bot.transport.failures import Fault
from cogs.delivery.plan import Worth
from cogs.delivery.token import InteractionToken
from cogs.members.dm_channels import dm_channel
from cogs.table.messages.changes import PanelChange
from cogs.table.messages.context import Context, MessageAtTable
from cogs.table.screens import in_deal
from cogs.table.screens.menus import Page
from cogs.ui.names import escape
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen, lines, small

log = logging.getLogger(__name__)


class PlaysOn(Enum):
    EITHER = auto()
    PANEL = auto()
    DM = auto()


class Note(NamedTuple):
    """The answer to a person's last action. It lasts until their next, or the next position."""

    text: str = ""
    choice: str = ""
    """The first half of a two-tap move."""
    position: object = None


class PrivateMessages:
    def __init__(self, context: Context, user: int, locale: str, dm_refused: Callable[[], None]):
        self.context, self.user, self.locale = context, user, locale
        self.plays_on, self.page = PlaysOn.EITHER, Page.MAIN
        self.note = Note()
        self.in_dm = self.by_buttons = False
        self._first_deal = 0
        self.token: InteractionToken | None = None
        """The token of their last interaction, if that was in the table's channel."""
        self.panel, self.dm = Panel(self), Dm(self, dm_refused)

    @property
    def reader(self) -> Reader:
        return Reader.of(self.context.bot.people.peek(self.user), self.locale)

    @property
    def dealt_in(self) -> bool:
        return self.context.table.dealt_in(self.user)

    @property
    def may_play_by_dm(self) -> bool:
        """They last moved there, or have no panel in the channel that could be kept current."""
        return self.plays_on == PlaysOn.DM or self.token is None

    @property
    def dm_parked(self) -> bool:
        """They are playing on the panel, so the DM need only carry each new hand."""
        on_panel = self.plays_on == PlaysOn.PANEL and self.panel.within_reach
        return on_panel and self.user in self.context.table.users

    @property
    def dm_carries_hand(self) -> bool:
        """Short deals, played by the panel's buttons, are worth one DM and not one each."""
        first = self.context.table.dealt == self._first_deal
        return first or not (self.by_buttons and self.context.game.short_deals)

    @property
    def cut_off(self) -> bool:
        """The message that they play on cannot be kept current."""
        if not (self.panel.stalled or self.dm.stalled):
            return False
        if self.plays_on == PlaysOn.EITHER and self.panel.within_reach:
            return self.panel.stalled and self.dm.stalled
        return (self.panel if self.dm_parked else self.dm).stalled

    @property
    def position(self) -> object:
        table = self.context.table
        return table.question or (table.dealt, table.game, table.closed, self.user in table.users)

    def screen(self) -> Screen:
        context, note = self.context, self.note if self.note.position == self.position else Note()
        screen = in_deal.panel(
            context.game, self.reader, context.view(self.user), self.page, note.choice
        )
        screen = context.lightened(screen.noting(note.text))
        if self.page == Page.MAIN:
            screen = context.captioned(screen, self.reader.say, self.user)
        if not (context.table.place.solo and self.in_dm):
            return screen
        say, server = self.reader.say, context.bot.get_guild(context.table.place.guild)
        whose = say("solo-server", name=escape(server.name)) if server else say("solo-no-server")
        return screen._replace(footer=lines(screen.footer, small(whose)))

    def follow(self, change: PanelChange) -> None:
        if change.new_deal:
            self._first_deal = self._first_deal or self.context.table.dealt
        if change.new_question:
            self.page = Page.MAIN
        if self.plays_on != PlaysOn.DM:
            self.panel.refresh(change.worth)
        elif change.new_deal:
            self.panel.withdraw()
        elif self.panel.address:
            self.panel.refresh(min(change.worth, Worth.FREE))
        # A parked DM changes only to bring a hand, or to take the last one away.
        new_hand = change.new_hand and (self.dm_carries_hand or self.dm.has_hand)
        if not self.dm_parked:
            self.dm.refresh(change.worth)
        elif new_hand or not (self.dm.parked or self._awaits_cards()):
            self.dm.refresh()

    def _awaits_cards(self) -> bool:
        """Whether their hand is still to come, so one edit can both park the DM and bring it."""
        table = self.context.table
        seat = table.find(self.user)
        return self.dealt_in and not table.dealing().view(seat).hand

    def table_moved(self) -> None:
        """Forget the panel, which was left behind in the old thread, and show the table afresh."""
        self.token = self.panel.address = None
        self.redraw()

    def redraw(self) -> None:
        self.follow(PanelChange(Worth.ANY))
        self.dm.refresh()


class Panel(MessageAtTable):
    private = True

    def __init__(self, owner: PrivateMessages) -> None:
        super().__init__(owner.context)
        self.owner = owner

    @property
    def within_reach(self) -> bool:
        token = self.posting_token()
        return self.free_to_edit or bool(token and token.opens(posting=True) is not None)

    def posting_token(self) -> InteractionToken | None:
        owner = self.owner
        needed = owner.dealt_in or any(seat.user == owner.user for seat in self.context.table.bench)
        wanted = (needed or self.address) and owner.plays_on != PlaysOn.DM
        return owner.token if wanted and self.context.table.closing != Closure.LOST else None

    def compose(self) -> Screen:
        place, screen = self.context.table.place, self.owner.screen()
        in_dm = self.address and self.address.channel != place.channel and not place.solo
        return screen if self.context.may_attach or in_dm else screen.text_only()

    def progressed(self) -> None:
        if self.owner.dm.parked and not self.owner.dm_parked:
            self.owner.dm.refresh()
        super().progressed()


class Dm(MessageAtTable):
    def __init__(self, owner: PrivateMessages, unreachable: Callable[[], None]) -> None:
        super().__init__(owner.context)
        self.owner, self._unreachable = owner, unreachable
        self.parked = self.has_hand = False
        self._refused_in_deal: int | None = None

    def compose(self) -> Screen:
        owner = self.owner
        self.parked = owner.dm_parked
        if self.parked:
            self.has_hand = owner.dm_carries_hand
            view = self.context.view(owner.user if self.has_hand else None)
            screen = in_deal.parked(self.context.game, owner.reader, view)
            return self.signed(self.context.lightened(screen))
        return self.signed(owner.screen())

    def signed(self, screen: Screen) -> Screen:
        """The screen with a link to the table's channel under it."""
        way_back = small(f"<#{self.context.table.place.channel}>")
        return screen._replace(footer=lines(screen.footer, way_back))

    def channel_open(self, *, posting: bool) -> bool:
        if self.context.table.place.solo or self._refused_in_deal == self.context.table.dealt:
            return False
        person = self.context.bot.people.peek(self.owner.user)
        if person.dm_refused_at and person.dms_refused(now()):
            return False
        if posting:
            return person.dms and self.owner.dealt_in
        # With DMs turned off, the one that they have gets a last edit, to take its buttons away.
        return person.dms or self.owner.user not in self.context.table.users

    async def find_channel(self) -> int:
        return await dm_channel(self.context.bot, self.outbox, self.owner.user)

    def silent(self) -> bool:
        return bool(self.owner.token and self.owner.token.opens() is not None)

    def refused(self, fault: Fault, screen: Screen) -> None:
        self._refused_in_deal = self.context.table.dealt
        self.outbox.tasks.start(self._remember(fault))

    def reopen(self) -> None:
        self._refused_in_deal = None

    async def _remember(self, fault: Fault) -> None:
        people, user = self.context.bot.people, self.owner.user
        if fault == Fault.NO_DMS:
            await people.learn(user, dm_refused_at=int(now()))
            self._unreachable()
            return
        log.warning("A DM was refused, and waits for the next deal: %s", fault.name)
        if fault in (Fault.PLACE_GONE, Fault.NO_ACCESS):
            self.address = None
            await people.learn(user, dm_channel=None)
