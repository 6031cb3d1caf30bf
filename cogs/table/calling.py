"""**Call players**: a table that is short mentions the role that the admins have named."""

from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.store.database.transactions import Tx, Unavailable
from bot.store.servers import guilds
from bot.tables import arranging
from bot.tables.model import Place, Table, TableReason
from bot.texts import Say
from bot.transport import wire
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import throttled, words
from cogs.interactions.reply import Reply
from cogs.members.check import MemberCheck
from cogs.table import channels
from cogs.table.finder import TableFinder
from cogs.table.presses import CallPlayers
from cogs.table.screens import buttons
from cogs.ui import payload
from cogs.ui.screen import Screen
from engine.refusal import Reason, Refusal


class CallReason(Reason):
    NO_ROLE = "no-call-role"
    ROLE_DELETED = "no-call-role-left"
    UNMENTIONABLE = "no-call-mention"
    EVERYONE = "no-call-everyone"
    SET_AND_CLEARED = "no-call-both"
    NOT_SHORT = "no-call-needed"
    FAILED = "no-call-made"
    IN_THREAD = "no-call-thread"


def role_change(role: discord.Role | None, *, clear: bool) -> dict[str, int | None]:
    """What an admin's options change in the server's rules."""
    if role and clear:
        raise Refusal(CallReason.SET_AND_CLEARED)
    if role and role.is_default():
        raise Refusal(CallReason.EVERYONE)
    return {"call_role": role.id if role else None} if role or clear else {}


def role_warning(reply: Reply, role: int | None) -> str:
    """For an admin: why a call would fail."""
    server = reply.interaction.guild
    hitch = role and server and _hitch(server, role, server.me.guild_permissions)
    return f"⚠️ {words(reply.say, hitch)}" if hitch else ""


def _hitch(server: discord.Guild, role: int, granted: discord.Permissions) -> Refusal | None:
    """Why a mention of this role would notify nobody, if so. Discord would post it all the same."""
    found = server.get_role(role)
    if found is None:
        return Refusal(CallReason.FAILED if server.unavailable else CallReason.ROLE_DELETED)
    if not (found.mentionable or granted.mention_everyone):
        return Refusal(CallReason.UNMENTIONABLE, role=found.mention)
    return None


def _beside_thread(reply: Reply, server: discord.Guild, place: Place) -> discord.Permissions:
    """The bot's permissions in the parent channel. A mention in a thread adds the role to it."""
    here = reply.interaction.channel if reply.channel == place.channel else None
    thread, parent = server.get_thread(place.channel) or here, server.get_channel(place.parent or 0)
    public = place.own_thread or (isinstance(thread, discord.Thread) and not thread.is_private())
    if not (public and isinstance(parent, discord.TextChannel)):
        raise Refusal(CallReason.IN_THREAD)
    return parent.permissions_for(server.me)


class Calling(Cog):
    _find: TableFinder
    _members: MemberCheck
    _outbox: Outbox

    @press(CallPlayers)
    async def pressed(self, reply: Reply, press: CallPlayers) -> None:
        guild = self._find.named(press.table).place.guild
        await self._members.require(reply, guild)
        role = (await self.bot.database.read(partial(guilds.rules, guild=guild))).call_role
        table = self._find.named(press.table)
        table.person(reply.user)
        table.unreserved()
        if table.place.solo:
            raise Refusal(TableReason.SOLO)
        if role is None:
            raise Refusal(CallReason.NO_ROLE)
        if table.live or not table.missing:
            raise Refusal(CallReason.NOT_SHORT)
        await self._check_reach(reply, table, role)
        when = await self._post(table, role)
        await reply.tell("called", role=f"<@&{role}>", when=str(when + guilds.CALL_EVERY))

    async def _check_reach(self, reply: Reply, table: Table, role: int) -> None:
        server = self.bot.get_guild(table.place.guild)
        if server and table.place.parent:
            granted = _beside_thread(reply, server, table.place)
        elif server and reply.channel == table.place.channel:
            await channels.place_for(reply)
            granted = reply.interaction.app_permissions
        elif server and (channel := server.get_channel_or_thread(table.place.channel)):
            granted = channel.permissions_for(server.me)
        else:
            raise Refusal(CallReason.FAILED)
        if hitch := _hitch(server, role, granted):
            if hitch.reason == CallReason.ROLE_DELETED:
                await self._drop(server.id, role)
            raise hitch

    async def _post(self, table: Table, role: int) -> int:
        """Post the call and return its time. It is stored first, so no race or kill makes two."""
        guild, database = table.place.guild, self.bot.database
        channel = table.place.parent or table.place.channel
        body = payload.for_post(_call(table, role), self._outbox.markup, role=role)
        last, taken = await database.write(partial(guilds.take_call, guild=guild))
        self._outbox.counted.spend()
        try:
            # A second try has the same nonce, in case only Discord's answer was lost.
            await wire.post(self.bot, channel, body, nonce=table.id << 32 | last)
        except Failure as error:
            await database.write(lambda tx: guilds.return_call(tx, guild, last, taken))
            if error.fault == Fault.THROTTLED:
                raise throttled(error) from None
            raise Refusal(CallReason.FAILED) from None
        return taken

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        with suppress(Unavailable):  # The next press finds it out.
            await self._drop(role.guild.id, role.id)

    async def _drop(self, guild: int, role: int) -> None:
        def drop(tx: Tx) -> bool:
            if named := guilds.rules(tx, guild).call_role == role:
                guilds.change_rules(tx, guild, {"call_role": None})
            return named

        if await self.bot.database.write(drop):
            await self.bot.open_tables.change_each(
                lambda table: table.place.guild == guild and not table.live, arranging.arrange
            )


def _call(table: Table, role: int) -> Screen:
    """The call's message. It stays in the channel unedited, so it names nobody."""
    say = Say(table.language)
    game = say(f"game-{table.game.label}")
    text = say(
        "call", role=f"<@&{role}>", game=game, missing=table.missing, base=table.newcomers_stake
    )
    text += f" <#{table.place.channel}>" if table.place.parent else ""
    return Screen(text, rows=[[buttons.join(say, table), buttons.rules(say, table)]])
