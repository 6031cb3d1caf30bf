"""The messages of a table: the table itself, a reminder, and each person's two panels."""

import logging
from abc import abstractmethod
from typing import TYPE_CHECKING

import discord

from bot.app import now
from bot.store import tables
from bot.tables import seating
from bot.texts import Say
from cogs.delivery.address import Anchor, Pen, usable
from cogs.delivery.message import Board
from cogs.delivery.outbox import Lane, Urgency
from cogs.table import controls, screens
from cogs.ui.screen import Screen

if TYPE_CHECKING:
    from cogs.table.scene import Scene, Sitter

_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _MISSING_ACCESS, _THREAD_LOCKED = 10003, 10004, 50001, 160005
_CANNOT_DM = {50007, 50278}

log = logging.getLogger(__name__)


class SceneBoard(Board):
    def __init__(self, scene: "Scene") -> None:
        super().__init__(scene.post)
        self.scene = scene

    def remember(self, user: int) -> None:
        if self.anchor:
            place = self.anchor.channel, self.anchor.message, self.edition
            self.post.remember(tables.Message(self.scene.table.id, user, *place))


class ChannelBoard(SceneBoard):
    urgency = Urgency.TABLE

    def posting_pen(self) -> Pen | None:
        return self.scene.pen

    def reachable(self, *, free: bool) -> bool:
        return not self.scene.lost and (free or self.scene.may_send)

    async def channel(self) -> int:
        return self.scene.table.place.channel

    async def refused(self, error: discord.HTTPException, screen: Screen) -> None:
        scene, bot = self.scene, self.post.bot
        removed = error.code == _MISSING_ACCESS and not bot.get_guild(scene.table.place.guild)
        if removed or error.code in (_UNKNOWN_CHANNEL, _UNKNOWN_GUILD, _THREAD_LOCKED):
            scene.may_send = False
            await bot.host.change_each(
                lambda table: table.id == scene.table.id, lambda _, table: seating.abandon(table)
            )
        elif screen.picture:
            scene.may_attach = False
        else:
            log.warning("Table %d cannot write to its channel: %s", scene.table.id, error)
            scene.may_send = False


class TableBoard(ChannelBoard):
    """Odd editions are live deals; even ones are the lobby and the results."""

    stripped: int | None = None
    """A message whose controls a press has already taken away."""

    def current_edition(self) -> int:
        table = self.scene.table
        return 2 * table.dealt - bool(table.live)

    def catch_up(self, admitted: Lane | None = None) -> bool:
        ended = self.edition % 2 == 1 and self.current_edition() == self.edition + 1
        if ended and self.stale and self.anchor and not usable(self.scene.pen):
            # Nobody has acted in the channel for a while, so the result is not worth a repost.
            self.edition += 1
            self.remember(0)
        return super().catch_up(admitted)

    def compose(self) -> Screen:
        scene, people = self.scene, self.post.bot.people
        no_dms = [
            at
            for at, seat in enumerate(scene.table.seats)
            if seat.user and people.peek(seat.user).dms_refused(now())
        ]
        screen = screens.public(scene.face, scene.table, scene.deadline, no_dms)
        return screen if scene.may_attach else screen.text_only()

    def moved(self, old: Anchor | None, old_edition: int) -> None:
        # Lobbies and results stay: they hold the commitments and the seeds.
        outdated = old_edition % 2 == 1 or old_edition == self.edition
        replaced = old and self.anchor and old.message not in (self.anchor.message, self.stripped)
        if old and replaced and (outdated or usable(self.scene.pen)):
            self.post.tidy(old, delete=outdated)
        self.remember(0)

    def repost(self) -> None:
        self.edition = -1
        self.touch()

    def delivered(self) -> None:
        self.scene.flush()


