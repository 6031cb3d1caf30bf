"""Goals, and the turn of a server's day."""

import pytest

from engine import goals
from tests.support.cards import cards
from tests.support.club import dealing

DAY = 86_400
FIRST_WINS = cards("KS QH 10C 4D 5S"), cards("AS 2H 4C 7D QS")


@pytest.fixture
async def party(club):
    await club.advance_to(12)
    party = await club.party(2)
    await party.sit("pinshi")
    return party


async def rounds(party, count):
    for _ in range(count):
        await party[0].slash("table start")
        await party.finish()


@pytest.fixture
def first_wins():
    with dealing(FIRST_WINS):
        yield


def paid(person):
    query = (
        "SELECT amount FROM entries JOIN transfers ON transfers.id = transfer"
        " JOIN accounts ON accounts.id = account WHERE cause = 'goal' AND user = ?"
    )
    return [amount for (amount,) in person.club.sql(query, person.id)]


def test_a_higher_title_always_pays_more():
    rewards = [goals.reward(title) for title in range(1, 17)]
    assert rewards == sorted(set(rewards))


@pytest.mark.both_databases
async def test_goals_pay_by_themselves_once_a_day_and_show_on_the_result(club, party, first_wins):
    ann, bo = party
    assert "Each pays **150**" in await ann.says("chips goals")
    await rounds(party, 2)
    assert "Goal met: Win 2 deals. **+150**" in await ann.says("table hand")
    assert "Goals met: Ann +150" in party.message.text
    assert "⬜ Play 5 deals · 2/5\n✅ Win 2 deals · 2/2" in await ann.says("chips goals")
    await rounds(party, 5)
    assert (paid(ann), paid(bo)) == ([150, 150], [150])
    assert "**+150**" in await bo.says("chips history")
    assert sum(seat.score for seat in party.table.seats) == 0
    await club.env.advance_time(DAY)
    await party.sit("pinshi")
    await rounds(party, 2)
    assert paid(ann) == [150] * 3


async def test_a_fortune_raises_the_reward_only_once_it_has_been_held_for_a_day(
    club, party, first_wins
):
    ann = party[0]
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=10**7)
    await rounds(party, 2)
    assert paid(ann) == [150]
    await club.env.advance_time(DAY + 60)
    assert "Each pays **80,000**" in await ann.says("chips goals")
    for action in ("take", "give"):
        await party.admin.slash("admin chips", action=action, member=ann.member, amount=10**7)
    assert "Each pays **150**" in await ann.says("chips goals")


@pytest.mark.parametrize("how", ["autoplay", "leave", "timeout", "practice", "idle", "void", "off"])
async def test_what_does_not_count(club, party, how):
    ann, bo = party
    if how in ("practice", "off"):
        change = {"goals": False} if how == "off" else {"computers": "practice"}
        await party.admin.slash("admin set", **change)
        await ann.slash("table computer")
    if how == "idle":
        await ann.slash("table leave")
    await ann.slash("pinshi solo" if how == "idle" else "table start")
    if how in ("autoplay", "leave"):
        await ann.slash(f"table {how}")
    if how in ("timeout", "idle"):
        await club.env.advance_time(1900)
    if how == "void":
        await party.admin.slash("admin close")
    await party.finish()
    assert club.sql("SELECT count(*) FROM deals WHERE status != 'live'") == [(1,)]
    assert club.sql("SELECT goals FROM accounts WHERE user = ?", ann.id) == [("{}",)]
    if how in ("autoplay", "leave"):
        assert "1/5" in await bo.says("chips goals")
    if how == "off":
        assert "turned goals off" in await ann.says("chips goals")


async def test_being_forgotten_repeats_no_goal_and_lifts_no_cap(club, party, first_wins):
    ann = party[0]
    await rounds(party, 2)
    club.sql(
        "REPLACE INTO takings SELECT id, goal_day, 100000, 0 FROM accounts WHERE user = ?", ann.id
    )
    await ann.slash("table leave")
    await ann.forget()
    assert "✅ Win" in await ann.says("chips goals")
    await ann.slash("table join")
    await rounds(party, 2)
    assert paid(ann) == []
    await ann.slash("table leave")
    assert "today's limit" in await ann.says("redten solo")


async def test_a_new_time_zone_brings_nothing_forward(club, party):
    ann, admin = party[0], party.admin
    assert "no time zone called “Narnia”" in await admin.says("admin set", time_zone="Narnia")
    offered = await admin.completes("admin set", "time_zone", "taip")
    assert [it["value"] for it in offered] == ["Asia/Taipei"]
    await ann.slash("chips daily")
    assert "Today still ends" in await admin.says("admin set", time_zone="Asia/Taipei")
    # Midnight in Taipei is 16:00 here.
    for hour, granted in ((16, False), (0, True), (16, False), (0, False), (16, True), (15, False)):
        await club.advance_to(hour, 1)
        assert ("Your daily gift" in await ann.says("chips daily")) == granted, hour
    assert "Asia/Taipei" in await ann.says("chips top", period="week")
