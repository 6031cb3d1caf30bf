"""``/help`` and ``/rules``."""

from bot.app import Paizhuo
from cogs.interactions.commands import choices, press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.base import TableCog
from cogs.table.screens import buttons
from cogs.ui.press import Press
from cogs.ui.screen import Button, Screen
from engine.games import every_mode


class ShowHelp(Press, key="help"):
    pass


class Help(TableCog):
    @slash()
    async def help(self, reply: Reply) -> None:
        await self.help_pressed(reply, ShowHelp())

    @press(ShowHelp)
    async def help_pressed(self, reply: Reply, _: ShowHelp) -> None:
        say = reply.say
        rules = [
            Button(say("button-rules-of", game=say(f"game-{game}")), presses.ShowRules(game))
            for game in every_mode()
        ]
        await reply.send(
            Screen(say("help"), rows=[[] if reply.in_dm else buttons.open_tables(say), rules])
        )

    @slash(game=choices(every_mode(), "game"))
    async def rules(self, reply: Reply, game: str) -> None:
        await self.rules_pressed(reply, presses.ShowRules(game))

    @press(presses.ShowRules)
    async def rules_pressed(self, reply: Reply, press: presses.ShowRules) -> None:
        guide = self.displays.screens(every_mode()[press.game]).guide(reply.reader.look)
        await reply.send(Screen(reply.say(f"rules-{press.game}"), guide))


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Help(bot))
