"""The simulated server: the bot, one channel, seven people, and what each of them sees."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import discord
import simcord
from simcord.actors import MemberActor
from simcord.builders import ChannelHandle
from simcord.results import InteractionResult

from bot.app import Paizhuo
from bot.demo import simcord_http, simulator
from bot.demo.simulator import Actor, Json
from bot.settings import Settings
from bot.texts import Say

NAME = "Paizhuo"
PEOPLE = 7
HISTORY = 200
"""Messages of a channel that a page shows."""

_SWEEP_EVERY = 60


class Refused(Exception):
    """A request that the page should not have made, or that came too late."""


class Changes:
    """Wakes whoever waits for the simulated Discord to change."""

    def __init__(self) -> None:
        self.next = asyncio.Event()

    def ring(self) -> None:
        rung, self.next = self.next, asyncio.Event()
        rung.set()

    async def until(self, ready: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not ready():
                    await self.next.wait()
        return bool(ready())


@dataclass
class Persona:
    member: MemberActor
    admin: bool
    dismissed: set[str] = field(default_factory=set)
    form: InteractionResult | None = None
    """The answer that last showed them a form."""

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def dm(self) -> ChannelHandle:
        return self.member.user.dm_channel

    def actor_in(self, channel: ChannelHandle) -> Actor:
        return self.member.user if channel.id == self.dm.id else self.member


class World:
    channel: ChannelHandle

    def __init__(
        self, env: simcord.Env, bot: Paizhuo, changes: Changes, locales: dict[int, str]
    ) -> None:
        self.env, self.bot, self.changes, self._locales = env, bot, changes, locales
        self.guild = env.create_guild(NAME)
        self.people: list[Persona] = []

    def person(self, number: int, language: str) -> Persona:
        """One of the people, whose Discord is from now on in ``language``."""
        if not self.people:
            self._furnish(Say(language))
        person = self.people[number]
        self._locales[person.id] = "en-US" if language == "en" else language
        return person

    def _furnish(self, say: Say) -> None:
        """Not at the start, as the names are in the first visitor's language."""
        self.channel = self.guild.create_text_channel(say("demo-channel"))
        role = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        for number, name in enumerate(say("demo-members").split()):
            roles = [] if number else [role]
            member = self.guild.add_member(self.env.create_user(name), roles=roles)
            self.people.append(Persona(member, admin=bool(roles)))

    def channels(self, person: Persona) -> list[ChannelHandle]:
        return [*simulator.channels(self.env, self.guild), person.dm]

    def find_channel(self, person: Persona, number: object) -> ChannelHandle:
        for channel in self.channels(person):
            if str(channel.id) == str(number):
                return channel
        raise Refused("no such channel")

    def find_member(self, number: object) -> MemberActor:
        for person in self.people:
            if str(person.id) == str(number):
                return person.member
        raise Refused("no such member")

    def messages(self, person: Persona, channel: ChannelHandle) -> list[Json]:
        history = simulator.history(self.env, channel.id, person.id)
        return [it for it in history if it["id"] not in person.dismissed][-HISTORY:]


async def _sweep(env: simcord.Env) -> None:
    doomed: set[str] = set()
    while True:
        await asyncio.sleep(_SWEEP_EVERY)
        doomed = simulator.sweep(env, doomed)


@asynccontextmanager
async def open_world(database: Path, pace: float) -> AsyncIterator[World]:
    # Only the pace carries over: the demo must never touch a real token or database.
    bot = Paizhuo(
        Settings.model_construct(
            database=database, backups=0, pace=pace, shards=1, request_limit=1000
        )
    )
    changes = Changes()
    locales: dict[int, str] = {}
    try:
        with simcord_http.in_place_of_the_network(), simulator.locales(locales.__getitem__):
            async with simulator.live(bot, NAME, changes.ring) as env:
                sweeper = asyncio.create_task(_sweep(env))
                try:
                    yield World(env, bot, changes, locales)
                finally:
                    sweeper.cancel()
    finally:
        await bot.close()
