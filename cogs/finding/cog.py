"""What ``/table list`` shows, and ``/table join`` where there is no table."""

from bot.tournaments.director import Director
from cogs.delivery.outbox import Outbox
from cogs.finding import screens, sight
from cogs.interactions.commands import Cog, press
from cogs.interactions.reply import Reply
from cogs.links import ListTables
from cogs.ui.screen import Screen


class Finding(Cog):
    _director: Director
    _outbox: Outbox

    @press(ListTables)
    async def pressed(self, reply: Reply, press: ListTables) -> None:
        guild, lead = reply.guild, Screen()
        tables = [
            it
            for it in self.bot.open_tables.all
            if it.place.guild == guild and not (it.place.solo or it.reservation or it.closed)
        ]
        events = [
            it for it in self._director.tournaments if it.place.guild == guild and not it.over
        ]
        if press.page is None:
            around = (it for it in events if reply.channel in (it.place.channel, *it.threads))
            lead = screens.for_joiner(reply.say, next(around, None), reply.user)
        found = screens.listings(tables, events)
        seen = await sight.visible(reply, self._outbox, [it.place for it in found])
        found = [it for it in found if it.place in seen]
        await reply.show(screens.listed(reply.say, found, press.page or 0, lead))
