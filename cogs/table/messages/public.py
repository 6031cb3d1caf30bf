"""What a table says in its channel for all to see: the table itself, podiums and mentions."""

import asyncio
import logging
from collections.abc import Callable, Iterable

from bot.base.clock import now
from bot.tables import dealing
from bot.tables.model import Closure, Table
from bot.tables.view import view_of
from bot.texts import Say
from bot.transport.failures import Fault
from cogs.delivery.address import Address
from cogs.delivery.outbox import Urgency
from cogs.table.messages.context import Context, MessageAtTable
from cogs.table.screens import buttons, in_deal, reserved, scores
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Screen

LULL, CALL_AGAIN_AFTER = 12, 60

log = logging.getLogger(__name__)


class PublicMessage(MessageAtTable):
    urgency = Urgency.TABLE

    def channel_open(self, *, posting: bool) -> bool:
        table = self.context.table
        lost = table.closing == Closure.LOST or table.displaced
        return self.context.may_send and not (lost or table.place.solo)

    async def find_channel(self) -> int:
        return self.context.table.place.channel

    def refused(self, fault: Fault, screen: Screen) -> None:
        """Stop sending this until an interaction in the channel says what is allowed."""
        context, table = self.context, self.context.table
        removed = fault == Fault.NO_ACCESS and not context.bot.get_guild(table.place.guild)
        if context.bot.server_down(table.place.guild):
            context.may_send = False  # In an outage, Discord may deny that the channel exists.
        elif removed or fault == Fault.PLACE_GONE:
            context.may_send = False
            context.outbox.tasks.start(
                context.bot.open_tables.change_each(lambda it: it.id == table.id, dealing.abandon)
            )
        elif fault.may_be_the_files and screen.picture:
            context.may_attach = False
        else:
            log.warning("Table %d cannot write to its channel: %s", table.id, fault.name)
            context.may_send = False


class MainMessage(PublicMessage):
    """The lobby, each deal and each result, in one message."""

    def __init__(self, context: Context, reposted: Callable[[], None]) -> None:
        super().__init__(context)
        self.buried, self._posted, self._reposted = False, False, reposted
        self._lull: asyncio.TimerHandle | None = None
        if reserved.called(table := context.table):
            self._post_once(f"{table.place.channel}:{table.id}")

    def refused(self, fault: Fault, screen: Screen) -> None:
        super().refused(fault, screen)
        if self._to_call and not self.context.may_send:
            # Nobody has been called, so nobody will come and show that the permission is back.
            asyncio.get_running_loop().call_later(CALL_AGAIN_AFTER, self._call_again)

    def table_moved(self) -> None:
        """Forget the message in the old thread, so that a new one calls people again."""
        self.address, self._posted, self._nonce = None, False, None

    def _call_again(self) -> None:
        self.context.may_send = True
        self.refresh()

    def refresh_soon(self) -> None:
        """Let a move or two more join this edit."""
        if not self.address:
            self.refresh()
        elif self._lull is None:
            self._lull = asyncio.get_running_loop().call_later(LULL, self._end_lull)

    def _end_lull(self) -> None:
        self._lull = None
        self.refresh()

    def notice(self, last_message: int | None) -> None:
        """Learn the channel's last message, which is all that the bot can know of its chat."""
        if self.address and last_message and last_message not in self.context.own_posts:
            self.buried |= last_message > self.address.message

    def moved(self, old: Address | None) -> None:
        super().moved(old)
        self.buried, self._posted = False, True
        if old:
            self._reposted()

    def compose(self) -> Screen:
        if self._lull:
            self._lull.cancel()
        context, people, self._lull = self.context, self.context.bot.people, None
        no_dms = [
            at
            for at, seat in enumerate(context.table.seats)
            if seat.user and people.peek(seat.user).dms_refused(now())
        ]
        screen = in_deal.public(context.game, context.view(None), no_dms)
        screen = context.captioned(screen, Say(context.table.language), None)
        screen = context.lightened(screen._replace(mentions=self._to_call))
        return screen if context.may_attach else screen.text_only()

    @property
    def _to_call(self) -> tuple[int, ...]:
        return () if self.address or self._posted else reserved.called(self.context.table)

    def silent(self) -> bool:
        return not self._to_call


class Podium(PublicMessage):
    """A match's result, which stays in the channel when the table goes on to something else."""

    _screen = Screen()

    def keep(self, before: Table) -> bool:
        """Post the podium if the table has just left a finished match, and return True if so."""
        if not (before.match and before.match.over) or before.match == self.context.table.match:
            return False
        game, reader = self.context.screens[before.game.label], Reader(Say(before.language))
        self._screen = scores.kept(game, reader, view_of(before, None))
        self.address = None
        self.refresh()
        return True

    def compose(self) -> Screen:
        return self._screen if self.context.may_attach else self._screen.text_only()

    def silent(self) -> bool:
        return True


class Reminder(PublicMessage):
    """Edits notify nobody, so a silent player is mentioned in a new message."""

    _question: tuple[int, int] | None = None

    def ring(self) -> None:
        self._question = self.context.table.question
        self.refresh()

    def late(self) -> tuple[int, ...]:
        table = self.context.table
        return table.awaited if table.question == self._question else ()

    def withdraw_if_answered(self) -> None:
        if self.address and not self.late():
            self.withdraw()

    def channel_open(self, *, posting: bool) -> bool:
        return bool(self.late()) and super().channel_open(posting=posting)

    def compose(self) -> Screen:
        table, late = self.context.view(None), self.late()
        say, who = Say(table.language), " ".join(f"<@{user}>" for user in late)
        text = say("reminder", who=who)
        deadline = table.deadline and say("reminder-deadline", deadline=str(table.deadline))
        return Screen(
            f"{text} {deadline or ''}".strip(), rows=[[buttons.my_hand(say, table)]], mentions=late
        )

    def progressed(self) -> None:
        self.withdraw_if_answered()
        super().progressed()


class Summons(PublicMessage):
    """Mentions people who have news, as an edit would not. It stays until they have turned up."""

    _called: frozenset[int] = frozenset()

    def __init__(self, context: Context, key: str, button: Callable[[Say, Table], Button]) -> None:
        super().__init__(context)
        self._key, self._button = key, button

    def call(self, users: Iterable[int | None]) -> None:
        """Mention these users, in place of any who were called before."""
        self._called = frozenset(() if self.context.table.closed else filter(None, users))
        self.withdraw()
        self.refresh()

    def turned_up(self, user: int) -> None:
        if user in self._called:
            self._called -= {user}
            self.progressed()

    def channel_open(self, *, posting: bool) -> bool:
        return bool(self._called) and super().channel_open(posting=posting)

    def compose(self) -> Screen:
        table, called = self.context.table, tuple(sorted(self._called))
        say, who = Say(table.language), " ".join(f"<@{user}>" for user in called)
        text = say(self._key, who=who, game=say(f"game-{table.game.label}"))
        return Screen(text, rows=[[self._button(say, table)]], mentions=called)

    def progressed(self) -> None:
        if self.address and not self._called:
            self.withdraw()
        super().progressed()
