"""``/privacy``: a copy of one's data, and having it forgotten."""

import asyncio
import gzip
import json
from contextlib import suppress

from discord import ButtonStyle
from discord.ext import tasks

from bot.app import Paizhuo
from bot.store import privacy
from bot.store.database import Unavailable
from bot.tables import seating
from bot.tables.model import Table
from cogs.interactions.commands import Cog, group, press, slash
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.ui.press import Press
from cogs.ui.screen import Button, Screen
from engine.refusal import Refusal

MAX_FILE = 9 * 2**20


class Forget(Press, key="forget"):
    pass


def _files(data: object) -> list[tuple[str, bytes]]:
    """One JSON file; compressed if it must be, and then split if it must be."""
    whole = json.dumps(data, ensure_ascii=False).encode()
    if len(whole) <= MAX_FILE:
        return [("paizhuo.json", whole)]
    starts = range(0, len(whole := gzip.compress(whole)), MAX_FILE)
    return [
        (
            f"paizhuo.json.gz{f'.{part:03}' if len(starts) > 1 else ''}",
            whole[start : start + MAX_FILE],
        )
        for part, start in enumerate(starts, start=1)
    ]


def _remembers(table: Table, user: int) -> bool:
    players = table.last.players if table.last else ()
    return bool(table.former(user)) or any(player.user == user for player in players)


class Privacy(Cog):
    data = group("privacy")

    async def cog_load(self) -> None:
        await super().cog_load()
        self.drop_old_marks.start()

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.drop_old_marks.cancel()

    @tasks.loop(hours=6)
    async def drop_old_marks(self) -> None:
        with suppress(Unavailable):
            await self.bot.database.write(privacy.drop_old_marks)

    @slash(data)
    async def export(self, reply: Reply) -> None:
        if not reply.may_attach:
            raise Refusal(CommandReason.NO_FILES)
        data = await self.bot.database.read(lambda tx: privacy.export(tx, reply.user))
        for file in await asyncio.to_thread(_files, data):
            await reply.send(Screen(reply.say("exported"), file=file))

    @slash(data)
    async def forget(self, reply: Reply) -> None:
        say = reply.say
        await self.bot.database.read(lambda tx: privacy.check_forgettable(tx, reply.user))
        confirm = Button(say("button-forget"), Forget(), ButtonStyle.danger)
        await reply.send(Screen(say("forget-warning", days=privacy.MARK_DAYS), rows=[[confirm]]))

    @press(Forget)
    async def forget_pressed(self, reply: Reply, _: Forget) -> None:
        say = reply.say
        await self.bot.database.write(lambda tx: privacy.forget(tx, reply.user))
        self.bot.people.drop(reply.user)
        await self.bot.host.change_each(
            lambda table: _remembers(table, reply.user),
            lambda tx, table: seating.forget(tx, table, reply.user),
        )
        await reply.show(Screen(say("forgot")))


async def setup(bot: Paizhuo) -> None:
    await bot.add_cog(Privacy(bot))
