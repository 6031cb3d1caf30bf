"""One interaction's answer. It is acknowledged in time, however slow or unlucky the rest is."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, StrEnum, auto
from functools import partial
from typing import Any, TypeVar

import discord

from bot import invite
from bot.app import Paizhuo
from bot.base.clock import monotonic
from bot.store.chips.accounts import Member
from bot.tables.model import NO_SERVER
from bot.texts import Say, language_of
from bot.transport import wire
from bot.transport.failures import Failure, Fault
from bot.transport.wire import Body, Component, Sent
from cogs.delivery.address import Address
from cogs.delivery.token import InteractionToken
from cogs.interactions import first_response
from cogs.interactions.refusals import CommandReason
from cogs.ui import payload
from cogs.ui.markup import Markup
from cogs.ui.payload import Shown
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen
from engine.refusal import Refusal

T = TypeVar("T")
Interaction = discord.Interaction[Paizhuo]

LATE = 2
"""Seconds after which an interaction may have expired by the time it is answered."""
RETRY_DELAYS = (1, 2)


class First(Enum):
    """The first response, which decides what the token's original message is."""

    MESSAGE = auto()
    THINKING = auto()
    PRESSED = auto()
    FORM = auto()


class Stranded(StrEnum):
    """Why a DM interaction did not reach its process. Each is the key of a text."""

    UNSTORED = "database-unavailable"
    UNCLAIMED = "table-unreachable"


class Elsewhere(Exception):
    """Another process has the server that this interaction turns out to concern."""

    def __init__(self, guild: int) -> None:
        self.guild = guild


