"""``/privacy``: a copy of one's data, and having it forgotten."""

import asyncio
import gzip
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from discord import ButtonStyle
from discord.ext import tasks

from bot.base.clock import now
from bot.base.tasks import Tasks
from bot.base.trouble import Trouble
from bot.store.chips import accounts
from bot.store.database.address import Address
from bot.store.database.transactions import Tx, Unavailable
from bot.store.people import export, forgotten, privacy
from bot.tables import seating
from bot.tables.model import Table
from cogs.interactions.commands import Cog, group, press, slash
from cogs.interactions.refusals import CommandReason
from cogs.interactions.reply import Reply
from cogs.ui.press import Press
from cogs.ui.screen import Button, Screen, lines, small
from engine.refusal import Refusal

MAX_FILE = 9 * 2**20
LEFT_PLAIN = 2**18
"""Exports up to this size are not compressed, as a phone opens a plain file more easily."""
SCRUB_AGAIN = 5


class Forget(Press, key="forget"):
    pass


def _pack(database: Address, user: int, file: IO[bytes]) -> tuple[int, int]:
    """Write a person's data to ``file`` as gzip, and return its plain and packed sizes."""
    with gzip.GzipFile("paizhuo.json", "wb", 6, file) as packed:
        export.write(database, int(now()), user, lambda piece: packed.write(piece.encode()))
        size = packed.tell()
    return size, file.tell()


def _parts(file: IO[bytes], size: int, packed: int) -> Iterator[tuple[str, bytes]]:
    file.seek(0)
    if size <= LEFT_PLAIN:
        yield "paizhuo.json", gzip.decompress(file.read())
        return
    for number, part in enumerate(iter(lambda: file.read(MAX_FILE), b""), start=1):
        yield f"paizhuo.json.gz{f'.{number:03}' if packed > MAX_FILE else ''}", part


def _remembered(table: Table) -> set[int]:
    """The people whom a table still names but who hold no place there, so may be forgotten."""
    players = table.last.players if table.last else ()
    return {it.user for it in (*table.everyone, *table.called, *players) if it.user} - set(
        table.users
    )


def _without_account(tx: Tx, table: Table) -> list[int]:
    return [it for it in _remembered(table) if not accounts.find(tx, table.place.guild, it)]


def _forget(tx: Tx, table: Table) -> Table:
    for user in _without_account(tx, table):
        table = seating.forget(tx, table, user)
    return table


class Privacy(Cog):
    data = group("privacy")

    def __post_init__(self) -> None:
        self._exporting, self._tasks = asyncio.Lock(), Tasks()

    async def cog_load(self) -> None:
        await super().cog_load()
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()
        await self._tasks.finish()

    @tasks.loop(hours=6)
    async def tidy(self) -> None:
        """Drop expired data and scrub. It also runs at the start, in case a scrub was missed."""
        with suppress(Unavailable):
            await self.bot.database.write(privacy.drop_expired)
        await self._scrub()

    async def _scrub(self) -> None:
        if not await self.bot.database.scrub():
            asyncio.get_running_loop().call_later(
                SCRUB_AGAIN, lambda: self._tasks.start(self._scrub())
            )

    @slash(data)
    async def export(self, reply: Reply) -> None:
        if not reply.may_attach:
            allowed = reply.in_dm or reply.interaction.app_permissions.attach_files
            raise Refusal(CommandReason.NO_UPLOADS if allowed else CommandReason.NO_FILES)
        await self.bot.database.write(partial(privacy.book_export, user=reply.user))
        # One at a time, so that all exports together take one core and one part's memory.
        try:
            async with self._exporting:
                await self._export(reply)
        except (Trouble, Refusal, OSError):
            # In an outage this fails too, and says so. Anything else is the export's own fault.
            await self.bot.database.write(partial(privacy.unbook_export, user=reply.user))
            raise

    async def _export(self, reply: Reply) -> None:
        say, database = reply.say, self.bot.settings.database
        with TemporaryFile(dir=self.bot.store.scratch) as file:
            size, packed = await asyncio.to_thread(_pack, database, reply.user, file)
            note = small(say("exported-in-parts")) if packed > MAX_FILE else ""
            for part in _parts(file, size, packed):
                await reply.send(Screen(lines(say("exported"), note), file=part))

    @slash(data)
    async def forget(self, reply: Reply) -> None:
        say = reply.say
        await self.bot.database.read(lambda tx: privacy.check_forgettable(tx, reply.user))
        confirm = Button(say("button-forget"), Forget(), ButtonStyle.danger)
        await reply.send(Screen(say("forget-warning", days=forgotten.DAYS), rows=[[confirm]]))

    @press(Forget)
    async def forget_pressed(self, reply: Reply, _: Forget) -> None:
        say, user = reply.say, reply.user
        forget = partial(privacy.forget, user=user)
        worn = await self.bot.database.write(forget, long=True, everywhere=True)
        await self.on_forgotten(user, worn)
        self.bot.dispatch("forgotten", user, worn)
        await self._scrub()
        await reply.show(Screen(say("forgot")))

    @Cog.listener()
    async def on_forgotten(self, user: int, _: object) -> None:
        self.bot.people.drop(user)
        await self._forget_at(it for it in self.bot.open_tables.all if user in _remembered(it))

    @Cog.listener()
    async def on_news_missed(self) -> None:
        """Someone may have been forgotten while this process was down or cut off."""
        with suppress(Unavailable):
            await self._forget_at(self.bot.open_tables.all)

    async def _forget_at(self, tables: Iterable[Table]) -> None:
        doubted = [it for it in tables if _remembered(it)]
        stale = await self.bot.database.browse(
            lambda tx: {it.id for it in doubted if _without_account(tx, it)}
        )
        await self.bot.open_tables.change_each(lambda it: it.id in stale, _forget)
