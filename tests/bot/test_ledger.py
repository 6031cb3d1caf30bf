import sqlite3
from contextlib import closing

import pytest

from bot.store import accounts, deals, files, ledger
from bot.store.accounts import Member
from bot.store.database import Tx
from bot.store.ledger import JACKPOT_START, MOST_CHIPS, Cause, LedgerReason
from engine.refusal import Refusal

GUILD, OTHER_GUILD = 1, 2
ANN = Member(GUILD, 1, "Ann")


@pytest.fixture
def tx(database):
    files.migrate(database)
    with closing(sqlite3.connect(database)) as sql:
        yield Tx(sql, now=0)


def new_deal(tx):
    return deals.begin(tx, GUILD, {"game": "pinshi"}, practice=False)


def held_from_ann(tx):
    return accounts.look(tx, GUILD, ANN.user).held


@pytest.mark.parametrize("earlier", [[], [600], [300, 300], [1000]])
def test_a_player_can_stake_what_is_free_and_no_more(tx, earlier):
    account, deal = accounts.ensure(tx, ANN).id, new_deal(tx)
    for amount in earlier:
        ledger.hold(tx, account, new_deal(tx), amount)
    free, before = 1000 - sum(earlier), list(tx.sql.iterdump())

    with pytest.raises(Refusal) as refused:
        ledger.hold(tx, account, deal, free + 1)
    assert refused.value.reason == LedgerReason.HELD
    assert list(tx.sql.iterdump()) == before

    ledger.hold(tx, account, deal, free)
    assert held_from_ann(tx) == 1000


def test_the_house_stakes_what_it_lacks_and_can_then_issue_that_much_less(tx):
    accounts.ensure(tx, ANN)
    ledger.hold(tx, ledger.house(tx, GUILD), new_deal(tx), 5000)
    assert ledger.balance(tx, ledger.house(tx, GUILD)) == -1000
    assert ledger.room(tx, GUILD) == MOST_CHIPS - JACKPOT_START - 1000 - 5000


def test_the_end_of_a_deal_frees_only_its_own_chips(tx):
    account, numbers = accounts.ensure(tx, ANN).id, [new_deal(tx) for _ in range(3)]
    for deal, amount in zip(numbers, (100, 20, 3), strict=True):
        ledger.hold(tx, account, deal, amount)
    ledger.release(tx, numbers[1])
    assert held_from_ann(tx) == 103


def fed(tx, guild, bets):
    """How much the pool has grown in all, after one more round."""
    ledger.feed_jackpot(tx, guild, new_deal(tx), bets)
    return ledger.pool(tx, guild) - JACKPOT_START


def test_fractions_of_a_chip_reach_the_pool_in_a_later_round(tx):
    assert [fed(tx, GUILD, bets) for bets in (60, 60, 79, 1, 250, 50)] == [0, 1, 1, 2, 4, 5]


def test_each_server_carries_its_own_fraction(tx):
    assert [fed(tx, guild, 60) for guild in (GUILD, OTHER_GUILD)] == [0, 0]
    assert fed(tx, GUILD, 40) == 1
    assert fed(tx, OTHER_GUILD, 40) == 1


def test_the_pool_grows_only_by_what_the_house_can_still_issue(tx):
    account = accounts.ensure(tx, ANN).id
    ledger.transfer(tx, Cause.ADMIN, {account: ledger.room(tx, GUILD) - 2}, ledger.house(tx, GUILD))
    assert fed(tx, GUILD, 500) == 2
