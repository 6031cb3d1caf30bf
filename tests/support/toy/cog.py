from bot.tables import seating
from bot.tables.dealing import AskedMove
from cogs.interactions.commands import Cog, group, press, slash
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.opener import TableOpener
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

    def more(self, say, table):
        return [[Button(say("button-always"), AlwaysStay(table.id))]]

    def result(self, result):
        return Screen(result.note)

    def own_result(self, result, seat):
        return Screen(result.reader.say("highcard-standing", card=symbols(result.deal.dealt[seat])))


class HighCard(Cog):
    game = "highcard"
    highcard = group(game)
    find: TableFinder
    actions: TableActions
    opener: TableOpener

    @slash(highcard)
    async def open(self, reply):
        await self.opener.open(reply, seating.TablePlan(self.game))

    @slash(highcard)
    async def stay(self, reply):
        await self.actions.move(reply, self.find.own(reply), AskedMove(reply.user, Do.STAY))

    @press(AlwaysStay)
    async def always_pressed(self, reply, press):
        def choose(_, table):
            return seating.choose(table, reply.user, "always", 1)

        await self.actions.change(reply, self.find.named(press.table), choose)
