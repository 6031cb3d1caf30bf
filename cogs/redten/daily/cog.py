"""Answers the commands and presses of the day's deals."""

import asyncio
from functools import partial
from typing import NamedTuple

from bot.app import Paizhuo
from bot.daily import attempts
from bot.daily.attempts import Sitting
from bot.store import accounts, boards, daily, guilds, ledger
from bot.store.boards import BoardRow
from bot.store.calendar import date_of, month_of
from bot.store.daily import DEALS, Attempt, Dealt
from bot.store.database import Tx
from bot.tables.model import NO_SERVER, TableReason
from cogs.interactions.commands import press
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.redten.daily import presses, screens
from cogs.table.base import TableCog
from cogs.table.presses import PlayDay
from cogs.table.screens import awards
from cogs.ui.leaderboard import listed
from cogs.ui.names import brief_name
from cogs.ui.paging import PAGE, pager
from cogs.ui.screen import Button, Screen, lines, small
from engine.game import Action
from engine.redten import duplicate
from engine.redten.duplicate import SEAT
from engine.refusal import Refusal
from images.canvas import signed

WINNERS_NAMED = 3


class BoardPage(NamedTuple):
    rows: list[BoardRow]
    own: BoardRow | None
    winners: list[BoardRow]
    """Of last month."""


