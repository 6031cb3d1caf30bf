"""Setting up the club by buttons: its channel, and the time zone."""

import asyncio

import discord
from discord import ButtonStyle

from bot.base.clock import now
from bot.store.database.transactions import Tx
from bot.store.servers import admin_log, guilds
from bot.store.servers.calendar import Calendar
from bot.store.servers.guilds import ServerRules
from cogs.admin import club_channel, zones
from cogs.admin.access import managed_guild
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.links import SetUpClub
from cogs.table import channels
from cogs.ui.names import clean, clipped, escape
from cogs.ui.press import Id, Press
from cogs.ui.screen import MAX_OPTIONS, Button, Option, Row, Screen, Select, small
from engine.refusal import Refusal

_LONGEST_LABEL = 100


class ChooseClubChannel(Press, key="club-channel"):
    chosen: Id = 0


class ChooseZone(Press, key="club-zone"):
    chosen: str = ""


class UseThisChannel(Press, key="club-here"): ...


class ClubSetup(Cog):
    @press(SetUpClub)
    async def pressed(self, reply: Reply, _: SetUpClub) -> None:
        guild = managed_guild(reply)
        await reply.show(
            _screen(reply, await self.bot.database.read(lambda tx: guilds.rules(tx, guild)))
        )

    @press(UseThisChannel)
    async def here_pressed(self, reply: Reply, _: UseThisChannel) -> None:
        await self.channel_chosen(reply, ChooseClubChannel(reply.channel))

    @press(ChooseClubChannel)
    async def channel_chosen(self, reply: Reply, press: ChooseClubChannel) -> None:
        guild, channel = managed_guild(reply), self.bot.get_channel(press.chosen)
        if not (isinstance(channel, discord.TextChannel) and channel.guild.id == guild):
            raise Refusal(CommandReason.NO_THREADS)
        await self._change(reply, club_channel.change(reply, channel))

    @press(ChooseZone)
    async def zone_chosen(self, reply: Reply, press: ChooseZone) -> None:
        managed_guild(reply)
        await self._change(reply, {}, await asyncio.to_thread(zones.read, press.chosen))

    async def _change(self, reply: Reply, changes: dict[str, object], zone: str = "") -> None:
        guild = reply.guild

        def change(tx: Tx) -> ServerRules:
            calendar = guilds.rules(tx, guild).calendar
            moved = calendar.moved_to(zone or calendar.zone, tx.now)
            admin_log.change_settings(tx, guild, reply.user, {**changes, "calendar": moved})
            return guilds.rules(tx, guild)

        rules = await self.bot.database.write(change)
        self.bot.dispatch("rules_changed", guild)
        await reply.show(_screen(reply, rules))


def _screen(reply: Reply, rules: ServerRules) -> Screen:
    reply.check_bot_is_member()
    say, admin, at = reply.say, reply.interaction.user, int(now())
    usable = [
        it
        for it in (admin.guild.text_channels if isinstance(admin, discord.Member) else ())
        if isinstance(admin, discord.Member)
        and it.permissions_for(admin).view_channel
        and not (it.is_news() or channels.lacks_for_club(reply.bot, it))
    ]
    places = tuple(
        Option(clipped(f"#{clean(it.name)}", _LONGEST_LABEL), str(it.id)) for it in usable
    )
    clocks = tuple(Option(f"{Calendar(it).clock(at)} · {it}", it) for it in zones.OFFERED)
    here = Button(say("button-this-channel"), UseThisChannel(), ButtonStyle.primary)
    rows: list[Row] = [
        [] if rules.club_channel == reply.channel else [here],
        [Select(say("select-channel"), ChooseClubChannel(), places[:MAX_OPTIONS])]
        if places
        else [],
        [Select(say("select-zone"), ChooseZone(), clocks)],
    ]
    text = say(
        "club-setup",
        channel=f"<#{rules.club_channel}>" if rules.club_channel else say("club-no-channel"),
        zone=escape(rules.calendar.zone),
        time=rules.calendar.clock(at),
    )
    return Screen(text, rows=rows, footer=small(say("club-setup-terms")))
