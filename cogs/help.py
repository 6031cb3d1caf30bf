"""``/help`` and ``/rules``."""

from bot.app import Paizhuo
from cogs.interactions.commands import GAME_CHOICES, Cog, press, slash
from cogs.interactions.reply import Reply
from cogs.table import controls
from cogs.ui.screen import Button, Screen, press_id
from engine.games import GAMES


class Help(Cog):
    @slash()
    async def help(self, reply: Reply) -> None:
        await self.help_pressed(reply)

    @press("help")
    async def help_pressed(self, reply: Reply) -> None:
        say = reply.say
        rules = [
            Button(say("button-rules-of", game=say(f"game-{game}")), press_id("rules", game))
            for game in GAMES
        ]
        await reply.send(
            Screen(say("help"), rows=[[] if reply.in_dm else controls.open_tables(say), rules])
        )

    @slash(game=GAME_CHOICES)
    async def rules(self, reply: Reply, game: str) -> None:
        await self.rules_pressed(reply, game)

    @press("rules")
    async def rules_pressed(self, reply: Reply, game: str) -> None:
        await reply.send(
            Screen(reply.say(f"rules-{game}"), self.stage.faces[game].guide(reply.look))
        )


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Help(bot))
