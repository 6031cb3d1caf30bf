import pytest

from bot.store.chips import computer_winnings, goals, ledger
from bot.store.chips.ledger import JACKPOT_START
from bot.store.database.transactions import DAY
from bot.store.servers.guilds import Computers
from bot.tables import seating
from engine.game import CLASSIC, Level
from engine.pinshi.mode import WILLING
from tests.support.cards import cards
from tests.support.parlour import ANN, BO, CY, DI, ED, FOUR, GUILD

NINE = cards("KS QS JS 4S 5D")
STRAIGHT_FLUSH = cards("2H 3H 4H 5H 6H")
"""It wins a fifth of the pool."""


async def against_a_computer(parlour):
    table = await parlour.open("pinshi", ANN)
    await table.change(seating.add_computer, Level.HARD)
    return table


async def test_chips_held_for_a_deal_that_someone_left_are_not_staked_again(parlour):
    first = await parlour.red_ten()
    await first.write(seating.leave, ANN)
    held = (await parlour.account(ANN)).held
    assert held > 0

    second = await parlour.open("pinshi", ANN, ED, mode="bid")
    await second.deal()
    assert second.seen_by(None).deal.view.stacks == (1000 - held, 1000)
    assert (await parlour.account(ANN)).free == 0


@pytest.mark.parametrize("mode", [CLASSIC, "bid"])
async def test_a_prize_is_a_share_of_the_pool_as_it_stands_at_the_end(parlour, mode):
    tables = [await parlour.open("pinshi", *pair, mode=mode) for pair in ((ANN, BO), (CY, DI))]
    for table in tables:
        await table.deal((NINE, STRAIGHT_FLUSH))
    for table in tables:
        await table.play_out()
    assert [table.now.last.players[1].prize for table in tables] == [20_000, 16_000]
    assert await parlour.pool() == 64_000


async def test_a_computers_bet_does_not_feed_the_pool(parlour):
    await parlour.give(ANN, 5000)
    table = await against_a_computer(parlour)
    await parlour.give(ANN, 1)  # The richest banks.
    await table.deal((NINE, cards("KH QH JH 4H 2D")))
    assert table.now.last.deal.bets[1] >= 100
    assert await parlour.pool() == JACKPOT_START


async def test_a_computers_prize_is_in_neither_its_result_nor_its_score(parlour):
    table = await against_a_computer(parlour)
    await table.change(seating.choose, ANN, WILLING, 0)
    await table.deal((NINE, STRAIGHT_FLUSH))
    await table.move(ANN, "bet", amount="min")
    person, computer = table.now.last.players
    assert computer.prize == 0
    assert table.now.seats[1].score == -person.gain > 0


async def test_the_house_sets_aside_what_its_computer_can_lose(parlour):
    table = await parlour.open("pinshi", ANN, mode="bid")
    await table.change(seating.add_computer, Level.HARD)
    before = await parlour.database.read(lambda tx: ledger.room(tx, GUILD))
    await table.deal()
    assert await parlour.database.read(lambda tx: ledger.room(tx, GUILD)) == before - 1000


async def test_practice_holds_nothing_and_moves_nothing(parlour):
    await parlour.rules(computers=Computers.PRACTICE)
    table = await against_a_computer(parlour)
    await table.change(seating.choose, ANN, WILLING, 0)  # A banker would be asked nothing.
    await table.deal((STRAIGHT_FLUSH, NINE))
    assert (await parlour.account(ANN)).free == 1000
    assert table.seen_by(ANN).deal.at_risk == 0
    await table.play_out()
    assert (await parlour.account(ANN)).balance == 1000


async def test_each_is_told_their_own_worst_loss(parlour):
    await parlour.give(BO, -700)
    table = await parlour.open("pinshi", ANN, BO, mode="bid")
    await table.deal()
    assert [table.seen_by(user).deal.at_risk for user in (ANN, BO, None)] == [1000, 300, 0]


async def test_winnings_from_people_do_not_count_towards_the_limit_on_computers(parlour):
    table = await parlour.open("pinshi", ANN, BO, mode="bid")
    await table.deal((NINE, STRAIGHT_FLUSH))
    await table.play_out()
    assert table.now.last.players[1].gain > 0
    account = (await parlour.account(BO)).id
    assert await parlour.database.read(lambda tx: computer_winnings.today(tx, GUILD, account)) == 0


async def test_a_draw_is_no_step_towards_the_goal_of_winning(parlour):
    table = await parlour.open("redten", *FOUR)
    await table.deal(tuple(map(cards, ["3H", "10H", "10D", "4S"])))
    await table.all_ready()
    await table.play_out()
    assert [player.gain for player in table.now.last.players] == [0, 0, 0, 0]
    account = await parlour.account(ANN)
    assert await parlour.database.read(lambda tx: goals.progress(tx, GUILD, account)) == {"play": 1}


async def test_nobody_bets_more_than_the_least_for_someone_who_left(parlour):
    await parlour.give(ANN, 500)
    table = await parlour.open("pinshi", ANN, BO)
    await table.deal()
    await table.write(seating.leave, BO)
    parlour.open_tables.start()
    await parlour.wait(1)
    assert table.seen_by(None).deal.view.bets == (0, 10)


async def test_a_table_that_said_practice_plays_for_chips_only_after_saying_so(parlour):
    table = await parlour.open("pinshi", ANN, mode="bid")
    account = (await parlour.account(ANN)).id
    await parlour.database.write(lambda tx: computer_winnings.add(tx, GUILD, account, 1000, 10))
    await table.change(seating.add_computer, Level.HARD)
    assert table.seen_by(ANN).practice

    parlour.elapsed += DAY
    await table.deal()
    assert table.now.live is None
    assert not table.seen_by(ANN).practice
    await table.deal()
    assert table.seen_by(ANN).deal.at_risk == 1000
