"""``/play``: the list, the call, and who is told what."""

import discord
import pytest

from tests.support import mishaps
from tests.support.club import labels, said
from tests.support.event import mentioned, threads_made
from tests.support.waiting import called, on_list, with_club


async def ask(people, game="redten", **options):
    for person in people:
        await person.slash("play", game=game, **options)


async def come(party, people):
    for person in people:
        await person.at(party.channel).press(party.public[0], "I'm here")


@pytest.mark.both_databases
@pytest.mark.parametrize(("game", "enough"), [("redten", 4), ("pinshi", 3), ("pinshi-bid", 3)])
async def test_enough_are_called_once_and_dealt_in_when_all_have_come(club, game, enough):
    party = await club.party(enough)
    await ask(party[:-1], game)
    assert "It takes 1 more" in party[-2].panel.text
    assert "Ann" in party[-2].panel.text
    assert (club.bot.open_tables.all, mentioned(club)) == ([], [])
    await ask(party[-1:], game)
    there = called(party)
    assert f"<#{there.channel.id}>" in party[-1].panel.text
    await club.restart()
    await come(there, party[:0:-1])
    assert (there.live, club.sql("SELECT * FROM holds")) == (False, [])
    assert "still waiting" in await there[1].says("table start")
    await come(there, party[:1])
    assert (there.live, there.table.game.label, on_list(club)) == (True, game, [])
    assert [it.user for it in there.table.seats] == mentioned(club) == [it.id for it in party]
    assert all("More" in labels(it.panel) for it in there)
    assert threads_made(club) == 1


async def test_whoever_does_not_come_is_dropped_and_the_others_choose(club):
    ann, bo, cy, di = party = await club.party()
    await ask(party)
    there = called(party)
    assert "seats are kept" in await there.admin.says("table join")
    await come(there, [ann, bo])
    await club.env.advance_time(170)
    await come(there, [cy])
    assert "I'm here" in labels(there.public[0])
    await club.env.advance_time(11)
    assert labels(there.message)[:3] == ["Join", "Deal with computers", "Back on the list"]
    await there[2].press(there.message, "Back on the list")
    await there[0].press(there.message, "Deal with computers")
    assert (there.table.users, there.live, on_list(club)) == ([ann.id, bo.id], True, ["Cy"])
    assert (di.balance, len(mentioned(club))) == (1000, 4)


async def test_a_call_that_nobody_answers_ends_but_not_in_an_outage(club):
    party = await club.party(3)
    await ask(party, "any")
    there = called(party)
    await mishaps.server_goes_down(club)
    await club.env.advance_time(600)
    await mishaps.server_comes_back(club)
    await club.env.advance_time(170)
    assert there.table
    await club.env.advance_time(11)
    assert (there.table, on_list(club)) == (None, [])
    assert "Nobody answered" in there.message.text


async def test_different_games_do_not_add_up_but_any_game_does(club):
    ann, bo, cy, di, ed = party = await club.party(5)
    await ask([ann, bo, cy])
    await ask([di], "pinshi")
    assert club.bot.open_tables.all == []
    await ed.slash("play")
    assert (called(party).table.game_name, on_list(club)) == ("redten", ["Di"])


@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["off", "expiry", "seat", "ban", "unban", "gone", "forgotten"])
async def test_a_wish_ends(club, how):
    ann, *others = party = await club.party(3)
    await ask([ann], "pinshi", hours=1)
    match how:
        case "off":
            await ann.press(ann.panel, "Come off")
        case "expiry":
            await club.env.advance_time(3599)
            assert on_list(club) == ["Ann"]
            await club.env.advance_time(2)
            assert on_list(club) == []
        case "seat":
            await ann.slash("redten open")
            await ann.slash("table leave")
        case "ban" | "unban":
            await party.admin.slash("admin ban", member=ann.member)
            assert "banned" in await ann.says("play")
            if how == "unban":
                await party.admin.slash("admin unban", member=ann.member)
        case "gone":
            club.env.backend.remove_member(club.guild.id, ann.id)
        case "forgotten":
            assert (await ann.export())["servers"][0]["waiting_to_play"][0]["game"] == "pinshi"
            await ann.forget()
    await ask(others, "pinshi")
    assert (club.bot.open_tables.all, on_list(club)) == ([], ["Bo", "Cy"])


async def test_solo_play_another_server_and_a_restart_leave_it_alone(club):
    ann, bo, cy = party = await club.party(3)
    await ask(await club.party(2, guild=club.env.create_guild("Other")), "pinshi")
    await ask([ann, bo], "pinshi")
    assert "It takes 1 more" in bo.panel.text
    await ann.slash("pinshi solo")
    await club.restart()
    await ask([cy], "pinshi")
    assert [it.name for it in called(party).table.called] == ["Ann", "Bo", "Cy"]


