"""``/seasons``: who leads this month, and the champions of past months."""

from bot.store.chips.boards import BoardRow
from bot.store.database.transactions import Tx
from bot.store.play import seasons
from bot.store.play.seasons import Season
from cogs.interactions.commands import Cog, press, slash
from cogs.interactions.reply import Reply
from cogs.links import ShowDayBoard, ShowSeasons
from cogs.members.check import MemberCheck
from cogs.ui.figures import month_name
from cogs.ui.leaderboard import NAMED, champions
from cogs.ui.paging import pager
from cogs.ui.screen import Button, Screen, lines, small
from engine.accuracy import FEWEST

MONTHS_A_PAGE = 3


class Seasons(Cog):
    _members: MemberCheck

    @slash()
    async def seasons(self, reply: Reply) -> None:
        await self.seasons_pressed(reply, ShowSeasons())

    @press(ShowSeasons)
    async def seasons_pressed(self, reply: Reply, press: ShowSeasons) -> None:
        say, guild, page = reply.say, reply.guild, press.page or 0
        await seasons.catch_up(self.bot.database, guild)

        def read(tx: Tx) -> tuple[list[BoardRow], tuple[list[Season], bool]]:
            now = seasons.this_month(tx, guild).start
            months = [now, *seasons.past(tx, guild)][page * MONTHS_A_PAGE :]
            shown = [
                seasons.under_way(tx, guild) if it == now else seasons.finished(tx, guild, it)
                for it in months[:MONTHS_A_PAGE]
            ]
            named = [row for it in shown for rows in it.leaders.values() for row in rows[:NAMED]]
            return named, (shown, len(months) > MONTHS_A_PAGE)

        _, (shown, more) = await self._members.sifted(reply, read)
        text = lines(
            lines(
                say("season-past" if page or at else "season-now", month=month_name(it.month)),
                champions(say, it) or say("season-nobody" if page or at else "top-empty"),
            )
            for at, it in enumerate(shown)
        )
        board = Button(say("button-accuracy-board"), ShowDayBoard("month"))
        rows = [pager(say, page, ShowSeasons, more=more), [board]]
        terms = small(say("season-terms", needed=FEWEST))
        screen = Screen(text or say("season-nobody"), rows=rows, footer=terms)
        await (reply.send if press.page is None else reply.show)(screen)
