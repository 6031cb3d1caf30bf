"""Whether someone who plays by DM is still in the table's server.

Being told when a member leaves takes a privileged intent, so Discord is asked instead.
"""

from functools import partial

from cachetools import TTLCache

from bot.app import Paizhuo
from bot.attempts import FAILURES, attempt
from bot.clock import monotonic
from bot.store.people import REMEMBERED
from bot.tables import seating
from bot.tables.model import NO_SERVER, Table, TableReason
from bot.tables.seat import Parting
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.reply import Reply
from engine.refusal import Refusal

TRUSTED_FOR = 5 * 60
"""For someone whom others deal in. Whoever starts or joins a deal is asked about every time."""
PATIENCE = 1.0
_UNKNOWN_MEMBER = 10007


class Membership:
    def __init__(self, bot: Paizhuo, outbox: Outbox) -> None:
        self._bot, self._outbox = bot, outbox
        self._seen: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, TRUSTED_FOR, monotonic)

    async def require(self, reply: Reply, guild: int) -> None:
        """An interaction in the server is its own proof."""
        if guild in (NO_SERVER, reply.interaction.guild_id):
            return
        self._outbox.counted.spend()
        if not await self._check(guild, reply.user):
            raise Refusal(TableReason.GONE)

    def review(self, table: Table, users: list[int]) -> None:
        """After a deal, ask about those who were last heard from elsewhere."""
        for user in users:
            if table.place.guild != NO_SERVER and (table.place.guild, user) not in self._seen:
                self._outbox.counted.add(Urgency.TABLE, partial(self._errand, table, user))

    def _errand(self, table: Table, user: int) -> bool:
        self._outbox.tasks.start(self._check(table.place.guild, user))
        return True

    async def _check(self, guild: int, user: int) -> bool:
        """Someone who is gone loses their seat there. If Discord does not say, play goes on."""
        server = self._bot.get_guild(guild)
        try:
            if server:
                async with attempt(PATIENCE):
                    await server.fetch_member(user)
                self._seen[guild, user] = True
        except FAILURES as error:
            if getattr(error, "code", 0) != _UNKNOWN_MEMBER:
                return True
        else:
            if server or not self._bot.is_ready():
                return True
        await self._bot.host.change_each(
            lambda table: table.place.guild == guild and user in table.users,
            lambda tx, table: seating.remove(tx, table, user, Parting.GONE),
        )
        return False
