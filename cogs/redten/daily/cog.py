"""Answers the commands and presses of the day's deals."""

from functools import partial
from typing import NamedTuple

from bot.base.load import GivenUp
from bot.daily import attempts
from bot.daily.attempts import AttemptInPlay
from bot.daily.play import DailyDeals
from bot.store.chips import accounts, boards, totals
from bot.store.chips.boards import BoardRow
from bot.store.database.transactions import Tx
from bot.store.play import daily, seasons
from bot.store.play.daily import Attempt
from bot.store.play.seasons import Race
from bot.store.servers import guilds
from bot.store.servers.calendar import month_of
from bot.tables.model import NO_SERVER, TableReason
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Interaction, Reply
from cogs.interactions.sharing import Sharing
from cogs.links import PlayDay, ShowDayBoard, ShowSeasons
from cogs.members.check import MemberCheck
from cogs.members.sync import MemberSync
from cogs.redten.daily import presses, screens
from cogs.table.screens import awards
from cogs.ui.figures import month_name, tenths
from cogs.ui.leaderboard import NAMED, listed
from cogs.ui.names import few_names
from cogs.ui.paging import PAGE, pager
from cogs.ui.screen import Button, Screen, lines, small
from engine.accuracy import FEWEST
from engine.game import Action
from engine.redten.days_deals import SEAT
from engine.redten.deal import Do
from engine.redten.view import View
from engine.refusal import Refusal
from images.canvas import signed


class BoardPage(NamedTuple):
    rows: list[BoardRow]
    own: BoardRow | None
    winners: list[BoardRow]
    """Those who came first last month."""
    finished: int
    """How many deals the reader has finished this month."""


