"""``/rules``."""

from bot.store.servers import guilds
from bot.tables.model import Table
from cogs import links
from cogs.interactions.commands import Cog, choices, press, slash
from cogs.interactions.reply import Reply
from cogs.table.screens import house_rules
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.screen import Screen, lines, small
from engine.game import AnyGame, HouseRules
from engine.games import every_mode


class RuleBook(Cog):
    _screens: ScreensByMode

    @slash(game=choices(every_mode(), "game"))
    async def rules(self, reply: Reply, game: str) -> None:
        await self.rules_pressed(reply, links.ShowRules(game))

    @press(links.ShowRules)
    async def rules_pressed(self, reply: Reply, press: links.ShowRules) -> None:
        say, game, screens = reply.say, every_mode()[press.game], self._screens[press.game]
        chosen, table = ({}, None) if press.traditional else await self._chosen(reply, press, game)
        rules = game.in_force(chosen, computers=bool(table and table.computers))
        text = say(f"rules-{press.game}", **screens.rule_facts(say, rules))
        whose = "house-of-table" if table else "house-of-server"
        footer = lines(
            small(say(whose, rules=house_rules.named(say, rules))) if rules else "",
            house_rules.suspended(say, table) if table else "",
        )
        await reply.send(Screen(text, screens.guide(reply.reader.look, rules), footer=footer))

    async def _chosen(
        self, reply: Reply, press: links.ShowRules, game: AnyGame
    ) -> tuple[HouseRules, Table | None]:
        """The rules of the table that is meant, or else those that a new one would start with."""
        open_tables, guild = self.bot.open_tables, reply.interaction.guild_id
        own = open_tables.of_user(reply.user)
        own = own if own and (reply.in_dm or own.place.channel == reply.channel) else None
        for table in (
            open_tables.get(press.table or 0),
            own,
            open_tables.in_channel(reply.channel),
        ):
            if table and table.game_name == game.name:
                return table.chosen_rules, table
        if guild is None:
            return {}, None
        return await self.bot.database.read(
            lambda tx: guilds.house_rules(tx, guild, game.name)
        ), None
