"""All the messages of one table, kept in step with it."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.app import Paizhuo
from bot.base.clock import now
from bot.base.load import GivenUp
from bot.tables.model import Table
from bot.tables.timer import Pause
from cogs.delivery.address import Address
from cogs.delivery.outbox import Outbox
from cogs.delivery.plan import Aim, Worth
from cogs.interactions.reply import First, Reply
from cogs.table.messages.changes import panel_changes
from cogs.table.messages.context import Context, MessageAtTable
from cogs.table.messages.private import Note, PlaysOn, PrivateMessages
from cogs.table.messages.public import MainMessage, Podium, Reminder, Summons
from cogs.table.screens import buttons
from cogs.table.screens.interface import ScreensByMode
from cogs.table.screens.menus import Page
from cogs.table.screens.reserved import Caption
from cogs.ui.payload import Shown
from cogs.ui.screen import Screen

LONG_WAIT = 2 * 60


class TableMessages:
    """``progressed`` is called whenever one of the messages may have come to rest or stalled."""

    def __init__(
        self,
        bot: Paizhuo,
        outbox: Outbox,
        screens: ScreensByMode,
        caption: Caption,
        table: Table,
        progressed: "Callable[[TableMessages], None]",
    ) -> None:
        self.context = Context(bot, outbox, screens, caption, table, self._progressed)
        self.main = MainMessage(self.context, self._bring_panels_down)
        self.reminder, self.podium = Reminder(self.context), Podium(self.context)
        self.summonses = self._seated, self._hosting, self._moved, self._filled, self.opened = (
            Summons(self.context, "summons-seat", buttons.my_hand),
            Summons(self.context, "summons-host", buttons.host),
            Summons(self.context, "summons-moved", buttons.join),
            Summons(self.context, "summons-filled", buttons.my_hand),
            Summons(self.context, "summons-opened", buttons.join),
        )
        self.private_to: dict[int, PrivateMessages] = {}
        self._report, self._unseen = progressed, False
        self._add_newcomers()

    @property
    def table(self) -> Table:
        return self.context.table

    @property
    def at_rest(self) -> bool:
        return all(message.at_rest for message in self.messages())

    @property
    def played_by_dm(self) -> bool:
        """Whether anyone at the table may be playing by DM."""
        return any(self.private_to[user].may_play_by_dm for user in self.table.users)

    def messages(self) -> Iterator[MessageAtTable]:
        yield from (self.main, self.reminder, *self.summonses, self.podium, *self.context.outdated)
        for private in self.private_to.values():
            yield from (private.panel, private.dm)

    def private_of(self, user: int, locale: str) -> PrivateMessages:
        if user not in self.private_to:
            self.private_to[user] = PrivateMessages(self.context, user, locale, self.main.refresh)
        return self.private_to[user]

    def _add_newcomers(self) -> None:
        for seat in (*self.table.seats, *self.table.bench):
            if seat.user:
                self.private_of(seat.user, seat.language)

    # The table changes

    def changed(self, table: Table) -> None:
        before, self.context.table = self.table, table
        self._add_newcomers()
        if before.displaced and not table.displaced:
            self._follow_to_new_thread()
        if self.podium.keep(before) or (
            self.main.buried and (before.live is None) != (table.live is None)
        ):
            self.main.repost()
        elif self._can_wait(before):
            self.main.refresh_soon()
        else:
            self.main.refresh()
        self.reminder.withdraw_if_answered()
        self._summon(before)
        for user, told in panel_changes(self.context.game, before, table).items():
            self.private_to[user].follow(told)

    def _follow_to_new_thread(self) -> None:
        self.context.may_send = True
        self.main.table_moved()
        for private in self.private_to.values():
            private.table_moved()
        self.main.refresh()
        self._moved.call(seat.user for seat in self.table.seats if self.table.dealt)

    def _summon(self, before: Table) -> None:
        table = self.table
        seated = [it.user for it in before.line if it.user and table.find(it.user) is not None]
        if table.closed or (before.live and not table.live):
            for summons in self.summonses:
                summons.call(())
        if seated:
            self._seated.call(seated)
        if before.host and table.host != before.host:
            self._hosting.call([table.host])
        if waited := _kept_waiting(before, table):
            self._filled.call(waited)

    def _can_wait(self, before: Table) -> bool:
        """In the middle of a deal, the table message may lag on a busy bot.

        So it may if its edits count against Discord's limit, and all the players are in their DMs.
        """
        table = self.table
        if not (before.live and table.live):
            return False
        if self.context.bot.load.given_up >= GivenUp.TABLE_MESSAGE:
            return True
        counted = before.live is not table.live and not self.main.free_to_edit
        return counted and all(self.private_to[user].in_dm for user in table.users)

    def _bring_panels_down(self) -> None:
        """Post the panels again, so that they stay below the table's message."""
        for user in self.table.users:
            if (panel := self.private_to[user].panel).address and panel.posting_token():
                panel.repost()

    def remind(self) -> None:
        """Mention the late players and redraw, as a restart or pause may have hidden the turn."""
        self.reminder.ring()
        self.main.refresh()
        for user in self.reminder.late():
            self.private_to[user].panel.refresh()
            if not self.private_to[user].dm_parked:
                self.private_to[user].dm.refresh()

    def _progressed(self) -> None:
        uncalled = bool(self.table.reservation and not (self.table.dealt or self.main.address))
        unshown = self.main.stalled or uncalled or self.table.displaced
        unseen = unshown or any(it.cut_off for it in self._awaited())
        if unseen != self._unseen:
            self._unseen, open_tables = unseen, self.context.bot.open_tables
            (open_tables.pause if unseen else open_tables.resume)(self.table.id, Pause.UNSEEN)
        self._report(self)

    def show_deadline(self) -> None:
        if self.table.live or self.table.salt or self.table.reservation or self.table.called:
            self.main.refresh()
        for private in self._awaited():
            private.redraw()

    def _awaited(self) -> list[PrivateMessages]:
        return [self.private_to[user] for user in self.table.awaited]

    # People act

    def arrived(self, reply: Reply) -> None:
        if private := self.private_to.get(reply.user):
            private.locale, private.in_dm = reply.locale, reply.in_dm
            if self.table.place.solo:
                self.context.may_attach = reply.may_attach
        if reply.channel == self.table.place.channel:
            self.context.may_attach, self.context.may_send = reply.may_attach, True
            self.main.notice(getattr(reply.interaction.channel, "last_message_id", None))
            if self.table.reservation and not self.main.address:
                self.main.refresh()
        reply.keeps_pressed |= self._pressed(reply) is not None

    def left(self, reply: Reply) -> None:
        """Take up the token that an interaction leaves behind."""
        pressed, private = self._pressed(reply), self.private_to.get(reply.user)
        if pressed and reply.first == First.PRESSED:
            self._renew(pressed, reply)
        if reply.answered and reply.answered.message not in self.context.own_posts:
            self.context.own_posts.append(reply.answered.message)
        if private is None:
            return
        for summons in self.summonses:
            summons.turned_up(reply.user)
        if reply.in_dm:
            private.token = None
        elif reply.channel == self.table.place.channel and reply.first not in (None, First.FORM):
            private.token = reply.token
        if reply.first is None and private in self._awaited():
            self.context.bot.open_tables.restart_turn(self.table.id)
        if reply.answered is None:
            private.redraw()
        elif private.dealt_in and not self.table.place.solo and not private.panel.free_to_edit:
            private.panel.refresh(Worth.FREE)

    def _renew(self, pressed: MessageAtTable, reply: Reply) -> None:
        message = reply.pressed.id if reply.pressed else 0
        pressed.renew(Address(reply.channel, message, reply.token, original=True))
        if reply.menu:
            pressed.confirm()
        elif pressed is self.main and pressed.shown is None:
            pressed.refresh()

    def _pressed(self, reply: Reply) -> MessageAtTable | None:
        private = self.private_to.get(reply.user)
        messages = (self.main, private.panel, private.dm) if private else (self.main,)
        return next((message for message in messages if message.is_(reply.pressed)), None)

    def turn_to(self, page: Page, user: int) -> Page:
        """Turn the person's panel to a page, and return the page that it was on."""
        private, was_on = self.private_to.get(user), Page.MAIN
        if private:
            was_on, private.page, private.note = private.page, page, Note()
        return was_on

    def moved_by(self, reply: Reply) -> None:
        """Take the person to be playing where they made this move: on their panel or by DM."""
        if private := self.private_to.get(reply.user):
            private.plays_on = PlaysOn.DM if _on_dm(reply) else PlaysOn.PANEL
            private.by_buttons = reply.pressed is not None

    async def show_panel(self, reply: Reply, note: str = "", choice: str = "") -> None:
        """Answer with the person's panel, which from now on follows the game."""
        private = self.private_of(reply.user, reply.locale)
        if reply.pressed_privately:
            self.moved_by(reply)
        elif private.plays_on == PlaysOn.DM:
            private.plays_on = PlaysOn.EITHER
        message: MessageAtTable = private.panel
        private.note = Note(note, choice, private.position)
        screen = reply.fitted(private.screen())
        if _on_dm(reply):
            message, private.dm.parked = private.dm, False
            screen = private.dm.signed(screen)
        await message.answer(
            screen, partial(_send_panel, reply, message.is_(reply.pressed), screen)
        )

    async def show_table(self, reply: Reply) -> None:
        """Answer a press on the table message by redrawing it."""
        if self.main.state.aim == Aim.AT_BOTTOM:
            await reply.defer()
        else:
            screen = self.main.compose()
            await self.main.answer(screen, partial(reply.update, screen))

    async def announce(self, reply: Reply) -> bool:
        """Bring the table message to the bottom. Returns whether that was the answer."""
        if not (reply.may_announce and reply.channel == self.table.place.channel):
            self.main.repost()
            return False
        screen = self.main.compose()
        await self.main.answer(screen, lambda _: reply.send(screen, public=True))
        return True


def _kept_waiting(before: Table, table: Table) -> list[int | None]:
    """If a newcomer has just filled the lobby: those who may have stopped watching it."""
    filled = before.missing and not table.missing and set(table.users) - set(before.users)
    if not filled or table.live or before.called:
        return []
    idle_from, long_ago = table.last.ended if table.last else 0, now() - LONG_WAIT
    return [it.user for it in table.seats if max(it.came_at, idle_from) < long_ago]


async def _send_panel(reply: Reply, same: bool, screen: Screen, shown: Shown | None) -> Address:
    """``shown`` is what the person's current panel shows, and ``same`` that they pressed on it."""
    if reply.pressed_privately:
        return await reply.update(screen, shown if same else None)
    return await reply.send(screen)


def _on_dm(reply: Reply) -> bool:
    return reply.in_dm and reply.pressed is not None and not reply.pressed.flags.ephemeral
