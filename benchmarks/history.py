"""The commands that look back, with 10,000 stored deals and 100,000, all by two people."""

import statistics
import time
from collections.abc import AsyncIterator
from functools import partial

from benchmarks.common import Row, scratch_database
from bot.store.database.transactions import Tx
from bot.tables import automatic, dealing, seating, starting
from bot.tables.model import Table
from tests.support.club import Party, open_club

BATCH, REPEATS = 500, 30
COMMANDS = {
    "deal list": {},
    "deal view": {"id": "5000"},
    "chips history": {},
    "chips top": {},
    "chips top ": {"period": "week"},
    "stats": {},
}


def play_batch(user: int, tx: Tx, table: Table) -> Table:
    for _ in range(BATCH):
        for person in table.users:
            table = seating.heard_from(table, person)
        table = starting.start(tx, table, user, "salt")
        table = dealing.move(tx, table, automatic.play_out(table))
    return table


async def timings(party: Party) -> list[float]:
    """Each command's time over that of ``/help``, taken in turn, so that noise cancels out."""
    actions = [partial(party[0].slash, name.strip(), **it) for name, it in COMMANDS.items()]
    actions += [partial(party[0].completes, "deal view", "id"), partial(party[0].slash, "help")]
    seconds = [[] for _ in actions]
    for _ in range(REPEATS):
        for action, taken in zip(actions, seconds, strict=True):
            began = time.perf_counter()
            await action()
            taken.append(time.perf_counter() - began)
    *commands, yardstick = map(statistics.median, seconds)
    return [command / yardstick for command in commands]


async def measure() -> AsyncIterator[Row]:
    with scratch_database() as database:
        async with open_club(database) as club:
            party, found = await club.party(2), []
            await party.admin.slash("admin set", starting_chips=10**9)
            await party.sit("pinshi")
            for deals in (10_000, 100_000):
                while party.table.dealt < deals:
                    await club.bot.open_tables.change(
                        party.table.id, partial(play_batch, party[0].id)
                    )
                await club.restart()  # Those changes read the real clock, and not simcord's.
                found.append(await timings(party))
    worst = max(many / few for few, many in zip(*found, strict=True))
    yield Row(
        "`/deal`, `/chips history`, `/chips top` and `/stats`: 100,000 deals against 10,000",
        "about the same",
        f"at worst {worst:.2f}× the time",
        worst < 1.5,
    )
