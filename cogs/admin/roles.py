"""Titles as roles. The database says who is owed which, and this works through them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import TypeVar

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.base.clock import monotonic
from bot.base.tasks import Tasks
from bot.store import accounts, guilds, roles
from bot.store.database import Tx, Unavailable
from bot.store.guilds import Rules
from bot.store.people import REMEMBERED
from bot.store.roles import Wearer
from bot.tables.host import Watcher
from bot.tables.model import Table
from bot.texts import Say, language_of
from bot.transport.failures import FAILURES
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.commands import Cog
from cogs.interactions.reply import Interaction
from cogs.members.sync import MemberSync
from cogs.ui.reader import Reader

T = TypeVar("T")

MOST_ROLES = 250
RETRY_AFTER = 60
REFUSAL_HOLDS = 3600
"""Unless the server's roles change, or an admin sets it again."""
_UNKNOWN_MEMBER, _UNKNOWN_ROLE, _TOO_MANY_ROLES = 10007, 10011, 30005

log = logging.getLogger(__name__)


class Hitch(StrEnum):
    PERMISSION = "permission"
    ORDER = "order"
    CAP = "cap"


class Stopped(Exception):
    def __init__(self, hitch: Hitch) -> None:
        self.hitch = hitch


def _next(guild: int, tx: Tx) -> tuple[Rules, dict[int, int], Wearer | None]:
    return guilds.rules(tx, guild), roles.made(tx, guild), roles.next_to_dress(tx, guild)


