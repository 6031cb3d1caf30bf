"""Whether someone is still in a server, and neither timed out nor banned from play there.

Being told when a member leaves takes a privileged intent, so Discord is asked instead.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Literal, TypeVar

import discord
from cachetools import LRUCache, TTLCache

from bot.app import Paizhuo
from bot.base.clock import monotonic, now
from bot.store.chips import accounts
from bot.store.chips.boards import BoardRow
from bot.store.database.transactions import Tx, Unavailable
from bot.store.people import bans
from bot.store.people.preferences import REMEMBERED
from bot.store.play import deals
from bot.tables import seating
from bot.tables.model import NO_SERVER, Table, TableReason
from bot.tables.open_tables import Change
from bot.tables.seat import Parting
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.members.sync import MemberSync
from engine.refusal import Refusal

T = TypeVar("T")

TRUSTED_FOR = 5 * 60
"""How long a check holds for someone whom others deal in. Starting or joining always checks."""
LISTED_FOR = 60
ABSENTEES_ASKED = 5
"""How many who left the server are checked at each look at a leaderboard, in case they are back."""
PATIENCE, BOARD_PATIENCE = 1.0, 2.5


class MemberCheck:
    def __init__(self, bot: Paizhuo, outbox: Outbox, sync: MemberSync) -> None:
        self._bot, self._outbox, self._sync = bot, outbox, sync
        self._seen: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, TRUSTED_FOR, monotonic)
        self._timed_out: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED)
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, LISTED_FOR, monotonic)

    async def require(self, reply: Reply, guild: int) -> None:
        """Refuse someone banned, timed out or gone from a server. Acting there proves presence."""
        reply.acts_in(guild)
        await self._bot.database.read(lambda tx: bans.check(tx, guild, reply.user))
        user = reply.interaction.user
        if isinstance(user, discord.Member) and user.guild.id == guild:
            self._note_time_out(user)
        elif guild not in (NO_SERVER, reply.interaction.guild_id):
            self._outbox.counted.spend()
            if await self._check_by_dm(guild, reply.user) is False:
                raise Refusal(TableReason.GONE)
        self._refuse_timed_out(guild, reply.user)

    async def require_present(self, reply: Reply, guild: int) -> None:
        """Refuse a move for points by DM from someone timed out or gone, as Discord would not."""
        self._outbox.counted.spend()
        if await self._check(guild, reply.user) is False:
            raise Refusal(TableReason.GONE)
        self._refuse_timed_out(guild, reply.user)

    def _refuse_timed_out(self, guild: int, user: int) -> None:
        if (until := self._timed_out.get((guild, user), 0)) > now():
            raise Refusal(CommandReason.TIMED_OUT, when=str(until))

    async def roll_call(self, guild: int, users: list[int]) -> None:
        for _ in users:
            self._outbox.counted.spend()
        await asyncio.gather(*(self._check(guild, user) for user in users))

    async def before_deal(self, reply: Reply, table: Table) -> None:
        """Ask about those who were not in the last deal: they may have left the server."""
        guild, asked = table.place.guild, {reply.user}
        await self.require(reply, guild)
        if not table.place.solo:
            reply.check_bot_is_member()
        # Whoever is found to be gone makes way for someone else, who is asked about in turn.
        while (current := self._bot.open_tables.get(table.id)) and not current.live:
            doubted = {
                seat.user
                for seat in (*current.seats, *current.line[: len(current.hindered)])
                if seat.user and (seat.won is None or (guild, seat.user) in self._timed_out)
            } - asked
            if not doubted:
                return
            asked |= doubted
            await self.roll_call(guild, list(doubted))

    def acted_in_server(self, reply: Reply) -> None:
        """Drop their last check: if they turn to their DM next, a moderator may be the reason."""
        self._seen.pop((reply.guild, reply.user), None)

    def _note_time_out(self, member: discord.Member) -> bool:
        key, until = (member.guild.id, member.id), member.timed_out_until
        self._timed_out.pop(key, None)
        if until and member.is_timed_out():
            self._timed_out[key] = int(until.timestamp())
        return key in self._timed_out

    async def own_server(self, reply: Reply) -> int:
        """The interaction's server. In a DM, where they last played, if they are still there."""
        if not reply.in_dm:
            return reply.guild
        if (guild := reply.sent_for) is None:
            guild = await self._bot.database.read(lambda tx: deals.last_server(tx, reply.user))
        try:
            await self.require(reply, guild)
        except Refusal as refusal:
            if refusal.reason != TableReason.GONE:
                raise
            reply.acts_in(NO_SERVER)
            return NO_SERVER
        return guild

    def review(self, table: Table, users: list[int]) -> None:
        """After a deal, ask about those who were last heard from elsewhere."""
        guild = table.place.guild
        for user in users:
            if guild != NO_SERVER and (guild, user) not in self._seen:
                self._outbox.later(Urgency.TABLE, partial(self._check_by_dm, guild, user))

    async def sifted(
        self, reply: Reply, read: Callable[[Tx], tuple[list[BoardRow], T]]
    ) -> tuple[list[BoardRow], T]:
        """Read a leaderboard again until all on it are in the server, or the time is up."""
        guild, database = reply.guild, self._bot.database
        absent = await database.browse(lambda tx: accounts.absentees(tx, guild, ABSENTEES_ASKED))
        with suppress(TimeoutError):
            async with asyncio.timeout(BOARD_PATIENCE):
                await asyncio.gather(*(self._recheck(guild, it, was_there=False) for it in absent))
                while True:
                    found = await database.browse(read)
                    others = {row.user for row in found[0]} - {reply.user}
                    checks = (self._recheck(guild, user, was_there=True) for user in others)
                    if not any(await asyncio.gather(*checks)):
                        return found
        return await database.browse(read)

    async def any_gone(self, guild: int, users: Iterable[int]) -> bool:
        """Ask about each, however long that takes. Whoever has left drops off the boards."""
        found = [await self._recheck(guild, user, was_there=True) for user in users]
        return any(found)

    async def _recheck(self, guild: int, user: int, *, was_there: bool) -> bool:
        """Returns whether they have left or come back. It waits behind every table's requests."""
        if (guild, user) in self._asked:
            return False
        await self._outbox.counted.turn(Urgency.TIDYING)
        self._asked[guild, user] = True
        # Out of reach of the deadline, which must not cut a table's change in two.
        there = await asyncio.shield(self._check(guild, user))
        if there and not was_there:
            await self._note(guild, user, present=True)
        return there not in (None, was_there)

    async def _note(self, guild: int, user: int, *, present: bool) -> None:
        self._sync.doubt(guild, user)
        with suppress(Unavailable):
            await self._bot.database.write(
                lambda tx: accounts.set_presence(tx, guild, user, present=present)
            )

    async def _check_by_dm(self, guild: int, user: int) -> bool | None:
        if there := await self._check(guild, user):
            self._seen[guild, user] = True
        return there

    async def _check(self, guild: int, user: int) -> bool | None:
        found = await self.fetch(guild, user)
        return None if found is None else bool(found)

    async def fetch(self, guild: int, user: int) -> discord.Member | Literal[False] | None:
        """Someone gone loses their seat, and someone timed out sits out. None if unknown."""
        if server := self._bot.get_guild(guild):
            try:
                async with asyncio.timeout(PATIENCE):
                    member = await server.fetch_member(user)
            except TimeoutError:
                return None
            except Failure as error:
                if error.fault != Fault.MEMBER_GONE:
                    return None
                await self._note(guild, user, present=False)
                self._bot.dispatch("member_gone")
            else:
                if self._note_time_out(member):
                    await self._at_table(guild, user, lambda _, it: seating.stand_down(it, user))
                return member
        elif not self._bot.is_ready():
            return None
        await self._at_table(guild, user, partial(_gone, user))
        return False

    async def _at_table(self, guild: int, user: int, change: Change) -> None:
        await self._bot.open_tables.change_each(
            lambda table: table.place.guild == guild and user in table.users, change
        )


def _gone(user: int, tx: Tx, table: Table) -> Table:
    """Remove someone who left the server. At a reserved table, a computer takes over at once."""
    table = seating.leave(tx, table, user) if table.reservation else table
    return seating.remove(tx, table, user, Parting.GONE)
