"""What the store remembers of winnings: the day's limit on computers, and the highest title."""

import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.chips import accounts, computer_winnings
from bot.store.database import files
from bot.store.database.locate import locate
from bot.store.database.transactions import DAY
from bot.store.people import privacy
from bot.store.play import deals
from engine.titles import LADDER, title_of
from tests.support.cards import ROOT, cards
from tests.support.parlour import ANN, BO, GUILD, NOON, member

pytestmark = pytest.mark.both_databases

NINE, NOTHING = cards("KS QS JS 4S 5D"), cards("AH 2H 4C 8D QH")


@pytest.fixture
def tx(address):
    with locate(address).writing(NOON) as tx:
        yield tx


def won_until_capped(tx, account, gain, base):
    won = 0
    while not computer_winnings.capped(tx, GUILD, account):
        computer_winnings.add(tx, GUILD, account, gain, base)
        won += gain
    return won


@pytest.mark.parametrize(("lost", "won"), [(0, 100_000), (3240, 104_000)])
def test_a_loss_at_a_low_stake_makes_room_for_only_its_own_chips(tx, lost, won):
    account = accounts.ensure(tx, member(ANN)).id
    computer_winnings.add(tx, GUILD, account, -lost, 10)
    assert won_until_capped(tx, account, 1000, 1000) == won


@pytest.mark.parametrize("seed", range(20))
def test_nobody_gets_further_ahead_than_the_stakes_counted_allow(tx, seed):
    rng, account = random.Random(seed), accounts.ensure(tx, member(ANN)).id
    bases = rng.choice([[10], [10, 1000], [1, 50, 1000]])
    net = furthest = counted = 0
    for _ in range(100):
        base = rng.choice(bases)
        gain = base * rng.randint(-12, 12 if base == max(bases) else 3)
        computer_winnings.add(tx, GUILD, account, gain, base)
        net, before = net + gain, counted
        furthest, counted = max(furthest, net), computer_winnings.today(tx, GUILD, account)
        assert counted >= before
        assert furthest / max(bases) <= counted <= furthest / min(bases)


def test_a_loss_is_not_carried_into_the_next_day_nor_the_count_wiped_by_forgetting(tx):
    account = accounts.ensure(tx, member(ANN)).id
    computer_winnings.add(tx, GUILD, account, -500, 10)
    tx = replace(tx, now=NOON + DAY)
    assert won_until_capped(tx, account, 10, 10) == 1000
    privacy.forget(tx, ANN)
    assert computer_winnings.capped(tx, GUILD, accounts.ensure(tx, member(ANN)).id)


async def test_a_deal_brings_a_new_title_only_the_first_time_and_says_so_for_good(parlour):
    await parlour.rules(goals=False)
    await parlour.give(BO, 5000)
    await parlour.give(ANN, 599)
    table, ended = await parlour.open("pinshi", ANN, BO), []
    for _ in range(2):
        await table.deal((NINE, NOTHING))
        await table.play_out()
        ended.append(table.now.last)
        assert title_of(ended[-1].players[0].balance) == 3
        await parlour.give(ANN, 1599 - ended[-1].players[0].balance)
    await parlour.give(ANN, 10**6)
    again = await parlour.database.read(
        lambda tx: [deals.finished(tx, GUILD, it.id) for it in ended]
    )
    for read in (ended, again):
        assert [[it.new_title for it in deal.players] for deal in read] == [[3, None], [None, None]]


def upgraded(database, script):
    shutil.copy(ROOT / "tests" / "fixtures" / "schema-4.db", database)
    with closing(sqlite3.connect(database)) as sql:
        sql.executescript(script)
    files.migrate(database)
    return files.reading(database)


_ANN = "(SELECT id FROM accounts WHERE name = 'Ann')"


@pytest.mark.parametrize("balance", [rung - short for rung in LADDER[2:] for short in (0, 1)][1::3])
def test_an_upgrade_finds_the_highest_title_held_and_the_deal_that_brought_it(database, balance):
    script = (
        f"UPDATE entries SET balance = 1000 WHERE account = {_ANN};"
        f"UPDATE entries SET balance = {balance} WHERE account = {_ANN}"
        " AND transfer IN (SELECT id FROM transfers WHERE cause = 'deal')"
    )
    with upgraded(database, script) as sql:
        peaks = sql.execute(f"SELECT peak FROM accounts WHERE id = {_ANN}").fetchall()
        query = f"SELECT new_title FROM players WHERE account = {_ANN} AND gain ORDER BY deal"
        first, *later = (title for (title,) in sql.execute(query))
    assert peaks == [(title_of(balance),)]
    assert (first, set(later)) == (title_of(balance) if balance >= LADDER[2] else None, {None})


@pytest.mark.parametrize(("before", "after"), [(-12_000, (0, 120)), (12_000, (12_000, 0))])
def test_an_upgrade_turns_a_loss_in_stakes_into_chips(database, before, after):
    script = f"REPLACE INTO takings SELECT {_ANN}, max(ended) / {DAY}, {before} FROM deals"
    with upgraded(database, script) as sql:
        query = f"SELECT thousandths, lost FROM takings WHERE account = {_ANN}"
        assert sql.execute(query).fetchall() == [after]
