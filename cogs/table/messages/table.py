"""All the messages of one table, kept in step with it."""

from collections.abc import Callable, Iterator

from bot.app import Paizhuo
from bot.tables.model import Table
from bot.tables.timer import Pause
from cogs.delivery.address import Address
from cogs.delivery.outbox import Outbox
from cogs.delivery.plan import Goal, Worth
from cogs.interactions.reply import First, Reply
from cogs.table.messages.changes import news
from cogs.table.messages.context import Venue, VenueMessage
from cogs.table.messages.private import Guest, PlaysOn
from cogs.table.messages.public import Reminder, Summons, TableMessage
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.menus import Page


class Display:
    """``progressed`` is called whenever one of the messages may have come to rest or stalled."""

    def __init__(
        self,
        bot: Paizhuo,
        outbox: Outbox,
        game: AnyScreens,
        table: Table,
        progressed: "Callable[[Display], None]",
    ) -> None:
        self.venue = Venue(bot, outbox, game, table, self._progressed, [])
        self.message = TableMessage(self.venue, self._bring_panels_down)
        self.reminder, self.summons = Reminder(self.venue), Summons(self.venue)
        self.guests: dict[int, Guest] = {}
        self._report, self._unseen = progressed, False
        self._seat_guests()

    @property
    def table(self) -> Table:
        return self.venue.table

    @property
    def at_rest(self) -> bool:
        return all(message.at_rest for message in self.messages())

    def messages(self) -> Iterator[VenueMessage]:
        yield from (self.message, self.reminder, self.summons, *self.venue.outdated)
        for guest in self.guests.values():
            yield from (guest.panel, guest.dm)

    def guest(self, user: int, locale: str) -> Guest:
        if user not in self.guests:
            self.guests[user] = Guest(self.venue, user, locale, self.message.refresh)
        return self.guests[user]

    def _seat_guests(self) -> None:
        for seat in (*self.table.seats, *self.table.bench):
            if seat.user:
                self.guest(seat.user, seat.language)

    # The table changes

    def changed(self, table: Table) -> None:
        before, self.venue.table = self.table, table
        self._seat_guests()
        if self.message.buried and (before.live is None) != (table.live is None):
            self.message.repost()
        elif self._for_onlookers_only(before):
            self.message.refresh_soon()
        else:
            self.message.refresh()
        self.reminder.withdraw_if_answered()
        self.summons.follow(before)
        for user, told in news(self.venue.game, before, table).items():
            self.guests[user].hear(told)

    def _for_onlookers_only(self, before: Table) -> bool:
        """All play by DM, and the change is in the middle of a deal."""
        table = self.table
        in_play = before.live and table.live and before.live is not table.live
        return bool(in_play) and all(self.guests[user].in_dm for user in table.users)

    def _bring_panels_down(self) -> None:
        """A panel belongs below its table."""
        for user in self.table.users:
            if (panel := self.guests[user].panel).address and panel.posting_token():
                panel.repost()

    def remind(self) -> None:
        """After a restart or a pause, silence may mean that the turn was never shown."""
        self.reminder.ring()
        self.message.refresh()
        for user in self.reminder.late():
            self.guests[user].panel.refresh()
            if not self.guests[user].dm_parked:
                self.guests[user].dm.refresh()

    def _progressed(self) -> None:
        unseen = self.message.stalled or any(guest.cut_off for guest in self._awaited())
        if unseen != self._unseen:
            self._unseen, host = unseen, self.venue.bot.host
            (host.pause if unseen else host.resume)(self.table.id, Pause.UNSEEN)
            if not unseen:
                self._show_deadline()
        self._report(self)

    def _show_deadline(self) -> None:
        if self.table.live:
            self.message.refresh()
        for guest in self._awaited():
            guest.redraw()

    def _awaited(self) -> list[Guest]:
        live = self.table.live
        seats = [self.table.seats[at] for at in live.deal.waiting] if live else []
        return [self.guests[seat.user] for seat in seats if seat.user and seat.attended]

    # People act

    def arrived(self, reply: Reply) -> None:
        if guest := self.guests.get(reply.user):
            guest.locale, guest.in_dm = reply.locale, reply.in_dm
            if self.table.place.solo:
                self.venue.may_attach = reply.may_attach
        if reply.channel == self.table.place.channel:
            self.venue.may_attach, self.venue.may_send = reply.may_attach, True
            self.message.notice(getattr(reply.interaction.channel, "last_message_id", None))
        reply.keeps_pressed |= self._pressed(reply) is not None

    def left(self, reply: Reply) -> None:
        """Take up the token that an interaction leaves behind."""
        pressed, guest = self._pressed(reply), self.guests.get(reply.user)
        if pressed and reply.first == First.PRESSED:
            address = Address(
                reply.channel, reply.pressed.id if reply.pressed else 0, reply.token, True
            )
            pressed.renew(address)
            if pressed is self.message and pressed.shown is None:
                pressed.refresh()
        if reply.answered and reply.answered.message not in self.venue.own_posts:
            self.venue.own_posts.append(reply.answered.message)
        if guest is None:
            return
        self.summons.turned_up(reply.user)
        if reply.in_dm:
            guest.token = None
        elif reply.channel == self.table.place.channel and reply.first not in (None, First.FORM):
            guest.token = reply.token
        if reply.answered is None:
            guest.redraw()
        elif guest.dealt_in and not self.table.place.solo and not guest.panel.free_to_edit:
            guest.panel.refresh(Worth.FREE)

    def _pressed(self, reply: Reply) -> VenueMessage | None:
        guest = self.guests.get(reply.user)
        messages = (self.message, guest.panel, guest.dm) if guest else (self.message,)
        return next((message for message in messages if message.is_(reply.pressed)), None)

    def turn_to(self, page: Page, user: int) -> Page:
        """Returns the page that the person's panel was on."""
        guest, was_on = self.guests.get(user), Page.MAIN
        if guest:
            was_on, guest.page = guest.page, page
        return was_on

    def moved_by(self, reply: Reply) -> None:
        """Where a person makes a move is where they are playing."""
        if guest := self.guests.get(reply.user):
            guest.plays_on = PlaysOn.DM if _on_dm(reply) else PlaysOn.PANEL
            guest.by_buttons = reply.pressed is not None

    async def show_panel(self, reply: Reply, note: str = "", choice: str = "") -> None:
        """Answer with the person's panel, which from now on follows the game."""
        guest = self.guest(reply.user, reply.locale)
        if reply.pressed_privately:
            self.moved_by(reply)
        elif guest.plays_on == PlaysOn.DM:
            guest.plays_on = PlaysOn.EITHER
        message: VenueMessage = guest.panel
        plain = reply.fitted(guest.screen())
        screen = (guest.screen(choice) if choice else plain).noting(note)
        if _on_dm(reply):
            message, guest.dm.parked = guest.dm, False
            plain, screen = guest.dm.signed(plain), guest.dm.signed(screen)
        same = message.is_(reply.pressed)
        # The plain screen is what is remembered, so a note stays until the game moves on.
        await message.answer(
            plain,
            lambda shown: (
                reply.update(screen, shown if same else None)
                if reply.pressed_privately
                else reply.send(screen)
            ),
        )

    async def show_table(self, reply: Reply) -> None:
        """Answer a press on the table message by redrawing it."""
        if self.message.state.goal == Goal.AT_BOTTOM:
            await reply.defer()
        else:
            screen = self.message.compose()
            await self.message.answer(screen, lambda shown: reply.update(screen, shown))

    async def announce(self, reply: Reply) -> bool:
        """Bring the table message to the bottom. Returns whether that was the answer."""
        if not (reply.may_announce and reply.channel == self.table.place.channel):
            self.message.repost()
            return False
        screen = self.message.compose()
        await self.message.answer(screen, lambda _: reply.send(screen, public=True))
        return True


def _on_dm(reply: Reply) -> bool:
    return reply.in_dm and reply.pressed is not None and not reply.pressed.flags.ephemeral
