from dataclasses import replace

import pytest

from bot.store.chips import computer_winnings
from bot.tables import arranging, dealing, matches, seating, starting
from bot.tables.seat import Presence
from engine.game import Level
from engine.games import GAMES
from engine.redten.deal import RedTenDeal
from tests.support.cards import cards
from tests.support.parlour import ANN, BO, CY, DI, GUILD, RED_TEN

NINE, THREE = cards("KS QS JS 4S 5H"), cards("KH QH JH AH 2D")


async def test_standings_keep_computers_and_every_leaver_and_list_nobody_else(parlour):
    table = await parlour.open("redten", ANN, deals=100)
    for _ in range(3):
        await table.change(seating.add_computer, Level.HARD)
    await table.deal()
    await table.play_out()
    guests = range(10, 12 + arranging.FORMERS_KEPT)
    for guest in guests:
        await table.join(guest)
        while table.now.room:
            await table.change(seating.add_computer, Level.HARD)
        await table.deal()
        await table.join(guest + 100)
        await table.write(seating.leave, guest + 100)
        await table.play_out()
        await table.write(seating.leave, guest)
    await table.change(seating.remove_computers)
    await table.write(seating.forget, guests[0])
    for standings in (matches.of_match(table.now), matches.of_evening(table.now)):
        assert sum(it.score for it in standings) == 0
        assert len(standings) == 1 + 3 + len(guests)
        assert {it.user for it in standings} == {None, ANN, *guests[1:]}
    assert f"Player {guests[0]}" not in {it.name for it in table.now.formers}


async def test_equal_scores_go_to_more_places_gained(parlour):
    await parlour.give(CY, 500)
    table = await parlour.open("pinshi", ANN, BO, CY, deals=2)
    for _ in range(2):
        await table.deal((THREE, cards("KD QD JD 2H 3H"), NINE))
        await table.play_out()
    ranked = [(it.place, it.user, it.score, it.tally.places) for it in matches.of_match(table.now)]
    assert ranked == [(1, CY, 80, 4), (2, BO, -40, 2), (3, ANN, -40, 0)]


def test_red_ten_ranks_by_going_out_and_then_by_cards_left():
    hands = (), RED_TEN[1][:3], (), RED_TEN[3][:3]
    deal = replace(RedTenDeal.begin(RED_TEN, 10), hands=hands, order=(2, 0), reds=frozenset([0, 2]))
    assert GAMES["redten"].settle(deal).places == (2, 0, 3, 0)
    deal = replace(deal, hands=(*hands[:3], hands[3][:2]))
    assert GAMES["redten"].settle(deal).places == (2, 0, 3, 1)


@pytest.mark.parametrize("fill", [False, True])
async def test_a_capped_person_who_is_to_sit_out_does_not_stop_the_deal_for_good(parlour, fill):
    table = await parlour.open("pinshi", ANN, BO, mode="bid")
    await table.change(seating.add_computer, Level.HARD)
    bo = await parlour.account(BO)
    await parlour.database.write(lambda tx: computer_winnings.add(tx, GUILD, bo.id, 1000, 10))
    await table.change(lambda it: it.with_person(BO, heard=False))
    assert table.now.practice
    await table.write(starting.ask_for_next, ANN, "salt", fill=fill)
    assert (table.now.live, table.now.practice) == (None, False)
    assert table.now.person(BO).presence == Presence.AWAY
    await table.write(starting.ask_for_next, ANN, "salt", fill=fill)
    assert not table.now.live.practice


async def test_the_move_that_the_clock_made_is_its_seats_secret(parlour):
    table = await parlour.open("pinshi", ANN, DI, mode="bid")
    await table.deal()
    await table.write(dealing.time_out)
    assert table.seen_by(ANN).seats[0].timed_out.do == "bid"
    for other in (DI, None):
        seen = table.seen_by(other).seats[0].timed_out
        assert (seen.do, seen.amount) == ("", None)
