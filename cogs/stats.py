"""``/stats``: a player's record in each game, and their balance over time."""

from collections import Counter
from datetime import UTC, datetime

import discord

from bot.app import Paizhuo
from bot.store import accounts, standings
from bot.store.database import Tx
from bot.store.standings import Line
from cogs.interactions.commands import slash, subject
from cogs.interactions.reply import Reply
from cogs.table.base import TableCog
from cogs.ui.names import name_of, written
from cogs.ui.screen import Picture, Screen, lines
from engine.games import GAMES
from engine.titles import title_of
from images import standing
from images.canvas import signed

CHART_POINTS = 200


class Stats(TableCog):
    @slash()
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        say, guild, person = reply.say, reply.guild, subject(reply, member)

        def read(tx: Tx) -> tuple[int, dict[str, Counter[str]], list[Line]]:
            account = accounts.look(tx, guild, person.id)
            tallies = {game: standings.tallies(tx, account.id, game) for game in GAMES}
            return account.balance, tallies, standings.history(tx, account.id, CHART_POINTS)[::-1]

        balance, tallies, history = await self.bot.database.read(read)
        name = name_of(say, person.display_name)
        text = [
            say(
                "balance",
                name=written(name),
                chips=balance,
                title=say("title", rank=title_of(balance)),
            )
        ]
        for game, own in tallies.items():
            text += [
                say(
                    "stats-game",
                    game=say(f"game-{game}"),
                    deals=own["deals"],
                    wins=own["wins"],
                    net=signed(own["net"]),
                ),
                self.displays.games[game].feats(say, own) if own["deals"] else "",
                say("stats-practice", deals=own["practice"]) if own["practice"] else "",
            ]
        picture = None
        if history:
            balances = tuple(line.balance for line in history)
            first, last = (
                f"{datetime.fromtimestamp(history[end].at, UTC):%Y-%m-%d}" for end in (0, -1)
            )
            alt = say("alt-chart", first=first, last=last, low=min(balances), high=max(balances))
            picture = Picture(alt, standing.chart, (reply.reader.look, name, balances, first, last))
        await reply.send(Screen(lines(text), picture))


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Stats(bot))
