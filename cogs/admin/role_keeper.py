"""Makes one server's title roles match its players' titles, one request at a time."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from enum import StrEnum
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from bot.app import Paizhuo
from bot.base.clock import now
from bot.base.tasks import Tasks
from bot.store.chips import accounts
from bot.store.database.transactions import Tx, Unavailable
from bot.store.servers import guilds, roles
from bot.texts import LANGUAGES, Say, language_of
from bot.transport import by_id
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox, Urgency
from cogs.members.sync import MemberSync
from engine.titles import LADDER

T = TypeVar("T")
TITLES = range(1, len(LADDER) + 1)
MOST_ROLES = 250
RETRY_AFTER, REFUSAL_HOLDS = 60, 3600
EVERYTHING, MAKING = -1, 0
"""Keys of the blocks on all work and on making roles. Any other key is a title's number."""

log = logging.getLogger(__name__)


class Hitch(StrEnum):
    PERMISSION = "permission"
    ORDER = "order"
    CAP = "cap"
    TWO_FACTOR = "two_factor"
    LIMIT = "limit"
    REFUSED = "refused"


class Block(NamedTuple):
    hitch: Hitch | None
    """None for a short wait, which admins are not told about."""
    until: int


_BY_FAULT = {
    Fault.TOO_MANY_ROLES: (MAKING, Hitch.CAP),
    Fault.NEEDS_TWO_FACTOR: (EVERYTHING, Hitch.TWO_FACTOR),
}


