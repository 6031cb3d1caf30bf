"""``/chips``: balances, gifts, the leaderboard, the ladder and each player's ledger."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import discord

from bot.app import Paizhuo
from bot.store import accounts, standings
from bot.store.accounts import Member
from bot.store.database import Tx
from bot.store.standings import Line, Standing
from bot.tables import arranging
from bot.texts import Say
from cogs.interactions.commands import choices, group, press, slash, subject
from cogs.interactions.reply import Reply
from cogs.table import controls, presses
from cogs.table.base import TableCog
from cogs.ui.names import name_of, written
from cogs.ui.paging import PAGE, pager
from cogs.ui.press import Count, Press
from cogs.ui.screen import Button, Option, Picture, Screen, Select, lines, small
from engine.titles import LADDER, title_of
from images import standing
from images.canvas import signed

ALL_TIME, THIS_WEEK = "all", "week"


class Top(Press, key="top"):
    period: Literal["all", "week"]
    page: Count


class History(Press, key="history"):
    page: Count


class Chips(TableCog):
    chips = group("chips")

    @slash(chips)
    async def balance(self, reply: Reply, member: discord.User | None = None) -> None:
        say, guild, person = reply.say, reply.guild, subject(reply, member)
        account = await self.bot.database.read(lambda tx: accounts.look(tx, guild, person.id))
        name, title = (
            name_of(say, person.display_name),
            say("title", rank=title_of(account.balance)),
        )
        progress = standing.progress(reply.reader.look, account.balance)
        text = lines(
            say("balance", name=written(name), chips=account.balance, title=title),
            say("balance-held", held=account.held) if account.held else "",
            small(progress),
        )
        alt = lines(name.text, title, say("chips", chips=account.balance), progress)
        await reply.send(
            Screen(text, Picture(alt, standing.title, (reply.reader.look, name, account.balance)))
        )

    @slash(chips)
    async def daily(self, reply: Reply) -> None:
        await self._claim(reply, reply.guild, accounts.claim_daily, "claimed-daily")

    @press(presses.ClaimDaily)
    async def daily_pressed(self, reply: Reply, press: presses.ClaimDaily) -> None:
        await self._claim(reply, press.guild, accounts.claim_daily, "claimed-daily")

    @slash(chips)
    async def relief(self, reply: Reply) -> None:
        await self._claim(reply, reply.guild, accounts.claim_relief, "claimed-relief")

    @press(presses.ClaimRelief)
    async def relief_pressed(self, reply: Reply, press: presses.ClaimRelief) -> None:
        await self._claim(reply, press.guild, accounts.claim_relief, "claimed-relief")

    async def _claim(
        self, reply: Reply, guild: int, claim: Callable[[Tx, Member], tuple[int, int]], key: str
    ) -> None:
        say, member, host = reply.say, reply.member(guild), self.bot.host
        await self.displays.membership.require(reply, guild)
        amount, balance = await self.bot.database.write(lambda tx: claim(tx, member))
        title = title_of(balance)
        text = lines(
            say(key, amount=amount, balance=balance),
            say("your-new-title", title=say("title", rank=title))
            if title > title_of(balance - amount)
            else "",
        )
        here = None if host.of_user(reply.user) else host.in_channel(reply.channel)
        await reply.send(Screen(text, rows=[[controls.join(say, here)] if here else []]))
        await host.change_each(lambda table: reply.user in table.users, arranging.recount)

    @slash(chips, period=choices([ALL_TIME, THIS_WEEK]))
    async def top(self, reply: Reply, period: str = ALL_TIME) -> None:
        await self.top_pressed(reply, Top("week" if period == THIS_WEEK else "all", 0))

    @press(Top)
    async def top_pressed(self, reply: Reply, press: Top) -> None:
        say, guild, page, weekly = reply.say, reply.guild, press.page, press.period == THIS_WEEK

        def read(tx: Tx) -> tuple[list[Standing], Standing | None]:
            own = accounts.look(tx, guild, reply.user).id
            rows = standings.top(tx, guild, PAGE + 1, page * PAGE, weekly=weekly)
            return rows, standings.place_of(tx, guild, own, weekly=weekly)

        def line(row: Standing) -> str:
            score = signed(row.score) if weekly else f"{row.score:,}"
            name = written(name_of(say, row.name))
            return f"`{row.place:>2}` **{name}** · {say('title', rank=row.title)} · {score}"

        rows, own = await self.bot.database.read(read)
        text = lines(
            say("top-week" if weekly else "top-all"),
            list(map(line, rows[:PAGE])) or say("top-empty"),
            say("top-own", line=line(own)) if own else "",
        )
        other = Top("all" if weekly else "week", 0)
        switch = Button(say(f"choice-{other.period}"), other)
        await reply.show(
            Screen(
                text,
                rows=[
                    [*pager(say, page, partial(Top, press.period), more=len(rows) > PAGE), switch]
                ],
            )
        )

    @slash(chips)
    async def ranks(self, reply: Reply) -> None:
        say, own = reply.say, 0
        if not reply.in_dm:
            account = await self.bot.database.read(
                lambda tx: accounts.look(tx, reply.guild, reply.user)
            )
            own = title_of(account.balance)
        rungs = (
            f"`{rank:>2}` {say('title', rank=rank)} · {chips:,}"
            + (say("ranks-you") if rank == own else "")
            for rank, chips in enumerate(LADDER, start=1)
        )
        await reply.send(Screen(lines(say("ranks"), rungs)))

    @slash(chips)
    async def history(self, reply: Reply) -> None:
        await self.history_pressed(reply, History(0))

    @press(History)
    async def history_pressed(self, reply: Reply, press: History) -> None:
        say, guild, page = reply.say, reply.guild, press.page
        found = await self.bot.database.read(
            lambda tx: standings.history(
                tx, accounts.look(tx, guild, reply.user).id, PAGE + 1, page * PAGE
            )
        )
        entries = found[:PAGE]
        deals = {str(line.deal): _deal(say, line) for line in entries if line.deal}
        menu = Select(
            say("select-deal"),
            presses.ViewDeal(),
            tuple(Option(label, deal) for deal, label in deals.items()),
        )
        text = lines(
            say("history"), [_entry(say, line) for line in entries] or say("history-empty")
        )
        paging = pager(say, page, History, more=len(found) > PAGE)
        await reply.show(Screen(text, rows=[[menu] if deals else [], paging]))


def _deal(say: Say, line: Line) -> str:
    return say("deal-name", deal=str(line.deal), game=say(f"game-{line.game}")) if line.deal else ""


def _entry(say: Say, line: Line) -> str:
    admin = f"<@{line.admin}>" if line.admin else say("forgotten")
    cause = say("cause", cause=line.cause, deal=_deal(say, line), admin=admin)
    return f"<t:{line.at}:R> **{signed(line.amount)}** → {line.balance:,} · {cause}"


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Chips(bot))