async def test_someone_in_a_solo_deal_is_shown_the_way_to_their_seat(club):
    ann, *_ = party = await club.party(3)
    await ann.slash("redten solo")
    await ask(party, "pinshi")
    there = called(party)
    await come(there, party)
    for _ in ("asked", "sure"):
        await there[0].press(there[0].panel, "Leave")
    await come(there, [ann])
    assert there.table.dealt_in(ann.id)


@pytest.mark.parametrize("hours", [0, 13])
async def test_hours_are_bounded(club, hours):
    (ann,) = await club.party(1)
    assert "1 to 12" in await ann.says("play", hours=hours)
    assert on_list(club) == []


async def test_it_leads_to_a_short_table(club):
    ann, bo = party = await club.party(2)
    await party.admin.slash("pinshi open")
    assert f"<#{party.channel.id}>" in await ann.says("play")
    assert on_list(club) == []
    await ann.press(ann.panel, "Wait for another")
    assert "on the list" in await bo.says("play", game="redten")
    await bo.slash("play")
    await bo.press(bo.panel, "Join")
    assert (bo.id in party.table.users, on_list(club)) == (True, ["Ann"])


async def test_two_on_the_list_can_start_now_with_computers(club):
    ann, bo = party = await club.party(2)
    await ask([ann])
    assert "Start now with computers" not in labels(ann.panel)
    await bo.slash("play")
    await bo.press(bo.panel, "Start now")
    there = called(party)
    await come(there, party)
    assert (there.live, there.table.game_name, len(there.table.computers)) == (True, "redten", 2)


async def test_the_thread_is_in_the_clubs_channel_unless_one_of_them_cannot_see_it(club):
    home = await with_club(club, 0)
    party = await club.party(6)
    await ask(party[:3], "pinshi")
    assert called(party).table.place.parent == home.channel.id
    await club.env.advance_time(200)
    shut = discord.PermissionOverwrite(view_channel=False)
    await club.bot.get_channel(home.channel.id).set_permissions(
        await club.bot.get_guild(club.guild.id).fetch_member(party[4].id), overwrite=shut
    )
    await ask(party[3:], "pinshi")
    assert called(party).table.place.parent == party.channel.id


async def test_without_threads_it_says_so_and_after_a_failure_it_tries_again(club):
    party = await club.party(3)
    club.env.inject_error("POST", "/channels/*/threads", status=503)
    await ask(party, "pinshi")
    assert "keep trying" in party[2].panel.text
    await club.env.advance_time(61)
    assert len(called(party).table.called) == 3
    await party.deny(create_public_threads=True)
    assert "Create Public Threads" in await party.admin.says("play", game="redten")


async def test_a_lobby_is_told_of_once_in_a_quarter_of_an_hour(club):
    ann, bo, cy = await club.party(3)
    await ask([ann])
    await ask([bo], "pinshi")
    for wait, told in ((0, 1), (890, 1), (11, 2)):
        await club.env.advance_time(wait)
        await cy.slash("redten open")
        assert mentioned(club) == [ann.id] * told
        await cy.slash("table leave")


async def test_a_lobby_that_someone_cannot_see_is_not_told_of(club):
    (ann,), other = await club.party(1), await club.party(1)
    shut = discord.PermissionOverwrite(view_channel=False)
    member = await club.bot.get_guild(club.guild.id).fetch_member(ann.id)
    await club.bot.get_channel(other.channel.id).set_permissions(member, overwrite=shut)
    await ask([ann])
    await other[0].slash("redten open")
    assert mentioned(club) == []
    assert "on the list" in await ann.says("play")


async def test_those_who_waited_long_in_a_lobby_are_mentioned_when_it_fills(club):
    ann, bo, cy, di = party = await club.party()
    await ann.slash("redten open")
    await club.env.advance_time(30)
    await bo.slash("table join")
    await club.env.advance_time(100)
    await cy.slash("table join")
    assert mentioned(club) == []
    await di.slash("table join")
    assert mentioned(club) == [ann.id]
    assert "enough to deal" in party.public[-1].text


async def test_someone_forgotten_during_a_call_is_erased_from_it(club):
    ann, *others = party = await club.party(3)
    await ask(party, "pinshi")
    await ann.forget()
    assert str(ann.id) not in str(club.dump())
    await come(there := called(party), others)
    assert said(await there[1].slash("table hand"))
    assert there.table.users == [it.id for it in others]
