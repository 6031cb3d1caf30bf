"""Tells people that they are out of a tournament, when they did not ask to be."""

from collections.abc import Iterator

from bot.app import Paizhuo
from bot.base.clock import now
from bot.texts import Say
from bot.tournaments.model import Tournament, Withdrawal
from bot.transport.failures import Fault
from cogs.delivery.message import LiveMessage
from cogs.delivery.outbox import Outbox, Urgency
from cogs.members.dm_channels import dm_channel
from cogs.tournament import screens
from cogs.ui.screen import Screen

_UNASKED = (Withdrawal.NO_SHOW, Withdrawal.REMOVED, Withdrawal.BANNED)


def put_out(before: Tournament, tournament: Tournament) -> Iterator[tuple[int, Withdrawal]]:
    for was, it in zip(before.entrants, tournament.entrants, strict=False):
        if it.user and it.why and it.why in _UNASKED and not was.withdrawn:
            yield it.user, it.why


class Farewell(LiveMessage):
    """A DM with the reason. For someone who takes none, a mention in the channel without it."""

    urgency = Urgency.WATCHING

    def __init__(
        self, bot: Paizhuo, outbox: Outbox, tournament: Tournament, user: int, why: Withdrawal
    ) -> None:
        super().__init__(outbox)
        self._bot, self._tournament, self._user, self._why = bot, tournament, user, why
        self._say = Say(tournament.language)
        self._by_dm = self._open = True

    async def send(self) -> None:
        person = await self._bot.people.get(self._user)
        self._say = Say(person.language or self._say.language)
        self._by_dm = person.dms and not person.dms_refused(now())
        self.refresh()

    def channel_open(self, *, posting: bool) -> bool:
        return self._open and not self.address

    async def find_channel(self) -> int:
        if self._by_dm:
            return await dm_channel(self._bot, self.outbox, self._user)
        return self._tournament.place.channel

    def compose(self) -> Screen:
        if self._by_dm:
            return screens.farewell(self._say, self._tournament, self._why)
        return screens.public_farewell(self._say, self._tournament, self._user)

    def refused(self, fault: Fault, screen: Screen) -> None:
        self._open, self._by_dm = self._by_dm, False
