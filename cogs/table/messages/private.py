"""A person at a table, and their two messages: a panel that only they see, and a DM."""

import logging
from collections.abc import Callable
from enum import Enum, auto

import discord

from bot.base.clock import now
from bot.tables.model import Closure
from cogs.delivery.faults import Fault
from cogs.delivery.plan import Worth
from cogs.delivery.token import Token
from cogs.table.messages.changes import News
from cogs.table.messages.context import Venue, VenueMessage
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


class Guest:
    def __init__(self, venue: Venue, user: int, locale: str, dm_refused: Callable[[], None]):
        self.venue, self.user, self.locale = venue, user, locale
        self.plays_on, self.page = PlaysOn.EITHER, Page.MAIN
        self.in_dm = self.by_buttons = False
        self._first_deal = 0
        self.token: Token | None = None
        """Of their last interaction, if that was in the table's channel."""
        self.panel, self.dm = Panel(self), Dm(self, dm_refused)

    @property
    def reader(self) -> Reader:
        return Reader.of(self.venue.bot.people.peek(self.user), self.locale)

    @property
    def dealt_in(self) -> bool:
        return self.venue.table.dealt_in(self.user)

    @property
    def dm_parked(self) -> bool:
        """They are playing on the panel, so the DM need only carry each new hand."""
        on_panel = self.plays_on == PlaysOn.PANEL and self.panel.within_reach
        return on_panel and self.user in self.venue.table.users

    @property
    def dm_carries_hand(self) -> bool:
        """Short deals, played by the panel's buttons, are worth one DM and not one each."""
        first = self.venue.table.dealt == self._first_deal
        return first or not (self.by_buttons and self.venue.game.short_deals)

    @property
    def cut_off(self) -> bool:
        """The message that they play on cannot be kept current."""
        if self.plays_on == PlaysOn.EITHER and self.panel.within_reach:
            return self.panel.stalled and self.dm.stalled
        return (self.panel if self.dm_parked else self.dm).stalled

    def screen(self, choice: str = "") -> Screen:
        venue = self.venue
        screen = in_deal.panel(venue.game, self.reader, venue.view(self.user), self.page, choice)
        if not (venue.table.place.solo and self.in_dm):
            return screen
        say, server = self.reader.say, venue.bot.get_guild(venue.table.place.guild)
        whose = say("solo-server", name=escape(server.name)) if server else say("solo-no-server")
        return screen._replace(footer=lines(screen.footer, small(whose)))

    def hear(self, news: News) -> None:
        if news.new_deal:
            self._first_deal = self._first_deal or self.venue.table.dealt
        if news.new_question:
            self.page = Page.MAIN
        if self.plays_on != PlaysOn.DM:
            self.panel.refresh(news.worth)
        elif news.new_deal:
            self.panel.withdraw()
        elif self.panel.address:
            self.panel.refresh(min(news.worth, Worth.FREE))
        if not self.dm_parked:
            self.dm.refresh(news.worth)
        elif news.new_hand or not (self.dm.parked or self._awaits_cards()):
            self.dm.refresh()

    def _awaits_cards(self) -> bool:
        """One edit can then both park the DM and bring the hand."""
        table = self.venue.table
        seat = table.find(self.user)
        return self.dealt_in and not self.venue.game.hand(table.dealing().view(seat))

    def redraw(self) -> None:
        self.hear(News(Worth.ANY, new_hand=True))


class Panel(VenueMessage):
    private = True

    def __init__(self, guest: Guest) -> None:
        super().__init__(guest.venue)
        self.guest = guest

    @property
    def within_reach(self) -> bool:
        token = self.posting_token()
        return self.free_to_edit or bool(token and token.opens(posting=True) is not None)

    def posting_token(self) -> Token | None:
        guest = self.guest
        needed = guest.dealt_in or any(seat.user == guest.user for seat in self.venue.table.bench)
        wanted = (needed or self.address) and guest.plays_on != PlaysOn.DM
        return guest.token if wanted and self.venue.table.closing != Closure.LOST else None

    def compose(self) -> Screen:
        in_dm = self.address and self.address.channel != self.venue.table.place.channel
        screen = self.guest.screen()
        return (
            screen
            if self.venue.may_attach or (in_dm and not self.venue.table.place.solo)
            else screen.text_only()
        )

    def progressed(self) -> None:
        if self.guest.dm.parked and not self.guest.dm_parked:
            self.guest.dm.refresh()
        super().progressed()


class Dm(VenueMessage):
    def __init__(self, guest: Guest, unreachable: Callable[[], None]) -> None:
        super().__init__(guest.venue)
        self.guest, self._unreachable = guest, unreachable
        self.parked = False
        self._refused_in_deal: int | None = None

    def compose(self) -> Screen:
        guest = self.guest
        self.parked = guest.dm_parked
        if self.parked:
            view = self.venue.view(guest.user if guest.dm_carries_hand else None)
            return self.signed(in_deal.parked(self.venue.game, guest.reader, view))
        return self.signed(guest.screen())

    def signed(self, screen: Screen) -> Screen:
        """With the way back to the table."""
        return screen._replace(footer=small(f"<#{self.venue.table.place.channel}>"))

    def channel_open(self, *, posting: bool) -> bool:
        if self.venue.table.place.solo or self._refused_in_deal == self.venue.table.dealt:
            return False
        person = self.venue.bot.people.peek(self.guest.user)
        if person.dm_refused_at and person.dms_refused(now()):
            return False
        if posting:
            return person.dms and self.guest.dealt_in
        # With DMs turned off, the one that they have gets a last edit, to take its buttons away.
        return person.dms or self.guest.user not in self.venue.table.users

    async def find_channel(self) -> int:
        bot, user = self.venue.bot, self.guest.user
        if known := (await bot.people.get(user)).dm_channel:
            return known
        self.outbox.counted.spend()
        opened = await bot.create_dm(discord.Object(user))
        await bot.people.learn(user, dm_channel=opened.id)
        return opened.id

    def silent(self) -> bool:
        return bool(self.guest.token and self.guest.token.opens() is not None)

    def refused(self, fault: Fault, screen: Screen) -> None:
        self._refused_in_deal = self.venue.table.dealt
        self.outbox.tasks.start(self._remember(fault))

    def reopen(self) -> None:
        self._refused_in_deal = None

    async def _remember(self, fault: Fault) -> None:
        people, user = self.venue.bot.people, self.guest.user
        if fault == Fault.UNREACHABLE:
            await people.learn(user, dm_refused_at=int(now()))
            self._unreachable()
            return
        log.warning("A DM was refused, and waits for the next deal: %s", fault.name)
        if fault in (Fault.PLACE_GONE, Fault.NO_ACCESS):
            self.address = None
            await people.learn(user, dm_channel=None)
