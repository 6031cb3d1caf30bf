"""Kills the real process in mid-play, and checks that every answered move survived."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from itertools import product

from bot.store.chips.audit import audit
from tests.support.crowd import Friends, Regulars
from tests.support.entrants import Entrants
from tests.support.event import check_results
from tests.support.loopback import Loopback
from tests.support.wire import until

_GAMES = ("redten", "pinshi", "pinshi-bid")
_PEOPLES_MOVES = """
    SELECT deal, count(*) FROM (
        SELECT deal, action FROM moves
        UNION ALL SELECT deals.id, value FROM deals, json_each(record, '$.actions')
    ) JOIN players USING (deal) WHERE seat = json_extract(action, '$.seat') AND level IS NULL
    GROUP BY deal"""
_ATTEMPTS = """
    SELECT user, json_array_length(state, '$.scores'), json_array_length(state, '$.actions')
    FROM attempts JOIN accounts ON id = account ORDER BY day"""


async def _play(table, answered):
    while True:
        name, _, deal, *_ = (await table.act()).split(":")
        if name == "move" and "⚠️" not in table.last.original.text:
            answered[int(deal)] += 1


def _check(database, answered, regulars):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as sql:
        stored = Counter(dict(sql.execute(_PEOPLES_MOVES)))
        attempts = {user: (deal, step or 0) for user, deal, step in sql.execute(_ATTEMPTS)}
    assert not answered - stored
    assert all(attempts[user] >= reached for user, reached in regulars.reached.items())
    assert audit(database)[0] == []


async def kill_repeatedly(database, kills, seed=1):
    """Returns the number of answered moves at tables, and of the day's deals that were finished."""
    rng, answered = random.Random(seed), Counter()
    async with Loopback().serving() as discord:
        kinds = product(_GAMES, ("panel", "solo"))
        tables = [Friends(discord, at, *kind) for at, kind in enumerate(kinds)]
        regulars = Regulars(discord, channel=2)
        for kill in range(kills):
            settings = {"PAIZHUO_REQUEST_LIMIT": "10000", "PAIZHUO_PACE": "0"}
            async with discord.running(database, hasty=True, **settings) as process:
                if not kill:
                    await discord.make_rich()
                    # Choosing the day's deals takes longer than the bot is left alive.
                    await (await discord.command(1, 2, "redten daily")).done.wait()
                for table in tables:
                    await (table.ask_for_hands() if kill else table.sit())
                    await table.act()
                playing = [asyncio.create_task(_play(table, answered)) for table in tables]
                playing.append(asyncio.create_task(regulars.play()))
                await asyncio.sleep(rng.uniform(0.05, 0.5))
                process.kill()
                await process.wait()
                for task in playing:
                    task.cancel()
                ends = await asyncio.gather(*playing, return_exceptions=True)
            assert all(isinstance(end, asyncio.CancelledError | ConnectionError) for end in ends)
            assert "Traceback" not in discord.log.read_text()
            _check(database, answered, regulars)
    return answered.total(), sum(deal for deal, _ in regulars.reached.values())


async def kill_a_tournament(database, kills, *, rounds, deals, seed=1):
    """Three kills at the worst moments, then ``kills`` in mid-play. Returns how many in all."""
    rng, killed = random.Random(seed), Counter()

    @asynccontextmanager
    async def life():
        async with discord.running(database, hasty=True, PAIZHUO_REQUEST_LIMIT="10000"):
            yield
        field.stop()
        killed["times"] += 1
        assert "Traceback" not in discord.log.read_text()
        assert audit(database)[0] == []
        check_results(database, all_present=True)

    def shown():
        public = (it for it in discord.messages.values() if not (it.ephemeral or it.announces))
        return [it for it in public if it.channel == field.channel]

    async def struck(fault):
        await until(lambda: fault.hits, f"a request to {fault.path}", 60)

    async with Loopback(webhook_limits=False).serving() as discord:
        field, faults = Entrants(discord, 8, to_move=0.1), discord.faults
        # In each of these Discord does as it was asked, and the bot dies before it hears so.
        async with life():
            fault = faults.hang(path="/callback", landed=True)
            await field.create(game="bid", rounds=rounds, deals=deals)
            await struck(fault)
        async with life():
            await field.enter()
            fault = faults.hang(method="POST", path="/threads", landed=True)
            await field.start()
            await struck(fault)
        held = faults.hang(method="POST", path="/threads")
        fault = faults.hang(method="POST", path="/messages", landed=True)
        async with life():
            await struck(fault)
        held.lift()
        lost_answer = faults.fail(502, method="POST", path="/threads", landed=True)
        for kill in reversed(range(kills + 1)):
            async with life():
                await struck(lost_answer)
                field.look_again()
                goal = len(field.answers) + rng.randint(1, 30) if kill else 10**9
                await until(lambda it=goal: field.finished or len(field.answers) > it, "play", 900)
                if field.finished:
                    await until(lambda: shown() == [field.message], "one message", 60)
            if field.finished:
                break
    (tournament,) = check_results(database, all_present=True)
    assert not any(it.withdrawn for it in tournament.entrants)
    assert len(field.waits) == 2 * rounds
    assert len(discord.channels.made_by_the_bot()) == 2
    assert discord.messages.mentions == dict.fromkeys(field.people, rounds)
    assert shown() == [field.message]
    return killed["times"] - 1
