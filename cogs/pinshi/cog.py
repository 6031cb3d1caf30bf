"""``/pinshi``, and the presses of its panel."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.store.chips import ledger
from bot.store.database.transactions import Tx
from bot.store.people import preferences
from bot.tables import dealing, seating, starting
from bot.tables.dealing import AskedMove
from bot.tables.model import Table, TableReason
from bot.tables.seating import TablePlan
from bot.texts import Say
from cogs.interactions.commands import Cog, choices, group, press, slash
from cogs.interactions.reply import Reply
from cogs.lessons.cog import Lessons
from cogs.lessons.presses import GoTo, LessonMove
from cogs.links import Learn
from cogs.members.check import MemberCheck
from cogs.pinshi import bid_screens, presses
from cogs.pinshi.results import share
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.opener import TableOpener
from cogs.table.presses import Move
from cogs.table.screens.menus import Page
from cogs.ui.form import amount_form
from cogs.ui.screen import Screen, lines, small
from engine.amounts import read_amount
from engine.game import CLASSIC, Action
from engine.games import modes_of
from engine.pinshi.bid import odds
from engine.pinshi.bid.round import Do as BidDo
from engine.pinshi.bid.view import Phase
from engine.pinshi.hands import Special
from engine.pinshi.mode import WILLING
from engine.pinshi.round import Do
from engine.refusal import Reason, Refusal

MODES = choices(modes_of("pinshi"))


class HintReason(Reason):
    BLIND = "no-pinshi-hint"
    NOTHING_TO_DECIDE = "no-bid-hint"


class PinShiCog(Cog):
    game = "pinshi"
    pinshi = group(game)
    _find: TableFinder
    _members: MemberCheck
    _actions: TableActions
    _opener: TableOpener
    _lessons: Lessons

    async def cog_load(self) -> None:
        await super().cog_load()
        # Left to the first bet in Chinese numerals, this would stall every table for 0.3 s.
        await asyncio.to_thread(read_amount, "一百", 0, 0)
        await asyncio.to_thread(odds.prepare)

    async def _type(
        self, reply: Reply, do: str, cards: str | None = None, amount: str | None = None
    ) -> None:
        if (step := await self._lessons.under_way(reply.user, self.game)) is not None:
            await self._lessons.move(reply, LessonMove(self.game, step, do, chosen=cards or amount))
            return
        table = self._find.own(reply)
        if cards and table.live and table.mode != CLASSIC:
            # A wrong three is refused beside the whole hand.
            turn = partial(_turn, user=reply.user, deal=table.live.id)
            with suppress(Refusal):
                await self.bot.open_tables.change(table.id, turn)
        await self._actions.move(reply, table, AskedMove(reply.user, do, cards, amount))

    @slash(pinshi)
    async def learn(self, reply: Reply) -> None:
        await self.router.follow(reply, Learn(self.game))

    @slash(pinshi, mode=MODES)
    async def open(
        self,
        reply: Reply,
        mode: str = CLASSIC,
        stake: int | None = None,
        deals: int | None = None,
        thread: bool = False,
    ) -> None:
        await self._opener.open(reply, TablePlan(self.game, stake, deals, mode), thread=thread)

    @slash(pinshi, mode=MODES)
    async def solo(self, reply: Reply, mode: str | None = None) -> None:
        await self._opener.solo(reply, self.game, mode)

    @slash(pinshi)
    async def bid(self, reply: Reply, amount: str) -> None:
        await self._type(reply, BidDo.BID, amount=amount)

    @slash(pinshi)
    async def hint(self, reply: Reply) -> None:
        if (step := await self._lessons.under_way(reply.user, "pinshi")) is not None:
            await self._lessons.go_to(reply, GoTo("pinshi", step))
        else:
            await self.hint_pressed(reply, presses.Hint(self._find.own(reply).id))

    @press(presses.Hint)
    async def hint_pressed(self, reply: Reply, press: presses.Hint) -> None:
        table = self._find.named(press.table)
        if table.mode == CLASSIC:
            raise Refusal(HintReason.BLIND)
        view = table.for_hint(reply.user)
        if view.phase == Phase.SHOWING or view.me not in view.waiting:
            raise Refusal(HintReason.NOTHING_TO_DECIDE)
        await self._actions.hint(reply, table, *bid_screens.hint(reply.say, view))

    @slash(pinshi)
    async def bet(self, reply: Reply, amount: str) -> None:
        await self._type(reply, Do.BET, amount=amount)

    @press(presses.TypeBet)
    async def amount_pressed(self, reply: Reply, press: presses.TypeBet) -> None:
        table = self._find.named(press.table)
        try:
            _check_classic(table)
            seat = table.seat_at_step(reply.user, press.deal, press.step)
            table.dealing().deal.apply(Action(seat, Do.BET, amount="min"))
        except Refusal as refusal:
            await self._actions.refuse(reply, table, refusal)
            return
        least, most = table.dealing().deal.view(seat).bet_range
        say, typed = reply.say, Move(table.id, press.deal, press.step, Do.BET, "typed")
        limits, examples = say("form-bet-range", least=least, most=most), say("form-bet-examples")
        await reply.ask(
            amount_form(
                typed, say("form-bet"), say("form-bet-amount"), limits, placeholder=examples
            )
        )

    @press(presses.BetAgain)
    async def again_pressed(self, reply: Reply, press: presses.BetAgain) -> None:
        """Deal, unless someone just has, and bet as before or as near below as is allowed."""

        def deal_and_bet(tx: Tx, table: Table) -> Table:
            table.seat_of(reply.user)
            _check_classic(table)
            if table.dealt == press.dealt and not table.live:
                table = starting.ask_for_next(tx, table, reply.user, reply.salt)
                if not table.dealt_in(reply.user):
                    return table
            if table.dealt != press.dealt + 1 or not table.live:
                raise Refusal(TableReason.STALE)
            view = table.live.deal.view(table.seat_of(reply.user))
            least, most = view.bet_range
            if not (view.betting and view.me in view.waiting and press.amount >= least):
                return table
            bet = AskedMove(reply.user, Do.BET, amount=min(press.amount, most))
            return dealing.move_in_person(tx, table, asked=bet)

        table = self._find.named(press.table)
        await self._members.before_deal(reply, table)
        await self._actions.change(reply, table, deal_and_bet)

    @slash(pinshi)
    async def show(self, reply: Reply, cards: str | None = None) -> None:
        await self._type(reply, Do.SHOW, cards=cards)

    @press(presses.Pick)
    async def pick_pressed(self, reply: Reply, press: presses.Pick) -> None:
        turn = partial(_turn, user=reply.user, deal=press.deal)
        await self._actions.change(reply, self._find.named(press.table), turn)

    @slash(pinshi)
    async def bank(self, reply: Reply, willing: bool) -> None:
        user, choice = reply.user, None if willing else 0
        if table := self.bot.open_tables.of_user(user):
            await self.bot.open_tables.change(table.id, partial(_will, user=user, willing=willing))
        else:
            await self.bot.database.write(lambda tx: preferences.choose(tx, user, WILLING, choice))
        await reply.send(Screen(_noted(reply.say, table, willing=willing)))

    @press(presses.WillBank)
    async def bank_pressed(self, reply: Reply, press: presses.WillBank) -> None:
        table = self._find.named(press.table)
        will = partial(_will, user=reply.user, willing=press.willing)
        noted = partial(_noted, reply.say, willing=press.willing)
        await self._actions.change(reply, table, will, noted, Page.MORE)

    @slash(pinshi)
    async def jackpot(self, reply: Reply) -> None:
        say, own = reply.say, self.bot.open_tables.of_user(reply.user)
        guild = own.place.guild if own and reply.in_dm else reply.guild
        pool = await self.bot.database.read(lambda tx: ledger.pool(tx, guild))
        prizes = (
            say(
                "jackpot-prize",
                special=say("pinshi-special", kind=special),
                hand=say("pinshi-special-hand", kind=special),
                share=share(special.basis_points),
                prize=special.prize(pool),
            )
            for special in Special
        )
        await reply.send(
            Screen(lines(say("jackpot", pool=pool), prizes, small(say("jackpot-terms"))))
        )


def _turn(_: Tx, table: Table, *, user: int, deal: int) -> Table:
    table.seat_at_step(user, deal, Phase.SHOWING)
    if table.mode == CLASSIC:
        raise Refusal(TableReason.STALE)
    return seating.choose(table, user, bid_screens.TURNED, deal)


def _solo(table: Table | None) -> bool:
    return table is not None and table.place.solo and table.game_name == PinShiCog.game


def _will(tx: Tx, table: Table, *, user: int, willing: bool) -> Table:
    """Store whether they will bank. A yes against computers holds only for that table."""
    choice = None if willing else 0
    if not (willing and _solo(table)):
        preferences.choose(tx, user, WILLING, choice)
    return seating.choose(table, user, WILLING, choice)


def _noted(say: Say, table: Table | None, *, willing: bool) -> str:
    if not willing:
        noted = say("wont-bank")
    else:
        noted = say("will-bank-solo" if _solo(table) else "will-bank")
    return lines(noted, say("bid-willing") if table and table.mode != CLASSIC else "")


def _check_classic(table: Table) -> None:
    """Refuse a classic round's button that is pressed after the host has changed the mode."""
    if table.mode != CLASSIC:
        raise Refusal(TableReason.STALE)
