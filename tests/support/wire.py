"""The real process on the loopback server, and people who play Pin Shi on it step by step."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from itertools import count

from tests.support.loopback import Loopback

BET, SHOW = 0, 1
_numbers = count(1)


async def until(found, what, seconds=10):
    end = time.monotonic() + seconds
    while not (result := found()):
        if time.monotonic() > end:
            raise AssertionError(f"waited {seconds} s for {what}")
        await asyncio.sleep(0.02)
    return result


class Server(Loopback):
    def ask(self, query, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as sql:
            return sql.execute(query, values).fetchone()[0]

    async def answer(self, person, channel, name, **options):
        interaction = await self.command(person, channel, name, **options)
        await until(interaction.done.is_set, f"an answer to /{name}")
        return interaction


@asynccontextmanager
async def hosting(folder, shards=1, channels=(), **settings):
    async with Server(limit=50, shards=shards).serving() as discord:
        for channel in channels:
            discord.channels.add(*channel)
        discord.database = folder / "paizhuo.db"
        async with discord.running(discord.database, **settings) as discord.process:
            await discord.make_rich()
            yield discord


def control(message, prefix):
    return next((it for it in message.ids() if it.startswith(prefix)), None)


class Party:
    """People at Pin Shi, who act on the ``table`` message, on a ``panel``, or by ``slash``."""

    def __init__(self, discord, size=2, **place):
        number = next(_numbers)
        self.discord, self.channel = discord, discord.channels.add(10**9 + number, **place).id
        self.people = [10**12 + 10 * number + seat for seat in range(size)]
        self.table = self.deal = None
        self.dealt = 0

    def public(self):
        messages = self.discord.messages.values()
        return [it for it in messages if it.channel == self.channel and not it.ephemeral]

    def on_table(self, prefix):
        """The table message and its control, if it shows one. A reminder is no table message."""
        tables = [it for it in self.public() if control(it, ("join:", "start:", "move:"))]
        return offer(tables[-1:], prefix)

    def on_panel(self, person, prefix, *, or_dm=False):
        messages = self.discord.messages.values()
        return offer(
            [it for it in messages if it.owner == person and (it.ephemeral or or_dm)], prefix
        )

    def step(self, step):
        return f"move:{self.table}:{self.deal}:{step}:"

    def moves(self):
        return self.discord.ask(
            "SELECT coalesce(json_array_length(record, '$.actions'), 0)"
            " + (SELECT count(*) FROM moves WHERE deal = id) FROM deals WHERE id = ?",
            self.deal,
        )

    def bettors(self):
        query = "SELECT json_extract(record, '$.banker') FROM deals WHERE id = ?"
        banker = self.discord.ask(query, self.deal)
        return [person for seat, person in enumerate(self.people) if seat != banker]

    async def press(self, person, prefix, where="table"):
        message, custom_id = await until(
            lambda: self.on_table(prefix) if where == "table" else self.on_panel(person, prefix),
            f"{prefix} on the {where}",
        )
        return await self.discord.press(person, message, custom_id)

    async def sit(self):
        opener, *others = self.people
        await self.discord.command(opener, self.channel, "pinshi open")
        _, join = await until(lambda: self.on_table("join:"), "a lobby")
        self.table = int(join.split(":")[1])
        for seated, person in enumerate(others, 2):
            await self.press(person, join)
            await until(lambda seated=seated: self._seated() == seated, "a seat")
        return self

    def _seated(self):
        return self.discord.ask("SELECT count(*) FROM seated WHERE table_id = ?", self.table)

    async def start(self, style="table"):
        if style == "slash":
            await self.discord.command(self.people[0], self.channel, "table start")
        else:
            where = style if self.dealt else "table"
            await self.press(self.people[0], f"start:{self.table}:{self.dealt}", where)
        _, move = await until(lambda: self.on_table("move:"), "a deal")
        self.deal, self.dealt = int(move.split(":")[2]), self.dealt + 1
        if style == "panel" and self.dealt == 1:
            for person in self.people:
                await self.press(person, f"hand:{self.table}")
        return self

    async def move(self, person, step, style):
        if style != "slash":
            return await self.press(person, self.step(step), style)
        if step == BET:
            return await self.discord.command(person, self.channel, "pinshi bet", amount="min")
        return await self.discord.command(person, self.channel, "pinshi show")

    async def all_move(self, step, style):
        movers = self.bettors() if step == BET else self.people
        goal = self.moves() + len(movers)
        await asyncio.gather(*(self.move(person, step, style) for person in movers))
        await until(lambda: self.moves() == goal, "every move to count")

    async def result(self):
        await until(lambda: self.on_table(f"start:{self.table}:{self.dealt}"), "the result")

    async def play(self, rounds, style):
        for _ in range(rounds):
            await self.start(style)
            await self.all_move(BET, style)
            await self.all_move(SHOW, style)
            await self.result()


def offer(messages, prefix):
    return next(((it, found) for it in reversed(messages) if (found := control(it, prefix))), None)


async def in_a_deal(discord, style="table", **place):
    return await (await Party(discord, **place).sit()).start(style)


async def side_by_side(stories, tmp_path_factory):
    """For those that mostly wait for time to pass. Each has its own bot."""
    told = (story(tmp_path_factory.mktemp(story.__name__)) for story in stories)
    if failures := list(filter(None, await asyncio.gather(*told, return_exceptions=True))):
        raise ExceptionGroup("some stories failed", failures)
