"""``/admin``, for people with Manage Server."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.servers import admin_log, guilds
from bot.store.servers.admin_log import AdminAct
from bot.store.servers.calendar import Calendar
from bot.store.servers.guilds import Computers
from bot.tables import arranging, dealing
from bot.tables.model import Table
from bot.texts import LANGUAGES, Say
from bot.tournaments import interventions
from cogs.admin import zones
from cogs.admin.access import managed_guild
from cogs.admin.bans import Bans
from cogs.admin.club_channel import change as club_change
from cogs.admin.log import ShowLog, log_page
from cogs.admin.roles import TitleRoles
from cogs.interactions.commands import Cog, choices, group, press, slash, subject
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Interaction, Reply
from cogs.table import calling
from cogs.table.screens import house_rules
from cogs.ui.names import escape
from cogs.ui.screen import MAX_OPTIONS, Screen, lines, small
from engine.games import GAMES, rule_keepers
from engine.pinshi.game import PinShi
from engine.pinshi.rules import Bank, Pay, Ties
from engine.refusal import Refusal

OPENERS = "opener"
CHANNELS_LISTED = 15


class TableChannels(app_commands.Transformer):
    """The channels that can hold a table, or whose threads can. No cache is needed."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        names = ("text", "news", "voice", "forum", "public_thread", "private_thread", "news_thread")
        return [discord.ChannelType[name] for name in names]

    async def transform(self, _: discord.Interaction, value: discord.Object, /) -> tuple[int, ...]:
        return _with_parent(value.id, value)


Channel = app_commands.Transform[tuple[int, ...], TableChannels]


def _with_parent(number: int, channel: object) -> tuple[int, ...]:
    """The channel's id, then its parent's if it is a thread, which inherits that stake."""
    is_thread = isinstance(channel, discord.Thread | app_commands.AppCommandThread)
    return (number, getattr(channel, "parent_id", 0)) if is_thread else (number,)


def _stake(tx: Tx, say: Say, guild: int, game: str, channels: tuple[int, ...]) -> list[str]:
    rules, (amount, highest) = guilds.rules(tx, guild), guilds.stakes(tx, guild, game, *channels)
    need = amount * GAMES[game].stakes_to_sit
    where = f"<#{channels[0]}>" if channels else say("whole-server")
    name, starting = say(f"game-{game}"), rules.starting_chips
    return [
        say("stake", game=name, where=where, amount=amount, need=need, highest=highest),
        say("stake-locks-out", starting=starting) if need > starting else "",
    ]


def _turns(tx: Tx, say: Say, calendar: Calendar) -> str:
    turn = calendar.end(calendar.day(tx.now))
    if calendar.odd_days and turn < (bridged := calendar.odd_days[-1][1]):
        return say("zone-changing", turn=str(turn), bridged=str(bridged))
    return say("zone-turns", turn=str(turn))


def _house_rules(tx: Tx, say: Say, guild: int, game: str) -> str:
    chosen = guilds.house_rules(tx, guild, game)
    varied = {
        rule: chosen[rule] for rule, it in rule_keepers(game).items() if rule in it.varied(chosen)
    }
    return f"{say(f'game-{game}')} · {house_rules.stated(say, varied)}"


def _each_house_rule(tx: Tx, guild: int, game: str) -> dict[str, str]:
    """With the traditional choice where the server has made none."""
    chosen = guilds.house_rules(tx, guild, game)
    return {
        rule: mode.varied(chosen).get(rule, mode.house_rules[rule][0])
        for rule, mode in rule_keepers(game).items()
    }


def _close(tx: Tx, table: Table, admin: Member) -> Table:
    if table.reservation:
        return interventions.void_deal(tx, table, admin)
    closed = dealing.close_as_admin(tx, table, admin)
    if closed is not table:
        voided = table.live.id if table.live and not closed.live else 0
        facts = {"game": table.game.label, "channel": table.place.channel, "deal": voided}
        admin_log.add(tx, admin.guild, admin.user, AdminAct.CLOSE, None, **facts)
    return closed


