"""Tables with a real database and no Discord, on clocks that move only when told to."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

from bot.store.chips import accounts, ledger
from bot.store.chips.accounts import Member
from bot.store.chips.audit import mismatches
from bot.store.database.locate import locate
from bot.store.servers import guilds
from bot.tables import automatic, dealing, seating, starting
from bot.tables.model import Place
from bot.tables.open_tables import OpenTables
from bot.tables.view import view_of
from engine.game import CLASSIC
from engine.shuffle import Shuffle
from tests.support import chance
from tests.support.cards import filled

GUILD = 1
ANN, BO, CY, DI, ED = range(1, 6)
FOUR = ANN, BO, CY, DI
RED_TEN = filled("3H 10H", "10D", "", "")
"""Ann leads, and she and Bo are the red side."""
NOON = 1_800_014_400


def member(user):
    return Member(GUILD, user, f"Player {user}")


class Parlour:
    def __init__(self):
        self.elapsed = 0
        self._channels = iter(range(100, 200))

    def wall(self):
        return NOON + self.elapsed

    async def wait(self, seconds):
        """Second by second, so that no alarm rings late."""
        for _ in range(seconds):
            self.elapsed += 1
            for _ in range(3):
                await asyncio.sleep(0)
        for table in self.open_tables.all:
            # This queues behind whatever an alarm has begun.
            await self.open_tables.change(table.id, lambda _, table: table)

    async def rules(self, **changes):
        await self.database.write(lambda tx: guilds.change_rules(tx, GUILD, changes))

    async def give(self, user, amount):
        await self.database.write(lambda tx: accounts.adjust(tx, member(user), amount, admin=99))

    async def account(self, user):
        return await self.database.read(lambda tx: accounts.look(tx, GUILD, user))

    async def pool(self):
        return await self.database.read(lambda tx: ledger.pool(tx, GUILD))

    async def open(self, game, opener, *others, mode=CLASSIC, stake=None, deals=None):
        place, plan = (
            Place(GUILD, next(self._channels)),
            seating.TablePlan(game, stake, deals, mode),
        )
        opened = await self.open_tables.open(
            lambda tx: seating.open_table(tx, place, plan, member(opener), "en")
        )
        table = OpenTable(self.open_tables, opened.id)
        for user in others:
            await table.join(user)
        return table

    async def red_ten(self):
        """Four people, who have yet to answer ready or reveal."""
        table = await self.open("redten", *FOUR)
        await table.deal(RED_TEN)
        return table


class OpenTable:
    def __init__(self, host, number):
        self.open_tables, self.id = host, number

    @property
    def now(self):
        return self.open_tables.get(self.id)

    @property
    def waiting(self):
        return [self.now.seats[at].user for at in self.now.live.deal.waiting]

    def seen_by(self, user):
        return view_of(self.now, user)

    async def write(self, change, *details, **named):
        return await self.open_tables.change(
            self.id, lambda tx, table: change(tx, table, *details, **named)
        )

    async def change(self, change, *details):
        """For a change that needs no transaction."""
        return await self.write(lambda _, table: change(table, *details))

    async def join(self, user):
        await self.write(seating.join, member(user), "en", self.now.asked)

    async def deal(self, hands=None):
        start = partial(self.write, starting.start, self.now.host, "salt")
        if hands is None:
            return await start()
        with patch.object(Shuffle, "hands", lambda *_: hands):
            return await start()

    async def move(self, user, do, cards=None, **details):
        asked = dealing.AskedMove(user, do, cards, **details)
        await self.write(dealing.move_in_person, asked=asked)

    async def all_ready(self):
        for user in self.waiting:
            await self.move(user, "ready")

    async def play_out(self):
        """With the moves of a stand-in, as if each person had made them."""
        if self.now.live:  # A lone player may have had nothing to decide.
            await self.write(dealing.move, automatic.play_out(self.now))
        await self.hear_from_all()

    async def hear_from_all(self):
        """Nobody is dealt in again who has pressed nothing since the last deal began."""
        for user in self.now.users:
            await self.change(seating.heard_from, user)


@asynccontextmanager
async def open_parlour(path):
    """No alarm rings until ``tables.start()``. At the end, the books must balance."""
    parlour, began = Parlour(), int(time.monotonic()) + 1
    with patch.object(time, "monotonic", lambda: began + parlour.elapsed), chance.shuffles(0):
        parlour.database = await locate(path).open(parlour.wall)
        parlour.open_tables = OpenTables(parlour.database, parlour.wall, pace=1)
        try:
            yield parlour
            assert await parlour.database.read(mismatches) == []
        finally:
            await parlour.open_tables.stop()
            await parlour.database.close()
