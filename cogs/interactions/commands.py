"""Declaring commands and controls. Handlers take a ``Reply``; their words come from the texts."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Paizhuo
from bot.registration import command_key
from bot.tables.model import TableReason
from bot.texts import Say
from cogs.interactions.reply import Interaction, Reply
from cogs.table.advice import CommandReason
from cogs.table.stage import Stage
from engine.games import GAMES
from engine.refusal import Refusal

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_ENGLISH = Say()

log = logging.getLogger(__name__)


class Switchboard(commands.Cog):
    """Routes every press by its id, and owns the stage that the other cogs share."""

    def __init__(self, bot: Paizhuo) -> None:
        self.stage = Stage(bot)
        self.handlers: dict[str, Handler] = {}
        bot.tree.error(self._undelivered)

    async def _undelivered(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that reached no handler, such as one that an older version registered."""
        log.warning("A command could not be run: %s", type(error).__name__)
        if interaction.type == discord.InteractionType.application_command:
            reply = Reply(interaction)
            await reply.run(lambda: reply.tell("command-outdated"), self.stage.post.tasks)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        custom_id = dict(interaction.data or {}).get("custom_id")
        if isinstance(custom_id, str):
            name, *arguments = custom_id.split(":")
            reply = Reply(interaction)
            handler = self.handlers.get(name, _unknown)
            await reply.run(lambda: handler(reply, *arguments), self.stage.post.tasks)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.stage.post_missed()

    async def cog_unload(self) -> None:
        await self.stage.close()


async def _unknown(*_: object) -> None:
    raise Refusal(TableReason.STALE)


class Cog(commands.Cog):
    stage: Stage

    def __init__(self, bot: Paizhuo) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        switchboard = self.bot.get_cog(Switchboard.__name__)
        if not isinstance(switchboard, Switchboard):
            switchboard = Switchboard(self.bot)
            await self.bot.add_cog(switchboard)
        self.stage = switchboard.stage
        for attribute, member in vars(type(self)).items():
            if name := getattr(member, "press_name", None):
                switchboard.handlers[name] = getattr(self, attribute)


def press(name: str) -> Callable[[H], H]:
    """Handle the controls whose ids begin with ``name``; the rest of the id is the arguments."""

    def mark(handler: H) -> H:
        vars(handler)["press_name"] = name
        return handler

    return mark


def group(name: str, **options: Any) -> app_commands.Group:
    about = _ENGLISH(f"{command_key(name)}.about")
    return app_commands.Group(name=name, description=about, **options)


def choices(values: Iterable[str], prefix: str = "choice") -> list[app_commands.Choice[str]]:
    keys = {str(value): f"{prefix}-{value}" for value in values}
    return [
        app_commands.Choice(name=app_commands.locale_str(_ENGLISH(key), key=key), value=value)
        for value, key in keys.items()
    ]


GAME_CHOICES = choices(GAMES, "game")


def slash(
    parent: app_commands.Group | None = None, **options: list[app_commands.Choice[str]]
) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """A command named after its method. ``options`` gives the fixed choices of its options."""

    def declare(handler: Handler) -> app_commands.Command[Any, ..., None]:
        @wraps(handler)
        async def callback(cog: Cog, interaction: Interaction, **given: object) -> None:
            reply = Reply(interaction)
            await reply.run(lambda: handler(cog, reply, **given), cog.stage.post.tasks)

        name = handler.__name__.rstrip("_")
        key = command_key(f"{parent.name} {name}" if parent else name)
        described = list(inspect.signature(handler).parameters)[2:]
        app_commands.describe(**{it: _ENGLISH(f"{key}.{it}-about") for it in described})(callback)
        app_commands.choices(**options)(callback)
        declarer: Any = parent or app_commands
        command = declarer.command(name=name, description=_ENGLISH(f"{key}.about"))(callback)
        return cast("app_commands.Command[Any, ..., None]", command)

    return declare


def subject(reply: Reply, member: discord.User | None) -> discord.abc.User:
    """Whom a command is about."""
    if member and member.bot:
        raise Refusal(CommandReason.NOT_A_PERSON)
    return member or reply.interaction.user