def _settings(tx: Tx, reply: Reply) -> str:
    say, guild = reply.say, reply.guild
    rules, own = guilds.rules(tx, guild), guilds.own_stakes(tx, guild)
    stakes = [(game, _with_parent(it, reply.bot.get_channel(it))) for game, it in own]
    return lines(
        say(
            "settings",
            starting_chips=rules.starting_chips,
            daily_gift=rules.daily_gift,
            relief=rules.relief,
            turn_seconds=rules.turn_seconds,
            language=say(f"choice-{rules.language or OPENERS}"),
            computers=say(f"choice-{rules.computers}"),
            goals=say("on" if rules.goals else "off"),
            title_roles=say("on" if rules.title_roles else "off"),
            call_role=f"<@&{rules.call_role}>" if rules.call_role else say("off"),
            club_channel=f"<#{rules.club_channel}>" if rules.club_channel else say("off"),
            zone=escape(rules.calendar.zone),
            time=rules.calendar.clock(tx.now),
        ),
        small(_turns(tx, say, rules.calendar)),
        calling.role_warning(reply, rules.call_role),
        _house_rules(tx, say, guild, PinShi.name),
        *(_stake(tx, say, guild, game, ()) for game in GAMES),
        *(_stake(tx, say, guild, *it) for it in stakes[:CHANNELS_LISTED]),
        say("more-channels", count=len(own) - CHANNELS_LISTED)
        if len(own) > CHANNELS_LISTED
        else "",
    )


