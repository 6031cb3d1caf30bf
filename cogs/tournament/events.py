"""Keeps a Discord event in step with each tournament that has a starting time."""

import asyncio
import logging
from dataclasses import replace

import discord

from bot.app import Paizhuo
from bot.base.clock import now
from bot.store.database.transactions import Unavailable
from bot.tables.model import Place
from bot.texts import Say
from bot.tournaments.director import Director
from bot.tournaments.model import Stage, Tournament
from bot.transport import events
from bot.transport.events import EventDetails
from bot.transport.failures import Failure
from cogs.delivery.outbox import Outbox, Urgency
from cogs.tournament import screens

RETRY_AFTER = 60
OVERRUN = 30 * 60
"""Seconds allowed beyond the estimate once play begins, as Discord ends an event at its end."""

log = logging.getLogger(__name__)


class ScheduledEvents:
    def __init__(self, bot: Paizhuo, outbox: Outbox, director: Director) -> None:
        self._bot, self._outbox, self._director = bot, outbox, director
        self._behind: dict[int, Tournament] = {}
        """The newest state of each one whose event is being brought up to date."""

    def owes(self, tournament: Tournament) -> bool:
        timed = tournament.starts or tournament.event_shows is not None
        changed = timed and tournament.event_shows != _phase(tournament)
        allowed = changed and events.may_create(self._bot, tournament.place.guild)
        return bool(allowed and (tournament.event or not self._is_private(tournament.place)))

    def _is_private(self, place: Place) -> bool:
        """The whole server sees an event, so it must not tell of such a place."""
        thread, channel = map(self._bot.get_channel, (place.channel, place.parent or place.channel))
        if not isinstance(channel, discord.abc.GuildChannel):
            return True
        shut = channel.overwrites_for(channel.guild.default_role).view_channel is False
        return shut or (isinstance(thread, discord.Thread) and thread.is_private())

    def follow(self, tournament: Tournament) -> None:
        if tournament.id in self._behind:
            self._behind[tournament.id] = tournament
        elif self.owes(tournament):
            self._behind[tournament.id] = tournament
            self._start(tournament.id)

    def _start(self, number: int) -> None:
        self._outbox.tasks.start(self._catch_up(number))

    async def _catch_up(self, number: int) -> None:
        try:
            while self.owes(self._behind[number]):
                stored = await self._step(self._behind[number])
                # Nobody tells of a tournament that has been shelved meanwhile.
                self._behind[number] = self._director.get(number) or stored
        except (Failure, Unavailable) as error:
            wait = max(RETRY_AFTER, error.wait if isinstance(error, Failure) else 0)
            asyncio.get_running_loop().call_later(wait, self._start, number)
        else:
            del self._behind[number]

    async def _step(self, tournament: Tournament) -> Tournament:
        event, shows = tournament.event, _phase(tournament)
        try:
            event = await self._mend(tournament)
        except Failure as error:
            if error.fault.may_pass:
                raise
            log.warning("Discord refused the event of tournament %d: %s", tournament.id, error)
        return await self._director.change(
            tournament.id, lambda _, it: replace(it, event=event, event_shows=shows)
        )

    async def _mend(self, tournament: Tournament) -> int | None:
        """Discord is asked first, as a kill or a lost answer may have hidden one that was made."""
        bot, guild, wanted = self._bot, tournament.place.guild, _details(tournament)
        await self._outbox.counted.turn(Urgency.WATCHING)
        own = await events.unfinished(bot, guild)
        known = tournament.event
        same = (it for it in own if (it.id == known if known else it.details.name == wanted.name))
        event = next(same, None)
        await self._outbox.counted.turn(Urgency.WATCHING)
        if event is None:  # If there was one, an admin has deleted it, and it stays deleted.
            coming = not known and wanted.starts > now()
            return await events.create(bot, guild, wanted) if coming else known
        if tournament.over:
            await events.end(bot, guild, event)
        elif tournament.stage == Stage.PLAYING:
            early = now() < event.details.starts  # At its time, Discord starts it.
            ends = max(event.details.ends, int(now()) + _seconds_left(tournament) + OVERRUN)
            await events.change(bot, guild, event, location=wanted.location, ends=ends, start=early)
        return event.id


def _phase(tournament: Tournament) -> str:
    """The event is looked at again when this changes."""
    return f"{tournament.stage}:{tournament.round}:{tournament.place.channel}"


def _seconds_left(tournament: Tournament) -> int:
    """Counting the round that is being played."""
    return 60 * screens.minutes_for(tournament, tournament.rounds - max(0, tournament.round - 1))


def _details(tournament: Tournament) -> EventDetails:
    say, place, starts = Say(tournament.language), tournament.place, tournament.starts or 0
    return EventDetails(
        f"🏆 {screens.title(say, tournament)} (#{tournament.id})",
        say("tournament-event", plan=screens.plan(say, tournament), where=f"<#{place.channel}>"),
        f"https://discord.com/channels/{place.guild}/{place.channel}",
        starts,
        starts + _seconds_left(tournament),
    )
