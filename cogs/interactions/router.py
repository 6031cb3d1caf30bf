"""The one path from an interaction to its handler. Whatever happens there, the user is answered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Paizhuo
from bot.base.tasks import Tasks
from bot.store.database.transactions import Unavailable
from bot.transport.failures import Failure
from cogs.delivery.token import Tokens
from cogs.interactions.arrivals import Arrivals
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Elsewhere, Interaction, Reply, Stranded
from cogs.interactions.taps import Taps
from cogs.ui.markup import Markup
from cogs.ui.press import Press, key_of
from cogs.ui.screen import Screen
from engine.refusal import Refusal

Handler = Callable[[Reply], Awaitable[None]]
PressHandler = Callable[[Reply, Any], Awaitable[None]]

log = logging.getLogger(__name__)


class Attendant(Protocol):
    """Sees every interaction come and go, whichever cog handles it: see ``TableAttendant``."""

    async def arrived(self, reply: Reply) -> None:
        """Before the handler."""

    async def advise(self, reply: Reply, refusal: Refusal) -> Screen | None:
        """What to say of a refusal, unless it has said it itself."""

    def left(self, reply: Reply) -> None:
        """After the answer, or the failure to give one."""


class Router(commands.Cog):
    def __init__(self, bot: Paizhuo, markup: Markup, attendant: Attendant) -> None:
        self.bot, self.markup, self._attendant = bot, markup, attendant
        self._presses: dict[str, tuple[type[Press], PressHandler]] = {}
        self._arrivals, self._tokens, self._tasks = Arrivals(), Tokens(), Tasks()
        self._taps = Taps()
        bot.tree.error(self._undelivered)

    async def cog_unload(self) -> None:
        await self._tasks.finish()

    def add(self, kind: type[Press], handler: PressHandler) -> None:
        if kind.key in self._presses:
            raise ValueError(f"two handlers for the presses named {kind.key!r}")
        self._presses[kind.key] = kind, handler

    def read(self, custom_id: str, chosen: Sequence[str] = ()) -> Press:
        try:
            return self._presses[key_of(custom_id)][0].read(custom_id, chosen)
        except (KeyError, ValueError):
            raise Refusal(CommandReason.OUT_OF_DATE) from None

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if "custom_id" in (interaction.data or {}):
            await self.serve(interaction, self._pressed)

    async def _pressed(self, reply: Reply) -> None:
        """The handler is the method that is marked ``@press`` with this press's class."""
        data = dict(reply.interaction.data or {})
        press = self.read(str(data["custom_id"]), _chosen(data))
        tapped = data.get("component_type") == discord.ComponentType.button.value
        if tapped and self._taps.slipped(reply.user, reply.interaction.id, press):
            raise Refusal(CommandReason.DOUBLE_TAP)
        await self.follow(reply, press)

    async def follow(self, reply: Reply, press: Press) -> None:
        """Act as if that had been pressed."""
        await self._presses[press.key][1](reply, press)

    async def _undelivered(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that reached no handler, such as one that an older version registered."""
        log.warning("A command could not be run: %s", type(error).__name__)
        if interaction.type == discord.InteractionType.application_command:
            await self.serve(interaction, lambda reply: reply.tell("command-outdated"))

    async def serve(self, interaction: Interaction, handler: Handler) -> None:
        waited = self._arrivals.waited(interaction.id)
        if waited is None:
            log.info("An interaction came again, and was ignored")
            return
        self._tasks.adopt(asyncio.current_task())
        reply = Reply(interaction, self._tokens.of(interaction), self.markup, waited)
        alarm = asyncio.get_running_loop().call_later(
            reply.patience, lambda: self._tasks.start(_defer(reply))
        )
        try:
            await reply.make_sure()
            self._arrivals.proved_new(waited)
            if screen := await self._run(reply, handler):
                await reply.send(screen)
            if not reply.keeps_pressed:  # A table's own messages are sent afresh instead.
                await reply.reset_menu()
        except Failure as error:
            log.warning("An answer did not reach Discord: %s", error)
        finally:
            alarm.cancel()
            self._attendant.left(reply)
            # The token keeps the interaction for minutes, and has no use for its bulk.
            interaction.message = None

    async def _run(self, reply: Reply, handler: Handler) -> Screen | None:
        """Returns what is still to be said, if the handler did not get to its end."""
        try:
            try:
                await reply.bot.people.get(reply.user)
                if reply.stranded:
                    return Screen(reply.say(reply.stranded))
                await self._attendant.arrived(reply)
                await reply.make_sure()
                await handler(reply)
            except Refusal as refusal:
                return await self._attendant.advise(reply, refusal)
        except Elsewhere as elsewhere:
            if reply.first or not reply.in_dm:
                return Screen(reply.say(Stranded.UNCLAIMED))
            self._arrivals.forget(reply.interaction.id)
            self.bot.dispatch("misrouted", reply.interaction.id, elsewhere.guild)
        except Unavailable as error:
            reply.bot.open_tables.await_database(error)
            return Screen(reply.say("database-unavailable"))
        except Failure:
            raise
        except Exception:
            log.exception("An interaction failed")
            return Screen(reply.say("bug"))
        return None


async def _defer(reply: Reply) -> None:
    try:
        await reply.defer()
    except Failure as error:
        log.warning("A deferral did not reach Discord: %s", error)


def _chosen(node: object) -> list[str]:
    """What was picked in a menu, or typed into a form."""
    if isinstance(node, list):
        return [value for child in node for value in _chosen(child)]
    if isinstance(node, dict):
        keys = ("values", "value", "components", "component")
        return _chosen([node[key] for key in keys if key in node])
    return [str(node)]
