"""Keeps what the tables and the leaderboards know of a person up with what Discord says."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from bot.app import Paizhuo
from bot.base.tasks import Tasks
from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Unavailable
from bot.store.people.preferences import REMEMBERED
from bot.tables import arranging, seating
from bot.tables.model import Table
from cogs.interactions.reply import Reply
from engine.refusal import Refusal


class MemberSync:
    def __init__(self, bot: Paizhuo, tasks: Tasks) -> None:
        self._bot, self._tasks = bot, tasks
        self._arrived_in: WeakKeyDictionary[Reply, tuple[int, int]] = WeakKeyDictionary()
        self._checked: LRUCache[tuple[int, int], str] = LRUCache(REMEMBERED)

    async def arrived(self, reply: Reply) -> None:
        """Update the person's seat and account. Nearly always, this touches no database."""
        # Neither failure is a reason to refuse what the person came for.
        with suppress(Unavailable, Refusal):
            await self._seat(reply)
            if not reply.in_dm:
                await self._account(reply.member())

    async def _seat(self, reply: Reply) -> None:
        table = self._bot.open_tables.of_user(reply.user)
        if table is None:
            return
        self._arrived_in[reply] = table.id, table.dealt
        # A nickname belongs to one server.
        name = reply.member().name if reply.interaction.guild_id == table.place.guild else None
        await self.catch_up_seat(reply.user, name)

    async def catch_up_seat(self, user: int, name: str | None = None) -> None:
        """Update a seat with its person's preferences, and their ``name`` in its server."""
        if table := self._bot.open_tables.of_user(user):
            seat, person = table.person(user), self._bot.people.peek(user)
            kept_up = (seat.auto_pass, seat.tips_met is not None) == (person.auto_pass, person.tips)
            if name not in (None, seat.name) or not kept_up:
                await self._bot.open_tables.change(
                    table.id, lambda tx, table: seating.update(tx, table, user, name)
                )

    def left(self, reply: Reply) -> None:
        """Note this sign of life, unless a move has done so in its own commit."""
        table = self._bot.open_tables.of_user(reply.user)
        # The press that starts a deal does not count as one made since it began.
        if table and self._arrived_in.get(reply) == (table.id, table.dealt):
            seat = table.person(reply.user)
            if seat.silent or not seat.heard:
                self._tasks.start(self._note(table, reply.user))

    async def _note(self, table: Table, user: int) -> None:
        with suppress(Unavailable, Refusal):
            await self._bot.open_tables.change(
                table.id,
                lambda _, it: seating.heard_from(it, user) if it.dealt == table.dealt else it,
            )

    async def chips_changed(self, guild: int, user: int) -> None:
        """Tell the cogs and the person's table that their chips have changed outside any deal."""
        self._bot.dispatch("chips_changed", guild)
        if table := self._bot.open_tables.of_user(user):
            await self._bot.open_tables.change_each(lambda it: it.id == table.id, arranging.recount)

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
