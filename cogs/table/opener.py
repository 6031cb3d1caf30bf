"""Opening a table: for friends in a channel or a new thread, or for one person and computers."""

from collections.abc import Callable

from bot.app import Paizhuo
from bot.store.database.transactions import Tx
from bot.store.servers import guilds
from bot.tables import seating, starting
from bot.tables.model import Place, Table, TableReason
from bot.tables.seating import TablePlan
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import channels, refusal_help
from cogs.table.actions import TableActions
from cogs.table.messages.registry import MessageRegistry
from cogs.table.presses import Open, OpenInThread, Solo
from cogs.ui.press import Press
from engine.game import CLASSIC, Level
from engine.games import game_in
from engine.refusal import Refusal


class TableOpener:
    def __init__(
        self, bot: Paizhuo, messages: MessageRegistry, members: MemberCheck, actions: TableActions
    ) -> None:
        self._bot, self._messages, self._members, self._actions = bot, messages, members, actions

    async def open(self, reply: Reply, plan: TablePlan, *, thread: bool = False) -> None:
        await self._members.require(reply, reply.guild)
        for name, amount in (("deals", plan.deals), ("chips", plan.stake)):
            if amount is not None:
                guilds.check_bounds(name, amount)
        asked = game_in(plan.game, plan.mode).label, plan.stake, plan.deals
        if thread:
            parent = channels.thread_parent(reply)
            await self._make_way(reply, Place(reply.guild, parent.id), plan, OpenInThread(*asked))
            place = await channels.new_thread(reply, parent, asked[0])
        else:
            place = await channels.place_for(reply)
            if self._bot.open_tables.in_channel(place.channel):
                raise Refusal(TableReason.CHANNEL_TAKEN, **plan._asdict())
            await self._make_way(reply, place, plan, Open(*asked))
        member, language = reply.member(), reply.say.language
        try:
            table = await self._bot.open_tables.open(
                lambda tx: seating.open_table(tx, place, plan, member, language)
            )
        except Refusal:
            if thread:
                await channels.archive(self._bot, place, language)
            raise
        messages = self._messages.of(table)
        messages.arrived(reply)
        if await messages.announce(reply):
            if not reply.interaction.app_permissions.attach_files:
                await reply.tell("text-only")
        elif thread:
            await reply.tell("opened-in-thread", thread=f"<#{place.channel}>")
        else:
            await messages.show_panel(reply)

    async def solo(
        self, reply: Reply, game: str, mode: str | None = None, level: Level | None = None
    ) -> None:
        """Deal at once against computers; at their own solo table, go on with it."""
        own = self._bot.open_tables.of_user(reply.user)
        if own and not (own.place.solo and own.game_name == game and mode in (None, own.mode)):
            own = None
        other_level = own and level and any(it.level not in (None, level) for it in own.seats)
        if own and own.live and reply.interaction.guild_id in (None, own.place.guild):
            note = reply.say("solo-level-later") if other_level else ""
            await self._messages.of(own).show_panel(reply, note)
            return
        guild = await self._members.own_server(reply)
        if own and own.game.house_rules:
            # It has no host to change its rules, so new ones take a new table.
            rules = await self._bot.database.read(lambda tx: guilds.house_rules(tx, guild, game))
            if own.variant != own.game.variant(rules):
                mode, own = own.mode, None
        if own and own.place.guild == guild and not other_level:
            await self._actions.deal(
                reply, own, lambda tx, it: starting.start(tx, it, reply.user, reply.salt)
            )
            return
        parent = getattr(reply.interaction.channel, "parent_id", None)
        place = Place(guild, reply.channel, parent, solo=True)
        practice = level not in (None, Level.HARD)
        plan, member = TablePlan(game, mode=mode or CLASSIC, practice=practice), reply.member(guild)
        await self._make_way(reply, place, plan, Solo(game_in(game, plan.mode).label, level))

        def deal(tx: Tx) -> Table:
            table = seating.open_table(tx, place, plan, member, reply.locale)
            return starting.start_solo(tx, table, reply.salt, level or Level.HARD)

        messages = self._messages.of(await self._bot.open_tables.open(deal))
        messages.arrived(reply)
        await messages.show_panel(reply)

    async def move_to(self, reply: Reply, check: Callable[[Tx], object], again: Press) -> None:
        """Leave any other table, but only for one that passes the ``check``.

        A place among people is given up only by the answer to a question, which presses ``again``.
        """
        open_tables = self._bot.open_tables
        if (other := open_tables.of_user(reply.user)) and other.dealt_in(reply.user):
            raise Refusal(TableReason.SEATED_ELSEWHERE)
        await self._bot.database.read(check)
        if not other and await refusal_help.place_elsewhere(reply):
            raise Refusal(TableReason.SEATED_ELSEWHERE)
        await reply.make_sure()
        if other := open_tables.of_user(reply.user):
            if not (other.place.solo or other.between_rounds or reply.gives_up == other.id):
                raise Refusal(CommandReason.GIVE_UP, then=again.id.replace(":", "/"))
            await open_tables.change(other.id, lambda tx, it: seating.move_away(tx, it, reply.user))

    async def _make_way(self, reply: Reply, place: Place, plan: TablePlan, again: Press) -> None:
        if self._bot.lag.behind:
            raise Refusal(CommandReason.BUSY)
        member = reply.member(place.guild)
        await self.move_to(reply, lambda tx: seating.planned(tx, place, plan, member, "en"), again)
