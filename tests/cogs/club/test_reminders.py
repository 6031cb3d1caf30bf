"""The DM that comes before a streak would end."""

from functools import partial

import pytest

from bot.store.database.peers import Shards
from bot.store.play import reminders
from tests.support.club import labels
from tests.support.news import finishes, stored

DAY = 86_400


@pytest.fixture
async def party(club):
    """It is noon. Each asked for reminders, and finished a fifth day in a row yesterday."""
    party = await club.party(5)
    await club.advance_to(12)
    for person in party:
        await person.slash("prefs", reminders=True)
        finishes(person, streak=5)
    await club.env.advance_time(DAY)
    return party


def reminded(party):
    return [person.member.name for person in party for _ in person.dms]


@pytest.mark.both_databases
async def test_one_dm_comes_three_hours_before_the_end(club, party):
    ann, bo, *_ = party
    await bo.slash("prefs", language="zh-TW")
    await club.advance_to(20, 59)
    assert not reminded(party)
    await club.advance_to(21, 1)
    assert "streak of **5 days**" in ann.dm.text
    assert f"<t:{int(club.now // DAY + 1) * DAY}:R>" in ann.dm.text
    assert not ann.dm.flags.suppress_notifications
    assert "已連續挑戰" in bo.dm.text
    await club.restart()
    await club.advance_to(23)
    assert reminded(party) == ["Ann", "Bo", "Cy", "Di", "Ed"]
    await ann.press(ann.dm, "Play today's")
    assert "deal 1 of 3" in ann.dm.text
    finishes(ann, streak=6)
    await club.env.advance_time(2 * DAY)
    assert reminded(party) == ["Ann", "Ann", "Bo", "Cy", "Di", "Ed"]


async def test_it_is_off_until_asked_for_and_needs_two_days(club):
    ann, bo, cy = party = await club.party(3)
    await club.advance_to(12)
    assert "streak ends: **off**" in await ann.says("prefs")
    for person in (bo, cy):
        await person.slash("prefs", dms=False)
        await person.press(person.panel, "Turn reminders on")
    assert "Turn reminders off" in labels(bo.panel)
    for person, streak in zip(party, (9, 1, 2), strict=True):
        finishes(person, streak=streak)
    await club.env.advance_time(3 * DAY)
    assert reminded(party) == ["Cy"]


@pytest.mark.both_databases
async def test_not_for_who_has_finished_is_banned_has_left_or_is_forgotten(club, party):
    ann, bo, cy, di, ed = party
    finishes(ann, streak=6)
    await party.admin.slash("admin ban", member=bo.member)
    club.guild.remove_member(cy.member)
    await di.forget()
    await ed.play_day(deals=1)
    await club.advance_to(23)
    assert reminded(party) == ["Ed"]


async def test_closed_dms_are_left_alone(club, party):
    ann = party[0]
    ann.close_dms()
    await club.advance_to(22)
    finishes(ann, streak=6)
    await club.advance_to(12)
    await club.advance_to(23)
    assert len(club.requests("POST", f"/channels/{ann.user.dm_channel.id}/")) == 1
    assert "refused my last DM" in await ann.says("prefs")


@pytest.mark.parametrize(("hours", "expected"), [(11, 5), (13, 0)])
async def test_it_is_made_up_only_while_the_streak_lasts(club, party, hours, expected):
    await club.bot.close()
    await club.env.advance_time(hours * 3600)
    await club.restart()
    assert len(reminded(party)) == expected
    await club.env.advance_time(DAY)
    assert len(reminded(party)) == expected


@pytest.mark.both_databases
async def test_a_streak_is_its_own_shards_and_is_judged_again_when_its_turn_comes(club, party):
    own = Shards(2).of(club.guild.id)
    assert stored(club, partial(reminders.at_risk, shards=Shards(2, (1 - own,)))) == []
    anns, bos, cys, *_ = stored(club, partial(reminders.at_risk, shards=Shards(2, (own,))))
    await party[1].slash("prefs", reminders=False)
    finishes(party[2], streak=6)
    turns = (partial(reminders.take, streak=it) for it in (anns, anns, bos, cys))
    assert [stored(club, it) for it in turns] == [True, False, False, False]


async def test_what_is_stored_for_it_is_exported_and_forgotten(club, party):
    ann = party[0]
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=9000)
    await club.advance_to(22)
    exported = await ann.export()
    (server,) = exported["servers"]
    assert exported["preferences"]["reminders"]
    assert server["daily_deals"][0]["reminded"]
    assert server["peak_at"]
    await ann.forget()
    assert club.sql("SELECT peak_at FROM accounts WHERE kind = 'forgotten'") == [(None,)]
    assert "streak ends: **off**" in await ann.says("prefs")
