"""Tells someone by DM that their streak is about to end, if they have asked for that."""

import logging
from functools import partial

from bot.base.clock import now
from bot.club.hourly import Hourly
from bot.store.database.transactions import Tx
from bot.store.play import reminders
from bot.store.play.reminders import NOTICE, Streak
from bot.store.servers import guilds
from bot.texts import Say
from bot.transport.failures import Failure, Fault
from cogs.club import news_screens, one_off
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.commands import Cog
from cogs.members.check import MemberCheck
from cogs.members.dm_channels import dm_channel

log = logging.getLogger(__name__)


class StreakReminders(Cog):
    _outbox: Outbox
    _members: MemberCheck

    def __post_init__(self) -> None:
        self._hourly = Hourly(self.bot.database, now, self._agenda, self._remind)

    @Cog.listener()
    async def on_ready(self) -> None:
        self._hourly.look()

    async def cog_unload(self) -> None:
        await self._hourly.stop()

    def _agenda(self, tx: Tx) -> list[tuple[int, Streak]]:
        return [(it.ends - NOTICE, it) for it in reminders.at_risk(tx, self.bot.cluster.shards)]

    async def _remind(self, streak: Streak) -> bool:
        bot, user = self.bot, streak.user
        if not bot.in_reach(streak.guild):
            return False
        server = bot.get_guild(streak.guild)
        if not server or await self._members.any_gone(server.id, [user]):
            return True
        chosen = (await bot.people.get(user)).language
        rules = await bot.database.read(lambda tx: guilds.rules(tx, server.id))
        say = Say(chosen) if chosen else one_off.server_say(rules, server)
        await self._outbox.counted.turn(Urgency.TIDYING)
        if await bot.database.write(partial(reminders.take, streak=streak)):
            screen = news_screens.reminder(say, server.name, streak)
            try:
                channel = partial(dm_channel, bot, self._outbox, user)
                await one_off.post(self._outbox, channel, screen, silent=False)
            except Failure as error:
                await self._refused(user, error)
        return True

    async def _refused(self, user: int, error: Failure) -> None:
        if error.fault == Fault.NO_DMS:
            await self.bot.people.learn(user, dm_refused_at=int(now()))
            return
        log.warning("A reminder could not be sent: %s", error)
        if error.fault in (Fault.PLACE_GONE, Fault.NO_ACCESS):
            await self.bot.people.learn(user, dm_channel=None)
