"""The simulated server: the bot, two channels, seven people, and what each of them sees."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter

import discord
import simcord
from simcord.actors import MemberActor
from simcord.builders import ChannelHandle, RoleHandle
from simcord.results import InteractionResult

from bot.app import Paizhuo
from bot.base.clock import now
from bot.base.tasks import Tasks
from bot.club.news import MORNING
from bot.demo import simcord_http, simulator
from bot.demo.simulator import Actor, Json
from bot.demo.skipping import SkippingClock
from bot.settings import Settings
from bot.store.servers import guilds
from bot.texts import Say

NAME = "Paizhuo"
PEOPLE = 7
HISTORY = 200
"""How many of a channel's messages a page shows."""

_REGULARS = 3
_SWEEP_EVERY = 60
_SKIPS = {"minutes": 3 * 60, "hour": 3600}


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
    roles: list[RoleHandle]
    """The roles that they are given when they join the server."""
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


def _locale(language: str) -> str:
    return "en-US" if language == "en" else language


class World:
    channel: ChannelHandle

    def __init__(
        self,
        env: simcord.Env,
        bot: Paizhuo,
        changes: Changes,
        locales: dict[int, str],
        clock: SkippingClock,
    ) -> None:
        self.env, self.bot, self.changes, self._locales = env, bot, changes, locales
        self.clock, self.tasks = clock, Tasks()
        self.guild = env.create_guild(NAME)
        self.people: list[Persona] = []

    def person(self, number: int, language: str) -> Persona:
        """One of the people, whose Discord is from now on in ``language``."""
        if not self.people:
            self._furnish(language)
        person = self.people[number]
        self._locales[person.id] = _locale(language)
        return person

    def _furnish(self, language: str) -> None:
        """Make the channels, roles and people, named in the first visitor's language."""
        guild, say = self.guild, Say(language)
        # The bot names its title roles in the server's language.
        self.env.backend.edit_guild(guild.id, {"preferred_locale": _locale(language)})
        # The invite link does not ask for it, so only a mentionable role can be called.
        simulator.permit(self.env, guild, "mention_everyone", False)
        self.channel = guild.create_text_channel(say("demo-channel"))
        guild.create_text_channel(say("demo-second-channel"))
        manager = discord.Permissions(manage_guild=True)
        admin = guild.create_role(say("demo-admin"), permissions=manager)
        regular = guild.create_role(say("demo-role"), mentionable=True)
        for number, name in enumerate(say("demo-members").split()):
            roles = [admin] if number == 0 else [regular] if number <= _REGULARS else []
            member = guild.add_member(self.env.create_user(name), roles=roles)
            self.people.append(Persona(member, roles))
        self.tasks.start(self._found_club(language))

    async def _found_club(self, language: str) -> None:
        guild, changes = self.guild.id, {"club_channel": self.channel.id, "club_language": language}
        await self.bot.database.write(lambda tx: guilds.change_rules(tx, guild, changes))
        self.bot.dispatch("rules_changed", guild)

    async def skip(self, to: str) -> None:
        """Let one of ``_SKIPS`` pass, or else the time until the server's next day's morning."""
        calendar = (
            await self.bot.database.read(lambda tx: guilds.rules(tx, self.guild.id))
        ).calendar

        def until_morning() -> float:
            tomorrow = calendar.day(calendar.end(calendar.day(int(now()))))
            return calendar.during(tomorrow, MORNING) - now()

        await self.clock.skip(lambda: _SKIPS.get(to) or until_morning())
        self.changes.ring()

    def is_member(self, person: Persona) -> bool:
        return person.id in self.guild.member_ids()

    def channels(self, person: Persona) -> list[ChannelHandle]:
        shared = simulator.channels(self.env, self.guild) if self.is_member(person) else []
        return [*shared, person.dm]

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

    def find_role(self, number: object) -> RoleHandle:
        for role in self.guild.roles.values():
            if str(role.id) == str(number):
                return role
        raise Refused("no such role")

    def messages(self, person: Persona, channel: ChannelHandle) -> list[Json]:
        history = simulator.history(self.env, channel, person.id)
        return [it for it in history if it["id"] not in person.dismissed][-HISTORY:]


async def _sweep(env: simcord.Env) -> None:
    doomed, swept = set[str](), perf_counter()
    while True:
        await asyncio.sleep(_SWEEP_EVERY)
        # A page needs real time to fetch a picture, however much is skipped.
        if perf_counter() - swept > _SWEEP_EVERY / 2:
            doomed, swept = simulator.sweep(env, doomed), perf_counter()


@asynccontextmanager
async def open_world(database: Path, pace: float) -> AsyncIterator[World]:
    # Only the pace carries over: the demo must never touch a real token or database.
    bot = Paizhuo(
        Settings.model_construct(
            database=database, backups=0, pace=pace, shards=1, request_limit=1000
        )
    )
    changes, clock = Changes(), SkippingClock()
    locales: dict[int, str] = {}
    with clock.installed():
        try:
            with simcord_http.in_place_of_the_network(), simulator.locales(locales.__getitem__):
                async with simulator.live(bot, NAME, changes.ring) as env:
                    clock.wait_for(bot.database)
                    world = World(env, bot, changes, locales, clock)
                    sweeper = asyncio.create_task(_sweep(env))
                    try:
                        yield world
                    finally:
                        sweeper.cancel()
                        await world.tasks.finish()
        finally:
            await bot.close()
