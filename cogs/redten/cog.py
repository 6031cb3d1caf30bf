"""``/redten``, and the presses of its panel."""

import asyncio

from discord import app_commands

from bot.app import Paizhuo
from bot.daily.attempts import DayReason
from bot.store.database import Tx
from bot.tables import seating
from bot.tables.model import Table, TableReason
from bot.tables.seating import Plan
from bot.texts import language_of
from cogs.interactions.commands import group, press, slash
from cogs.interactions.reply import Interaction, Reply
from cogs.redten import offers, presses
from cogs.redten.daily.cog import Daily
from cogs.redten.daily.presses import Board
from cogs.redten.screens import RedTenScreens
from cogs.table.base import GameCog
from cogs.table.presses import PlayDay
from cogs.table.screens.menus import Page
from cogs.ui.markup import label
from cogs.ui.reader import Reader
from cogs.ui.screen import MAX_OPTIONS
from engine.cards import codes
from engine.game import Action, Level
from engine.redten.completion import complete
from engine.redten.deal import Do
from engine.redten.duplicate import SEAT
from engine.redten.game import AHEAD
from engine.redten.passing import is_pass
from engine.redten.view import View
from engine.refusal import Reason, Refusal


class HintReason(Reason):
    NOT_NOW = "no-hint"


class RedTen(GameCog):
    game, screens = "redten", RedTenScreens()
    redten = group(game)

    def __init__(self, bot: Paizhuo, day: Daily) -> None:
        super().__init__(bot)
        self._day = day

    async def typed_move(self, reply: Reply, do: str, **detail: str | None) -> None:
        if sitting := await self._day.under_way(reply.user, reply.interaction.guild_id):
            await self._day.advance(reply, sitting, Action(SEAT, do, **detail))
        else:
            await super().typed_move(reply, do, **detail)

    @slash(redten)
    async def open(
        self, reply: Reply, stake: int | None = None, deals: int | None = None, thread: bool = False
    ) -> None:
        await self.open_table(reply, Plan(self.game, stake, deals), thread=thread)

    @slash(redten)
    async def solo(self, reply: Reply) -> None:
        await self.play_solo(reply)

    @slash(redten)
    async def daily(self, reply: Reply, board: bool = False) -> None:
        await (self._day.board(reply, Board("day")) if board else self._day.play(reply, PlayDay()))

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
        view, person = await self._typist(interaction), self.bot.people.peek(interaction.user.id)
        say = Reader.of(person, language_of(interaction.locale.value)).say
        plays = complete(view, _without_name(typed)) if view else ()
        return [
            app_commands.Choice(
                name=label(offers.completion(say, play)), value=" ".join(codes(play.cards))
            )
            for play in plays[:MAX_OPTIONS]
        ]

    async def _typist(self, interaction: Interaction) -> View | None:
        """The view of the deal that a typed move would go to."""
        user, guild = interaction.user.id, interaction.guild_id
        if sitting := await self._day.under_way(user, guild):
            return sitting.deal.view(SEAT)
        table = self.bot.host.of_user(user)
        if not (table and table.live and table.game_name == self.game and table.dealt_in(user)):
            return None
        elsewhere = guild and not table.place.solo and interaction.channel_id != table.place.channel
        return None if elsewhere else table.live.deal.view(table.seat_of(user))

    @slash(redten)
    async def pass_(self, reply: Reply) -> None:
        await self.typed_move(reply, Do.PASS)

    @slash(redten)
    async def hint(self, reply: Reply) -> None:
        if await self._day.under_way(reply.user, reply.interaction.guild_id):
            raise Refusal(DayReason.NO_HINT)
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
    await bot.add_cog(day := Daily(bot))
    await bot.add_cog(RedTen(bot, day))
