"""Time that the players could not use is not counted against them."""

import asyncio

from bot.base.lag import DEAF_FOR, Lag
from bot.tables.chores import IDLE_AFTER, REMIND_AFTER
from bot.tables.open_tables import Watcher
from bot.tables.timer import Pause
from tests.support.parlour import ANN

TURN = 60


async def test_one_long_stall_makes_the_bot_deaf_for_a_moment_but_not_behind(parlour):
    ticked = asyncio.Event()
    (lag := Lag(ticked.set)).start()
    parlour.elapsed += TURN
    await ticked.wait()
    lag.stop()
    assert (lag.deaf, lag.behind) == (True, False)
    parlour.elapsed += DEAF_FOR
    assert not lag.deaf


async def test_a_table_that_opens_while_every_clock_is_stopped_waits_with_the_rest(parlour):
    parlour.open_tables.start()
    parlour.open_tables.pause_all(Pause.BEHIND, "a test says so")
    table = await parlour.red_ten()
    await parlour.wait(TURN)
    assert len(table.waiting) == 4
    parlour.open_tables.resume_all(Pause.BEHIND, "a test says so")
    assert parlour.open_tables.deadline(table.now) == parlour.wall() + TURN


async def test_a_lobby_is_not_idle_from_the_first_cause_of_a_pause_to_the_last(parlour):
    table = await parlour.open("pinshi", ANN)
    parlour.open_tables.start()
    for cause in (Pause.UNHEARD, Pause.UNSEEN):
        parlour.open_tables.pause(table.id, cause)
        parlour.elapsed += IDLE_AFTER
    for cause in (Pause.UNHEARD, Pause.UNSEEN):
        parlour.open_tables.resume(table.id, cause)
    await parlour.wait(2)
    assert table.now


async def test_each_turn_has_its_own_reminder_however_long_the_last_one_took(parlour):
    reminded, watcher = [], Watcher()
    watcher.remind = lambda table: reminded.append(table.live.deal.waiting)
    await parlour.open_tables.load([watcher])
    table = await parlour.red_ten()
    parlour.open_tables.start()
    await parlour.wait(REMIND_AFTER)
    await table.all_ready()
    await parlour.wait(REMIND_AFTER)
    assert reminded == [(0, 1, 2, 3), (0,)]
