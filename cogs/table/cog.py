"""``/table`` and the controls that every game shares."""

from collections.abc import Callable

import discord

from bot.app import Paizhuo
from bot.store.database import Tx
from bot.tables import dealing, seating
from bot.tables.host import Change
from bot.tables.model import Closure, Presence, Table, TableReason
from cogs.interactions.commands import Cog, choices, group, press, slash
from cogs.interactions.reply import Reply
from cogs.table import advice as refusals
from cogs.table.opening import open_table
from cogs.table.stage import check_step
from engine.game import Action, Level
from engine.refusal import Refusal


class Tables(Cog):
    table = group("table")

    @slash(table)
    async def join(self, reply: Reply) -> None:
        await self._join(reply, self.stage.here(reply))

    @press("join")
    async def join_pressed(self, reply: Reply, table: str) -> None:
        await self._join(reply, self.stage.named(table))

    async def _join(self, reply: Reply, table: Table) -> None:
        member, language = reply.member(table.place.guild), reply.locale
        await self._arrange(
            reply, table, lambda tx, table: seating.join(tx, table, member, language)
        )

    @slash(table)
    async def leave(self, reply: Reply) -> None:
        # From anywhere: its channel may be one that they can no longer see.
        await self._leave(reply, self.bot.host.of_user(reply.user) or self.stage.own(reply))

    @press("leave")
    async def leave_pressed(self, reply: Reply, table: str) -> None:
        await self._leave(reply, self.stage.named(table))

    async def _leave(self, reply: Reply, table: Table) -> None:
        await self._arrange(reply, table, lambda _, table: seating.leave(table, reply.user))

    @slash(table, level=choices(Level))
    async def computer(self, reply: Reply, level: str = Level.HARD.value) -> None:
        await self._arrange_seated(
            reply, self.stage.own(reply), lambda table: seating.add_computer(table, Level(level))
        )

    @press("computer")
    async def computer_pressed(self, reply: Reply, table: str, seats: str, *_: str) -> None:
        level = Level(next(iter(reply.values), Level.HARD))

        def add(table: Table) -> Table:
            if len(table.seats) != int(seats):
                raise Refusal(TableReason.STALE)
            return seating.add_computer(table, level)

        await self._arrange_seated(reply, self.stage.named(table), add)

    @press("dismiss")
    async def dismiss_pressed(self, reply: Reply, table: str) -> None:
        await self._arrange_seated(reply, self.stage.named(table), seating.remove_computers)

    @slash(table)
    async def close(self, reply: Reply) -> None:
        await self._arrange_seated(reply, self.stage.own(reply), _close)

    @press("close")
    async def close_pressed(self, reply: Reply, table: str) -> None:
        await self._arrange_seated(reply, self.stage.named(table), _close)

    async def _arrange_seated(
        self, reply: Reply, table: Table, change: Callable[[Table], Table]
    ) -> None:
        def as_seated(tx: Tx, table: Table) -> Table:
            table.seat_of(reply.user)
            return change(seating.refresh(tx, table))

        await self._arrange(reply, table, as_seated)

    async def _arrange(self, reply: Reply, table: Table, change: Change) -> None:
        """A change of seats. Pressed on a lobby, the lobby itself is the answer."""
        scene = self.stage.scene(table)
        if table.live or not scene.pressed_table(reply):
            await self.stage.act(
                reply,
                table,
                change,
                lambda it: reply.say("closing") if it.live and it.closing else "",
            )
            return
        with scene.answering(reply):
            await self.bot.host.change(table.id, change)
            await scene.show_table(reply)

    @slash(table)
    async def start(self, reply: Reply) -> None:
        await self._start(reply, self.stage.own(reply), None, fill=False)

    @press("start")
    async def start_pressed(self, reply: Reply, table: str, dealt: str) -> None:
        await self._start(reply, self.stage.named(table), int(dealt), fill=False)

    @press("fill")
    async def fill_pressed(self, reply: Reply, table: str, dealt: str) -> None:
        await self._start(reply, self.stage.named(table), int(dealt), fill=True)

    async def _start(self, reply: Reply, table: Table, dealt: int | None, *, fill: bool) -> None:
        def start(tx: Tx, table: Table) -> Table:
            table.seat_of(reply.user)
            if dealt not in (None, table.dealt):
                raise Refusal(TableReason.STALE)
            return dealing.start(tx, table, reply.user, str(reply.interaction.id), fill=fill)

        scene = self.stage.scene(table)
        with scene.answering(reply):
            try:
                table = await self.bot.host.change(table.id, start)
            except Refusal as refusal:
                if refusal.reason != TableReason.STALE:
                    raise
                await scene.show_panel(reply, refusals.words(reply.say, refusal))
                return
            # The new table and panels follow below, so the answer only retires what was pressed.
            if reply.pressed:
                scene.board.stripped = reply.pressed.id
                await reply.update(None)
            else:
                await reply.tell("dealt")

    @slash(table)
    async def hand(self, reply: Reply) -> None:
        await self._hand(reply, self.stage.own(reply))

    @press("hand")
    async def hand_pressed(self, reply: Reply, table: str) -> None:
        await self._hand(reply, self.stage.named(table))

    async def _hand(self, reply: Reply, table: Table) -> None:
        if table.seats[table.seat_of(reply.user)].presence == Presence.AWAY:
            await self.stage.act(
                reply, table, lambda _, it: seating.resume(it, it.seat_of(reply.user))
            )
            return
        scene = self.stage.scene(table)
        with scene.answering(reply):
            await scene.show_panel(reply)

    @slash(table)
    async def repost(self, reply: Reply) -> None:
        await self._repost(reply, self.stage.here(reply))

    @press("repost")
    async def repost_pressed(self, reply: Reply, table: str) -> None:
        await self._repost(reply, self.stage.named(table))

    async def _repost(self, reply: Reply, table: Table) -> None:
        scene = self.stage.scene(table)
        with scene.answering(reply):
            if reply.in_dm:
                scene.board.repost()
                await reply.tell("done")
            else:
                await scene.show_table(reply)

    @slash(table)
    async def autoplay(self, reply: Reply) -> None:
        def toggle(_: Tx, table: Table) -> Table:
            at = table.seat_of(reply.user)
            return (seating.autoplay if table.seats[at].attended else seating.resume)(table, at)

        await self.stage.act(reply, self.stage.own(reply), toggle)

    @press("autoplay")
    async def autoplay_pressed(self, reply: Reply, table: str) -> None:
        await self.stage.act(
            reply,
            self.stage.named(table),
            lambda _, it: seating.autoplay(it, it.seat_of(reply.user)),
        )

    @press("open")
    async def open_pressed(self, reply: Reply, game: str) -> None:
        await open_table(self.stage, reply, game)

    @press("move")
    async def move_pressed(
        self, reply: Reply, table: str, deal: str, step: str, do: str, what: str
    ) -> None:
        """``what`` is cards or an amount as text, unless a select or a form supplies them."""
        text = " ".join(reply.values) if reply.values else what or None

        def move(tx: Tx, table: Table) -> Table:
            action = Action(check_step(table, reply.user, deal, step), do, text, text)
            return dealing.move_in_person(tx, table, action)

        named = self.stage.named(table)
        self.stage.scene(named).sitter(reply.user).plays_in_channel = not reply.in_dm
        await self.stage.act(reply, named, move)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda table: channel.id in (table.place.channel, table.place.parent))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda table: table.place.channel == event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._abandon(lambda table: table.place.channel == event.thread_id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(lambda table: table.place.guild == guild.id)

    async def _abandon(self, lost: Callable[[Table], bool]) -> None:
        await self.bot.host.change_each(lost, lambda _, table: seating.abandon(table))


def _close(table: Table) -> Table:
    return seating.close(table, Closure.ASKED)


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Tables(bot))
