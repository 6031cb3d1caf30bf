"""``/table`` and the presses that every game shares."""

from collections.abc import Callable

from bot.app import Paizhuo
from bot.store.database import Tx
from bot.tables import dealing, seating
from bot.tables.model import Closure, Presence, Table, TableReason
from bot.tables.view import view_of
from cogs.interactions.commands import choices, group, press, slash
from cogs.interactions.reply import Reply
from cogs.table import pages, presses, seal
from cogs.table.base import TableCog
from cogs.table.pages import Page
from engine.game import Action, Level
from engine.refusal import Refusal


class Tables(TableCog):
    table = group("table")

    @press(presses.Open)
    async def open_pressed(self, reply: Reply, press: presses.Open) -> None:
        await self.open_table(reply, press.game)

    @slash(table)
    async def join(self, reply: Reply) -> None:
        await self.join_pressed(reply, presses.Join(self.here(reply).id))

    @press(presses.Join)
    async def join_pressed(self, reply: Reply, press: presses.Join) -> None:
        table = self.named(press.table)
        member, language = reply.member(table.place.guild), reply.locale
        await self.act(reply, table, lambda tx, table: seating.join(tx, table, member, language))

    @slash(table)
    async def leave(self, reply: Reply) -> None:
        # From anywhere: its channel may be one that they can no longer see.
        table = self.bot.host.of_user(reply.user) or self.own(reply)
        await self.leave_pressed(reply, presses.Leave(table.id, sure=True))

    @press(presses.Leave)
    async def leave_pressed(self, reply: Reply, press: presses.Leave) -> None:
        table = self.named(press.table)
        if table.live and not press.sure:
            await self._turn_to(Page.LEAVE, reply, table)
        else:
            await self.act(reply, table, lambda _, it: seating.leave(it, reply.user))

    @slash(table, level=choices(Level))
    async def computer(self, reply: Reply, level: str = Level.HARD.value) -> None:
        await self._arrange(
            reply, self.own(reply), lambda table: seating.add_computer(table, Level(level))
        )

    @press(presses.AddComputer)
    async def computer_pressed(self, reply: Reply, press: presses.AddComputer) -> None:
        def add(table: Table) -> Table:
            if len(table.seats) != press.seats:
                raise Refusal(TableReason.STALE)
            return seating.add_computer(table, press.chosen)

        await self._arrange(reply, self.named(press.table), add)

    @press(presses.RemoveComputers)
    async def dismiss_pressed(self, reply: Reply, press: presses.RemoveComputers) -> None:
        await self._arrange(reply, self.named(press.table), seating.remove_computers)

    @slash(table)
    async def close(self, reply: Reply) -> None:
        await self.close_pressed(reply, presses.Close(self.own(reply).id, sure=True))

    @press(presses.Close)
    async def close_pressed(self, reply: Reply, press: presses.Close) -> None:
        table = self.named(press.table)
        if press.sure:
            await self._arrange(
                reply, table, lambda it: seating.close(it, Closure.ASKED), Page.MAIN
            )
        else:
            await self._turn_to(Page.CLOSE, reply, table)

    @press(presses.More)
    async def more_pressed(self, reply: Reply, press: presses.More) -> None:
        table = self.named(press.table)
        if reply.user in table.users:
            await self._turn_to(Page.MORE, reply, table)
        else:
            await reply.send(pages.for_onlooker(reply.say, view_of(table, None)))

    @press(presses.ShowSeal)
    async def seal_pressed(self, reply: Reply, press: presses.ShowSeal) -> None:
        await reply.send(seal.whole(reply.reader, view_of(self.named(press.table), None)))

    async def _turn_to(self, page: Page, reply: Reply, table: Table) -> None:
        table.seat_of(reply.user)
        self.displays[table].turn_to(page, reply.user)
        await self.displays[table].show_panel(reply)

    async def _arrange(
        self, reply: Reply, table: Table, change: Callable[[Table], Table], page: Page = Page.MORE
    ) -> None:
        """A change that anyone seated may make."""

        def as_seated(tx: Tx, table: Table) -> Table:
            table.seat_of(reply.user)
            return change(seating.refresh(tx, table))

        await self.act(
            reply,
            table,
            as_seated,
            lambda it: reply.say("closing") if it.live and it.closing else "",
            page,
        )

    @slash(table)
    async def start(self, reply: Reply) -> None:
        await self._start(reply, self.own(reply), None, fill=False)

    @press(presses.Start)
    async def start_pressed(self, reply: Reply, press: presses.Start) -> None:
        await self._start(reply, self.named(press.table), press.dealt, fill=False)

    @press(presses.StartWithComputers)
    async def fill_pressed(self, reply: Reply, press: presses.StartWithComputers) -> None:
        await self._start(reply, self.named(press.table), press.dealt, fill=True)

    async def _start(self, reply: Reply, table: Table, dealt: int | None, *, fill: bool) -> None:
        def start(tx: Tx, table: Table) -> Table:
            table.seat_of(reply.user)
            if dealt not in (None, table.dealt):
                raise Refusal(TableReason.STALE)
            return dealing.start(tx, table, reply.user, str(reply.interaction.id), fill=fill)

        await self.act(reply, table, start)

    @slash(table)
    async def hand(self, reply: Reply) -> None:
        await self.hand_pressed(reply, presses.MyHand(self.own(reply).id))

    @press(presses.MyHand)
    async def hand_pressed(self, reply: Reply, press: presses.MyHand) -> None:
        table = self.named(press.table)
        display = self.displays[table]
        if table.seats[table.seat_of(reply.user)].presence == Presence.AWAY:
            await self.bot.host.change(
                table.id, lambda _, it: seating.resume(it, it.seat_of(reply.user))
            )
        display.turn_to(Page.MAIN, reply.user)
        await display.show_panel(reply)

    @slash(table)
    async def repost(self, reply: Reply) -> None:
        await self.repost_pressed(reply, presses.Repost(self.here(reply).id))

    @press(presses.Repost)
    async def repost_pressed(self, reply: Reply, press: presses.Repost) -> None:
        if not await self.displays[self.named(press.table)].announce(reply):
            await reply.tell("done")

    @slash(table)
    async def autoplay(self, reply: Reply) -> None:
        def toggle(_: Tx, table: Table) -> Table:
            at = table.seat_of(reply.user)
            return (seating.autoplay if table.seats[at].attended else seating.resume)(table, at)

        await self.act(reply, self.own(reply), toggle)

    @press(presses.Autoplay)
    async def autoplay_pressed(self, reply: Reply, press: presses.Autoplay) -> None:
        await self.act(
            reply,
            self.named(press.table),
            lambda _, it: seating.autoplay(it, it.seat_of(reply.user)),
        )

    @press(presses.Move)
    async def move_pressed(self, reply: Reply, press: presses.Move) -> None:
        text = press.chosen if press.chosen is not None else press.what or None

        def action(table: Table) -> Action:
            at = table.seat_at_step(reply.user, press.deal, press.step)
            if press.do not in list(table.game.verbs):
                raise Refusal(TableReason.STALE)
            return Action(at, press.do, text, text)

        await self.move(reply, self.named(press.table), action)


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Tables(bot))
