"""One interaction, from its arrival to its answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot.app import Paizhuo
from bot.store.accounts import Member
from bot.store.database import Unavailable
from bot.tasks import Tasks
from bot.texts import Say, language_of
from cogs.delivery.address import Anchor, Pen
from cogs.table import advice as refusals
from cogs.table.advice import CommandReason
from cogs.ui.screen import Screen
from engine.refusal import Refusal
from images.canvas import Look

DEFER_AFTER = 1.5
"""Half of Discord's three seconds; the other half is for the network."""

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

Interaction = discord.Interaction[Paizhuo]

log = logging.getLogger(__name__)


class Reply:
    """Whatever its handler does, and however long it takes, the user gets an answer in time."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.locale = language_of(interaction.locale.value)
        self.pen = Pen.of(interaction)
        self.answered = False
        self._thinking = False
        self._arrived = time.perf_counter()
        self._turn = asyncio.Lock()

    @property
    def say(self) -> Say:
        return Say(self.bot.people.peek(self.user).language or self.locale)

    @property
    def look(self) -> Look:
        return Look(self.say, self.bot.people.peek(self.user).four_colour)

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(CommandReason.SERVER_ONLY)
        return self.interaction.guild_id

    def member(self, guild: int | None = None) -> Member:
        return Member(guild or self.guild, self.user, self.interaction.user.display_name)

    @property
    def may_attach(self) -> bool:
        return self.in_dm or self.interaction.app_permissions.attach_files

    @property
    def pressed(self) -> discord.Message | None:
        return self.interaction.message

    @property
    def pressed_privately(self) -> bool:
        return self.pressed is not None and (self.in_dm or self.pressed.flags.ephemeral)

    @property
    def values(self) -> list[str]:
        """What was chosen in a select, or typed into a form."""
        data: dict[str, object] = dict(self.interaction.data or {})
        return _values(data)

    async def run(self, handler: Callable[[], Awaitable[None]], tasks: Tasks) -> None:
        tasks.adopt(asyncio.current_task())
        alarm = asyncio.get_running_loop().call_later(
            DEFER_AFTER, lambda: tasks.start(self._hold())
        )
        try:
            if screen := await self._attempt(handler):
                await self.send(screen)
        except SEND_FAILURES as error:
            log.warning("An answer did not reach Discord: %s", error)
        finally:
            alarm.cancel()
            # The pen keeps the interaction for minutes, and has no use for its bulk.
            self.interaction.message = None

    async def _attempt(self, handler: Callable[[], Awaitable[None]]) -> Screen | None:
        try:
            try:
                await self.bot.people.get(self.user)
                await handler()
            except Refusal as refusal:
                return await refusals.explain(self.bot, self.user, self.channel, self.say, refusal)
        except Unavailable as error:
            log.warning("The database refused an action: %s", error)
            return Screen(self.say("database-unavailable"))
        except SEND_FAILURES:
            raise
        except Exception:
            log.exception("An interaction failed")
            return Screen(self.say("bug"))
        return None

    async def _hold(self) -> None:
        try:
            await self.defer()
        except SEND_FAILURES as error:
            log.warning("A deferral did not reach Discord: %s", error)

    async def defer(self) -> None:
        async with self._turn:
            if not self.interaction.response.is_done():
                self._thinking = self.pressed is None
                await self.interaction.response.defer(ephemeral=True, thinking=self._thinking)
                self._first_response()

    async def send(self, screen: Screen, *, public: bool = False) -> Anchor:
        """Answer with a new message, which is private unless ``public``."""
        screen = screen if self.may_attach else screen.text_only()
        async with self._turn:
            if not self.interaction.response.is_done():
                response = self.interaction.response
                sent = await response.send_message(**screen.as_new(), ephemeral=not public)
                self._first_response()
                return self._sent(sent.message_id or 0, original=True)
            if self._thinking:
                # A deferral is private for good, so a public answer has to follow it.
                private = Screen(self.say("done")) if public else screen
                filled = await self.interaction.edit_original_response(**private.as_edit())
                self._thinking = False
                if not public:
                    return self._sent(filled.id, original=True)
            message = await self.interaction.followup.send(
                **screen.as_new(), ephemeral=not public, wait=True
            )
            return self._sent(message.id, original=False)

    async def update(self, screen: Screen | None, shown: Screen | None = None) -> Anchor:
        """Answer by editing the pressed message. None only takes its controls away."""
        fields: dict[str, Any]
        if screen is None:
            fields = {"view": None, "allowed_mentions": discord.AllowedMentions.none()}
        else:
            fields = (screen if self.may_attach else screen.text_only()).as_edit(shown)
        async with self._turn:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**fields)
            else:
                await self.interaction.response.edit_message(**fields)
                self._first_response()
            return self._sent(self.pressed.id if self.pressed else 0, original=True)

    async def show(self, screen: Screen) -> Anchor:
        """Answer privately: in place, if a private message was pressed."""
        return await (self.update(screen) if self.pressed_privately else self.send(screen))

    async def tell(self, key: str, /, **facts: object) -> None:
        await self.send(Screen(self.say(key, **facts)))

    async def ask(self, form: discord.ui.Modal) -> None:
        form.stop()
        async with self._turn:
            await self.interaction.response.send_modal(form)
            self._first_response()

    def _first_response(self) -> None:
        self.bot.monitor.answers.observe(time.perf_counter() - self._arrived)

    def _sent(self, message: int, *, original: bool) -> Anchor:
        self.answered = True
        return Anchor(self.channel, message, self.pen, original)


def _values(node: object) -> list[str]:
    if isinstance(node, list):
        return [value for child in node for value in _values(child)]
    if isinstance(node, dict):
        keys = ("values", "value", "components", "component")
        return _values([node[key] for key in keys if key in node])
    return [str(node)]