class Reply:
    def __init__(
        self, interaction: Interaction, token: InteractionToken, markup: Markup, waited: float
    ) -> None:
        self.interaction, self.token, self._markup = interaction, token, markup
        self.bot = interaction.client
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        self.pressed = interaction.message
        self.first: First | None = None
        self.answered: Address | None = None
        data = dict[str, Any](interaction.data or {})
        self.menu: list[Component] | None = data.get("menu_in")
        """The components of a message whose menu was used, until that message is edited.

        It is empty if another process passed the interaction on without them.
        """
        self.stranded: Stranded | None = data.get("stranded")
        self.sent_for: int | None = data.get("server")
        """The server that another process found it to concern."""
        self.keeps_pressed = False
        """A new message comes as a follow-up, so that the token can edit the pressed one."""
        self.gives_up: int | None = None
        """The table that the person has agreed to leave for this."""
        self._arrived, self._waited = monotonic(), waited
        self.patience = first_response.patience(waited, self.bot.transport.round_trip)
        self._turn = asyncio.Lock()

    @property
    def reader(self) -> Reader:
        return Reader.of(self.bot.people.peek(self.user), self.locale)

    @property
    def say(self) -> Say:
        return self.reader.say

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(CommandReason.SERVER_ONLY)
        return self.interaction.guild_id

    def check_bot_is_member(self) -> None:
        """Discord's Add App link can give a server the commands without the bot."""
        if not (self.in_dm or self.bot.get_guild(self.guild)):
            raise Refusal(CommandReason.NO_BOT_USER, link=invite.link(self.bot))

    def acts_in(self, guild: int) -> None:
        """Before anything is changed or asked about there."""
        if not self.bot.cluster.shards.have(guild):
            raise Elsewhere(guild)

    def member(self, guild: int | None = None) -> Member:
        guild, name = self.guild if guild is None else guild, self.interaction.user.display_name
        return Member(guild, self.user, name, guild in (NO_SERVER, self.interaction.guild_id))

    @property
    def salt(self) -> str:
        """Discord chose it, so whoever runs the bot did not."""
        return str(self.interaction.id)

    def is_admin(self, guild: int) -> bool:
        granted = self.interaction.permissions
        return self.interaction.guild_id == guild and (
            granted.manage_guild or granted.administrator
        )

    @property
    def may_attach(self) -> bool:
        barred = (self.interaction.guild_id or self.channel) in self.bot.uploads_barred
        return (self.in_dm or self.interaction.app_permissions.attach_files) and not barred

    @property
    def pressed_privately(self) -> bool:
        return self.pressed is not None and (self.in_dm or self.pressed.flags.ephemeral)

    @property
    def may_announce(self) -> bool:
        """An answer to a press shows as a reply to it, and a deferral is private for good."""
        return self.pressed is None and self.first is None and not self._turn.locked()

    def fitted(self, screen: Screen) -> Screen:
        return screen if self.may_attach else screen.text_only()

    async def with_or_without_files(
        self, screen: Screen, send: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """Send as much of the screen as Discord takes here."""
        try:
            return await send(self.fitted(screen))
        except Failure as error:
            if error.fault != Fault.NO_UPLOADS:
                raise
            self.bot.uploads_barred[self.interaction.guild_id or self.channel] = True
        if screen.file:
            raise Refusal(CommandReason.NO_UPLOADS)
        return await send(screen.text_only())

    async def defer(self) -> None:
        async with self._turn:
            if self.first is None:
                await self._respond(None, in_place=self.pressed is not None)

    async def make_sure(self) -> None:
        """Before acting on an interaction that may have expired. Raises if it has."""
        if self._waited + monotonic() - self._arrived >= LATE:
            await self.defer()

    async def send(self, screen: Screen, *, public: bool = False) -> Address:
        """Answer with a new message. It can be ``public`` only while ``may_announce`` holds."""
        return await self.with_or_without_files(screen, partial(self._send, public=public))

    async def _send(self, screen: Screen, *, public: bool) -> Address:
        def body() -> Body:
            return payload.for_post(screen, self._markup, private=not public)

        async with self._turn:
            if self.first is None and (
                self.menu is not None or (self.keeps_pressed and self._may_follow_up())
            ):
                await self._respond(None, in_place=True)
            if self.first is None and (
                sent := await self._respond(body(), in_place=False, public=public)
            ):
                return self._done(sent)
            if self.first == First.THINKING:
                filled = await self._edit_original(partial(payload.for_edit, screen, self._markup))
                self.first = First.MESSAGE
                return self._done(filled)
            followed = await self._persist(
                lambda: wire.follow_up(self.interaction, body()), posting=True
            )
            return self._done(followed, original=False)

    async def update(self, screen: Screen, shown: Shown | None = None) -> Address:
        """Answer by editing the pressed message, which is known to show ``shown``."""
        try:
            return await self.with_or_without_files(screen, partial(self._update, shown=shown))
        except Failure as error:
            if error.fault != Fault.BAD_BODY or not self.pressed_privately:
                raise
        return await self.send(screen)  # The pressed message cannot be made to show it.

    async def _update(self, screen: Screen, shown: Shown | None) -> Address:
        sent, self.menu = None, None
        async with self._turn:
            if self.first is None:
                body, shown = payload.for_edit(screen, self._markup, shown), None
                sent = await self._respond(body, in_place=True)
            sent = sent or await self._edit_original(
                partial(payload.for_edit, screen, self._markup, shown)
            )
            return self._done(sent._replace(message=self.pressed.id) if self.pressed else sent)

    async def reset_menu(self) -> None:
        """Until its message is edited, a menu shows the last choice and will not send it again."""
        if self.menu is not None and self.first == First.PRESSED:
            shown = self.menu or await wire.components_by_token(self.interaction)
            body = payload.for_same(shown)
            await self._edit_original(lambda: body)

    async def show(self, screen: Screen) -> Address:
        """Answer privately: in place, if a private message was pressed that is not a table's."""
        in_place = self.pressed_privately and not self.keeps_pressed
        return await (self.update(screen) if in_place else self.send(screen))

    async def tell(self, key: str, /, **facts: object) -> None:
        await self.send(Screen(self.say(key, **facts)))

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._turn:
            if self.first is None:
                with suppress(Failure):
                    await wire.show_form(self.interaction, form)
                    self._acknowledged(First.FORM)
                    self._done(Sent(0, ()))
                    return
        # A form can only be the first response.
        await self.tell("form-failed")

    def _may_follow_up(self) -> bool:
        opens = self.token.opens(posting=True)
        return opens is not None and opens <= monotonic()

    async def _respond(
        self, body: Body | None, *, in_place: bool, public: bool = False
    ) -> Sent | None:
        """The first response. None if it was a deferral, as it always is with no ``body``."""

        async def answer(body: Body) -> Sent:
            try:
                return await wire.respond(self.interaction, body, in_place=in_place)
            except Failure as error:
                self._markup.blamed_for(error)
                raise

        defer = partial(wire.defer, self.interaction, in_place=in_place, public=public)
        whole, defer_at = partial(answer, body) if body else None, self._arrived + self.patience
        sent = await first_response.send(self.interaction, whole, defer, defer_at)
        self._acknowledged(First.PRESSED if in_place else First.MESSAGE if sent else First.THINKING)
        return sent

    def _acknowledged(self, first: First) -> None:
        self.first = first
        self.bot.monitor.answers.observe(monotonic() - self._arrived)

    async def _edit_original(self, body: Callable[[], Body]) -> Sent:
        return await self._persist(
            lambda: wire.edit_by_token(self.interaction, wire.ORIGINAL, body())
        )

    async def _persist(self, request: Callable[[], Awaitable[T]], *, posting: bool = False) -> T:
        """After the first response there is time to try again."""
        delays = iter(RETRY_DELAYS)
        while True:
            self.token.book(posting=posting)
            try:
                return await request()
            except Failure as error:
                if self._markup.blamed_for(error):
                    continue
                delay = next(delays, None)
                if delay is None or not error.fault.may_pass:
                    raise
                await asyncio.sleep(delay)

    def _done(self, sent: Sent, *, original: bool = True) -> Address:
        self.answered = Address(self.channel, sent.message, self.token, original, sent.files)
        return self.answered
