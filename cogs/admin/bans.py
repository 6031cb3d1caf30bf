"""Banning a member from play, lifting that, and the list of bans."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.store.database.transactions import Tx
from bot.store.people import bans, forgotten
from bot.store.people.bans import Ban, BanReason
from bot.store.servers import admin_log
from bot.store.servers.admin_log import AdminAct
from bot.tables import arranging
from bot.texts import Say
from bot.tournaments import interventions
from cogs.admin.access import managed_guild
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import words
from cogs.interactions.reply import Reply
from cogs.ui.names import clean, escape
from cogs.ui.paging import PAGE, pager
from cogs.ui.press import Count, Press
from cogs.ui.screen import Button, Option, Row, Screen, Select, lines, small
from engine.refusal import Refusal

T = TypeVar("T")


class ShowBans(Press, key="bans"):
    browses = True
    page: Count


class Lift(Press, key="unban"):
    page: Count
    chosen: str = ""
    """The ban's code, which identifies it even if the person has been forgotten."""


class Bans(Cog):
    async def ban(self, reply: Reply, member: discord.User, hours: int | None) -> str:
        say, guild = reply.say, managed_guild(reply)
        if member.bot or member.id == reply.user:
            raise Refusal(BanReason.A_BOT if member.bot else BanReason.ONESELF)

        def impose(tx: Tx) -> tuple[Ban | None, int | None]:
            interventions.note_ban(tx, member.id, reply.member())
            before = bans.find(tx, guild, member.id)
            until = bans.impose(tx, guild, member.id, hours)
            if not before or before.until != until:
                # A nameless ban stays nameless in the log too.
                user = before.user if before else member.id
                admin_log.add(tx, guild, reply.user, AdminAct.BAN, user, until=until)
            return before, until

        before, until = await self._change(guild, impose)
        self.bot.dispatch("banned", guild, member.id)
        name, lasting = escape(member.display_name), bans.lasting(until)
        told = say("banned-again" if before else "banned", name=name, lasting=lasting)
        return lines(told, small(say("ban-terms")))

    async def unban(self, reply: Reply, member: discord.User) -> str:
        guild = managed_guild(reply)
        await self._change(guild, lambda tx: _lift(tx, reply, forgotten.code(tx, guild, member.id)))
        return reply.say("unbanned", name=escape(member.display_name))

    async def _change(self, guild: int, change: Callable[[Tx], T]) -> T:
        """Store the change and tell the tables. One that misses it checks before its next deal."""
        outcome = await self.bot.database.write(change)
        banned = await self.bot.database.browse(lambda tx: bans.users(tx, guild))
        await self.bot.open_tables.change_each(
            lambda table: (
                table.place.guild == guild
                and any(it.user in banned or it.parting for it in (*table.seats, *table.bench))
            ),
            arranging.heed_bans,
        )
        return outcome

    async def button(self, reply: Reply) -> Button:
        count = await self.bot.database.browse(lambda tx: bans.count(tx, reply.guild))
        return Button(reply.say("button-bans", count=count), ShowBans(0))

    @press(ShowBans)
    async def list_pressed(self, reply: Reply, press: ShowBans) -> None:
        await reply.show(await self._list(reply, press.page))

    @press(Lift)
    async def lift_pressed(self, reply: Reply, press: Lift) -> None:
        say, guild = reply.say, managed_guild(reply)
        try:
            ban = await self._change(guild, lambda tx: _lift(tx, reply, press.chosen))
            note = say("unbanned", name=_who(say, ban))
        except Refusal as refusal:
            note = f"⚠️ {words(say, refusal)}"
        await reply.show((await self._list(reply, press.page)).noting(note))

    async def _list(self, reply: Reply, wanted: int) -> Screen:
        say, guild = reply.say, managed_guild(reply)

        def read(tx: Tx) -> tuple[int, list[Ban]]:
            page = min(wanted, max(0, bans.count(tx, guild) - 1) // PAGE)
            return page, bans.page(tx, guild, PAGE + 1, page * PAGE)

        page, found = await self.bot.database.browse(read)
        if not found:
            return Screen(say("bans-empty"))
        shown = dict(enumerate(found[:PAGE], start=page * PAGE + 1))
        entries = (
            f"`{number}` {_who(say, ban)} · {say.term(bans.lasting(ban.until))}"
            for number, ban in shown.items()
        )
        options = tuple(
            Option(f"{number} · {_label(say, ban)}", ban.code) for number, ban in shown.items()
        )
        rows: list[Row] = [
            [Select(say("select-unban"), Lift(page), options)],
            pager(say, page, ShowBans, more=len(found) > PAGE),
        ]
        return Screen(lines(say("bans"), entries), rows=rows)


def _lift(tx: Tx, reply: Reply, code: str) -> Ban:
    ban = bans.lift(tx, reply.guild, code)
    admin_log.add(tx, reply.guild, reply.user, AdminAct.UNBAN, ban.user)
    return ban


def _who(say: Say, ban: Ban) -> str:
    """Someone who has never played has no name here, so Discord supplies it."""
    return f"<@{ban.user}>" if ban.user and not ban.name else escape(_label(say, ban))


def _label(say: Say, ban: Ban) -> str:
    return (clean(ban.name or "") or str(ban.user)) if ban.user else say("ban-nameless")
