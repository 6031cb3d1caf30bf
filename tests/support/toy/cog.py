from bot.tables import seating
from cogs.interactions.commands import group, press, slash
from cogs.table.base import GameCog
from cogs.table.screens import buttons
from cogs.table.screens.interface import GameScreens
from cogs.ui.press import Id, Press
from cogs.ui.screen import Button, Screen
from engine.cards import symbols
from tests.support.toy.rules import Do


class AlwaysStay(Press, key="always"):
    table: Id


class Screens(GameScreens):
    def table(self, reader, table, note):
        return Screen(note)

    def panel(self, reader, table, note, choice):
        moves = [buttons.move(reader.say(f"button-{do}"), table, do) for do in Do]
        text = reader.say("your-hand", cards=symbols(table.deal.view.hand))
        return Screen(text, rows=[moves if table.my_move else []])

    def hand(self, view):
        return view.hand

    def more(self, say, table):
        return [[Button(say("button-always"), AlwaysStay(table.id))]]

    def result(self, result):
        return Screen(result.note)

    def own_result(self, result, seat):
        return Screen(result.reader.say("highcard-standing", card=symbols(result.deal.dealt[seat])))


class HighCard(GameCog):
    game, screens = "highcard", Screens()
    highcard = group(game)

    @slash(highcard)
    async def open(self, reply):
        await self.open_table(reply, seating.Plan(self.game))

    @slash(highcard)
    async def stay(self, reply):
        await self.typed_move(reply, Do.STAY)

    @press(AlwaysStay)
    async def always_pressed(self, reply, press):
        def choose(_, table):
            return seating.choose(table, reply.user, "always", 1)

        await self.act(reply, self.named(press.table), choose)


async def setup(bot):
    await bot.add_cog(HighCard(bot))
