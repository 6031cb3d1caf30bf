"""Playing a deal: starting it, the hand, moves and autoplay."""

from bot.store.database.transactions import Tx
from bot.tables import seating, starting
from bot.tables.dealing import AskedMove
from bot.tables.model import Table, TableReason
from bot.tables.seat import Presence
from cogs.interactions.commands import press, slash
from cogs.interactions.reply import Reply
from cogs.table import presses
from cogs.table.commands.base import TableCommands, table_group
from engine.refusal import Refusal


class PlayingCommands(TableCommands):
    @slash(table_group)
    async def start(self, reply: Reply) -> None:
        table = self._find.own(reply)
        if table.reservation and not table.live:
            await self.router.follow(reply, presses.Join(table.id))
            return
        await self._members.before_deal(reply, table)
        await self._actions.deal(
            reply, table, lambda tx, it: starting.start(tx, it, reply.user, reply.salt)
        )

    @press(presses.Start)
    async def start_pressed(self, reply: Reply, press: presses.Start) -> None:
        table = self._find.named(press.table)
        if table.reservation and press.dealt == table.dealt:
            await self.router.follow(reply, presses.Join(table.id))
        else:
            await self._ask_for_next(reply, table, press.dealt, fill=False)

    @press(presses.StartWithComputers)
    async def fill_pressed(self, reply: Reply, press: presses.StartWithComputers) -> None:
        await self._ask_for_next(reply, self._find.named(press.table), press.dealt, fill=True)

    async def _ask_for_next(self, reply: Reply, table: Table, dealt: int, *, fill: bool) -> None:
        def ask(tx: Tx, table: Table) -> Table:
            table.person(reply.user)
            if dealt != table.dealt:
                raise Refusal(TableReason.STALE)
            return starting.ask_for_next(tx, table, reply.user, reply.salt, fill=fill)

        await self._members.before_deal(reply, table)
        await self._actions.deal(reply, table, ask)

    @slash(table_group)
    async def hand(self, reply: Reply) -> None:
        await self.hand_pressed(reply, presses.MyHand(self._find.own(reply).id))

    @press(presses.MyHand)
    async def hand_pressed(self, reply: Reply, press: presses.MyHand) -> None:
        table = self._find.named(press.table)
        seat = table.person(reply.user)
        # Asking for their cards is how someone who missed their turns comes back.
        if table.dealt_in(reply.user) and seat.presence == Presence.AWAY and seat.missed:
            await self.bot.open_tables.change(
                table.id, lambda _, it: seating.resume(it, it.seat_of(reply.user))
            )
        await self._actions.show(reply, table)

    @slash(table_group)
    async def autoplay(self, reply: Reply) -> None:
        def toggle(_: Tx, table: Table) -> Table:
            at = table.seat_of(reply.user)
            return (seating.autoplay if table.seats[at].attended else seating.resume)(table, at)

        await self._actions.change(reply, self._find.own(reply), toggle)

    @press(presses.Autoplay)
    async def autoplay_pressed(self, reply: Reply, press: presses.Autoplay) -> None:
        await self._change(reply, press, lambda _, it: seating.autoplay(it, it.seat_of(reply.user)))

    @press(presses.TipsOff)
    async def tips_pressed(self, reply: Reply, press: presses.TipsOff) -> None:
        await self.bot.people.change(reply.user, tips_met=None)
        await self._change(reply, press, lambda tx, it: seating.update(tx, it, reply.user, None))

    @press(presses.Move)
    async def move_pressed(self, reply: Reply, press: presses.Move) -> None:
        text = press.chosen if press.chosen is not None else press.what or None
        asked = AskedMove(reply.user, press.do, text, text, (press.deal, press.step))
        await self._actions.move(reply, self._find.named(press.table), asked)
