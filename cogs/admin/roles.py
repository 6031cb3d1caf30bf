"""Titles as roles: what sets a server's ``RoleKeeper`` to work, and telling admins of a hitch."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.store.database.transactions import Unavailable
from bot.store.people.preferences import REMEMBERED
from bot.store.servers import roles
from bot.tables.model import Table
from bot.tables.open_tables import Watcher
from bot.texts import Say, language_of
from bot.transport import wire
from bot.transport.failures import Failure
from cogs.admin.role_keeper import Hitch, RoleKeeper
from cogs.delivery.outbox import Outbox
from cogs.interactions.commands import Cog
from cogs.interactions.reply import Interaction
from cogs.members.sync import MemberSync
from cogs.ui import payload
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen


class TitleRoles(Cog, Watcher):
    _outbox: Outbox
    _sync: MemberSync

    def __post_init__(self) -> None:
        self._keepers: dict[int, RoleKeeper] = {}
        self._told: dict[int, Hitch | None] = {}
        self._seen: LRUCache[tuple[int, int], set[int]] = LRUCache(REMEMBERED)

    async def cog_load(self) -> None:
        await super().cog_load()
        for guild in await self.bot.database.read(
            lambda tx: roles.servers(tx, self.bot.cluster.shards)
        ):
            self._keeper(guild)

    async def cog_unload(self) -> None:
        await asyncio.gather(*(keeper.close() for keeper in self._keepers.values()))

    def _keeper(self, guild: int) -> RoleKeeper:
        if guild not in self._keepers:
            self._keepers[guild] = RoleKeeper(self.bot, self._outbox, self._sync, guild)
        return self._keepers[guild]

    async def set_again(self, guild: int) -> None:
        """Retry after an admin's change, and wait a moment so the answer can name any hitch."""
        (keeper := self._keeper(guild)).retry()
        if keeper.worker:
            await asyncio.wait([keeper.worker], timeout=1)

    def warning(self, say: Say, guild: int) -> str:
        block = self._keepers[guild].block if guild in self._keepers else None
        self._told[guild] = block.hitch if block else None
        return say("roles-hitch", hitch=block.hitch, when=str(block.until)) if block else ""

    def changed(self, before: Table | None, table: Table) -> None:
        if not table.live and (keeper := self._keepers.get(table.place.guild)):
            keeper.wake()

    @Cog.listener()
    async def on_chips_changed(self, guild: int) -> None:
        if keeper := self._keepers.get(guild):
            keeper.wake()

    @Cog.listener()
    async def on_ready(self) -> None:
        for keeper in self._keepers.values():
            keeper.wake()

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if keeper := self._keepers.get(guild.id):
            keeper.unannounced.clear()
            keeper.wake()

    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    async def on_update(self, _: object, after: discord.Role | discord.Member) -> None:
        if keeper := self._keepers.get(after.guild.id):
            keeper.retry()

    @Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        if keeper := self._keepers.get(role.guild.id):
            keeper.unannounced.discard(role.id)
            keeper.retry()

    @Cog.listener()
    async def on_forgotten(self, user: int, worn: Iterable[int]) -> None:
        for guild in filter(self.bot.cluster.shards.have, worn):
            (keeper := self._keeper(guild)).suspects.add(user)
            keeper.wake()

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Check the member's roles, as nothing else shows that they left and rejoined."""
        guild, member = interaction.guild_id or 0, interaction.user
        if not (keeper := self._keepers.get(guild)) or not isinstance(member, discord.Member):
            return
        wearing = {title for title, role in keeper.made.items() if member.get_role(role)}
        if keeper.made and not (wearing and self._seen.get((guild, member.id)) == wearing):
            with suppress(Unavailable):
                _, worn = await self.bot.database.read(
                    lambda tx: roles.titles_of(tx, guild, member.id)
                )
                if wearing == ({worn} if worn else set()):
                    self._seen[guild, member.id] = wearing
                else:
                    keeper.suspects.add(member.id)
                    keeper.wake()

    @Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        guild, user = interaction.guild_id or 0, interaction.user.id
        block = self._keepers[guild].block if guild in self._keepers else None
        untold = block and block.hitch != self._told.get(guild)
        if (
            untold
            and interaction.permissions.manage_guild
            and not self.bot.open_tables.of_user(user)
        ):
            say = Reader.of(self.bot.people.peek(user), language_of(interaction.locale.value)).say
            with suppress(Failure):
                warning = Screen(self.warning(say, guild))
                body = payload.for_post(warning, self.router.markup, private=True)
                await wire.follow_up(interaction, body)
