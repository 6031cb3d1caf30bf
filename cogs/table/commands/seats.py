"""Coming and going: opening a table, joining it, sitting out and leaving."""

from bot.store.database.transactions import Tx
from bot.tables import mustering, reserved, seating
from bot.tables.model import Table, TableReason
from bot.tables.seat import Presence
from bot.tables.seating import TablePlan
from cogs import links
from cogs.interactions.commands import press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.commands.base import TableCommands, table_group
from cogs.table.screens.menus import Page
from cogs.ui.screen import Screen
from engine.games import every_mode
from engine.refusal import Refusal


class SeatCommands(TableCommands):
    @press(presses.Open)
    async def open_pressed(self, reply: Reply, press: presses.Open) -> None:
        await self._opener.open(reply, _plan(press))

    @press(presses.Solo)
    async def solo_pressed(self, reply: Reply, press: presses.Solo) -> None:
        game = every_mode()[press.game]
        await self._opener.solo(reply, game.name, game.mode, press.level)

    @press(presses.GiveUp)
    async def give_up_pressed(self, reply: Reply, press: presses.GiveUp) -> None:
        if press.then:
            reply.gives_up = press.table
            await self.router.follow(reply, self.router.read(press.then.replace("/", ":")))
        else:
            self._find.named(press.table).person(reply.user)
            await reply.show(Screen(reply.say("you-stay")))

    @press(presses.OpenInThread)
    async def thread_pressed(self, reply: Reply, press: presses.OpenInThread) -> None:
        await self._opener.open(reply, _plan(press), thread=True)

    @slash(table_group)
    async def join(self, reply: Reply) -> None:
        here, way = self.bot.open_tables.in_channel(reply.channel), self._directions(reply)
        if way and way.your_move and not (here and here.reservation):
            await reply.send(way)  # Their tournament table comes before any in this channel.
        elif reply.in_dm or here:
            await self.join_pressed(reply, presses.Join(self._find.here(reply).id))
        else:
            await self.router.follow(reply, links.ListTables())

    @slash(table_group)
    async def list_(self, reply: Reply) -> None:
        await self.router.follow(reply, links.ListTables(0))

    @slash(table_group)
    async def call(self, reply: Reply) -> None:
        await self.router.follow(reply, presses.CallPlayers(self._find.own(reply).id))

    @press(presses.Join)
    async def join_pressed(self, reply: Reply, press: presses.Join) -> None:
        table = self._find.named(press.table)
        member, language = reply.member(table.place.guild), reply.locale
        if not table.dealt_in(reply.user):
            await self._members.require(reply, table.place.guild)
        _check_unchanged(table, press, reply.user)
        if self.bot.open_tables.of_user(reply.user) and reply.user not in table.users:
            await self._opener.move_to(reply, lambda tx: seating.admit(tx, table, member), press)

        def join(tx: Tx, table: Table) -> Table:
            _check_unchanged(table, press, reply.user)
            if table.reservation:
                return reserved.turn_up(tx, table, member, language, reply.salt)
            mode = press.mode if press.game in (None, table.game_name) else None
            table = seating.join(tx, table, member, language, press.stake or 0, mode)
            return mustering.came(tx, table, reply.user, reply.salt)

        await self._actions.change(reply, table, join)

    @press(presses.Decline)
    async def decline_pressed(self, reply: Reply, press: presses.Decline) -> None:
        await self._change(reply, press, lambda _, it: seating.decline(it, reply.user))

    @slash(table_group)
    async def away(self, reply: Reply) -> None:
        table = self._find.own(reply)
        if table.person(reply.user).presence == Presence.AWAY:
            await self.join_pressed(reply, presses.Join(table.id))
        else:
            await self.away_pressed(reply, presses.SitOut(table.id))

    @press(presses.SitOut)
    async def away_pressed(self, reply: Reply, press: presses.SitOut) -> None:
        await self._change(reply, press, lambda _, it: seating.sit_out(it, reply.user))

    @slash(table_group)
    async def leave(self, reply: Reply) -> None:
        # From anywhere: its channel may be one that they can no longer see.
        table = self.bot.open_tables.of_user(reply.user) or self._find.own(reply)
        await self.leave_pressed(reply, presses.Leave(table.id, sure=True))

    @press(presses.Leave)
    async def leave_pressed(self, reply: Reply, press: presses.Leave) -> None:
        table = self._find.named(press.table)
        if table.dealt_in(reply.user) and not press.sure:
            await self._turn_to(Page.LEAVE, reply, table)
        else:
            await self._change(reply, press, lambda tx, it: seating.leave(tx, it, reply.user))


def _check_unchanged(table: Table, press: presses.Join, user: int) -> None:
    """A newcomer's press accepts the game that it was shown with, and no other."""
    changed = press.game and (press.game, press.mode) != (table.game_name, table.variant)
    if changed and user not in table.users and table.find(user) is None:
        raise Refusal(TableReason.GAME_CHANGED, table=table.id)


def _plan(press: presses.Open) -> TablePlan:
    game = every_mode()[press.game]
    return TablePlan(game.name, press.stake, press.deals, game.mode)
