import pytest

from bot.tables import hosting, starting
from bot.tables.model import TableReason
from engine.game import CLASSIC
from engine.games import game_in
from engine.refusal import Refusal
from tests.support.parlour import ANN, BO


async def test_a_change_of_mode_takes_back_every_press_for_the_next_deal(parlour):
    table = await parlour.open("pinshi", *range(1, 8), deals=3)
    await table.deal()
    await table.play_out()
    (in_line,) = table.now.bench
    for user in (BO, in_line.user):
        await table.write(starting.ask_for_next, user, "press")
    assert [it.user for it in table.now.people if it.ready] == [BO, in_line.user]

    await table.write(hosting.change_game, game_in("pinshi", "bid"), ANN)
    assert [it.user for it in table.now.people if it.ready] == []
    assert parlour.open_tables.deadline(table.now) is None


async def test_the_mode_cannot_change_in_mid_deal(parlour):
    table = await parlour.open("pinshi", ANN, BO)
    await table.deal()
    with pytest.raises(Refusal, match=TableReason.DEALING):
        await table.write(hosting.change_game, game_in("pinshi", "bid"), ANN)
    assert table.now.mode == CLASSIC


async def test_exactly_three_stakes_are_enough_for_pin_shi(parlour):
    table = await parlour.open("pinshi", ANN, BO)
    await parlour.give(BO, 29 - 1000)
    with pytest.raises(Refusal, match=TableReason.OTHERS_POOR):
        await table.deal()
    await parlour.give(BO, 1)
    await table.deal()
    assert table.now.dealt_in(BO)


async def test_a_button_of_the_last_deal_places_no_bet_in_this_one(parlour):
    table = await parlour.open("pinshi", ANN, BO)
    await table.deal()
    old = table.seen_by(None).deal
    await table.play_out()
    await table.deal()
    (bettor,) = table.waiting
    with pytest.raises(Refusal, match=TableReason.STALE):
        await table.move(bettor, "bet", amount=10, question=(old.id, old.step))
    assert table.waiting == [bettor]
