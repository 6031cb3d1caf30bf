"""Makes the play from before there were seasons count for them, and for accuracy."""

import asyncio
import json
from contextlib import suppress
from functools import partial

from bot.daily import attempts
from bot.store.database.transactions import Database, Tx, Unavailable
from bot.store.play import costs, seasons
from engine import record
from engine.record import Illegal, Malformed


async def count_old_play(database: Database) -> None:
    """It takes a deal at a time, and what a stop leaves over waits for the next start."""
    with suppress(Unavailable):
        for guild in await database.browse(partial(seasons.from_before, shards=database.shards)):
            await seasons.catch_up(database, guild)
        for deal in await database.browse(partial(costs.unpriced, shards=database.shards)):
            with suppress(Malformed, Illegal, json.JSONDecodeError):
                await _price(database, deal)


async def _price(database: Database, deal: int) -> None:
    def count(tx: Tx) -> None:
        if row := costs.to_price(tx, deal):
            attempts.count(tx, *row[:3], deal, costly)

    if row := await database.browse(partial(costs.to_price, deal=deal)):
        positions = list(record.read(json.loads(row[3])).positions())
        costly = await asyncio.to_thread(attempts.costly_moves, positions)
        await database.write(count)
