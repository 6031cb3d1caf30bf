"""A full tournament through the real process, under Discord's limits."""

import time
from collections.abc import AsyncIterator

from benchmarks.common import Row, cpu_seconds, scratch_database
from bot.store.chips.audit import audit
from tests.support.entrants import Entrants
from tests.support.event import check_results
from tests.support.loopback import Loopback
from tests.support.wire import until

PEOPLE, ROUNDS, DEALT_WITHIN = 64, 3, 30
TO_COME, TO_MOVE, ROUND_TRIP, UPLOAD = 5, 1, 0.1, 0.2
"""In seconds. People take between half of their time and all of it."""


async def hold(game: str, deals: int, people: int = PEOPLE) -> Row:
    with scratch_database() as database:
        async with Loopback(limit=50).serving() as discord:
            discord.round_trip, discord.upload_seconds = ROUND_TRIP, UPLOAD
            field = Entrants(discord, people, to_come=TO_COME, to_move=TO_MOVE)
            async with discord.running(database) as process:
                await field.create(game=game, rounds=ROUNDS, deals=deals)
                await field.enter()
                began, used = time.perf_counter(), cpu_seconds(process.pid)
                await field.start()
                await until(lambda: field.finished, "the podium", 1800)
                took, used = time.perf_counter() - began, cpu_seconds(process.pid) - used
        (tournament,) = check_results(database, all_present=True)
        sound = not audit(database)[0] and "Traceback" not in discord.log.read_text()
    tables, waits = people // 4, field.waits.values()
    mentions, threads = discord.messages.mentions, len(discord.channels.made_by_the_bot())
    stayed = sum(not it.withdrawn for it in tournament.entrants)
    slowest = max(it.answer_seconds for it in field.answers if it.response)
    found = (
        f"{len(waits)} tables dealt after {min(waits):.1f} to {max(waits):.1f} s;"
        f" {mentions.total()} mentions, {threads} threads, {stayed} stayed to the end;"
        f" {len(field.answers):,} presses, the slowest answered in {slowest:.2f} s;"
        f" {discord.tally[429]} × 429; {took:.0f} s at {used / took:.0%} of a core;"
        f" audit {'clean' if sound else 'FAILED'}"
    )
    met = (
        (len(waits), threads, stayed) == (tables * ROUNDS, tables, people)
        and max(waits) <= DEALT_WITHIN
        and mentions == dict.fromkeys(field.people, ROUNDS)
    )
    target = f"dealt within {DEALT_WITHIN} s; a mention a round; {tables} threads; one winner"
    return Row(f"{people} people, {ROUNDS} × {deals} of `{game}`", target, found, met and sound)


async def measure() -> AsyncIterator[Row]:
    yield await hold("bid", deals=3)
    yield await hold("redten", deals=1)
