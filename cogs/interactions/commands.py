"""Declaring commands and presses. Handlers take a ``Reply``; their words come from the texts."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast, dataclass_transform

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Paizhuo
from bot.registration import command_key, english_names
from bot.texts import Say
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Interaction, Reply
from cogs.interactions.router import Router
from cogs.ui.press import Press
from engine.refusal import Refusal

CommandHandler = Callable[..., Awaitable[None]]
C = TypeVar("C", bound="Cog")
P = TypeVar("P", bound=Press)
Method = Callable[[C, Reply, P], Awaitable[None]]

_ENGLISH = Say()


@dataclass_transform(eq_default=False)
@dataclass(eq=False, repr=False)
class Cog(commands.Cog):
    """A subclass lists what it uses as fields, and ``cogs.assembly`` hands them over in order."""

    router: Router

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    @property
    def bot(self) -> Paizhuo:
        return self.router.bot

    async def cog_load(self) -> None:
        for name, member in inspect.getmembers(type(self), inspect.isfunction):
            if kind := vars(member).get("press"):
                self.router.add(kind, getattr(self, name))
        self.router.markup.command_names.update(english_names(self.walk_app_commands()))


def press(kind: type[P]) -> Callable[[Method[C, P]], Method[C, P]]:
    """Handle the controls that stand for ``kind``."""

    def mark(handler: Method[C, P]) -> Method[C, P]:
        vars(handler)["press"] = kind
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


def slash(
    parent: app_commands.Group | None = None, **options: list[app_commands.Choice[str]]
) -> Callable[[CommandHandler], app_commands.Command[Any, ..., None]]:
    """A command named after its method. ``options`` gives the fixed choices of its options."""

    def declare(handler: CommandHandler) -> app_commands.Command[Any, ..., None]:
        @wraps(handler)
        async def callback(cog: Cog, interaction: Interaction, **given: object) -> None:
            await cog.router.serve(interaction, lambda reply: handler(cog, reply, **given))

        name = handler.__name__.rstrip("_")
        key = command_key(f"{parent.name} {name}" if parent else name)
        described = list(inspect.signature(handler).parameters)[2:]
        app_commands.describe(**{it: _ENGLISH(f"{key}.{it}-about") for it in described})(callback)
        app_commands.choices(**options)(callback)
        declarer: Any = parent or app_commands
        command = declarer.command(name=name, description=_ENGLISH(f"{key}.about"))(callback)
        return cast("app_commands.Command[Any, ..., None]", command)

    return declare


async def run(command: app_commands.Command[Any, ..., Any], reply: Reply) -> None:
    """As if it had been typed, with no options."""
    await inspect.unwrap(command.callback)(command.binding, reply)


def subject(reply: Reply, member: discord.User | None) -> discord.abc.User:
    """Whom a command is about."""
    if member and member.bot:
        raise Refusal(CommandReason.NOT_A_PERSON)
    return member or reply.interaction.user
