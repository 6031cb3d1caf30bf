"""One interaction's answer. It is acknowledged in time, however slow or unlucky the rest is."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import discord

from bot.app import Paizhuo
from bot.base.clock import monotonic
from bot.store.accounts import Member
from bot.texts import Say, language_of
from bot.transport.failures import FAILURES
from cogs.delivery import wire
from cogs.delivery.address import Address
from cogs.delivery.faults import Fault, diagnose
from cogs.delivery.token import InteractionToken
from cogs.interactions.refusals import CommandReason
from cogs.ui import payload
from cogs.ui.markup import Markup
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen
from engine.refusal import Refusal

T = TypeVar("T")
Interaction = discord.Interaction[Paizhuo]

# Discord allows three seconds. What is not through by these times makes way for a bare deferral.
DEFER_AFTER, UPLOAD_UNTIL, DEFERRAL_PATIENCE = 1.5, 1.8, 0.6
RETRY_DELAYS = (1, 2)
_ALREADY_ACKNOWLEDGED = 40060

log = logging.getLogger(__name__)


class First(Enum):
    """The first response, which decides what the token's original message is."""

    MESSAGE = auto()
    THINKING = auto()
    PRESSED = auto()
    FORM = auto()


class Reply:
    def __init__(self, interaction: Interaction, token: InteractionToken, markup: Markup) -> None:
        self.interaction, self.token, self._markup = interaction, token, markup
        self.bot = interaction.client
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        self.pressed = interaction.message
        self.first: First | None = None
        self.answered: Address | None = None
        self.keeps_pressed = False
        """A new message comes as a follow-up, so that the token can edit the pressed one."""
        self._arrived = monotonic()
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

    def member(self, guild: int | None = None) -> Member:
        return Member(
            self.guild if guild is None else guild, self.user, self.interaction.user.display_name
        )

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
        return self.in_dm or self.interaction.app_permissions.attach_files

    @property
    def pressed_privately(self) -> bool:
        return self.pressed is not None and (self.in_dm or self.pressed.flags.ephemeral)

    @property
    def may_announce(self) -> bool:
        """An answer to a press shows as a reply to it, and a deferral is private for good."""
        return self.pressed is None and self.first is None and not self._turn.locked()

    def fitted(self, screen: Screen) -> Screen:
        return screen if self.may_attach else screen.text_only()

    async def defer(self) -> None:
        async with self._turn:
            if self.first is None:
                await self._acknowledge(First.PRESSED if self.pressed else First.THINKING)

    async def send(self, screen: Screen, *, public: bool = False) -> Address:
        """Answer with a new message. It can be ``public`` only while ``may_announce`` holds."""
        screen, interaction = self.fitted(screen), self.interaction
        async with self._turn:
            if self.first is None and self.keeps_pressed and self._may_follow_up():
                await self._acknowledge(First.PRESSED)
            if self.first is None:
                body = payload.for_post(screen, self._markup, private=not public)
                sent = await self._respond(wire.respond(interaction, body), First.MESSAGE)
                if sent is not None:
                    return self._done(sent)
                await self._acknowledge(First.THINKING, public=public, may_be_second=True)
            if self.first == First.THINKING:
                filled = await self._edit_original(screen)
                self.first = First.MESSAGE
                return self._done(filled)
            followed = await self._persist(
                lambda: wire.follow_up(
                    interaction, payload.for_post(screen, self._markup, private=True)
                ),
                posting=True,
            )
            return self._done(followed, original=False)

    async def update(self, screen: Screen, shown: Screen | None = None) -> Address:
        """Answer by editing the pressed message, which is known to show ``shown``."""
        screen = self.fitted(screen)
        async with self._turn:
            if self.first is None:
                body = payload.for_edit(screen, self._markup, shown)
                await self._respond(wire.respond_in_place(self.interaction, body), First.PRESSED)
                if self.first:
                    return self._done(self.pressed.id if self.pressed else 0)
                await self._acknowledge(First.PRESSED, may_be_second=True)
                shown = None
            return self._done(await self._edit_original(screen, shown))

    async def show(self, screen: Screen) -> Address:
        """Answer privately: in place, if a private message was pressed."""
        return await (self.update(screen) if self.pressed_privately else self.send(screen))

    async def tell(self, key: str, /, **facts: object) -> None:
        await self.send(Screen(self.say(key, **facts)))

    async def ask(self, form: discord.ui.Modal) -> None:
        form.stop()
        async with self._turn:
            if self.first is None:
                await self._respond(self.interaction.response.send_modal(form), First.FORM)
            if self.first == First.FORM:
                self._done(0)
                return
        # A form can only be the first response.
        await self.tell("form-failed")

    def _may_follow_up(self) -> bool:
        opens = self.token.opens(posting=True)
        return opens is not None and opens <= monotonic()

    async def _respond(self, response: Awaitable[T], first: First) -> T | None:
        """Try the whole answer as the first response. None if it may not have got through."""
        try:
            async with asyncio.timeout(
                max(DEFERRAL_PATIENCE, self._arrived + UPLOAD_UNTIL - monotonic())
            ):
                result = await response
        except FAILURES as error:
            log.warning("An answer failed, and gives way to a deferral: %r", error)
            self._markup.blamed_for(error)
            return None
        self._acknowledged(first)
        return result

    async def _acknowledge(
        self, first: First, *, public: bool = False, may_be_second: bool = False
    ) -> None:
        def defer() -> Awaitable[object]:
            thinking = first == First.THINKING
            return self.interaction.response.defer(ephemeral=not public, thinking=thinking)

        try:
            try:
                async with asyncio.timeout(DEFERRAL_PATIENCE):
                    await defer()
            except FAILURES as error:
                if diagnose(error) not in (Fault.OUTAGE, Fault.THROTTLED):
                    raise
                may_be_second = True
                await defer()
        except discord.HTTPException as error:
            # Unless it is our own earlier try that got through, this one was answered long ago.
            if not (may_be_second and error.code == _ALREADY_ACKNOWLEDGED):
                raise
        self._acknowledged(first)

    def _acknowledged(self, first: First) -> None:
        self.first = first
        self.bot.monitor.answers.observe(monotonic() - self._arrived)

    async def _edit_original(self, screen: Screen, shown: Screen | None = None) -> int:
        def edit() -> Awaitable[int]:
            body = payload.for_edit(screen, self._markup, shown)
            return wire.edit_by_token(self.interaction, wire.ORIGINAL, body)

        return await self._persist(edit)

    async def _persist(self, request: Callable[[], Awaitable[T]], *, posting: bool = False) -> T:
        """After the first response there is time to try again."""
        delays = iter(RETRY_DELAYS)
        while True:
            self.token.book(posting=posting)
            try:
                return await request()
            except FAILURES as error:
                if self._markup.blamed_for(error):
                    continue
                delay = next(delays, None)
                if delay is None or diagnose(error) not in (Fault.OUTAGE, Fault.THROTTLED):
                    raise
                await asyncio.sleep(delay)

    def _done(self, message: int, *, original: bool = True) -> Address:
        self.answered = Address(self.channel, message, self.token, original)
        return self.answered