class Daily(TableCog):
    def __init__(self, bot: Paizhuo) -> None:
        super().__init__(bot)
        self._choosing = asyncio.Lock()

    async def under_way(self, user: int, guild: int | None) -> Sitting | None:
        """The deal that a typed move is for, unless they are in one at a table."""
        table = self.bot.host.of_user(user)
        if table and table.dealt_in(user):
            return None

        def read(tx: Tx) -> Sitting | None:
            attempt = daily.under_way(tx, user, guild)
            return attempts.sitting(tx, attempt) if attempt else None

        return await self.bot.database.read(read)

    @press(PlayDay)
    async def play(self, reply: Reply, press: PlayDay) -> None:
        guild = press.guild
        if reply.in_dm and not guild:
            begun = await self.bot.database.read(lambda tx: daily.under_way(tx, reply.user, None))
            guild = begun.guild if begun else None
        if guild:
            await self.displays.membership.require(reply, guild)
        guild = guild or await self.own_server(reply)
        if guild == NO_SERVER:
            raise Refusal(CommandReason.SERVER_ONLY)
        day, member = await self._choose_deals(guild), reply.member(guild)

        def enter(tx: Tx) -> Sitting | None:
            attempt = attempts.enter(tx, member, day)
            between = attempt.actions is None and not attempt.finished
            return attempts.sitting(tx, attempt) if between else None

        if fresh := await self.bot.database.write(enter):
            await self.advance(reply, fresh, None)
        else:
            await self._show(reply, guild)

    async def _choose_deals(self, guild: int) -> int:
        """Returns the day, which now has its deals."""

        def read(tx: Tx) -> tuple[int, str | None]:
            day = guilds.today(tx, guild)
            return day, None if daily.deals_of(tx, guild, day) else daily.secret(tx, guild, day)

        day, secret = await self.bot.database.read(read)
        if secret:
            # One server at a time: many turn their day at the same moment.
            async with self._choosing:
                day, secret = await self.bot.database.read(read)
                if secret:
                    chosen = await asyncio.to_thread(duplicate.choose, secret, DEALS)
                    dealt = [Dealt(*it) for it in chosen]
                    await self.bot.database.write(lambda tx: daily.set_deals(tx, guild, day, dealt))
        return day

    async def advance(self, reply: Reply, sitting: Sitting, action: Action | None) -> None:
        """With no action, deal."""
        before = sitting.attempt
        try:
            moved, difference = await asyncio.to_thread(sitting.after, action)
            attempt, chips = await self.bot.database.write(
                lambda tx: (
                    attempts.save(tx, reply.user, before, moved, difference),
                    ledger.balance(tx, before.account),
                )
            )
        except Refusal as refusal:
            await self._show(reply, before.guild, f"⚠️ {words(reply.say, refusal)}")
            return
        if attempt.finished:
            screen = await self._screen(reply, before.guild)
            await reply.show(awards.with_new_title(reply, screen, chips, attempt.reward))
        elif moved.deal.over:
            await reply.show(screens.between(reply.reader, _name(reply), attempt, moved.deal))
        else:
            view = moved.deal.view(SEAT)
            await reply.show(screens.panel(reply.reader, _name(reply), attempt, view))
        if attempt.reward or action is None:
            await self.chips_changed(before.guild, reply.user)

    @press(presses.Move)
    async def move_pressed(self, reply: Reply, press: presses.Move) -> None:
        def read(tx: Tx) -> Sitting | None:
            it = attempts.todays(tx, press.guild, reply.user)
            asked = it and it.actions is not None and (it.day, len(it.scores), len(it.actions))
            fresh = asked == (press.day, press.deal, press.step)
            return attempts.sitting(tx, it) if it and fresh else None

        if sitting := await self.bot.database.read(read):
            await self.advance(reply, sitting, Action(SEAT, press.do, press.chosen or press.what))
        else:
            await self._show(reply, press.guild, f"⚠️ {reply.say(TableReason.STALE)}")

    @press(presses.ChooseKind)
    async def kind_pressed(self, reply: Reply, press: presses.ChooseKind) -> None:
        await self._show(reply, press.guild, choice=press.chosen)

    async def _show(self, reply: Reply, guild: int, note: str = "", choice: str = "") -> None:
        await reply.show(await self._screen(reply, guild, note, choice))

    async def _screen(self, reply: Reply, guild: int, note: str = "", choice: str = "") -> Screen:
        """The attempt as it now stands."""

        def read(tx: Tx) -> tuple[Attempt | None, Sitting | None, int]:
            attempt = attempts.todays(tx, guild, reply.user)
            sitting = attempts.sitting(tx, attempt) if attempt and not attempt.finished else None
            return attempt, sitting, guilds.tomorrow(tx, guild)

        reader, (attempt, sitting, turn) = reply.reader, await self.bot.database.read(read)
        if attempt and attempt.finished:
            return screens.summary(reader, attempt, turn, in_dm=reply.in_dm)
        if sitting and sitting.attempt.actions is not None:
            view = sitting.deal.view(SEAT)
            return screens.panel(reader, _name(reply), sitting.attempt, view, choice).noting(note)
        return screens.waiting(reader.say, guild, attempt)

    @press(presses.Share)
    async def share_pressed(self, reply: Reply, press: presses.Share) -> None:
        member = reply.member()
        attempt = await self.bot.database.read(
            lambda tx: daily.find(tx, accounts.look(tx, member.guild, member.user).id, press.day)
        )
        if not (attempt and attempt.finished):
            raise Refusal(CommandReason.OUT_OF_DATE)
        await self.displays.sharing.share(
            reply, press, lambda reader: screens.shared(reader, attempt)
        )

    @press(presses.Board)
    async def board(self, reply: Reply, press: presses.Board) -> None:
        say, guild, monthly = reply.say, reply.guild, press.period == "month"
        day = await self.bot.database.read(lambda tx: guilds.today(tx, guild))
        month = month_of(day)

        def read(tx: Tx) -> tuple[list[BoardRow], BoardPage]:
            board = boards.of_month(guild, month) if monthly else boards.of_day(guild, day)
            rows = boards.page(tx, board, PAGE + 1, press.page * PAGE)
            last = boards.page(tx, boards.of_month(guild, month_of(month[0] - 1)), WINNERS_NAMED)
            own = boards.row_of(tx, board, accounts.look(tx, guild, reply.user).id)
            return [*rows, *last], BoardPage(rows, own, [it for it in last if it.place == 1])

        def score(row: BoardRow) -> str:
            return say("day-points", points=row.score) if monthly else signed(row.score)

        _, (rows, own, winners) = await self.displays.membership.sifted(reply, read)
        names = say.listing(brief_name(say, it.name) for it in winners)
        text = lines(
            say("day-board-month", month=f"{date_of(day):%Y-%m}")
            if monthly
            else say("day-board", date=screens.date(day)),
            listed(say, rows, own, score),
            say("day-winner", names=names, points=winners[0].score) if winners else "",
        )
        other = presses.Board("day" if monthly else "month")
        buttons = [
            *pager(say, press.page, partial(presses.Board, press.period), more=len(rows) > PAGE),
            Button(say("button-today" if monthly else "button-month"), other),
            Button(say("button-day"), PlayDay(guild)),
        ]
        scoring = small(say("day-scoring")) if monthly else ""
        await reply.show(Screen(text, rows=[buttons], footer=scoring))


def _name(reply: Reply) -> str:
    return reply.interaction.user.display_name
