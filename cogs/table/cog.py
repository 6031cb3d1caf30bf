"""``/table`` and the presses that every game shares."""

from collections.abc import Callable

import discord

from bot.store.database import Tx
from bot.tables import arranging, hosting, reserved, seating, starting
from bot.tables.dealing import AskedMove
from bot.tables.host import Change
from bot.tables.model import Closure, Table, TableReason
from bot.tables.seat import Parting, Presence
from bot.tables.seating import Plan
from bot.tables.view import view_of
from cogs.interactions.commands import Cog, choices, group, press, slash
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import presses
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.host_menu import check_host, in_charge
from cogs.table.messages.registry import MessageRegistry
from cogs.table.opener import TableOpener
from cogs.table.screens import menus, scores, shuffle_proof
from cogs.table.screens.menus import Page
from cogs.ui.names import escape
from cogs.ui.screen import Screen
from engine.game import Level
from engine.games import every_mode
from engine.refusal import Refusal


class Tables(Cog):
    table = group("table")
    _find: TableFinder
    _messages: MessageRegistry
    _members: MemberCheck
    _actions: TableActions
    _opener: TableOpener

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
            await self.router.press(reply, press.then.replace("/", ":"))
        else:
            self._find.named(press.table).person(reply.user)
            await reply.show(Screen(reply.say("you-stay")))

    @press(presses.Other)
    async def other_pressed(self, reply: Reply, press: presses.Other) -> None:
        await self.router.press(reply, press.chosen)

    @press(presses.OpenInThread)
    async def thread_pressed(self, reply: Reply, press: presses.OpenInThread) -> None:
        await self._opener.open(reply, _plan(press), thread=True)

    @slash(table)
    async def join(self, reply: Reply) -> None:
        await self.join_pressed(reply, presses.Join(self._find.here(reply).id))

    @press(presses.Join)
    async def join_pressed(self, reply: Reply, press: presses.Join) -> None:
        table = self._find.named(press.table)
        member, language = reply.member(table.place.guild), reply.locale
        if not table.dealt_in(reply.user):
            await self._members.require(reply, table.place.guild)
        if self.bot.host.of_user(reply.user) and reply.user not in table.users:
            await self._opener.move_to(reply, lambda tx: seating.admit(tx, table, member), press)

        def join(tx: Tx, table: Table) -> Table:
            if table.reservation:
                return reserved.turn_up(tx, table, member, language, reply.salt)
            mode = press.mode if press.game in (None, table.game_name) else None
            return seating.join(tx, table, member, language, press.stake or 0, mode)

        await self._actions.change(reply, table, join)

    @press(presses.Decline)
    async def decline_pressed(self, reply: Reply, press: presses.Decline) -> None:
        await self._change(reply, press, lambda _, it: seating.decline(it, reply.user))

    @slash(table)
    async def away(self, reply: Reply) -> None:
        table = self._find.own(reply)
        if table.person(reply.user).presence == Presence.AWAY:
            await self.join_pressed(reply, presses.Join(table.id))
        else:
            await self.away_pressed(reply, presses.SitOut(table.id))

    @press(presses.SitOut)
    async def away_pressed(self, reply: Reply, press: presses.SitOut) -> None:
        await self._change(reply, press, lambda _, it: seating.sit_out(it, reply.user))

    @slash(table)
    async def leave(self, reply: Reply) -> None:
        # From anywhere: its channel may be one that they can no longer see.
        table = self.bot.host.of_user(reply.user) or self._find.own(reply)
        await self.leave_pressed(reply, presses.Leave(table.id, sure=True))

    @press(presses.Leave)
    async def leave_pressed(self, reply: Reply, press: presses.Leave) -> None:
        table = self._find.named(press.table)
        if table.dealt_in(reply.user) and not press.sure:
            await self._turn_to(Page.LEAVE, reply, table)
        else:
            await self._change(reply, press, lambda tx, it: seating.leave(tx, it, reply.user))

    @slash(table)
    async def remove(self, reply: Reply, member: discord.User) -> None:
        def remove(tx: Tx, table: Table) -> Table:
            check_host(reply, table)
            return seating.remove(tx, table, member.id, Parting.REMOVED)

        await self._members.require(reply, (table := self._find.here(reply)).place.guild)
        table = await self.bot.host.change(table.id, remove)
        later = table.find(member.id) is not None
        await reply.tell("removed-later" if later else "removed", name=escape(member.display_name))

    @slash(table)
    async def host(self, reply: Reply, member: discord.User | None = None) -> None:
        table = self._find.here(reply)
        if member is None:
            await self.router.press(reply, presses.Manage(table.id).id)
            return

        def hand_over(_: Tx, table: Table) -> Table:
            check_host(reply, table)
            return hosting.hand_over(table, member.id)

        await self._members.require(reply, table.place.guild)
        await self.bot.host.change(table.id, hand_over)
        await reply.tell("handed-over", name=escape(member.display_name))

    @slash(table)
    async def score(self, reply: Reply) -> None:
        own = self.bot.host.of_user(reply.user)
        table = self.bot.host.in_channel(reply.channel) or own or self._find.here(reply)
        await self.score_pressed(reply, presses.ShowScore(table.id))

    @press(presses.ShowScore)
    async def score_pressed(self, reply: Reply, press: presses.ShowScore) -> None:
        await reply.send(scores.score(reply.reader, view_of(self._find.named(press.table), None)))

    @slash(table, level=choices(Level))
    async def computer(self, reply: Reply, level: str = Level.HARD.value) -> None:
        await self._arrange(
            reply, self._find.own(reply), lambda table: seating.add_computer(table, Level(level))
        )

    @press(presses.AddComputer)
    async def computer_pressed(self, reply: Reply, press: presses.AddComputer) -> None:
        def add(table: Table) -> Table:
            if len(table.seats) != press.seats:
                raise Refusal(TableReason.STALE)
            return seating.add_computer(table, press.chosen)

        await self._arrange(reply, self._find.named(press.table), add)

    @press(presses.RemoveComputers)
    async def dismiss_pressed(self, reply: Reply, press: presses.RemoveComputers) -> None:
        await self._arrange(reply, self._find.named(press.table), seating.remove_computers)

    @slash(table)
    async def close(self, reply: Reply) -> None:
        here = self.bot.host.in_channel(reply.channel)
        as_admin = (
            here and reply.is_admin(here.place.guild) and not self.bot.host.of_user(reply.user)
        )
        table = here if here and as_admin else self._find.own(reply)
        await self.close_pressed(reply, presses.Close(table.id, sure=True))

    @press(presses.Close)
    async def close_pressed(self, reply: Reply, press: presses.Close) -> None:
        def check(table: Table) -> None:
            if table.match:
                check_host(reply, table)
            elif not (table.may_close(reply.user) or reply.is_admin(table.place.guild)):
                table.person(reply.user)
                raise Refusal(TableReason.NO_SEAT)

        def close(_: Tx, table: Table) -> Table:
            check(table)
            return seating.close(table, Closure.ASKED, reply.interaction.user.display_name)

        check(table := self._find.named(press.table))
        if not table.place.solo:
            await self._members.require(reply, table.place.guild)
        if not press.sure:
            await self._turn_to(Page.CLOSE, reply, table)
        elif reply.user in table.users:
            await self._actions.change(
                reply, table, close, lambda it: reply.say("closing") if it.live else ""
            )
        else:
            table = await self.bot.host.change(table.id, close)
            await reply.tell("closing" if table.live else "done")

    @press(presses.KeepOpen)
    async def keep_pressed(self, reply: Reply, press: presses.KeepOpen) -> None:
        def keep(_: Tx, table: Table) -> Table:
            check_host(reply, table)
            return hosting.keep_open(table)

        await self._members.require(reply, (table := self._find.named(press.table)).place.guild)
        if reply.keeps_pressed:
            await self._actions.change(reply, table, keep, lambda _: reply.say("kept-open"))
        else:
            await self.bot.host.change(table.id, keep)
            await reply.show(Screen(reply.say("kept-open")))

    @press(presses.More)
    async def more_pressed(self, reply: Reply, press: presses.More) -> None:
        table = self._find.named(press.table)
        if reply.user in table.users:
            await self._turn_to(Page.MORE, reply, table)
        else:
            await reply.send(
                menus.for_onlooker(
                    reply.say, view_of(table, None), admin=reply.is_admin(table.place.guild)
                )
            )

    @press(presses.ShowSeal)
    async def seal_pressed(self, reply: Reply, press: presses.ShowSeal) -> None:
        table = view_of(self._find.named(press.table), None)
        await reply.send(shuffle_proof.whole(reply.reader, table))

    async def _change(self, reply: Reply, press: presses.ForTable, change: Change) -> None:
        await self._actions.change(reply, self._find.named(press.table), change)

    async def _turn_to(self, page: Page, reply: Reply, table: Table) -> None:
        table.person(reply.user)
        await self._actions.show(reply, table, page)

    async def _arrange(self, reply: Reply, table: Table, change: Callable[[Table], Table]) -> None:
        """A change that anyone seated may type, or press on an earlier release's message."""

        def as_seated(tx: Tx, table: Table) -> Table:
            table.person(reply.user)
            table = arranging.arrange(tx, table)
            changed = change(table)
            if not in_charge(reply, table):
                if table.find(reply.user) is None:
                    raise Refusal(TableReason.NO_SEAT)
                if changed.practice and not table.practice:
                    raise Refusal(TableReason.PRACTICE)
            return changed

        await self._members.require(reply, table.place.guild)
        await self._actions.change(reply, table, as_seated)

    @slash(table)
    async def start(self, reply: Reply) -> None:
        table = self._find.own(reply)
        if table.reservation and not table.live:
            await self.join_pressed(reply, presses.Join(table.id))
            return
        await self._members.before_deal(reply, table)
        await self._actions.deal(
            reply, table, lambda tx, it: starting.start(tx, it, reply.user, reply.salt)
        )

    @press(presses.Start)
    async def start_pressed(self, reply: Reply, press: presses.Start) -> None:
        table = self._find.named(press.table)
        if table.reservation and press.dealt == table.dealt:
            await self.join_pressed(reply, presses.Join(table.id))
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

    @slash(table)
    async def hand(self, reply: Reply) -> None:
        await self.hand_pressed(reply, presses.MyHand(self._find.own(reply).id))

    @press(presses.MyHand)
    async def hand_pressed(self, reply: Reply, press: presses.MyHand) -> None:
        table = self._find.named(press.table)
        seat = table.person(reply.user)
        # Asking for their cards is how someone who missed their turns comes back.
        if table.dealt_in(reply.user) and seat.presence == Presence.AWAY and seat.missed:
            await self.bot.host.change(
                table.id, lambda _, it: seating.resume(it, it.seat_of(reply.user))
            )
        await self._actions.show(reply, table)

    @slash(table)
    async def repost(self, reply: Reply) -> None:
        await self.repost_pressed(reply, presses.Repost(self._find.here(reply).id))

    @press(presses.Repost)
    async def repost_pressed(self, reply: Reply, press: presses.Repost) -> None:
        await self._members.require(reply, (table := self._find.named(press.table)).place.guild)
        if not await self._messages.of(table).announce(reply):
            await reply.tell("done")

    @slash(table)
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


def _plan(press: presses.Open | presses.OpenInThread) -> Plan:
    game = every_mode()[press.game]
    return Plan(game.name, press.stake, press.deals, game.mode)
