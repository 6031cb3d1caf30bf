"""``/chips``: balances, gifts, goals, the leaderboard, the ladder and each player's ledger."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import discord
from discord import ButtonStyle

from bot.store.chips import accounts, boards, goals, totals
from bot.store.chips.accounts import Account, ChipsReason, Member
from bot.store.chips.boards import BoardRow
from bot.store.chips.totals import Line
from bot.store.database.transactions import Tx
from bot.store.play import deals
from bot.store.servers import guilds
from bot.store.servers.calendar import week_of
from bot.texts import Say
from cogs import links
from cogs.interactions import sharing
from cogs.interactions.commands import Cog, choices, group, press, slash, subject
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.interactions.sharing import Sharing
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.table import presses
from cogs.table.screens import awards, buttons
from cogs.ui.leaderboard import listed
from cogs.ui.names import escape, name_of, written
from cogs.ui.paging import PAGE, pager
from cogs.ui.press import Count, Id, Press
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, lines, small
from engine.games import every_mode
from engine.goals import NEEDED, Goal, reward
from engine.refusal import Refusal
from engine.titles import LADDER, title_of
from images import standing
from images.canvas import signed

ALL_TIME, THIS_WEEK = "all", "week"


class Top(Press, key="top"):
    browses = True
    period: Literal["all", "week"]
    page: Count


class History(Press, key="history"):
    browses = True
    page: Count
    member: Id | None = None


class Chips(Cog):
    chips = group("chips")
    _members: MemberCheck
    _sync: MemberSync
    _sharing: Sharing

    @slash(chips)
    async def balance(self, reply: Reply, member: discord.User | None = None) -> None:
        guild, person = reply.guild, subject(reply, member)
        account = await self.bot.database.read(
            lambda tx: accounts.seen_by(tx, guild, person.id, reply.user)
        )
        screen = balance_screen(reply.reader, person.display_name, account)
        share = sharing.button(reply, links.ShareBalance(person.id))
        known = account.id or person.id == reply.user
        await reply.send(screen._replace(rows=[share if known else []]))

    @press(links.ShareBalance)
    async def share_pressed(self, reply: Reply, press: links.ShareBalance) -> None:
        name, account = await self.bot.database.read(
            lambda tx: sharing.subject(tx, reply, press.user)
        )
        await self._sharing.share(reply, press, lambda it: balance_screen(it, name, account))

    @slash(chips)
    async def goals(self, reply: Reply) -> None:
        say, guild = reply.say, reply.guild

        def read(tx: Tx) -> Screen:
            if not guilds.rules(tx, guild).goals:
                raise Refusal(ChipsReason.GOALS_OFF)
            return goals_screen(tx, say, guild, accounts.look(tx, guild, reply.user))

        await reply.send(await self.bot.database.browse(read))

    @slash(chips)
    async def daily(self, reply: Reply) -> None:
        await self._claim(reply, reply.guild, accounts.claim_daily, "claimed-daily")

    @press(links.ClaimDaily)
    async def daily_pressed(self, reply: Reply, press: links.ClaimDaily) -> None:
        await self._claim(reply, press.guild, accounts.claim_daily, "claimed-daily")

    @slash(chips)
    async def relief(self, reply: Reply) -> None:
        await self._claim(reply, reply.guild, accounts.claim_relief, "claimed-relief")

    @press(links.ClaimRelief)
    async def relief_pressed(self, reply: Reply, press: links.ClaimRelief) -> None:
        await self._claim(reply, press.guild, accounts.claim_relief, "claimed-relief")

    async def _claim(
        self, reply: Reply, guild: int, claim: Callable[[Tx, Member], tuple[int, int]], key: str
    ) -> None:
        say, member = reply.say, reply.member(guild)
        await self._members.require(reply, guild)
        before, (amount, balance) = await self.bot.database.write(
            lambda tx: (accounts.look(tx, guild, member.user), claim(tx, member))
        )
        screen = _way_back(reply, say(key, amount=amount, balance=balance))
        await reply.send(
            awards.with_new_title(reply.reader, member, screen, before, balance, in_dm=reply.in_dm)
        )
        await self._sync.chips_changed(guild, reply.user)

    @slash(chips, period=choices([ALL_TIME, THIS_WEEK]))
    async def top(self, reply: Reply, period: str = ALL_TIME) -> None:
        await self.top_pressed(reply, Top("week" if period == THIS_WEEK else "all", 0))

    @press(Top)
    async def top_pressed(self, reply: Reply, press: Top) -> None:
        say, guild, page, weekly = reply.say, reply.guild, press.page, press.period == THIS_WEEK

        calendar = (await self.bot.database.read(lambda tx: guilds.rules(tx, guild))).calendar

        def read(tx: Tx) -> tuple[list[BoardRow], BoardRow | None]:
            week, own = week_of(calendar.day(tx.now)), accounts.look(tx, guild, reply.user).id
            board = boards.of_week(guild, week) if weekly else boards.richest(guild)
            return boards.page(tx, board, PAGE + 1, page * PAGE), boards.row_of(tx, board, own)

        def score(row: BoardRow) -> str:
            chips = signed(row.score) if weekly else f"{row.score:,}"
            return f"{say('title', rank=row.title)} · {chips}"

        rows, own = await self._members.sifted(reply, read)
        heading = say("top-week", zone=escape(calendar.zone)) if weekly else say("top-all")
        text = lines(heading, listed(say, rows, own, score))
        other = Top("all" if weekly else "week", 0)
        switch = Button(say(f"choice-{other.period}"), other)
        paging = pager(say, page, partial(Top, press.period), more=len(rows) > PAGE)
        await reply.show(Screen(text, rows=[[*paging, switch]]))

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
    async def history(self, reply: Reply, member: discord.User | None = None) -> None:
        await self.history_pressed(reply, History(0, subject(reply, member).id if member else None))

    @press(History)
    async def history_pressed(self, reply: Reply, press: History) -> None:
        say, guild, page, whose = reply.say, reply.guild, press.page, press.member or reply.user
        if whose != reply.user and not reply.is_admin(guild):
            raise Refusal(CommandReason.NOT_ADMIN)

        def read(tx: Tx) -> tuple[list[Line], dict[int, str]]:
            account = accounts.seen_by(tx, guild, whose, reply.user).id
            found = totals.history(tx, account, PAGE + 1, page * PAGE)
            played = (line.deal for line in found[:PAGE] if line.deal)
            return found, {deal: deals.game_of(tx, deal).label for deal in played}

        found, games = await self.bot.database.browse(read)
        names = {
            deal: say("deal-name", deal=str(deal), game=say(f"game-{game}"))
            for deal, game in games.items()
        }
        entries = [_entry(say, line, names.get(line.deal or 0, "")) for line in found[:PAGE]]
        heading = say("history") if whose == reply.user else say("history-of", member=f"<@{whose}>")
        text = lines(heading, entries or say("history-empty"))
        paging = pager(say, page, partial(History, member=press.member), more=len(found) > PAGE)
        await reply.show(Screen(text, rows=[buttons.deal_menu(say, names), paging]))


def _way_back(reply: Reply, text: str) -> Screen:
    """Add buttons that lead to a game, as whoever claims chips was likely just refused one."""
    say, open_tables = reply.say, reply.bot.open_tables
    own, here = open_tables.of_user(reply.user), open_tables.in_channel(reply.channel)
    join = [buttons.join(say, here)] if here and reply.user not in here.users else []
    if own:
        back = Button(say("button-to-game"), presses.MyHand(own.id), ButtonStyle.primary)
        return Screen(text, rows=[[back, *join]])
    solo = [Button(say(f"game-{game}"), presses.Solo(game)) for game in every_mode()]
    return Screen(lines(text, say("play-solo")), rows=[solo, join])


def goals_screen(tx: Tx, say: Say, guild: int, account: Account) -> Screen:
    made, title = goals.progress(tx, guild, account), goals.lowest_title(tx, account)

    def line(goal: Goal) -> str:
        count, needed = made.get(goal, 0), NEEDED[goal]
        mark = "✅" if count >= needed else "⬜"
        return f"{mark} {awards.goal_name(say, goal)} · {count}/{needed}"

    text = lines(say("goals", reward=reward(title)), map(line, Goal))
    turn = str(guilds.tomorrow(tx, guild))
    terms = say("goals-terms", title=say("title", rank=title), when=turn)
    daily = Button(say("button-day"), links.PlayDay(), ButtonStyle.primary)
    rows: list[Row] = [[] if made.get(Goal.DAILY) else [daily]]
    return Screen(text, rows=rows, footer=small(terms))


def balance_screen(reader: Reader, given: str, account: Account) -> Screen:
    say, chips = reader.say, account.balance
    name, title = name_of(say, given), say("title", rank=title_of(chips))
    progress = standing.progress(reader.look, chips)
    text = lines(
        say("balance", name=written(name), chips=chips, title=title),
        say("balance-held", held=account.held) if account.held else "",
    )
    alt = lines(name.text, title, say("chips", chips=chips), progress)
    return Screen(text, Picture(alt, standing.title, (reader.look, name, chips)))


def _entry(say: Say, line: Line, deal: str) -> str:
    admin = f"<@{line.admin}>" if line.admin else say("forgotten")
    cause = say("cause", cause=line.cause, deal=deal, admin=admin)
    return f"<t:{line.at}:R> **{signed(line.amount)}** → {line.balance:,} · {cause}"
