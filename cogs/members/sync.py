"""Keeps what the tables and the leaderboards know of a person up with what Discord says."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from bot.app import Paizhuo
from bot.store import accounts
from bot.store.accounts import Member
from bot.store.database import Unavailable
from bot.store.people import REMEMBERED
from bot.tables import seating
from bot.tables.model import Table
from cogs.interactions.reply import Reply
from engine.refusal import Refusal


class MemberSync:
    def __init__(self, bot: Paizhuo) -> None:
        self._bot = bot
        self._arrived_in: WeakKeyDictionary[Reply, tuple[int, int]] = WeakKeyDictionary()
        self._checked: LRUCache[tuple[int, int], str] = LRUCache(REMEMBERED)

    async def call(self, reply: Reply) -> None:
        """Nearly always, this finds nothing new and touches no database."""
        # Neither failure is a reason to refuse what the person came for.
        with suppress(Unavailable, Refusal):
            await self._seat(reply)
            if not reply.in_dm:
                await self._account(reply.member())

    async def _seat(self, reply: Reply) -> None:
        table = self._bot.host.of_user(reply.user)
        if table is None:
            return
        seat, person = table.person(reply.user), self._bot.people.peek(reply.user)
        self._arrived_in[reply] = table.id, table.dealt
        # A nickname belongs to one server.
        name = reply.member().name if reply.interaction.guild_id == table.place.guild else None
        if name not in (None, seat.name) or seat.auto_pass != person.auto_pass:
            await self._bot.host.change(
                table.id, lambda tx, table: seating.update(tx, table, reply.user, name)
            )

    def unnoted(self, reply: Reply) -> Table | None:
        """The table that has yet to note this sign of life. A move notes it in its own commit."""
        table = self._bot.host.of_user(reply.user)
        # The press that starts a deal does not count as one made since it began.
        if table is None or self._arrived_in.get(reply) != (table.id, table.dealt):
            return None
        seat = table.person(reply.user)
        return table if seat.silent or not seat.heard else None

    async def note(self, table: Table, user: int) -> None:
        with suppress(Unavailable, Refusal):
            await self._bot.host.change(
                table.id,
                lambda _, it: seating.heard_from(it, user) if it.dealt == table.dealt else it,
            )

    def doubt(self, guild: int, user: int) -> None:
        """Look at their account again when they next act there."""
        self._checked.pop((guild, user), None)

    async def _account(self, member: Member) -> None:
        database, key = self._bot.database, (member.guild, member.user)
        if self._checked.get(key) != member.name:
            if await database.read(lambda tx: accounts.outdated(tx, member)):
                await database.write(lambda tx: accounts.catch_up(tx, member))
                self._bot.dispatch("chips_changed", member.guild)
            self._checked[key] = member.name
