"""Kills the real process in mid-play, and checks that every answered move survived."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.audit import audit
from tests.support.crowd import Friends
from tests.support.loopback import Loopback

_STORED = """SELECT id, coalesce(json_array_length(record, '$.actions'), 0)
    + (SELECT count(*) FROM moves WHERE deal = id) FROM deals"""


async def _play(table, answered):
    while True:
        name, _, deal, *_ = (await table.act()).split(":")
        if name == "move" and not table.last.original.content.startswith(">"):
            answered[int(deal)] += 1


async def kill_repeatedly(database, kills, seed=1):
    """Returns the number of answered moves."""
    rng, answered = random.Random(seed), Counter()
    async with Loopback().serving() as discord:
        tables = [
            Friends(discord, at, game, "panel") for at, game in enumerate(["redten", "pinshi"] * 2)
        ]
        for kill in range(kills):
            async with discord.running(database, PAIZHUO_REQUEST_LIMIT="10000") as process:
                if not kill:
                    await discord.make_rich()
                for table in tables:
                    await (table.ask_for_hands() if kill else table.sit())
                    await table.act()
                playing = [asyncio.create_task(_play(table, answered)) for table in tables]
                await asyncio.sleep(rng.uniform(0.05, 0.5))
                process.kill()
                await process.wait()
                for task in playing:
                    task.cancel()
                await asyncio.gather(*playing, return_exceptions=True)
            assert "Traceback" not in discord.log.read_text()
            with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as sql:
                stored = dict(sql.execute(_STORED))
            assert all(stored[deal] >= moves for deal, moves in answered.items())
            assert audit(database)[0] == []
    return answered.total()
