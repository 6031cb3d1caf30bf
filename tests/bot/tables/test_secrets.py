from dataclasses import replace

import pytest

from bot.store.people.preferences import People
from bot.tables import automatic, dealing, seating
from bot.tables.model import Table
from engine.pinshi.mode import WILLING
from engine.redten.game import AHEAD
from tests.support.cards import filled
from tests.support.parlour import ANN, BO, CY, DI, ED, FOUR


@pytest.mark.parametrize("auto_pass", [False, True])
async def test_those_with_no_red_ten_are_waited_for_like_those_with_one(parlour, auto_pass):
    await People(parlour.database).change(CY, auto_pass=auto_pass)
    table = await parlour.red_ten()
    parlour.open_tables.start()
    await parlour.wait(30)
    assert table.waiting == [ANN, BO, CY, DI]


async def test_the_last_person_present_is_still_asked_as_the_others_may_be_watching(parlour):
    table = await parlour.red_ten()
    for user in (ANN, BO, DI):
        await table.move(user, "ready")
        await table.change(seating.autoplay, table.now.find(user))
    parlour.open_tables.start()
    await parlour.wait(30)
    assert table.waiting == [CY]
    assert table.seen_by(CY).deal.view.asking
    assert table.seen_by(CY).my_move


async def test_the_wait_before_a_pass_made_for_someone_cannot_be_worked_out(parlour, monkeypatch):
    await People(parlour.database).change(BO, auto_pass=True)
    table = await parlour.open("redten", *FOUR)
    await table.deal(filled("3H 10H 10D", "", "", ""))
    await table.all_ready()
    await table.move(ANN, "play", "10H 10D")
    # It must follow from the secret seed, and not from the commitment that all have seen.
    monkeypatch.setattr(Table, "commitment", table.now.commitment)
    waits = {automatic.delay(replace(table.now, seed=seed), 1) for seed in "abcde"}
    assert len(waits) == 5
    assert all(1.5 <= wait <= 4 for wait in waits)


async def test_a_pass_made_ahead_shows_only_to_its_maker(parlour):
    table = await parlour.red_ten()
    await table.all_ready()
    await table.move(ANN, "play", "3H")
    others = ANN, BO, CY, None
    before = [table.seen_by(user) for user in others]
    await table.change(seating.choose, DI, AHEAD, 0)
    assert [table.seen_by(user) for user in others] == before
    assert table.seen_by(DI).seat.choices == {AHEAD: 0}


async def test_not_wanting_the_bank_is_no_secret(parlour):
    table = await parlour.open("pinshi", ANN, BO)
    await table.change(seating.choose, BO, WILLING, 0)
    assert table.seen_by(ANN).seats[1].choices == {WILLING: 0}


async def test_each_sees_their_own_hand_and_an_onlooker_or_someone_in_line_none(parlour):
    table = await parlour.red_ten()
    await table.join(ED)
    for user, hand in zip(FOUR, table.now.live.deal.dealt, strict=True):
        assert set(table.seen_by(user).deal.view.hand) == set(hand)
    assert [table.seen_by(user).deal.view.hand for user in (ED, None)] == [(), ()]


async def test_the_published_seed_of_a_voided_deal_is_not_used_again(parlour):
    table = await parlour.red_ten()
    await table.write(dealing.void)
    published = table.seen_by(None).last.shuffle.seed
    await table.hear_from_all()
    await table.deal()
    assert table.now.live.shuffle.seed != published
