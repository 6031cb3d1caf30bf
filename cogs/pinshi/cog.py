"""``/pinshi``, and the controls of its panel."""

import discord

from bot.app import Paizhuo
from bot.store import ledger
from bot.store.database import Tx
from bot.tables.model import Table
from cogs.interactions.commands import Cog, group, press, slash
from cogs.interactions.reply import Reply
from cogs.pinshi.screens import PinShiFace
from cogs.table import controls
from cogs.table.opening import open_table
from cogs.table.stage import check_step
from cogs.ui.screen import Screen, lines, small
from engine.game import Action
from engine.pinshi.hands import Special
from engine.pinshi.round import Do
from engine.refusal import Refusal

GAME = "pinshi"


class PinShi(Cog):
    pinshi = group(GAME)

    async def cog_load(self) -> None:
        await super().cog_load()
        await self.stage.add_game(GAME, PinShiFace())

    @slash(pinshi)
    async def open(self, reply: Reply) -> None:
        await open_table(self.stage, reply, GAME)

    @slash(pinshi)
    async def bet(self, reply: Reply, amount: str) -> None:
        await self.stage.typed_move(reply, GAME, Do.BET, amount=amount)

    @press("amount")
    async def amount_pressed(self, reply: Reply, table: str, deal: str, step: str) -> None:
        named = self.stage.named(table)

        def may_bet(table: Table) -> Table:
            seat = check_step(table, reply.user, deal, step)
            table.dealing().deal.apply(Action(seat, Do.BET, amount="min"))
            return table

        try:
            may_bet(named)
        except Refusal:
            # Answered like any other press that came too late.
            await self.stage.act(reply, named, lambda _, table: may_bet(table))
            return
        least, most = named.dealing().deal.view(named.seat_of(reply.user)).bet_range
        say = reply.say
        form = discord.ui.Modal(
            title=say("form-bet"), custom_id=controls.step_id("move", named, Do.BET, "typed")
        )
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="amount", placeholder=say("form-bet-examples"), max_length=40
        )
        limits = say("form-bet-range", least=least, most=most)
        form.add_item(
            discord.ui.Label(text=say("form-bet-amount"), description=limits, component=field)
        )
        await reply.ask(form)

    @slash(pinshi)
    async def show(self, reply: Reply, cards: str | None = None) -> None:
        await self.stage.typed_move(reply, GAME, Do.SHOW, cards=cards)

    @slash(pinshi)
    async def bank(self, reply: Reply, willing: bool) -> None:
        await self._bank(reply, self.stage.own(reply, GAME), willing=willing)

    @press("bank")
    async def bank_pressed(self, reply: Reply, table: str, willing: str) -> None:
        await self._bank(reply, self.stage.named(table), willing=willing == "1")

    async def _bank(self, reply: Reply, table: Table, *, willing: bool) -> None:
        def choose(_: Tx, table: Table) -> Table:
            return table.with_seat(table.seat_of(reply.user), willing=willing)

        note = reply.say("will-bank" if willing else "wont-bank")
        await self.stage.act(reply, table, choose, lambda _: note)

    @slash(pinshi)
    async def jackpot(self, reply: Reply) -> None:
        say, own = reply.say, self.bot.host.of_user(reply.user)
        guild = own.place.guild if own and reply.in_dm else reply.guild
        pool = await self.bot.database.read(lambda tx: ledger.pool(tx, guild))
        prizes = (
            say(
                "jackpot-prize",
                special=say("pinshi-special", kind=special),
                hand=say("pinshi-special-hand", kind=special),
                share=f"{special.basis_points / 100:g}%",
                prize=special.prize(pool),
            )
            for special in Special
        )
        await reply.send(
            Screen(lines(say("jackpot", pool=pool), prizes, small(say("jackpot-terms"))))
        )


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(PinShi(bot))
