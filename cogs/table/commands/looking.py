"""Looking at a table: its score, its seal, its menus and its message."""

from bot.tables.view import view_of
from cogs.interactions.commands import press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.commands.base import TableCommands, table_group
from cogs.table.screens import menus, scores, shuffle_proof
from cogs.table.screens.menus import Page


class LookingCommands(TableCommands):
    @slash(table_group)
    async def score(self, reply: Reply) -> None:
        own = self.bot.open_tables.of_user(reply.user)
        table = self.bot.open_tables.in_channel(reply.channel) or own or self._find.here(reply)
        await self.score_pressed(reply, presses.ShowScore(table.id))

    @press(presses.ShowScore)
    async def score_pressed(self, reply: Reply, press: presses.ShowScore) -> None:
        await reply.send(scores.score(reply.reader, view_of(self._find.named(press.table), None)))

    @press(presses.More)
    async def more_pressed(self, reply: Reply, press: presses.More) -> None:
        table = self._find.named(press.table)
        if reply.user in table.users:
            await self._turn_to(Page.MORE, reply, table)
        else:
            admin, way = reply.is_admin(table.place.guild), self._directions(reply)
            await reply.send(menus.for_onlooker(reply.say, view_of(table, None), way, admin=admin))

    @press(presses.ShowSeal)
    async def seal_pressed(self, reply: Reply, press: presses.ShowSeal) -> None:
        table = view_of(self._find.named(press.table), None)
        await reply.send(shuffle_proof.whole(reply.reader, table))

    @press(presses.Other)
    async def other_pressed(self, reply: Reply, press: presses.Other) -> None:
        await self.router.follow(reply, self.router.read(press.chosen))

    @slash(table_group)
    async def repost(self, reply: Reply) -> None:
        await self.repost_pressed(reply, presses.Repost(self._find.here(reply).id))

    @press(presses.Repost)
    async def repost_pressed(self, reply: Reply, press: presses.Repost) -> None:
        await self._members.require(reply, (table := self._find.named(press.table)).place.guild)
        if not await self._messages.of(table).announce(reply):
            await reply.tell("done")
