import pytest

from bot.store.chips import accounts, ledger
from bot.store.chips.accounts import Member
from bot.store.chips.ledger import JACKPOT_START, MOST_CHIPS, Cause, LedgerReason
from bot.store.database.locate import locate
from bot.store.play import deals
from bot.store.servers import guilds
from engine.refusal import Refusal
from tests.support.databases import dump

pytestmark = pytest.mark.both_databases

GUILD, OTHER_GUILD = 1, 2
ANN = Member(GUILD, 1, "Ann")


@pytest.fixture
def tx(address):
    with locate(address).writing() as tx:
        yield tx


def new_deal(tx):
    return deals.begin(tx, GUILD, {"game": "pinshi"}, practice=False)


def held_from_ann(tx):
    return accounts.look(tx, GUILD, ANN.user).held


def test_a_change_of_the_starting_chips_counts_at_once_and_only_in_its_server(tx):
    assert accounts.ensure(tx, ANN).balance == 1000
    guilds.change_rules(tx, GUILD, {"starting_chips": 500})
    seen = accounts.look_each(tx, GUILD, [ANN.user, 2])
    assert {user: it.balance for user, it in seen.items()} == {ANN.user: 1000, 2: 500}
    assert accounts.look(tx, OTHER_GUILD, 2).balance == 1000


@pytest.mark.parametrize("earlier", [[], [600], [300, 300], [1000]])
def test_a_player_can_stake_what_is_free_and_no_more(tx, earlier):
    account, deal = accounts.ensure(tx, ANN).id, new_deal(tx)
    for amount in earlier:
        ledger.hold(tx, account, new_deal(tx), amount)
    free, before = 1000 - sum(earlier), dump(tx)

    with pytest.raises(Refusal) as refused:
        ledger.hold(tx, account, deal, free + 1)
    assert refused.value.reason == LedgerReason.HELD
    assert dump(tx) == before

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
