"""All the messages of one table, and which of them a change is worth."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.model import Closure, Table
from bot.texts import Say
from cogs.delivery.address import Pen
from cogs.delivery.message import Post
from cogs.interactions.reply import Reply
from cogs.table import screens
from cogs.table.game import Reader
from cogs.table.messages import DmPanel, PrivatePanel, Reminder, TableBoard
from cogs.table.screens import AnyFace
from cogs.ui.screen import Screen
from engine.cards import Cards


class Sitter:
    """A person at the table, and the ways to reach them."""

    def __init__(self, scene: "Scene", user: int, locale: str) -> None:
        self.user, self.locale = user, locale
        self.channel_pen: Pen | None = None
        self.dm_pen: Pen | None = None
        self.plays_in_channel = False
        self.private, self.dm = PrivatePanel(scene, self), DmPanel(scene, self)

    def touch(self, *, spend: bool = True) -> None:
        self.private.touch(spend=False)
        self.dm.touch(spend=spend)

    def announce(self) -> None:
        self.touch()
        self.dm.big_news = self.dm.scene.face.long_deals


class Scene:
    def __init__(self, post: Post, face: AnyFace, table: Table) -> None:
        self.post, self.face, self.table = post, face, table
        self.pen: Pen | None = None
        self.may_attach = self.may_send = True
        self.board, self.reminder = TableBoard(self), Reminder(self)
        self._sitters: dict[int, Sitter] = {}
        self._answering: Counter[int] = Counter()

    @property
    def deadline(self) -> int:
        return self.post.bot.host.deadline(self.table)

    @property
    def lost(self) -> bool:
        return self.table.closing == Closure.LOST

    def sitter(self, user: int) -> Sitter:
        if user not in self._sitters:
            at = self.table.find(user)
            locale = "en" if at is None else self.table.seats[at].language
            self._sitters[user] = Sitter(self, user, locale)
        return self._sitters[user]

    def hand_of(self, user: int) -> Cards:
        return self._hand(self.table, self.table.find(user))

    def _hand(self, table: Table, at: int | None) -> Cards:
        return () if table.live is None or at is None else self.face.hand(table.live.deal.view(at))

    def panel(self, sitter: Sitter, choice: str = "") -> Screen:
        person = self.post.bot.people.peek(sitter.user)
        reader = Reader(Say(person.language or sitter.locale), person.four_colour)
        return screens.panel(self.face, reader, self.table, sitter.user, self.deadline, choice)

    def changed(self, table: Table) -> None:
        before, self.table = self.table, table
        self.board.touch()
        self.reminder.withdraw()
        if before.live and table.live:
            self._moved(before)
        else:
            for user in {*self._sitters, *before.users, *table.users}:
                if before.live or table.live:
                    self.sitter(user).announce()
                else:
                    self.sitter(user).touch(spend=False)
        if not self._answering:
            self.flush()

    def _moved(self, before: Table) -> None:
        table = self.table
        old, deal = before.dealing().deal, table.dealing().deal
        movers = {action.seat for action in deal.actions[len(old.actions) :]}
        stepped = deal.step != old.step
        for_all = stepped and self.face.news_for_all(old.view(None), deal.view(None))
        for at, seat in enumerate(table.seats):
            if seat.user is None:
                continue
            if for_all:
                self.sitter(seat.user).announce()
            elif stepped and at in deal.waiting:
                self.sitter(seat.user).touch()
            elif at in movers or seat != before.seats[at]:
                # An answer shows the move; their other panel follows only if the hand changed.
                answered = seat.user in self._answering
                spend = not answered or self._hand(before, at) != self._hand(table, at)
                self.sitter(seat.user).touch(spend=spend)
            elif deal.trick != old.trick:
                self.sitter(seat.user).touch(spend=False)

    def redraw(self) -> None:
        self.board.touch()
        for user in self.table.users:
            self.sitter(user).touch()
        self.flush()

    def remind(self) -> None:
        deal = self.table.dealing().deal
        self.reminder.step = deal.step
        self.reminder.touch()
        # After a restart or a failed send, silence may mean that the turn was never shown.
        if self.board.shown is None:
            self.board.touch()
        for at in deal.waiting:
            if (user := self.table.seats[at].user) and self.sitter(user).dm.shown is None:
                self.sitter(user).touch()
        self.flush()

    def flush(self) -> None:
        self.board.catch_up()
        self.reminder.catch_up()
        # A new private panel waits for the new table message, so as to stand below it.
        table_coming = self.board.posting and not self.board.idle and self.pen is not None
        for user, sitter in list(self._sitters.items()):
            if not (table_coming and sitter.private.posting):
                sitter.private.catch_up()
            sitter.dm.catch_up()
            if self.table.find(user) is None and user not in self._answering:
                del self._sitters[user]

    @contextmanager
    def answering(self, reply: Reply) -> Iterator[Sitter]:
        """Messages catch up after the answer, with the pen that it leaves behind."""
        sitter = self.sitter(reply.user)
        sitter.locale = reply.locale
        in_channel = reply.channel == self.table.place.channel
        if in_channel:
            self.may_attach, self.may_send = reply.may_attach, True
        self._answering[reply.user] += 1
        try:
            yield sitter
        finally:
            self._answering -= Counter([reply.user])
            if not reply.answered:
                sitter.touch(spend=False)
            elif in_channel:
                self.pen = sitter.channel_pen = reply.pen
            elif reply.in_dm:
                sitter.dm_pen, sitter.channel_pen = reply.pen, None
            self.flush()

    async def show_panel(self, reply: Reply, note: str = "", choice: str = "") -> None:
        """Answer with the person's panel, which from now on follows the game."""
        sitter = self.sitter(reply.user)
        on_dm = reply.in_dm and reply.pressed is not None and not reply.pressed.flags.ephemeral
        board = sitter.dm if on_dm else sitter.private
        plain = self.panel(sitter)
        plain = plain if reply.may_attach else plain.text_only()
        screen = (self.panel(sitter, choice) if choice else plain).noting(note)
        shown = board.showing(reply.pressed)
        # The plain screen is what is remembered, so a note stays until the game moves on.
        await board.answer(
            plain,
            lambda: reply.update(screen, shown) if reply.pressed_privately else reply.send(screen),
        )

    async def show_table(self, reply: Reply) -> None:
        """Answer a press on the table message by redrawing it, or else with a new one."""
        screen, shown = self.board.compose(), self.board.showing(reply.pressed)
        if self.pressed_table(reply):
            await self.board.answer(screen, lambda: reply.update(screen, shown))
        else:
            await self.board.answer(screen, lambda: reply.send(screen, public=True))

    def pressed_table(self, reply: Reply) -> bool:
        anchor, pressed = self.board.anchor, reply.pressed
        return bool(anchor and pressed and anchor.message == pressed.id and not self.board.posting)
