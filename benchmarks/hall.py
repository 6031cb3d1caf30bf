"""Many tables on the loopback server, each acting at a steady pace, and how they are served."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from benchmarks.common import cpu_seconds, megabytes, percentile
from tests.support.crowd import Friends
from tests.support.loopback import Loopback
from tests.support.wire import until

Environment = Mapping[str, str]

OPENING, AT_ONCE = 6, 8
LONGEST_TURN = 600
"""Or those who are seated first would be marked away before the last have sat down."""
STALLED_AFTER, DMS_WITHIN = 10, 180


@dataclass
class Outcome:
    answers: list[float]
    lags: list[float]
    panel_lags: list[float]
    moves: int
    stalled: int
    """Tables at which nobody had anything to press, and no message came, for STALLED_AFTER."""
    refused: int
    megabytes: float
    """Of the largest process."""
    cores: float
    """What the bot's processes used between them."""
    own_cores: float
    """What the loopback server and the players used."""
    counted: float
    """Requests a second."""
    sent: Mapping[object, int]
    """The loopback server's tally."""
    seconds: float

    @property
    def an_action(self) -> float:
        """Seconds of the bot's processor time."""
        return self.cores * self.seconds / len(self.answers)

    def __str__(self) -> str:
        return (
            f"{self.moves:,} moves; answers p99 {percentile(self.answers, 0.99) * 1000:.0f} ms,"
            f" worst {max(self.answers) * 1000:.0f} ms; table updates p99"
            f" {percentile(self.lags, 0.99):.2f} s, next panels p99"
            f" {percentile(self.panel_lags, 0.99):.2f} s; {self.stalled} tables stalled;"
            f" {self.counted:.0f} counted requests a second, {self.refused} × 429;"
            f" {self.cores:.0%} of a core, and the stand-in {self.own_cores:.0%};"
            f" {self.megabytes:.0f} MB; an action takes {self.an_action * 1000:.1f} ms,"
            f" {self.sent[200] / len(self.answers):.1f} requests"
            f" and {self.sent['pictures'] / len(self.answers):.1f} pictures"
        )

    @property
    def in_time(self) -> bool:
        prompt = max(self.answers) <= 3 and percentile(self.answers, 0.99) < 0.5
        return prompt and not self.stalled

    @property
    def up_to_date(self) -> bool:
        return percentile(self.lags, 0.99) <= 15 and percentile(self.panel_lags, 0.99) <= 3


async def _each(tables: Sequence[Friends], step: Callable[[Friends], Awaitable[object]]) -> None:
    """A few at a time: enough to keep the bot busy, and too few to put it behind."""
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            await step(table)

    async with asyncio.TaskGroup() as tasks:
        for _ in range(AT_ONCE):
            tasks.create_task(work())


async def seat(discord: Loopback, count: int, styles: list[str], first: int = 0) -> list[Friends]:
    """The kinds are shuffled, so that no server or shard gets only one."""
    kinds = [(game, style) for style in styles for game in ("redten", "pinshi")]
    dealt = list(islice(cycle(kinds), count))
    random.Random(first).shuffle(dealt)
    tables = [Friends(discord, number, *kind) for number, kind in enumerate(dealt, first)]
    await _each(tables, Friends.sit)
    return tables


class Hall:
    """Each table acts every ``interval`` seconds, from when it is seated until the hall closes."""

    def __init__(self, discord: Loopback, pids: list[int], interval: float) -> None:
        self.discord, self.pids, self.interval = discord, pids, interval
        self.tables: list[Friends] = []
        """Those in play."""
        self._seated: list[Friends] = []
        self._playing: list[asyncio.Task[None]] = []
        self._rng = random.Random(1)

    async def grow(self, count: int, styles: list[str]) -> None:
        """Have that many tables in play, each at its own point of a deal. Any others wait."""
        await self.close()  # Play on top of the seating would put the bot behind.
        seated, self.tables = len(self._seated), []
        tables = await seat(self.discord, max(0, count - seated), styles, seated)
        # A solo table has no clock to run while it waits for the others.
        await _each(sorted(tables, key=lambda it: it.style != "solo"), self._advance)
        self._seated += tables
        self.play(self._seated[:count])
        await asyncio.sleep(self.interval)
        await until(lambda: not any(it.without_dm for it in tables), "the first DMs", DMS_WITHIN)

    async def _advance(self, table: Friends) -> None:
        for _ in range(1 if table.style == "solo" else self._rng.randint(1, OPENING)):
            await table.act()

    def play(self, tables: list[Friends]) -> None:
        self.tables += tables
        for at, table in enumerate(tables):
            due = time.perf_counter() + self.interval * at / len(tables)
            self._playing.append(asyncio.create_task(self._keep_time(table, due)))

    async def _keep_time(self, table: Friends, due: float) -> None:
        while True:
            await asyncio.sleep(due - time.perf_counter())
            with suppress(TimeoutError):  # It counts as stalled, unless the bot catches up.
                await table.act()
            due = max(due + self.interval, time.perf_counter())

    async def watch(self, seconds: float) -> Outcome:
        """It raises what any table has raised."""
        tables, before = self.tables, self.discord.tally.copy()
        for table in tables:
            table.answers, table.table_lags, table.panel_lags, table.moves = [], [], [], 0
            table.longest_silence = 0
        cpu, own = sum(map(cpu_seconds, self.pids)), time.process_time()
        ended, _ = await asyncio.wait(self._playing, timeout=seconds, return_when="FIRST_COMPLETED")
        for task in ended:
            task.result()
        sent = self.discord.tally - before
        return Outcome(
            [seconds for table in tables for seconds in table.answers],
            [seconds for table in tables for seconds in (*table.table_lags, *table.unseen_for)],
            # A solo table's next panel is the answer itself.
            [seconds for table in tables if table.style != "solo" for seconds in table.panel_lags],
            sum(table.moves for table in tables),
            sum(table.silence > STALLED_AFTER for table in tables),
            sent[429],
            max(map(megabytes, self.pids)),
            (sum(map(cpu_seconds, self.pids)) - cpu) / seconds,
            (time.process_time() - own) / seconds,
            sent["counted"] / seconds,
            sent,
            seconds,
        )

    async def drain(self) -> None:
        """Stop play until the bot has nothing left to send, so that no step pays for the last."""
        await self.close()
        while True:
            before = self.discord.tally.copy()
            await asyncio.sleep(0.5)
            sent = self.discord.tally - before
            if sent[200] <= sent["counted"]:  # Those are reminders, which idle tables bring.
                return

    async def close(self) -> None:
        for task in self._playing:
            task.cancel()
        await asyncio.gather(*self._playing, return_exceptions=True)
        self._playing.clear()


@asynccontextmanager
async def open_hall(
    discord: Loopback, database: Path, environments: Sequence[Environment], interval: float
) -> AsyncIterator[Hall]:
    """It starts a process of the bot for each environment. Between them they run every shard."""
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(discord.running(database, wait=False, hasty=True, **it))
            for it in environments
        ]
        # Shards log in 5 seconds apart.
        await asyncio.wait_for(discord.connected.wait(), 60 + 5 * len(discord.gateway.shards))
        await discord.make_rich(turn_seconds=LONGEST_TURN)
        hall = Hall(discord, [bot.pid for bot in bots], interval)
        stack.push_async_callback(hall.close)
        yield hall
