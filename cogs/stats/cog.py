"""Answers ``/stats``, and shares its page."""

import discord
from discord import ButtonStyle

from bot.store.chips import accounts
from bot.store.database.transactions import Tx
from bot.store.play import seasons
from cogs.interactions import sharing
from cogs.interactions.commands import Cog, press, slash, subject
from cogs.interactions.reply import Reply
from cogs.interactions.sharing import Sharing
from cogs.links import ShowSeasons
from cogs.stats import career
from cogs.stats.career import Career
from cogs.stats.screens import page
from cogs.table.screens.interface import ScreensByMode
from cogs.ui.press import Id, Press
from cogs.ui.screen import Button


class ShareStats(Press, key="share-stats"):
    user: Id


class Stats(Cog):
    _screens: ScreensByMode
    _sharing: Sharing

    @slash()
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        say, guild, person = reply.say, reply.guild, subject(reply, member)

        def read(tx: Tx) -> Career:
            account = accounts.seen_by(tx, guild, person.id, reply.user)
            return career.read(tx, guild, reply.user, person.display_name, account)

        await seasons.catch_up(self.bot.database, guild)
        found = await self.bot.database.browse(read)
        known = found.account.id or person.id == reply.user
        example = found.weakness and found.weakness.example
        row = [
            *([Button(say("button-example"), example, ButtonStyle.primary)] if example else []),
            *([Button(say("button-seasons"), ShowSeasons())] if found.seasons else []),
            *(sharing.button(reply, ShareStats(person.id)) if known else []),
        ]
        await reply.send(page(reply.reader, self._screens, found)._replace(rows=[row]))

    @press(ShareStats)
    async def share_pressed(self, reply: Reply, press: ShareStats) -> None:
        found = await self.bot.database.browse(
            lambda tx: career.read(tx, reply.guild, None, *sharing.subject(tx, reply, press.user))
        )
        await self._sharing.share(reply, press, lambda it: page(it, self._screens, found))
