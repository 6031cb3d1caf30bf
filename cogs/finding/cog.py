"""What ``/table list`` shows, and ``/table join`` where there is no table."""

from bot.tournaments.director import Director
from bot.tournaments.model import Tournament
from cogs.delivery.outbox import Outbox
from cogs.finding import screens, sight
from cogs.finding.screens import Listing
from cogs.interactions.commands import Cog, press
from cogs.interactions.reply import Reply
from cogs.links import ListTables
from cogs.ui.screen import Screen


class Finding(Cog):
    _director: Director
    _outbox: Outbox

    @press(ListTables)
    async def pressed(self, reply: Reply, press: ListTables) -> None:
        found, lead = await self.seen_by(reply), Screen()
        if press.page is None:
            events = self._events(reply.guild)
            around = (it for it in events if reply.channel in (it.place.channel, *it.threads))
            lead = screens.for_joiner(reply.say, next(around, None), reply.user)
        await reply.show(screens.listed(reply.say, found, press.page or 0, lead))

    def listings(self, guild: int) -> list[Listing]:
        """All of a server's, whoever may see them."""
        tables = [
            it
            for it in self.bot.open_tables.all
            if it.place.guild == guild and not (it.place.solo or it.reservation)
        ]
        return screens.listings(tables, self._events(guild))

    async def seen_by(self, reply: Reply) -> list[Listing]:
        found = self.listings(reply.guild)
        seen = await sight.visible(reply, self._outbox, [it.place for it in found])
        return [it for it in found if it.place in seen]

    def _events(self, guild: int) -> list[Tournament]:
        return [it for it in self._director.tournaments if it.place.guild == guild and not it.over]