class TitleRoles(Cog, Watcher):
    _outbox: Outbox
    _sync: MemberSync

    def __post_init__(self) -> None:
        self.hitches: dict[int, Hitch] = {}
        self._held_until: dict[int, float] = {}
        self._untold: set[int] = set()
        self._servers: set[int] = set()
        self._awake: set[int] = set()
        self._workers: dict[int, asyncio.Task[None]] = {}
        self._looked_at: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, 600, monotonic)
        self._tasks = Tasks()

    async def cog_load(self) -> None:
        await super().cog_load()
        self._servers = await self.bot.database.read(roles.servers)

    async def cog_unload(self) -> None:
        self._servers.clear()
        await self._tasks.finish()

    async def set_again(self, guild: int) -> None:
        """After an admin's change. It waits a moment, so that the answer can name any hitch."""
        self._servers.add(guild)
        self._retry(guild)
        await asyncio.wait([self._workers[guild]], timeout=1)

    def warning(self, say: Say, guild: int) -> str:
        self._untold.discard(guild)
        hitch = self.hitches.get(guild)
        return say("roles-hitch", hitch=hitch) if hitch else ""

    # What makes work

    def changed(self, before: Table | None, table: Table) -> None:
        if not table.live:
            self._wake(table.place.guild)

    @commands.Cog.listener()
    async def on_chips_changed(self, guild: int) -> None:
        self._wake(guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self._servers:
            self._wake(guild)

    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_update(self, _: object, after: discord.Role | discord.Member) -> None:
        self._retry(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self._retry(role.guild.id)

    @commands.Cog.listener()
    async def on_forgotten(self, user: int, worn: dict[int, int]) -> None:
        for guild, role in worn.items():
            with suppress(*FAILURES):
                await self._ask(partial(self.bot.http.remove_role, guild, user, role))

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        guild, member = interaction.guild_id or 0, interaction.user
        if guild not in self._servers or not isinstance(member, discord.Member):
            return
        with suppress(Unavailable, *FAILURES):
            await self._look_at(member)
            seated = self.bot.host.of_user(member.id)
            if guild in self._untold and interaction.permissions.manage_guild and not seated:
                person = self.bot.people.peek(member.id)
                say = Reader.of(person, language_of(interaction.locale.value)).say
                await interaction.followup.send(self.warning(say, guild), ephemeral=True)

    async def _look_at(self, member: discord.Member) -> None:
        """Someone who left and came back has lost their role, and nothing says so."""
        guild, database = member.guild.id, self.bot.database
        if (guild, member.id) not in self._looked_at and guild not in self._workers:
            role = (await database.read(lambda tx: roles.worn_by(tx, member.id))).get(guild)
            self._looked_at[guild, member.id] = True
            if role and not member.get_role(role):
                await database.write(lambda tx: roles.wear(tx, guild, member.id, None))
                self._wake(guild)

    # The work

    def _retry(self, guild: int) -> None:
        self._held_until.pop(guild, None)
        self._wake(guild)

    def _wake(self, guild: int) -> None:
        if guild in self._servers and self._held_until.get(guild, 0) <= monotonic():
            self._awake.add(guild)
            if guild not in self._workers:
                self._workers[guild] = asyncio.create_task(self._work(guild))
                self._tasks.adopt(self._workers[guild])

    async def _work(self, guild: int) -> None:
        try:
            while (
                guild in self._awake
                and guild in self._servers
                and (server := self.bot.get_guild(guild))
            ):
                self._awake.discard(guild)
                if await self._step(server):
                    self._awake.add(guild)
            self.hitches.pop(guild, None)
            self._untold.discard(guild)
        except Stopped as stopped:
            if self.hitches.get(guild) != stopped.hitch:
                self._untold.add(guild)
            self.hitches[guild] = stopped.hitch
            self._held_until[guild] = monotonic() + REFUSAL_HOLDS
        except (Unavailable, *FAILURES) as error:
            log.warning("Title roles will be tried again: %r", error)
            self._held_until[guild] = monotonic() + RETRY_AFTER
            asyncio.get_running_loop().call_later(RETRY_AFTER, self._retry, guild)
        finally:
            del self._workers[guild]

    async def _step(self, server: discord.Guild) -> bool:
        """Returns whether there was anything to do."""
        rules, made, wearer = await self.bot.database.read(partial(_next, server.id))
        if not (rules.title_roles or made):
            return False
        _check(server, made)
        try:
            if not rules.title_roles:
                await self._delete(server.id, *made.popitem())
            elif wearer is None:
                if not made and len(server.roles) >= MOST_ROLES:
                    raise Stopped(Hitch.CAP)
                return False
            elif wearer.title in made:
                await self._dress(server.id, wearer, made)
            else:
                await self._make(server, rules, wearer.title)
        except discord.HTTPException as error:
            if error.code == _TOO_MANY_ROLES:
                raise Stopped(Hitch.CAP) from None
            if isinstance(error, discord.Forbidden):
                raise Stopped(Hitch.ORDER) from None
            raise
        return True

    async def _ask(self, request: Callable[[], Awaitable[T]]) -> T:
        """It waits behind every table's requests."""
        await self._outbox.counted.turn(Urgency.TIDYING)
        return await request()

    async def _make(self, server: discord.Guild, rules: Rules, title: int) -> None:
        if len(server.roles) >= MOST_ROLES:
            raise Stopped(Hitch.CAP)
        say = Say(rules.language or language_of(server.preferred_locale.value))
        name, nothing = say("title", rank=title), discord.Permissions.none()
        role = await self._ask(partial(server.create_role, name=name, permissions=nothing))
        await self.bot.database.write(lambda tx: roles.add(tx, server.id, title, role.id))

    async def _delete(self, guild: int, title: int, role: int) -> None:
        with suppress(discord.NotFound):
            await self._ask(partial(self.bot.http.delete_role, guild, role))
        await self.bot.database.write(lambda tx: roles.drop(tx, guild, title), long=True)

    async def _dress(self, guild: int, wearer: Wearer, made: dict[int, int]) -> None:
        """The old role comes off first, so that nobody is ever left with two."""
        (user, title, worn), http, write = wearer, self.bot.http, self.bot.database.write
        touched = worn or title
        change = http.remove_role if worn else http.add_role
        try:
            await self._ask(partial(change, guild, user, made[touched]))
        except discord.NotFound as error:
            if error.code == _UNKNOWN_ROLE:
                await write(lambda tx: roles.drop(tx, guild, touched), long=True)
            elif error.code == _UNKNOWN_MEMBER:
                self._sync.doubt(guild, user)
                await write(lambda tx: accounts.set_presence(tx, guild, user, present=False))
            else:
                raise
            return
        # Their next command may have left Discord before this arrived.
        self._looked_at[guild, user] = True
        if not await write(lambda tx: roles.wear(tx, guild, user, None if worn else title)):
            await self.on_forgotten(user, {guild: made[touched]})


def _check(server: discord.Guild, made: dict[int, int]) -> None:
    """Refused requests count towards a ban, so what can be foreseen is not tried."""
    if not server.me.guild_permissions.manage_roles:
        raise Stopped(Hitch.PERMISSION)
    ours = filter(None, map(server.get_role, made.values()))
    if any(role >= server.me.top_role for role in (server.default_role, *ours)):
        raise Stopped(Hitch.ORDER)
