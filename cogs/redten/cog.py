"""``/redten``, and the controls of its panel."""

import asyncio

from discord import app_commands

from bot.app import Paizhuo
from bot.store.database import Tx
from bot.tables import dealing
from bot.tables.model import Table, TableReason
from bot.texts import Say, language_of
from cogs.interactions.commands import Cog, group, press, slash
from cogs.interactions.reply import Interaction, Reply
from cogs.redten.screens import RedTenFace, label
from cogs.table.advice import CommandReason
from cogs.table.opening import open_table
from cogs.ui.screen import MAX_OPTIONS
from engine.cards import codes
from engine.game import Level
from engine.redten.completion import complete
from engine.redten.deal import Do
from engine.refusal import Refusal

GAME = "redten"


class RedTen(Cog):
    redten = group(GAME)

    async def cog_load(self) -> None:
        await super().cog_load()
        await self.stage.add_game(GAME, RedTenFace())

    @slash(redten)
    async def open(self, reply: Reply) -> None:
        await open_table(self.stage, reply, GAME)

    @slash(redten)
    async def ready(self, reply: Reply) -> None:
        await self.stage.typed_move(reply, GAME, Do.READY)

    @slash(redten)
    async def reveal(self, reply: Reply) -> None:
        await self.stage.typed_move(reply, GAME, Do.REVEAL)

    @slash(redten)
    async def play(self, reply: Reply, cards: str) -> None:
        await self.stage.typed_move(reply, GAME, Do.PLAY, cards=_without_name(cards))

    @play.autocomplete("cards")
    async def legal_plays(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        user = interaction.user.id
        table = self.bot.host.of_user(user)
        if table is None or table.live is None or table.game_name != GAME:
            return []
        if interaction.guild_id and interaction.channel_id != table.place.channel:
            return []
        say = Say(self.bot.people.peek(user).language or language_of(interaction.locale.value))
        plays = complete(table.live.deal.view(table.seat_of(user)), _without_name(typed))
        return [
            app_commands.Choice(name=label(say, play), value=" ".join(codes(play.cards)))
            for play in plays[:MAX_OPTIONS]
        ]

    @slash(redten)
    async def pass_(self, reply: Reply) -> None:
        await self.stage.typed_move(reply, GAME, Do.PASS)

    @slash(redten)
    async def hint(self, reply: Reply) -> None:
        await self._hint(reply, self.stage.own(reply, GAME))

    @press("hint")
    async def hint_pressed(self, reply: Reply, table: str) -> None:
        await self._hint(reply, self.stage.named(table))

    async def _hint(self, reply: Reply, table: Table) -> None:
        view = table.dealing().deal.view(table.seat_of(reply.user))
        if view.seat not in view.waiting:
            raise Refusal(CommandReason.NO_HINT)
        scene = self.stage.scene(table)
        with scene.answering(reply):
            action = await asyncio.to_thread(table.game.computer, view, Level.HARD)
            if scene.table.live is not table.live and not view.asking:
                await scene.show_panel(reply, reply.say(TableReason.STALE))
                return
            choice = "".join(codes(action.cards)) if isinstance(action.cards, tuple) else ""
            await scene.show_panel(reply, reply.say("hint", action=action.term), choice)

    @press("kind")
    async def kind_pressed(self, reply: Reply, table: str) -> None:
        named = self.stage.named(table)
        named.seat_of(reply.user)
        scene = self.stage.scene(named)
        with scene.answering(reply):
            await scene.show_panel(reply, choice=reply.values[0])

    @press("ahead")
    async def ahead_pressed(self, reply: Reply, table: str, deal: str, trick: str) -> None:
        """With no ``trick``, it takes the pass back."""

        def pass_ahead(_: Tx, table: Table) -> Table:
            if table.live is None or table.live.id != int(deal):
                raise Refusal(TableReason.STALE)
            return dealing.pass_ahead(table, reply.user, int(trick) if trick else None)

        await self.stage.act(reply, self.stage.named(table), pass_ahead)


def _without_name(cards: str) -> str:
    """Discord sends a choice's label, not its value, once it has been edited."""
    return cards.partition("·")[0]


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(RedTen(bot))
