"""``/play``: find a table that is short, or wait on the list until there are enough."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle

from bot.club import matching
from bot.store.database.transactions import Tx
from bot.store.play import waiting_list
from bot.store.play.waiting_list import Wish
from bot.store.servers import guilds
from bot.store.servers.guilds import Computers, ServerRules
from bot.tables import seating
from bot.tables.model import Table, TableReason
from bot.texts import Say
from bot.transport.failures import Failure
from cogs import links
from cogs.club import front, presses
from cogs.club.gathering import Gathering
from cogs.club.steward import Steward
from cogs.finding.cog import Finding
from cogs.finding.screens import Listing, Prospect, entry
from cogs.interactions.commands import Cog, choices, press, slash
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import channels, refusal_help
from cogs.table.screens import buttons
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines, small
from engine.games import every_mode
from engine.refusal import Reason, Refusal

USUAL_HOURS, HOUR = 2, 3600


class ListReason(Reason):
    NOT_ON_LIST = "no-not-on-list"
    NOBODY_ELSE = "no-nobody-else"
    NOT_CALLED = "no-not-called"


class WaitingList(Cog):
    _members: MemberCheck
    _finding: Finding
    _gathering: Gathering
    _steward: Steward

    @slash(game=choices([*every_mode(), presses.ANY], "game"))
    async def play(self, reply: Reply, game: str = presses.ANY, hours: int | None = None) -> None:
        if hours is not None:
            guilds.check_bounds("hours_waiting", hours)
        await self.play_pressed(reply, presses.FindPeople(_named(game), hours))

    @press(presses.FindPeople)
    async def play_pressed(self, reply: Reply, press: presses.FindPeople) -> None:
        await self._admit(reply)
        for listing in () if press.anyway else await self._finding.seen_by(reply):
            table = listing.subject
            short = listing.prospect == Prospect.SHORT
            if short and isinstance(table, Table) and press.game in (None, table.game.label):
                await reply.show(_short_table(reply.say, listing, table, press))
                return
        _, wishes = await self._read(reply)
        if own := _own(wishes, reply):  # Only what they have named is changed.
            await self._put_on(reply, press.game or own.game, press.hours, own)
        else:
            await self._put_on(reply, press.game, press.hours)

    @press(presses.ChooseGame)
    async def game_chosen(self, reply: Reply, press: presses.ChooseGame) -> None:
        await self._admit(reply)
        await self._put_on(
            reply, _named(press.chosen), None, _own((await self._read(reply))[1], reply)
        )

    @press(links.BackOnList)
    async def back_pressed(self, reply: Reply, press: links.BackOnList) -> None:
        def leave(tx: Tx, table: Table) -> Table:
            table.between_deals()
            return seating.leave(tx, table, reply.user)

        await self._members.require(reply, reply.guild)
        table = await self.bot.open_tables.change(press.table, leave)
        await self._put_on(reply, table.game.label, None)

    @press(presses.ComeOff)
    async def off_pressed(self, reply: Reply, _: presses.ComeOff) -> None:
        say, guild = reply.say, reply.guild
        await self.bot.database.write(lambda tx: waiting_list.take_off(tx, guild, [reply.user]))
        again = Button(say("button-play"), presses.FindPeople())
        await reply.show(Screen(say("list-off"), rows=[[again]]))
        self._steward.wake(guild)

    @press(presses.StartNow)
    async def now_pressed(self, reply: Reply, _: presses.StartNow) -> None:
        await self._members.require(reply, reply.guild)
        async with self._steward.calling(reply.guild):
            rules, wishes = await self._read(reply)
            if own := _own(wishes, reply):
                await self._call_others(reply.guild, rules, wishes, own)
        await self._show(reply)

    async def _call_others(
        self, guild: int, rules: ServerRules, wishes: Sequence[Wish], own: Wish
    ) -> None:
        if rules.computers == Computers.FORBIDDEN:
            raise Refusal(TableReason.NO_COMPUTERS)
        if (game := matching.with_computers(wishes, own)) is None:
            raise Refusal(ListReason.NOBODY_ELSE)
        with suppress(Failure):
            if await self._gathering.call(guild, rules, wishes, game, own.user):
                return
        raise Refusal(ListReason.NOT_CALLED)

    async def _admit(self, reply: Reply) -> None:
        await self._members.require(reply, reply.guild)
        own = self.bot.open_tables.of_user(reply.user)
        if (own and not own.place.solo) or await refusal_help.place_elsewhere(reply):
            raise Refusal(TableReason.SEATED_ELSEWHERE)

    async def _read(self, reply: Reply) -> tuple[ServerRules, list[Wish]]:
        guild = reply.guild
        return await self.bot.database.read(
            lambda tx: (guilds.rules(tx, guild), waiting_list.wishes(tx, guild))
        )

    async def _put_on(
        self, reply: Reply, game: str | None, hours: int | None, own: Wish | None = None
    ) -> None:
        rules, _ = await self._read(reply)
        if not channels.with_threads(self.bot, rules.club_channel):
            channels.thread_parent(reply)  # It says why no table could open from here.
        here, member = reply.interaction.channel, reply.member()
        channel = here.parent_id if isinstance(here, discord.Thread) else reply.channel

        def put_on(tx: Tx) -> None:
            guilds.check_bounds("hours_waiting", lasting := USUAL_HOURS if hours is None else hours)
            until = own.until if own and hours is None else tx.now + lasting * HOUR
            waiting_list.put_on(tx, member, game, channel, reply.say.language, until)

        if not self._called(reply):
            await self.bot.database.write(put_on)
            await self._steward.list_changed(reply.guild)
        await self._show(reply)

    def _called(self, reply: Reply) -> Table | None:
        """The table that is waiting for them."""
        tables = (it for it in self.bot.open_tables.all if it.place.guild == reply.guild)
        return next((it for it in tables if reply.user in (s.user for s in it.yet_to_come)), None)

    async def _show(self, reply: Reply) -> None:
        say, (rules, wishes) = reply.say, await self._read(reply)
        if table := self._called(reply):
            await reply.show(Screen(say("list-called", where=f"<#{table.place.channel}>")))
        elif own := _own(wishes, reply):
            await reply.show(_on_list(say, rules, wishes, own))
        else:
            raise Refusal(ListReason.NOT_ON_LIST)


def _named(game: str) -> str | None:
    return None if game == presses.ANY else game


def _own(wishes: Sequence[Wish], reply: Reply) -> Wish | None:
    return next((it for it in wishes if it.user == reply.user), None)


def _short_table(say: Say, listing: Listing, table: Table, asked: presses.FindPeople) -> Screen:
    wait = Button(say("button-wait"), presses.FindPeople(asked.game, asked.hours, anyway=True))
    text = lines(say("list-short-table"), entry(say, listing))
    return Screen(text, rows=[[buttons.join(say, table), wait]])


def _on_list(say: Say, rules: ServerRules, wishes: Sequence[Wish], own: Wish) -> Screen:
    name = partial(front.game_name, say)
    text = lines(
        say("list-on", game=name(own.game), until=str(own.until)),
        say("list-missing", missing=matching.missing(wishes, own)),
        front.wanting(say, [it for it in wishes if it != own]),
    )
    hurry = rules.computers != Computers.FORBIDDEN and matching.with_computers(wishes, own)
    others = tuple(
        Option(name(it), it or presses.ANY) for it in (*every_mode(), None) if it != own.game
    )
    rows: list[Row] = [
        [Button(say("button-start-now"), presses.StartNow(), ButtonStyle.primary)] if hurry else [],
        [
            Button(say("button-solo"), presses.ChooseSolo()),
            Button(say("button-off"), presses.ComeOff()),
        ],
        [Select(say("select-game"), presses.ChooseGame(), others)],
    ]
    return Screen(text, rows=rows, footer=small(say("list-free-to-go")))