class RoleKeeper:
    def __init__(self, bot: Paizhuo, outbox: Outbox, sync: MemberSync, guild: int) -> None:
        self._bot, self._outbox, self._sync, self._guild = bot, outbox, sync, guild
        self.made: dict[int, int] = {}
        """Roles, by title."""
        self.unannounced: set[int] = set()
        """Roles just made, which the library's cache may not have yet."""
        self.suspects: set[int] = set()
        """People whose roles are not the ones on record."""
        self.worker: asyncio.Task[None] | None = None
        self._blocks: dict[int, Block] = {}
        self._tasks, self._awake, self._open, self._say = Tasks(), False, True, Say()

    @property
    def block(self) -> Block | None:
        """The first block that admins should be told about, if there is one."""
        return next((it for _, it in sorted(self._blocks.items()) if it.hitch), None)

    def wake(self) -> None:
        self._awake = self._open
        if self._open and not self.worker:
            self.worker = asyncio.create_task(self._work())
            self._tasks.adopt(self.worker)

    def retry(self) -> None:
        """Lift every block but Discord's rate limits, as an admin may have fixed the cause."""
        self._blocks = {on: it for on, it in self._blocks.items() if it.hitch == Hitch.LIMIT}
        self.wake()

    async def close(self) -> None:
        self._open = self._awake = False
        await self._tasks.finish()

    async def _work(self) -> None:
        try:
            while self._awake and (server := self._bot.get_guild(self._guild)):
                self._awake = False
                self._blocks = {on: it for on, it in self._blocks.items() if it.until > now()}
                if EVERYTHING not in self._blocks and not server.unavailable:
                    self._awake |= await self._step(server) and self._open
        except Unavailable as error:
            self._bot.open_tables.await_database(error)
            self._stop(EVERYTHING, None, RETRY_AFTER)
        except Failure as error:
            log.warning("Title roles will be tried again: %s", error)
            self._stop(EVERYTHING, None, RETRY_AFTER)
        finally:
            self.worker = None

    def _stop(self, what: int, hitch: Hitch | None, seconds: float = REFUSAL_HOLDS) -> None:
        self._blocks[what] = Block(hitch, math.ceil(now() + seconds))
        asyncio.get_running_loop().call_later(seconds + 1, self.wake)

    async def _step(self, server: discord.Guild) -> bool:
        """Do the next piece of work, and return whether there may be more."""

        def read(tx: Tx) -> tuple[guilds.ServerRules, dict[int, int], int]:
            guild = self._guild
            return guilds.rules(tx, guild), roles.made(tx, guild), roles.unrecorded_after(tx, guild)

        rules, self.made, after = await self._bot.database.read(read)
        self._say = Say(rules.language or language_of(server.preferred_locale.value))
        if not (rules.title_roles or self.made or after):
            self._blocks.clear()
            return False
        if not server.me.guild_permissions.manage_roles:
            self._stop(EVERYTHING, Hitch.PERMISSION)
            return False
        if after:
            await self._recover(server, after)
            return True
        if await self._drop_deleted(server):
            return True
        self._foresee(server)
        if rules.title_roles:
            return await self._dress_next(server)
        for title in self.made.keys() - self._blocks.keys():
            await self._try(title, self._delete(title, self.made[title]))
            return True
        return False

    async def _recover(self, server: discord.Guild, after: int) -> None:
        """Find the roles that were made before a restore, or whose answer was lost."""
        titles = {Say(it)("title", rank=title): title for it in LANGUAGES for title in TITLES}
        for role in server.roles:
            title = titles.get(role.name)
            alike = title and role.id > after and not (role.managed or role.permissions.value)
            if title and alike and role.id not in self.made.values():
                if server.get_role(self.made.get(title, 0)):
                    await self._try(title, self._delete(None, role.id))
                else:
                    self.made[title] = role.id
                    await self._write(roles.add, title, role.id)
        await self._write(roles.mark_unrecorded, None)

    async def _drop_deleted(self, server: discord.Guild) -> bool:
        for title, role in self.made.items():
            if not (server.get_role(role) or role in self.unannounced):
                await self._write(roles.drop, title)
                return True
        return False

    def _foresee(self, server: discord.Guild) -> None:
        """Block the requests that Discord would refuse, as refusals count towards a ban."""
        for title, number in self.made.items():
            role = server.get_role(number)
            if role and role >= server.me.top_role and title not in self._blocks:
                self._stop(title, Hitch.ORDER)
        if server.me.top_role.is_default():
            self._stop(EVERYTHING, Hitch.ORDER)
        elif len(server.roles) >= MOST_ROLES and MAKING not in self._blocks:
            self._stop(MAKING, Hitch.CAP)

    async def _dress_next(self, server: discord.Guild) -> bool:
        unmade = {*TITLES} - self.made.keys() if MAKING in self._blocks else set()
        barred = unmade | (self._blocks.keys() & TITLES)

        def read(tx: Tx) -> tuple[int, int | None]:
            user = next(iter(suspects), 0) or roles.next_to_dress(tx, self._guild, barred)
            return user, roles.titles_of(tx, self._guild, user)[0]

        suspects = tuple(self.suspects)
        user, title = await self._bot.database.read(read)
        if not user or EVERYTHING in self._blocks:
            return False
        if title and title not in self.made and title not in barred:
            await self._try(title, self._make(server, title), limits=MAKING)
        else:
            self.suspects.discard(user)
            if title not in barred:
                await self._try(title, self._dress(server, user, title))
        return True

    async def _try(
        self, title: int | None, work: Awaitable[None], limits: int = EVERYTHING
    ) -> None:
        """Run ``work``. If it is refused, block one title, the making of roles, or everything."""
        try:
            await work
        except Failure as error:
            if error.fault == Fault.OUTAGE:
                raise
            if error.fault == Fault.THROTTLED:
                self._stop(limits, Hitch.LIMIT if error.wait > RETRY_AFTER else None, error.wait)
            else:
                hitch = Hitch.ORDER if error.fault == Fault.FORBIDDEN else Hitch.REFUSED
                self._stop(*_BY_FAULT.get(error.fault, (title or EVERYTHING, hitch)))

    async def _make(self, server: discord.Guild, title: int) -> None:
        await self._write(roles.mark_unrecorded, max(role.id for role in server.roles))
        create = partial(server.create_role, permissions=discord.Permissions.none())
        name, reason = self._say("title", rank=title), self._say("reason-title")
        role = await self._ask(partial(create, name=name, reason=reason))
        self.unannounced.add(role.id)
        await self._write(roles.add, title, role.id)
        await self._write(roles.mark_unrecorded, None)

    async def _delete(self, title: int | None, role: int) -> None:
        reason = self._say("reason-titles-off")
        try:
            await self._ask(partial(by_id.delete_role, self._bot, self._guild, role, reason))
        except Failure as error:
            if not error.fault.gone:
                raise
        await self._write(roles.drop, title or 0)

    async def _dress(self, server: discord.Guild, user: int, title: int | None) -> None:
        """Give a member their title's role. Others come off first, so nobody is left with two."""
        touched, reason = title or 0, self._say("reason-title")

        async def wear(title: int, *, on: bool) -> None:
            role = self.made[title]
            await self._ask(
                partial(by_id.wear_role, self._bot, server.id, user, role, reason, on=on)
            )

        try:
            has = await self._ask(partial(by_id.roles_of, self._bot, server.id, user))
            worn = {it for it, role in self.made.items() if role in has}
            for touched in worn - {title}:
                if touched in self._blocks:
                    await self._write(roles.wear, user, touched)
                    return
                await wear(touched, on=False)
            if title and (touched := title) not in worn:
                await wear(title, on=True)
        except Failure as error:
            if error.fault == Fault.MEMBER_GONE:
                self._sync.doubt(server.id, user)
                await self._write(partial(accounts.set_presence, present=False), user)
            elif error.fault == Fault.ROLE_GONE:
                await self._write(roles.drop, touched)
            else:
                raise
            return
        if title and not await self._write(roles.wear, user, title):
            self.suspects.add(user)  # They were forgotten meanwhile.

    async def _ask(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request to Discord once no table has one waiting."""
        await self._outbox.counted.turn(Urgency.TIDYING)
        return await request()

    async def _write(self, change: Callable[..., T], *details: int | None) -> T:
        return await self._bot.database.write(
            lambda tx: change(tx, self._guild, *details), long=True
        )
