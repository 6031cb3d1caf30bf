"""What a cog needs to act at a table: finding the table that is meant, and changing it."""

from collections.abc import Callable

from bot.store import deals, guilds
from bot.store.database import Tx
from bot.tables import arranging, dealing, seating, starting
from bot.tables.host import Change
from bot.tables.model import NO_SERVER, Place, Table, TableReason
from bot.tables.seating import Plan
from cogs.interactions.commands import Cog
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.table import channels
from cogs.table.messages.registry import MessageRegistry
from cogs.table.messages.table import TableMessages
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.menus import Page
from engine.game import CLASSIC, Action
from engine.games import game_in
from engine.refusal import MoveReason, Refusal


class TableCog(Cog):
    displays: MessageRegistry

    async def cog_load(self) -> None:
        await super().cog_load()
        self.displays = await MessageRegistry.of(self.bot)

    def named(self, table: int) -> Table:
        """The table that a control names."""
        found = self.bot.host.get(table)
        if found is None:
            raise Refusal(TableReason.TABLE_GONE)
        return found

    def here(self, reply: Reply) -> Table:
        """The table of this channel; in a DM, the one where the person sits."""
        if reply.in_dm and self.bot.host.of_user(reply.user):
            return self.own(reply)
        table = self.bot.host.in_channel(reply.channel)
        if table is None:
            raise Refusal(CommandReason.SERVER_ONLY if reply.in_dm else CommandReason.NO_TABLE)
        return table

    def own(self, reply: Reply) -> Table:
        """The table that a typed command is meant for."""
        table = self.bot.host.of_user(reply.user)
        if table is None:
            no_table = not reply.in_dm and not self.bot.host.in_channel(reply.channel)
            raise Refusal(CommandReason.NO_TABLE if no_table else TableReason.NOT_SEATED)
        if not (reply.in_dm or table.place.solo or reply.channel == table.place.channel):
            raise Refusal(TableReason.SEATED_ELSEWHERE)
        return table

    async def own_server(self, reply: Reply) -> int:
        """In a DM, the one that they last played in, if they are still there."""
        if not reply.in_dm:
            return reply.guild
        guild = await self.bot.database.read(lambda tx: deals.last_server(tx, reply.user))
        try:
            await self.displays.membership.require(reply, guild)
        except Refusal:
            return NO_SERVER
        return guild

    async def open_table(self, reply: Reply, plan: Plan, *, thread: bool = False) -> None:
        for name, amount in (("deals", plan.deals), ("chips", plan.stake)):
            if amount is not None:
                guilds.check_bounds(name, amount)
        if thread:
            parent = channels.thread_parent(reply)
            await self._make_way(reply, Place(reply.guild, parent.id), plan)
            place = await channels.new_thread(reply, parent, game_in(plan.game, plan.mode).label)
        else:
            place = await channels.place_for(reply)
            if self.bot.host.in_channel(place.channel):
                raise Refusal(TableReason.CHANNEL_TAKEN, **plan._asdict())
            await self._make_way(reply, place, plan)
        member, language = reply.member(), reply.say.language
        try:
            table = await self.bot.host.open(
                lambda tx: seating.open_table(tx, place, plan, member, language)
            )
        except Refusal:
            if thread:
                await channels.archive(self.bot, place)
            raise
        display = self.displays[table]
        display.arrived(reply)
        if await display.announce(reply):
            if not reply.may_attach:
                await reply.tell("text-only")
        elif thread:
            await reply.tell("opened-in-thread", thread=f"<#{place.channel}>")
        else:
            await display.show_panel(reply)

    async def _make_way(self, reply: Reply, place: Place, plan: Plan) -> None:
        """Leave any other table, but only for one that can be opened."""
        member = reply.member(place.guild)
        await self.bot.database.read(lambda tx: seating.planned(tx, place, plan, member, "en"))
        await self.leave_other_table(reply)

    async def chips_changed(self, guild: int, user: int) -> None:
        """After a change outside any deal."""
        self.bot.dispatch("chips_changed", guild)
        if table := self.bot.host.of_user(user):
            await self.bot.host.change_each(lambda it: it.id == table.id, arranging.recount)

    async def leave_other_table(self, reply: Reply) -> None:
        if other := self.bot.host.of_user(reply.user):
            await self.bot.host.change(
                other.id, lambda tx, it: seating.move_away(tx, it, reply.user)
            )

    async def act(
        self,
        reply: Reply,
        table: Table,
        change: Change,
        note: Callable[[Table], str] | None = None,
        page: Page = Page.MAIN,
    ) -> None:
        """Make a change, and answer with the table message if that was pressed, or the panel."""
        display = self.displays[table]
        was_on = display.turn_to(page, reply.user)
        try:
            table = await self.bot.host.change(table.id, change)
        except Refusal as refusal:
            if refusal.reason != TableReason.STALE:
                # To try again where they were.
                display.turn_to(was_on if reply.pressed_privately else Page.MAIN, reply.user)
            await self.refuse(reply, display, refusal)
            return
        said = note(table) if note else ""
        # Someone who has not been given a seat needs to be told why.
        benched = any(seat.user == reply.user for seat in table.bench)
        if display.message.is_(reply.pressed) and not (said or benched):
            await display.show_table(reply)
        else:
            await display.show_panel(reply, said)

    async def refuse(self, reply: Reply, display: TableMessages, refusal: Refusal) -> None:
        """A stale press brings the fresh panel, and so does a move that the rules refuse."""
        of_the_table = (
            isinstance(refusal.reason, TableReason) and refusal.reason != TableReason.STALE
        )
        if of_the_table or reply.user not in display.table.users:
            raise refusal
        await display.show_panel(reply, f"⚠️ {words(reply.say, refusal)}")

    async def move(self, reply: Reply, table: Table, action: Callable[[Table], Action]) -> None:
        def move(tx: Tx, table: Table) -> Table:
            return dealing.move_in_person(tx, table, action(table))

        self.displays[table].moved_by(reply)
        await self.act(reply, table, move)


