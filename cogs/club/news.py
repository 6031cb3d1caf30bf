"""Posts the morning's news in the club's channel."""

import logging
from functools import partial

import discord

from bot.base.clock import now
from bot.club import news
from bot.club.hourly import Hourly
from bot.store.play import seasons
from bot.store.play.news import take_morning
from bot.store.servers import guilds
from bot.transport.failures import Failure
from cogs.club import news_screens, one_off
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.commands import Cog
from cogs.members.check import MemberCheck
from cogs.table import channels

log = logging.getLogger(__name__)


class MorningNews(Cog):
    _outbox: Outbox
    _members: MemberCheck

    def __post_init__(self) -> None:
        agenda = partial(news.mornings, shards=self.bot.cluster.shards)
        self._hourly = Hourly(self.bot.database, now, agenda, self._post)

    @Cog.listener()
    async def on_ready(self) -> None:
        self._hourly.look()

    async def cog_unload(self) -> None:
        await self._hourly.stop()

    async def _post(self, due: tuple[int, int]) -> bool:
        (guild, day), database = due, self.bot.database
        if not self.bot.in_reach(guild):
            return False
        if not await self._channel(guild):
            return True
        await seasons.catch_up(database, guild)
        gather = partial(news.gather, guild=guild, day=day)
        take = partial(take_morning, guild=guild, day=day)
        # Whoever is found to be gone makes way for someone else, who is asked about in turn.
        while morning := await database.browse(gather):
            if not await self._members.any_gone(guild, morning.users):
                await self._outbox.counted.turn(Urgency.TIDYING)
                break
        # The wait may have been long, so all is read again.
        morning = morning and await database.browse(gather)
        if (channel := await self._channel(guild)) is None:
            return True
        # It is taken only now, so a kill loses no post that was waiting, and doubles none.
        taken = await database.write(take)
        if taken and morning:
            await self._send(channel, morning)
        return True

    async def _channel(self, guild: int) -> discord.TextChannel | None:
        """The club's, if the bot may post there."""
        rules = await self.bot.database.read(lambda tx: guilds.rules(tx, guild))
        server = self.bot.get_guild(guild)
        channel = server and server.get_channel(rules.club_channel or 0)
        if not isinstance(channel, discord.TextChannel):
            return None
        lacking = channels.lacks_for_club(self.bot, channel)
        return None if {"view_channel", "send_messages"} & {*lacking} else channel

    async def _send(self, channel: discord.TextChannel, morning: news.Morning) -> None:
        server = channel.guild
        rules = await self.bot.database.read(lambda tx: guilds.rules(tx, server.id))
        screen = news_screens.morning(one_off.server_say(rules, server), morning)
        if not channel.permissions_for(server.me).attach_files:
            screen = screen.text_only()
        try:
            await one_off.post(self._outbox, channel.id, screen, silent=True)
        except Failure as error:
            log.warning("The news of server %d could not be posted: %s", server.id, error)
