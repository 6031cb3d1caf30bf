"""Calls people from a waiting list: to a table of their own, or to a lobby that has opened."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.app import Paizhuo
from bot.base.clock import now
from bot.club import matching
from bot.store.play import waiting_list
from bot.store.play.waiting_list import Wish
from bot.store.servers.guilds import ServerRules
from bot.tables import mustering
from bot.tables.model import Place, Table
from bot.texts import Say
from bot.transport import by_id
from cogs.delivery.outbox import Outbox, Urgency
from cogs.finding import sight
from cogs.members.check import MemberCheck
from cogs.table import channels
from cogs.table.messages.registry import MessageRegistry
from engine.game import AnyGame
from engine.refusal import Refusal

MOST_ASKED = 12
"""Of the people on a list, for each call: each takes a request."""


class Gathering:
    def __init__(
        self, bot: Paizhuo, outbox: Outbox, members: MemberCheck, messages: MessageRegistry
    ) -> None:
        self._bot, self._outbox, self._members, self._messages = bot, outbox, members, messages

    async def call(
        self, guild: int, rules: ServerRules, wishes: Sequence[Wish], game: AnyGame, caller: int = 0
    ) -> Table | None:
        """Open a table, if enough can come. A ``caller`` would rather play with computers."""
        takers = sorted(matching.takers(wishes, game), key=lambda it: it.user != caller)
        present = await self._present(guild, takers)
        homes = dict.fromkeys([rules.club_channel, *(it.channel for it in present)])
        for channel in filter(None, (channels.with_threads(self._bot, it) for it in homes)):
            able = [it for it, who in present.items() if channel.permissions_for(who).view_channel]
            users = [it.user for it in able[: game.seats[-1]]]
            if len(users) >= matching.enough(game) or (caller in users and len(users) > 1):
                place = await self._thread(channel, rules, able, game)
                return await self._open(place, game, users, with_computers=bool(caller))
        return None

    async def _open(
        self, place: Place, game: AnyGame, users: list[int], *, with_computers: bool
    ) -> Table | None:
        with suppress(Refusal):  # Someone has just come off the list.
            return await self._bot.open_tables.open(
                lambda tx: mustering.open_table(
                    tx, place, game, users, with_computers=with_computers
                )
            )
        await channels.archive(self._bot, place, "en")
        return None

    async def tell_of(self, lobby: Table) -> None:
        """Mention those who wait for its game, and may see it."""
        guild, database = lobby.place.guild, self._bot.database
        wishes = await database.read(lambda tx: waiting_list.wishes(tx, guild))
        due = [
            it for it in matching.takers(wishes, lobby.game) if waiting_list.may_be_told(it, now())
        ]
        present = await self._present(guild, due)
        users = [it.id for it in present.values() if sight.may_see(self._bot, it, lobby.place)]
        if users and (table := self._bot.open_tables.get(lobby.id)):
            told = await database.write(lambda tx: waiting_list.tell(tx, guild, users))
            self._messages.of(table).opened.call(told)

    async def _present(self, guild: int, wishes: Sequence[Wish]) -> dict[Wish, discord.Member]:
        """Those who are known to be in the server still, and not timed out."""

        async def fetch(wish: Wish) -> object:
            await self._outbox.counted.turn(Urgency.TABLE)
            return await self._members.fetch(guild, wish.user)

        found = await asyncio.gather(*map(fetch, wishes[:MOST_ASKED]))
        return {
            wish: member
            for wish, member in zip(wishes, found, strict=False)
            if isinstance(member, discord.Member) and not member.is_timed_out()
        }

    async def _thread(
        self, channel: discord.TextChannel, rules: ServerRules, able: list[Wish], game: AnyGame
    ) -> Place:
        """Discord is asked first, as a kill or a lost answer may have hidden one that was made."""
        say, guild = Say(rules.language or able[0].language), channel.guild.id
        time = rules.calendar.clock(max(it.since for it in able))
        name = say("thread-name", game=say(f"game-{game.label}"), time=time)
        await self._outbox.counted.turn(Urgency.TABLE)
        thread = (await by_id.own_threads(self._bot, guild, channel.id)).get(name)
        if thread is None or self._bot.open_tables.in_channel(thread):
            await self._outbox.counted.turn(Urgency.TABLE)
            thread = await by_id.start_thread(self._bot, channel.id, name, say("reason-muster"))
        return Place(guild, thread, channel.id, own_thread=True)