class GameCog(TableCog):
    """A game's cog. It finds only that game's tables."""

    game: str
    screens: AnyScreens

    async def cog_load(self) -> None:
        await super().cog_load()
        await self.displays.add_game(self.game, self.screens)

    def named(self, table: int) -> Table:
        found = super().named(table)
        if found.game_name != self.game:
            raise Refusal(CommandReason.OUT_OF_DATE)
        return found

    def own(self, reply: Reply) -> Table:
        table = super().own(reply)
        if table.game_name != self.game:
            raise Refusal(MoveReason.OTHER_GAME)
        return table

    async def play_solo(self, reply: Reply, mode: str | None = None) -> None:
        """Deal at once against computers; at their own solo table, go on with it."""
        own, guild = self.bot.host.of_user(reply.user), await self.own_server(reply)
        same = own and (own.game_name, own.place.guild) == (self.game, guild)
        if own and own.place.solo and same and mode in (None, own.mode):
            if own.live:
                await self.displays[own].show_panel(reply)
            else:
                await self.act(
                    reply, own, lambda tx, it: starting.start(tx, it, reply.user, reply.salt)
                )
            return
        parent = getattr(reply.interaction.channel, "parent_id", None)
        place, plan = (
            Place(guild, reply.channel, parent, solo=True),
            Plan(self.game, mode=mode or CLASSIC),
        )
        await self._make_way(reply, place, plan)
        member, language = reply.member(guild), reply.locale

        def deal(tx: Tx) -> Table:
            table = seating.open_table(tx, place, plan, member, language)
            return starting.start_solo(tx, table, reply.salt)

        display = self.displays[await self.bot.host.open(deal)]
        display.arrived(reply)
        await display.show_panel(reply)

    async def typed_move(self, reply: Reply, do: str, **detail: str | None) -> None:
        await self.move(
            reply, self.own(reply), lambda table: Action(table.seat_of(reply.user), do, **detail)
        )


def check_host(reply: Reply, table: Table) -> None:
    if table.place.solo:
        raise Refusal(TableReason.SOLO)
    if reply.user != table.host and not reply.is_admin(table.place.guild):
        host = next((seat.name for seat in table.people if seat.user == table.host), "")
        raise Refusal(TableReason.NOT_HOST, name=host)
