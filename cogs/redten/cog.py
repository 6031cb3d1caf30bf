"""``/redten``, and the presses of its panel."""

import asyncio

from discord import app_commands

from bot.app import Paizhuo
from bot.store.database import Tx
from bot.tables import seating
from bot.tables.model import Table, TableReason
from bot.tables.seating import Plan
from bot.texts import language_of
from cogs.interactions.commands import group, press, slash
from cogs.interactions.reply import Interaction, Reply
from cogs.redten import offers, presses
from cogs.redten.screens import RedTenScreens
from cogs.table.base import GameCog
from cogs.table.pages import Page
from cogs.ui.markup import label
from cogs.ui.reader import Reader
from cogs.ui.screen import MAX_OPTIONS
from engine.cards import codes
from engine.game import Level
from engine.redten.completion import complete
from engine.redten.deal import Do
from engine.redten.game import AHEAD
from engine.redten.passing import is_pass
from engine.refusal import Reason, Refusal


class HintReason(Reason):
    NOT_NOW = "no-hint"


class RedTen(GameCog):
    game, screens = "redten", RedTenScreens()
    redten = group(game)

    @slash(redten)
    async def open(
        self, reply: Reply, stake: int | None = None, deals: int | None = None, thread: bool = False
    ) -> None:
        await self.open_table(reply, Plan(self.game, stake, deals), thread=thread)

    @slash(redten)
    async def solo(self, reply: Reply) -> None:
        await self.play_solo(reply)

    @slash(redten)
    async def ready(self, reply: Reply) -> None:
        await self.typed_move(reply, Do.READY)

    @slash(redten)
    async def reveal(self, reply: Reply) -> None:
        await self.typed_move(reply, Do.REVEAL)

    @slash(redten)
    async def play(self, reply: Reply, cards: str) -> None:
        if is_pass(cards):
            await self.typed_move(reply, Do.PASS)
        else:
            await self.typed_move(reply, Do.PLAY, cards=_without_name(cards))

    @play.autocomplete("cards")
    async def legal_plays(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        user = interaction.user.id
        table = self.bot.host.of_user(user)
        if not (table and table.live and table.game_name == self.game and table.dealt_in(user)):
            return []
        if (
            interaction.guild_id
            and not table.place.solo
            and interaction.channel_id != table.place.channel
        ):
            return []
        say = Reader.of(self.bot.people.peek(user), language_of(interaction.locale.value)).say
        plays = complete(table.live.deal.view(table.seat_of(user)), _without_name(typed))
        return [
            app_commands.Choice(
                name=label(offers.completion(say, play)), value=" ".join(codes(play.cards))
            )
            for play in plays[:MAX_OPTIONS]
        ]

    @slash(redten)
    async def pass_(self, reply: Reply) -> None:
        await self.typed_move(reply, Do.PASS)

    @slash(redten)
    async def hint(self, reply: Reply) -> None:
        await self.hint_pressed(reply, presses.Hint(self.own(reply).id))

    @press(presses.Hint)
    async def hint_pressed(self, reply: Reply, press: presses.Hint) -> None:
        table = self.named(press.table)
        view = table.dealing().deal.view(table.seat_of(reply.user))
        if view.seat not in view.waiting:
            raise Refusal(HintReason.NOT_NOW)
        display = self.displays[table]
        display.turn_to(Page.MAIN, reply.user)
        action = await asyncio.to_thread(table.game.computer, view, Level.HARD)
        if display.table.live is not table.live and not view.asking:
            await display.show_panel(reply, reply.say(TableReason.STALE))
            return
        choice = "".join(codes(action.cards)) if isinstance(action.cards, tuple) else ""
        await display.show_panel(reply, reply.say("hint", action=table.game.tell(action)), choice)

    @press(presses.ChooseKind)
    async def kind_pressed(self, reply: Reply, press: presses.ChooseKind) -> None:
        table = self.named(press.table)
        table.seat_of(reply.user)
        await self.displays[table].show_panel(reply, choice=press.chosen)

    @press(presses.PassAhead)
    async def ahead_pressed(self, reply: Reply, press: presses.PassAhead) -> None:
        def pass_ahead(_: Tx, table: Table) -> Table:
            at, live = table.seat_of(reply.user), table.live
            if (
                not live
                or live.id != press.deal
                or press.trick not in (None, live.deal.view(at).trick)
            ):
                raise Refusal(TableReason.STALE)
            return seating.choose(seating.resume(table, at), reply.user, AHEAD, press.trick)

        await self.act(reply, self.named(press.table), pass_ahead)


def _without_name(cards: str) -> str:
    """Discord sends a choice's label, not its value, once it has been edited."""
    return cards.partition("·")[0]


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(RedTen(bot))
