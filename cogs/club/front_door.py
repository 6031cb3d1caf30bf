"""``/help``, the presses of the club's front, and the bot's hello to a new server."""

from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle, app_commands

from bot.store.database.transactions import Unavailable
from bot.store.servers import guilds
from bot.texts import Say, language_of
from bot.transport.failures import Failure
from cogs import links
from cogs.club import front, one_off, own_page, presses
from cogs.club.steward import Steward
from cogs.delivery.outbox import Outbox, Urgency
from cogs.finding.cog import Finding
from cogs.interactions.commands import Cog, press, run, slash
from cogs.interactions.reply import Reply
from cogs.table.presses import Solo
from cogs.table.screens import buttons
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.screen import Button, Screen, lines
from engine.games import GAMES, every_mode


class FrontDoor(Cog):
    _screens: ScreensByMode
    _finding: Finding
    _steward: Steward
    _outbox: Outbox

    @slash()
    async def help(self, reply: Reply) -> None:
        if reply.in_dm:
            await reply.send(front.in_dm(reply.say))
            return
        day = await self.bot.database.browse(partial(front.today, guild=reply.guild))
        await reply.send(front.screen(reply.say, day, await self._finding.seen_by(reply)))
        self._steward.doubt(reply.guild)

    @press(presses.ChooseSolo)
    async def solo_pressed(self, reply: Reply, _: presses.ChooseSolo) -> None:
        say = reply.say
        games = [Button(say(f"game-{it}"), Solo(it), ButtonStyle.primary) for it in every_mode()]
        await reply.send(Screen(say("play-solo"), rows=[games]))

    @press(presses.ChooseLesson)
    async def learn_pressed(self, reply: Reply, _: presses.ChooseLesson) -> None:
        say = reply.say
        lessons = [
            buttons.learn_game(say, game)._replace(style=ButtonStyle.primary)
            for game in GAMES
            if self._screens[game].has_lessons
        ]
        rules = [
            Button(say("button-rules-of", game=say(f"game-{game}")), links.ShowRules(game))
            for game in every_mode()
        ]
        await reply.send(Screen(say("club-learn"), rows=[lessons, rules]))

    @press(presses.OwnPage)
    async def page_pressed(self, reply: Reply, _: presses.OwnPage) -> None:
        page = partial(own_page.screen, reader=reply.reader, member=reply.member())
        await reply.send(await self.bot.database.browse(page))

    @press(presses.RunCommand)
    async def command_chosen(self, reply: Reply, press: presses.RunCommand) -> None:
        for command in self.bot.tree.walk_commands():
            if isinstance(command, app_commands.Command) and command.qualified_name == press.chosen:
                await run(command, reply)

    @Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        channel = server.system_channel
        granted = channel and channel.permissions_for(server.me)
        if not (channel and granted and granted.view_channel and granted.send_messages):
            return
        say = Say(language_of(server.preferred_locale.value))
        set_up = Button(say("button-set-up-club"), links.SetUpClub(), ButtonStyle.primary)
        solo = Button(say("button-solo"), presses.ChooseSolo())
        hello = Screen(lines(say("club"), say("hello")), rows=[[set_up, solo]])
        with suppress(Unavailable, Failure):
            if await self.bot.database.write(partial(guilds.take_greeting, guild=server.id)):
                await self._outbox.counted.turn(Urgency.TIDYING)
                await one_off.post(self._outbox, channel.id, hello, silent=True)