class Reminder(ChannelBoard):
    """Edits notify nobody, so a silent player is mentioned in a new message."""

    step: int | None = None

    def current_edition(self) -> int:
        return 0

    def _late(self) -> tuple[int, ...]:
        table = self.scene.table
        if table.live is None or table.live.deal.step != self.step:
            return ()
        seats = (table.seats[at] for at in table.live.deal.waiting)
        return tuple(seat.user for seat in seats if seat.user and seat.attended)

    def reachable(self, *, free: bool) -> bool:
        return bool(self._late()) and super().reachable(free=free)

    def compose(self) -> Screen:
        table, late = self.scene.table, self._late()
        say = Say(table.language)
        who = " ".join(f"<@{user}>" for user in late)
        text = say("reminder", who=who, deadline=str(self.scene.deadline))
        return Screen(text, rows=[[controls.my_hand(say, table)]], mentions=late)

    def delivered(self) -> None:
        self.withdraw()

    def withdraw(self) -> None:
        if not self._late():
            if self.anchor:
                self.post.tidy(self.anchor, delete=True)
            self.anchor = self.step = None


class Panel(SceneBoard):
    def __init__(self, scene: "Scene", sitter: "Sitter") -> None:
        super().__init__(scene)
        self.sitter = sitter

    def current_edition(self) -> int:
        return self.scene.table.dealt

    def reachable(self, *, free: bool) -> bool:
        table = self.scene.table
        dealt_in = table.live is not None and self.sitter.user in table.users
        return (dealt_in or not self.posting) and self.in_use(free=free)

    @abstractmethod
    def in_use(self, *, free: bool) -> bool: ...


class PrivatePanel(Panel):
    """The panel that only its owner sees. It can be written only with a pen."""

    ephemeral = True

    @property
    def alive(self) -> bool:
        return bool(
            usable(self.anchor.pen if self.anchor and not self.posting else self.posting_pen())
        )

    def posting_pen(self) -> Pen | None:
        return self.sitter.channel_pen

    def in_use(self, *, free: bool) -> bool:
        return free and not self.scene.lost

    def compose(self) -> Screen:
        screen = self.scene.panel(self.sitter)
        in_channel = self.posting or (
            self.anchor and self.anchor.channel == self.scene.table.place.channel
        )
        return screen.text_only() if in_channel and not self.scene.may_attach else screen

    async def channel(self) -> None:
        return None

    async def refused(self, error: discord.HTTPException, screen: Screen) -> None:
        self.anchor = None

    def delivered(self) -> None:
        if not self.alive:
            self.sitter.dm.touch()
            self.sitter.dm.catch_up()


class DmPanel(Panel):
    hand_sent = 0
    """The last deal whose cards this panel has shown."""
    big_news = False
    _failed_edition = -1

    def posting_pen(self) -> Pen | None:
        return self.sitter.dm_pen

    def in_use(self, *, free: bool) -> bool:
        person = self.post.bot.people.peek(self.sitter.user)
        if free and not self.posting:
            return True
        if not person.dms or person.dms_refused(now()):
            return False
        if self._failed_edition == self.current_edition():
            return False
        if (
            free
            or self.big_news
            or not (self.sitter.plays_in_channel and self.sitter.private.alive)
        ):
            return True
        # They are watching the other panel, so the DM only has to carry the hand, once.
        return self._has_cards() and self.hand_sent != self.current_edition()

    def _has_cards(self) -> bool:
        return bool(self.scene.hand_of(self.sitter.user))

    def compose(self) -> Screen:
        return self.scene.panel(self.sitter)

    def delivered(self) -> None:
        self.big_news &= self.stale
        if self.shown and self.shown.picture and self._has_cards():
            self.hand_sent = self.edition

    async def channel(self) -> int | None:
        bot, user = self.post.bot, self.sitter.user
        if known := bot.people.peek(user).dm_channel:
            return known
        opened = await bot.http.start_private_message(user)
        await bot.people.learn(user, dm_channel=int(opened["id"]))
        return None

    def moved(self, old: Anchor | None, old_edition: int) -> None:
        self.remember(self.sitter.user)

    async def refused(self, error: discord.HTTPException, screen: Screen) -> None:
        people, user = self.post.bot.people, self.sitter.user
        if error.code in _CANNOT_DM or error.status == 403:
            await people.learn(user, dm_refused_at=int(now()))
            self.scene.board.touch()
            self.scene.flush()
            return
        log.warning("A DM was refused: %s", error)
        self._failed_edition = self.current_edition()
        if error.code == _UNKNOWN_CHANNEL:
            await people.learn(user, dm_channel=None)
