"""A tournament's one message."""

import asyncio
import logging
from collections.abc import Callable

from bot.texts import Say
from bot.tournaments.model import Stage, StartReminder, Tournament
from bot.transport.failures import Fault
from cogs.delivery.address import Address
from cogs.delivery.message import LiveMessage
from cogs.delivery.outbox import Outbox, Urgency
from cogs.tournament import screens
from cogs.ui.screen import Screen

LULL = 10
"""Seconds in which the results of many tables share one edit."""

log = logging.getLogger(__name__)


class TournamentMessage(LiveMessage):
    """``progressed`` is told when it has moved, come to rest, or lost its channel."""

    urgency = Urgency.WATCHING

    def __init__(
        self,
        outbox: Outbox,
        tournament: Tournament,
        progressed: "Callable[[TournamentMessage], None]",
    ) -> None:
        address = Address(tournament.place.channel, tournament.message or 0)
        super().__init__(outbox, address if tournament.message else None)
        self.tournament, self._progressed = tournament, progressed
        self.may_send = self.may_attach = True
        self.channel_gone = self._asking = False
        self._lull: asyncio.TimerHandle | None = None

    def follow(self, tournament: Tournament) -> None:
        before, self.tournament = self.tournament, tournament
        if (tournament.stage, tournament.round) != (before.stage, before.round):
            self.may_send = self.may_attach = True  # A lost permission may be back.
        if tournament.place != before.place:
            self.address, self.may_send, self.channel_gone = None, True, False
            self.refresh()
        elif tournament.stage == Stage.FINISHED != before.stage:
            self.post_podium()
        elif tournament.delay and not before.delay:
            self._asking = True
            self.repost()  # An edit would notify nobody.
        elif tournament.reminder != before.reminder and self._owes_reminder:
            self.repost()
        elif tournament.stage != Stage.PLAYING or _news(tournament) != _news(before):
            self.refresh()
        elif self._lull is None:
            self._lull = asyncio.get_running_loop().call_later(LULL, self._end_lull)

    def resume(self) -> None:
        """After a restart, do what may have been left undone."""
        if self.tournament.stage == Stage.FINISHED:
            self.post_podium()
        elif self._owes_reminder:
            self.repost()
        else:
            self.refresh()

    @property
    def _owes_reminder(self) -> bool:
        """A newer message than the stored one has mentioned them already."""
        it = self.tournament
        newer = self.address is not None and self.address.message != it.message
        return it.reminding and it.reminder == StartReminder.DUE and not newer

    def keep_newest(self, found: set[int]) -> None:
        """Keep the newest of these messages and the stored one, and delete the others."""
        stored, channel = self.tournament.message or 0, self.tournament.place.channel
        newest = max(stored, *found)
        self._move(Address(channel, newest))
        for older in found - {stored, newest}:
            self.moved(Address(channel, older))

    def post_podium(self) -> None:
        """Post the result as a new message, as the old one may by now be far up its channel."""
        self._post_once(f"podium:{self.tournament.seed}")
        self.repost()

    def _end_lull(self) -> None:
        self._lull = None
        self.refresh()

    def compose(self) -> Screen:
        tournament = self.tournament
        screen = screens.message(Say(tournament.language), tournament)
        if self._asking and tournament.delay and tournament.organiser:
            screen = screen._replace(mentions=(tournament.organiser,))
        elif tournament.reminding and (self._owes_reminder or self.address):
            screen = screen._replace(
                mentions=tuple(it.user for it in tournament.entrants if it.user)
            )
        return screen if self.may_attach else screen.text_only()

    def silent(self) -> bool:
        return not (self._asking or self._owes_reminder)

    def channel_open(self, *, posting: bool) -> bool:
        return self.may_send

    async def find_channel(self) -> int:
        return self.tournament.place.channel

    def refused(self, fault: Fault, screen: Screen) -> None:
        if fault.may_be_the_files and screen.picture:
            self.may_attach = False
        else:
            log.warning("Tournament %d cannot be shown: %s", self.tournament.id, fault.name)
            self.may_send, self.channel_gone = False, fault == Fault.PLACE_GONE

    def moved(self, old: Address | None) -> None:
        self._asking = False
        if old:
            self.outbox.delete_later(old)

    def progressed(self) -> None:
        self._progressed(self)


def _news(tournament: Tournament) -> object:
    """The parts of a tournament whose changes are shown at once, without a lull."""
    return tournament.round, tournament.interventions
