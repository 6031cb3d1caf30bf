"""A ban or a time-out holds, also for someone who turns to their DM."""

from datetime import timedelta

import pytest

from tests.support.club import said


async def time_out(club, person):
    member = await club.bot.get_guild(club.guild.id).fetch_member(person.id)
    await member.timeout(timedelta(hours=1))


async def test_someone_banned_while_in_line_is_not_dealt_in(club):
    party = await club.party(6)
    await party.start("redten")
    await party[3].slash("table leave")
    party.people.pop(3)
    *_, banned, next_in_line = party
    club.guild.remove_member(banned.member)
    await party.finish()
    await party[0].slash("table start")
    assert party.table.dealt_in(next_in_line.id)
    assert banned.id not in party.table.users
    assert club.sql(
        "SELECT count(*) FROM holds JOIN accounts ON id = account WHERE user = ?", banned.id
    ) == [(0,)]


async def test_someone_timed_out_finishes_the_deal_and_is_left_out_of_the_next(club):
    ann, bo, _ = party = await club.party(3)
    await party.start("pinshi")
    await time_out(club, bo)
    await party.finish("dm")
    assert party.table.last.players[1].user == bo.id
    await ann.slash("table start")
    assert (party.live, party.table.dealt_in(bo.id)) == (True, False)


@pytest.mark.parametrize(
    "command",
    ["table start", "table close", "table computer", "table repost", "pinshi solo", "redten daily"],
)
async def test_someone_timed_out_starts_nothing_from_their_dm(club, command):
    ann, _ = party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    await time_out(club, ann)
    assert "timed you out" in said(await ann.user.slash(command))
    assert (party.live, party.table.closing, party.table.computers) == (False, None, [])
    assert club.bot.open_tables.of_user(ann.id) is party.table
    assert "All that I store" in said(await ann.user.slash("privacy export"))
    await club.env.advance_time(300)
    assert "timed you out" in said(await ann.press_id(f"daily:{club.guild.id}", ann.dm))
