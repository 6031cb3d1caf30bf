from unittest.mock import patch

import pytest

from bot.store.database.transactions import Unavailable
from bot.tables import dealing, seating, starting
from bot.tables.model import Place
from bot.tables.open_tables import Watcher
from bot.tables.timer import Pause
from engine.game import Level
from tests.support.parlour import ANN, BO, CY, DI, ED, GUILD, OpenTable, member

TURN = 60


class Reminders(Watcher):
    def __init__(self):
        self.seats = []

    def remind(self, table):
        self.seats += table.live.deal.waiting


async def anns_lead(parlour):
    table = await parlour.red_ten()
    await table.all_ready()
    parlour.open_tables.start()
    return table


async def test_a_move_in_the_last_moment_leaves_the_next_player_a_whole_turn(parlour):
    reminded = Reminders()
    await parlour.open_tables.load([reminded])
    table = await anns_lead(parlour)
    await parlour.wait(TURN - 1)

    def lead_as_the_alarm_rings(tx, table):
        parlour.elapsed += 1
        return dealing.move_in_person(tx, table, asked=dealing.AskedMove(ANN, "play", "3H"))

    await table.write(lead_as_the_alarm_rings)
    await parlour.wait(0)
    assert table.waiting == [BO]
    assert reminded.seats == [0]
    await parlour.wait(TURN - 1)
    assert table.waiting == [BO]
    await parlour.wait(1)
    assert table.waiting == [CY]


async def test_those_asked_together_share_one_deadline_whoever_answers(parlour):
    table = await parlour.red_ten()
    parlour.open_tables.start()
    deadline = parlour.open_tables.deadline(table.now)
    await parlour.wait(TURN - 1)
    await table.move(ANN, "ready")
    assert table.waiting == [BO, CY, DI]
    assert parlour.open_tables.deadline(table.now) == deadline
    await parlour.wait(1)
    assert [seat.missed for seat in table.now.seats] == [0, 1, 1, 1]


async def test_the_hurry_after_the_banker_shows_never_makes_a_short_turn_longer(parlour):
    await parlour.rules(turn_seconds=10)
    await parlour.give(ANN, 500)
    table = await parlour.open("pinshi", ANN, BO)
    await table.deal()
    await table.move(BO, "bet", amount=10)
    await table.move(ANN, "show")
    assert parlour.open_tables.deadline(table.now) == parlour.wall() + 10


async def test_a_shorter_turn_set_in_mid_deal_waits_for_the_next_deal(parlour):
    table = await anns_lead(parlour)
    await parlour.rules(turn_seconds=10)
    await table.move(ANN, "play", "3H")
    assert parlour.open_tables.deadline(table.now) == parlour.wall() + TURN


async def test_the_clock_stands_until_every_cause_of_a_pause_is_gone(parlour):
    table = await anns_lead(parlour)
    parlour.open_tables.pause(table.id, Pause.UNHEARD)
    parlour.open_tables.pause(table.id, Pause.UNSEEN)
    parlour.open_tables.resume(table.id, Pause.UNHEARD)
    await parlour.wait(TURN)
    assert table.waiting == [ANN]
    parlour.open_tables.resume(table.id, Pause.UNSEEN)
    assert parlour.open_tables.deadline(table.now) == parlour.wall() + TURN


async def test_a_deal_that_all_are_away_from_is_played_out_once_someone_is_in_line(parlour):
    table = await anns_lead(parlour)
    for user in (ANN, BO, CY, DI):
        await table.change(seating.sit_out, user)
    assert table.seen_by(None).paused
    await table.join(ED)
    await parlour.wait(1)
    assert table.now.live is None


async def test_a_countdown_deals_nobody_in_while_the_table_cannot_be_shown(parlour):
    table = await parlour.open("pinshi", ANN, BO, CY, deals=3)
    await table.deal()
    await table.play_out()
    for user in (ANN, BO):
        await table.write(starting.ask_for_next, user, "press")
    parlour.open_tables.start()
    parlour.open_tables.pause(table.id, Pause.UNSEEN)
    await parlour.wait(TURN)
    assert table.now.live is None
    parlour.open_tables.resume(table.id, Pause.UNSEEN)
    await parlour.wait(15)
    assert table.now.live


async def test_a_place_is_kept_for_ten_minutes_however_busy_the_table_is(parlour):
    table = await parlour.open("pinshi", ANN, BO)
    await table.change(seating.sit_out, BO)
    parlour.open_tables.start()
    await parlour.wait(599)
    await table.join(CY)
    assert BO in table.now.users
    await parlour.wait(2)
    assert BO not in table.now.users


async def solo_round(parlour):
    """Ann is to bet, and the computers have."""

    def deal(tx):
        place, plan = Place(GUILD, 100, solo=True), seating.TablePlan("pinshi")
        return starting.start_solo(tx, seating.open_table(tx, place, plan, member(ANN), "en"), "")

    return OpenTable(parlour.open_tables, (await parlour.open_tables.open(deal)).id)


async def test_at_a_solo_table_a_move_and_the_replies_to_it_are_one_change(parlour):
    seen = []
    watcher = Watcher()
    watcher.changed = lambda _, table: seen.append(table.live and table.live.deal.waiting)
    await parlour.open_tables.load([watcher])
    table = await solo_round(parlour)
    await table.move(ANN, "bet", amount="min")
    assert seen[1:] == [(0,), None]


async def test_a_solo_move_stands_if_slow_replies_cannot_be_stored(parlour, monkeypatch):
    table = await solo_round(parlour)
    monkeypatch.setattr(type(table.now.game), "thinks_long", lambda *_: True)
    with patch.object(dealing, "move_for", side_effect=Unavailable):
        await table.move(ANN, "bet", amount="min")
    assert table.now.live.deal.actions[-1].seat == 0
    parlour.open_tables.start()
    await parlour.wait(3)
    assert table.now.last


@pytest.mark.parametrize("people", [(ANN,), (ANN, BO)])
async def test_computers_keep_the_pace_only_among_several_people(parlour, people):
    """A banker alone decides nothing, and watchers must still see that deal begin."""
    seen, watcher = [], Watcher()
    watcher.changed = lambda _, table: seen.append(table.live and len(table.live.deal.actions))
    await parlour.open_tables.load([watcher])
    await parlour.give(ANN, 5000)
    table = await parlour.open("pinshi", *people)
    await table.change(seating.add_computer, Level.HARD)
    await parlour.give(ANN, 1)  # The richest banks.
    seen.clear()
    await table.deal()
    assert seen == ([0] if BO in people else [0, None])
