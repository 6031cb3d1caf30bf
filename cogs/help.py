"""``/help`` and ``/rules``."""

from discord import ButtonStyle

from cogs.interactions.commands import Cog, choices, press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.screens import buttons
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.press import Press
from cogs.ui.screen import Button, Screen
from engine.games import GAMES, every_mode


class ShowHelp(Press, key="help"):
    pass


class Help(Cog):
    _screens: ScreensByMode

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
        lessons = [
            buttons.learn_game(say, game)._replace(style=ButtonStyle.primary)
            for game in GAMES
            if self._screens[game].has_lessons
        ]
        tables = [] if reply.in_dm else buttons.open_tables(say)
        await reply.send(Screen(say("help"), rows=[lessons, tables, rules]))

    @slash(game=choices(every_mode(), "game"))
    async def rules(self, reply: Reply, game: str) -> None:
        await self.rules_pressed(reply, presses.ShowRules(game))

    @press(presses.ShowRules)
    async def rules_pressed(self, reply: Reply, press: presses.ShowRules) -> None:
        guide = self._screens[press.game].guide(reply.reader.look)
        await reply.send(Screen(reply.say(f"rules-{press.game}"), guide))