class Daily(Cog):
    _members: MemberCheck
    _sync: MemberSync
    _sharing: Sharing
    _days: DailyDeals

    async def cog_load(self) -> None:
        await super().cog_load()
        self._days.start()

    async def cog_unload(self) -> None:
        await self._days.stop()

    async def under_way(self, user: int, guild: int | None) -> "InDaysDeal | None":
        sitting = await self._days.under_way(user, guild)
        return InDaysDeal(self, sitting) if sitting else None

    @press(PlayDay)
    async def play(self, reply: Reply, press: PlayDay) -> None:
        guild = press.guild
        if begun := await self._days.under_way(reply.user, guild or reply.interaction.guild_id):
            await self._show(reply, begun.attempt.guild)
            return
        if guild:
            await self._members.require(reply, guild)
        guild = guild or await self._members.own_server(reply)
        if guild == NO_SERVER:
            raise Refusal(CommandReason.SERVER_ONLY)
        if fresh := await self._days.enter(reply.member(guild)):
            await self.advance(reply, fresh, None)
        else:
            await self._show(reply, guild)

    async def advance(self, reply: Reply, sitting: AttemptInPlay, action: Action | None) -> None:
        """Make the move, or deal if ``action`` is None, and show what follows."""
        reply.acts_in(guild := sitting.attempt.guild)
        try:
            attempt, deal, before = await self._days.advance(reply.user, sitting, action)
        except Refusal as refusal:
            await self._show(reply, guild, f"⚠️ {words(reply.say, refusal)}")
            return
        if deal.over:
            self.bot.dispatch("days_deal_ended", guild)
        if attempt.finished:
            screen, chips = await self._screen(reply, guild), before.balance + attempt.reward
            won = reply.member(guild), screen, before, chips
            await reply.show(awards.with_new_title(reply.reader, *won, in_dm=reply.in_dm))
        elif deal.over:
            await reply.show(screens.between(reply.reader, _name(reply), attempt, deal))
        else:
            await reply.show(self._panel(reply, attempt, deal.view(SEAT)))
            self._days.weigh_ahead(deal.view(SEAT))
        if attempt.reward or action is None:
            await self._sync.chips_changed(guild, reply.user)

    @press(presses.DayMove)
    async def move_pressed(self, reply: Reply, press: presses.DayMove) -> None:
        def read(tx: Tx) -> AttemptInPlay | None:
            it = attempts.todays(tx, press.guild, reply.user)
            asked = it and it.actions is not None and (it.day, len(it.scores), len(it.actions))
            fresh = asked == (press.day, press.deal, press.step)
            return attempts.sitting(tx, it) if it and fresh else None

        if sitting := await self.bot.database.read(read):
            await self.advance(reply, sitting, Action(SEAT, press.do, press.chosen or press.what))
        else:
            await self._show(reply, press.guild, f"⚠️ {reply.say(TableReason.STALE)}")

    @press(presses.ChooseDayKind)
    async def kind_pressed(self, reply: Reply, press: presses.ChooseDayKind) -> None:
        await self._show(reply, press.guild, choice=press.chosen)

    @press(presses.ShowDayCounter)
    async def counter_pressed(self, reply: Reply, press: presses.ShowDayCounter) -> None:
        await reply.show(await self._screen(reply, press.guild, counting=True))

    async def _show(self, reply: Reply, guild: int, note: str = "", choice: str = "") -> None:
        await reply.show(await self._screen(reply, guild, note, choice))

    async def _screen(
        self, reply: Reply, guild: int, note: str = "", choice: str = "", *, counting: bool = False
    ) -> Screen:
        """The attempt as it now stands."""

        def read(tx: Tx) -> tuple[Attempt | None, AttemptInPlay | None, int]:
            attempt = attempts.todays(tx, guild, reply.user)
            sitting = attempts.sitting(tx, attempt) if attempt and not attempt.finished else None
            return attempt, sitting, guilds.tomorrow(tx, guild)

        reader, (attempt, sitting, turn) = reply.reader, await self.bot.database.read(read)
        if attempt and attempt.finished:
            return screens.summary(reader, attempt, turn, in_dm=reply.in_dm)
        if sitting and sitting.attempt.actions is not None:
            view = sitting.deal.view(SEAT)
            return self._panel(reply, sitting.attempt, view, choice, counting=counting).noting(note)
        return screens.waiting(reader.say, guild, attempt)

    def _panel(
        self,
        reply: Reply,
        attempt: Attempt,
        view: View,
        choice: str = "",
        *,
        counting: bool = False,
    ) -> Screen:
        screen = screens.panel(reply.reader, _name(reply), attempt, view, choice, counting=counting)
        return screen.text_only() if self.bot.load.given_up >= GivenUp.PICTURES else screen

    @press(presses.Share)
    async def share_pressed(self, reply: Reply, press: presses.Share) -> None:
        member = reply.member()
        attempt = await self.bot.database.read(
            lambda tx: daily.find(tx, accounts.look(tx, member.guild, member.user).id, press.day)
        )
        if not (attempt and attempt.finished):
            raise Refusal(CommandReason.OUT_OF_DATE)
        await self._sharing.share(reply, press, lambda reader: screens.shared(reader, attempt))

    @press(ShowDayBoard)
    async def board(self, reply: Reply, press: ShowDayBoard) -> None:
        say, guild, monthly = reply.say, reply.guild, press.period == "month"
        await seasons.catch_up(self.bot.database, guild)
        day = await self.bot.database.read(lambda tx: guilds.today(tx, guild))
        month = month_of(day)

        def read(tx: Tx) -> tuple[list[BoardRow], BoardPage]:
            account = accounts.look(tx, guild, reply.user).id
            board = boards.of_day(guild, day)
            if monthly:
                board = seasons.board(tx, guild, month, Race.ACCURACY)
            rows = boards.page(tx, board, PAGE + 1, press.page * PAGE)
            last = seasons.finished(tx, guild, month_of(month.start - 1).start).leaders
            winners = last.get(Race.ACCURACY) or last.get(Race.POINTS, [])
            finished = totals.days_deals(tx, account, month.start)
            return [*rows, *winners], BoardPage(
                rows, boards.row_of(tx, board, account), winners, finished
            )

        def score(row: BoardRow) -> str:
            return tenths(row.score) if monthly else signed(row.score)

        _, (rows, own, winners, finished) = await self._members.sifted(reply, read)
        names = few_names(say, [it.name for it in winners], NAMED)
        short = monthly and finished < FEWEST
        text = lines(
            say("day-board-month", month=month_name(day))
            if monthly
            else say("day-board", date=screens.date(day)),
            listed(say, rows, own, score),
            say("day-to-qualify", finished=finished, needed=FEWEST) if short else "",
            say("day-winner", names=names) if winners else "",
        )
        other = ShowDayBoard("day" if monthly else "month")
        buttons = [
            Button(say("button-today" if monthly else "button-month"), other),
            Button(say("button-day"), PlayDay(guild)),
            *[Button(say("button-seasons"), ShowSeasons(0))] * monthly,
        ]
        paging = pager(say, press.page, partial(ShowDayBoard, press.period), more=len(rows) > PAGE)
        scoring = small(say("day-scoring", needed=FEWEST)) if monthly else ""
        await reply.show(Screen(text, rows=[paging, buttons], footer=scoring))


class InDaysDeal(NamedTuple):
    daily: Daily
    sitting: AttemptInPlay

    def view(self, interaction: Interaction) -> View:
        return self.sitting.deal.view(SEAT)

    async def move(self, reply: Reply, do: Do, cards: str | None) -> None:
        await self.daily.advance(reply, self.sitting, Action(SEAT, do, cards))

    async def hint(self, reply: Reply) -> None:
        raise Refusal(attempts.DayReason.NO_HINT)


def _name(reply: Reply) -> str:
    return reply.interaction.user.display_name