class Admin(Cog):
    admin = group(
        "admin", default_permissions=discord.Permissions(manage_guild=True), guild_only=True
    )
    _roles: TitleRoles
    _bans: Bans

    @slash(admin, game=choices(GAMES, "game"))
    async def stake(
        self,
        reply: Reply,
        game: str,
        amount: int,
        channel: Channel | None = None,
        highest: int | None = None,
    ) -> None:
        say, guild, channels = reply.say, managed_guild(reply), channel or ()

        def change(tx: Tx) -> str:
            old, own = guilds.stakes(tx, guild, game, *channels), guilds.own_stakes(tx, guild)
            follows = guilds.set_stake(tx, guild, game, channels, amount, highest)
            new = guilds.stakes(tx, guild, game, *channels)
            # A channel may keep its figures, and only start or stop following another's.
            if new != old or guilds.own_stakes(tx, guild) != own:
                where = {"game": game, "channel": channels[0] if channels else None}
                facts = {**where, "old": old[0], "new": new[0], "highest": new[1]}
                admin_log.add(tx, guild, reply.user, AdminAct.STAKE, None, **facts)
            above = f"<#{channels[1]}>" if channels[1:] else say("whole-server")
            following = (
                say("stake-follows", channel=f"<#{channels[0]}>", above=above) if follows else ""
            )
            return lines(_stake(tx, say, guild, game, channels), following)

        told = await self.bot.database.write(change)
        await self._done(reply, lines(told, small(say("from-next-deal"))))

    @slash(admin, language=choices([*LANGUAGES, OPENERS]), computers=choices(Computers))
    async def set(
        self,
        reply: Reply,
        starting_chips: int | None = None,
        daily_gift: int | None = None,
        relief: int | None = None,
        turn_seconds: int | None = None,
        language: str | None = None,
        computers: str | None = None,
        time_zone: str | None = None,
        title_roles: bool | None = None,
        goals: bool | None = None,
        call_role: discord.Role | None = None,
        clear_call_role: bool = False,
        club_channel: discord.TextChannel | None = None,
        clear_club_channel: bool = False,
    ) -> None:
        say, guild = reply.say, managed_guild(reply)
        given = {
            "starting_chips": starting_chips,
            "daily_gift": daily_gift,
            "relief": relief,
            "turn_seconds": turn_seconds,
            "language": language,
            "computers": computers,
            "title_roles": title_roles,
            "goals": goals,
        }
        zone = None if time_zone is None else await asyncio.to_thread(zones.read, time_zone)
        changes: dict[str, Any] = {
            name: None if value == OPENERS else value
            for name, value in given.items()
            if value is not None
        } | calling.role_change(call_role, clear=clear_call_role)
        changes |= club_change(reply, club_channel, clear=clear_club_channel)

        def change(tx: Tx) -> str:
            if zone:
                changes["calendar"] = guilds.rules(tx, guild).calendar.moved_to(zone, tx.now)
            admin_log.change_settings(tx, guild, reply.user, changes)
            return _settings(tx, reply)

        told = await self.bot.database.write(change)
        self.bot.dispatch("rules_changed", guild)
        if title_roles is not None:
            await self._roles.set_again(guild)
        await self._done(reply, lines(told, small(say("from-next-deal"))))

    @set.autocomplete("time_zone")
    async def known_zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = await asyncio.to_thread(zones.like, typed)
        return [app_commands.Choice(name=zone, value=zone) for zone in found[:MAX_OPTIONS]]

    @slash(admin, bank=choices(Bank), ties=choices(Ties), pay=choices(Pay))
    async def rules(
        self, reply: Reply, bank: str | None = None, ties: str | None = None, pay: str | None = None
    ) -> None:
        say, guild = reply.say, managed_guild(reply)
        given = {"bank": bank, "ties": ties, "pay": pay}

        def change(tx: Tx) -> str:
            changes = {rule: choice for rule, choice in given.items() if choice}
            old = _each_house_rule(tx, guild, PinShi.name)
            guilds.set_house_rules(tx, guild, PinShi.name, changes)
            new = _each_house_rule(tx, guild, PinShi.name)
            admin_log.add_changes(tx, guild, reply.user, AdminAct.HOUSE_RULE, old, new)
            return lines(
                house_rules.explained(say, mode, {rule: new[rule]})
                for rule, mode in rule_keepers(PinShi.name).items()
            )

        told = await self.bot.database.write(change)
        await reply.send(Screen(lines(say("house-admin"), told), footer=small(say("house-scope"))))

    @slash(admin)
    async def settings(self, reply: Reply) -> None:
        say, guild = reply.say, managed_guild(reply)
        told = await self.bot.database.read(lambda tx: _settings(tx, reply))
        rows = [[await self._bans.button(reply)]]
        await reply.send(Screen(told, rows=rows, cue=self._roles.warning(say, guild)))

    @slash(admin)
    async def log(self, reply: Reply) -> None:
        await self.log_pressed(reply, ShowLog(0))

    @press(ShowLog)
    async def log_pressed(self, reply: Reply, press: ShowLog) -> None:
        await reply.show(await log_page(reply, press.page))

    @slash(admin)
    async def ban(self, reply: Reply, member: discord.User, hours: int | None = None) -> None:
        await self._done(reply, await self._bans.ban(reply, member, hours))

    @slash(admin)
    async def unban(self, reply: Reply, member: discord.User) -> None:
        await self._done(reply, await self._bans.unban(reply, member))

    @slash(admin, action=choices(["give", "take", "reset"]))
    async def chips(
        self, reply: Reply, action: str, member: discord.User, amount: int | None = None
    ) -> None:
        guild, person = managed_guild(reply), subject(reply, member)
        target = Member(guild, person.id, person.display_name, isinstance(person, discord.Member))

        def change(tx: Tx) -> tuple[int, int]:
            if action == "reset":
                if amount is not None:
                    starting = guilds.rules(tx, guild).starting_chips
                    raise Refusal(CommandReason.RESET_AMOUNT, starting=starting)
                moved, balance = accounts.reset(tx, target, reply.user)
            elif amount is None:
                raise Refusal(CommandReason.NEEDS_AMOUNT)
            else:
                guilds.check_bounds("chips", amount)
                signed = amount if action == "give" else -amount
                moved, balance = accounts.adjust(tx, target, signed, reply.user)
            admin_log.add(tx, guild, reply.user, AdminAct(action), person.id, amount=moved)
            return moved, balance

        moved, balance = await self.bot.database.write(change)
        self.bot.dispatch("chips_changed", guild)
        facts = {"name": escape(target.name), "amount": f"{moved:+,}", "balance": balance}
        await self._done(
            reply, reply.say("was-reset" if action == "reset" else "adjusted", **facts)
        )

    @slash(admin)
    async def close(self, reply: Reply, channel: Channel | None = None) -> None:
        managed_guild(reply)
        table = self.bot.open_tables.in_channel(channel[0] if channel else reply.channel)
        if table is None or table.place.guild != reply.guild:
            raise Refusal(CommandReason.NO_TABLE)
        table = await self.bot.open_tables.change(
            table.id, lambda tx, it: _close(tx, it, reply.member())
        )
        if table.closed:
            await reply.tell("closed", why=table.closing)
        else:
            await reply.tell("dealt-again" if table.reservation else "admin-in-deal")

    async def _done(self, reply: Reply, text: str) -> None:
        await reply.send(Screen(text, cue=self._roles.warning(reply.say, reply.guild)))
        await self.bot.open_tables.change_each(
            lambda table: table.place.guild == reply.guild and not table.live, arranging.arrange
        )
