"""A tournament while Discord, the bot or its people misbehave."""

import pytest

from bot.tournaments.model import Stage
from cogs.tournament.venue import DiscordVenue
from tests.support import pacing
from tests.support.cards import needs_shared
from tests.support.club import controls, said
from tests.support.event import Event, check_results, mentioned, threads_made
from tests.support.limits import check_specification


def stayed(event):
    return sum(not it.withdrawn for it in event.state.entrants)


async def edit_thread(club, thread, **changes):
    await club.bot.http.edit_channel(thread, **changes)
    await club.env.settle()


async def test_an_outage_after_the_call_withdraws_nobody(club):
    event = await Event.started(club, 4)
    club.env.inject_error("*", "*", status=503, times=None)
    await club.env.advance_time(600)
    club.env.backend.faults.clear()
    await club.env.advance_time(60)
    assert stayed(event) == 4
    assert (await event.seat()).live
    assert len(mentioned(club)) == 4


async def test_nobody_is_called_while_the_gateway_is_down(club):
    event = await Event.started(club, 4, rounds=2, deals=1)
    shard, table = club.bot.get_guild(club.guild.id).shard_id, await event.seat()
    pacing.dispatch(club.env, "shard_disconnect", shard)
    await table.finish()
    await club.env.advance_time(600)
    assert (event.state.round, stayed(event)) == (2, 4)
    pacing.dispatch(club.env, "shard_resumed", shard)
    await club.env.settle()
    assert (await event.seat()).live


async def test_a_call_that_is_refused_is_made_once_the_permission_is_back(club):
    event = await Event.entered(club, 4, rounds=1, deals=1)
    club.env.inject_error("*", "/channels/*/messages*", status=403, code=50013, times=None)
    await event.party.admin.slash("tournament start")
    await club.env.advance_time(600)
    assert len(club.requests("POST", "/messages")) <= 13
    club.env.backend.faults.clear()
    await club.env.advance_time(60)
    await event.play()
    assert "wins" in event.message.text
    assert event.message.alt


async def test_an_archived_thread_is_reopened_and_a_locked_one_replaced(club):
    event = await Event.started(club, 5, rounds=2, deals=1)
    first, second = event.state.threads
    await edit_thread(club, first, archived=True)
    assert len(club.requests("POST", f"/{first}/messages")) == 2
    assert len(mentioned(club)) == 5
    await edit_thread(club, second, locked=True)
    assert event.state.threads[1] not in (None, second)
    await event.play_round()
    assert (event.state.round, stayed(event)) == (2, 5)


async def test_a_thread_that_is_locked_for_a_while_is_used_again(club):
    event = await Event.started(club, 5, rounds=2, deals=1)
    threads = event.state.threads
    await event.play(0)
    await edit_thread(club, threads[0], locked=True)
    await edit_thread(club, threads[0], locked=False)
    await event.play(1)
    await event.play(1)
    assert (event.state.threads, threads_made(club)) == (threads, 2)


async def test_nobody_waits_for_someone_who_has_left_in_mid_deal(club):
    event = await Event.started(club, 4)
    table = await event.seat()
    leaver = table.mover
    await event.leave(leaver)
    await club.env.advance_time(3)
    assert table.table.find(leaver.id) not in table.deal.waiting


@pytest.mark.parametrize("waited", [0, 121])
async def test_someone_who_leaves_without_having_come_is_not_waited_for_or_let_in(club, waited):
    event = await Event.started(club, 4, game="redten")
    leaver = event.table()[0]
    table = await event.seat(but=[leaver])
    await club.env.advance_time(waited)
    await event.leave(leaver)
    await club.env.advance_time(1)
    assert table.live
    await leaver.slash("table join")
    assert leaver.id not in table.table.users


async def test_someone_banned_finishes_the_deal_and_is_withdrawn(club):
    event = await Event.started(club, 4, deals=2)
    table = await event.seat()
    club.sql("INSERT INTO bans VALUES ('', ?, ?, 0, NULL)", club.guild.id, table[0].id)
    pacing.dispatch(club.env, "banned", club.guild.id, table[0].id)
    await club.env.settle()
    assert event.entrant(table[0]).withdrawn
    assert table.table.dealt_in(table[0].id)
    await table.finish()
    assert table.table.find(table[0].id) is None


async def test_storing_its_message_twice_at_once_does_not_cancel_it(club):
    event = await Event.entered(club, 0)
    venue = club.bot.get_cog(DiscordVenue.__name__)
    await venue._keep_up(venue.message_of(event.state))
    assert event.state.stage == Stage.ENTRY


async def test_a_message_that_is_deleted_too_old_or_unstored_stays_one_message(club):
    event = await Event.entered(club, 1)
    await club.bot.http.delete_message(event.party.channel.id, event.message.id)
    await event.party[0].slash("tournament leave")
    assert "Entered: 0" in event.message.text
    club.env.inject_error("PATCH", "/channels/*", status=400, code=30046, times=1)
    await event.party[0].slash("tournament join")
    await event.director.stop()
    club.sql("UPDATE tournaments SET state = json_set(state, '$.message', NULL)")
    await club.restart()
    (message,) = event.party.public
    assert "Entered: 1" in message.text
    assert event.state.message == message.id


async def test_it_is_cancelled_if_the_bot_was_removed_while_it_was_down(club):
    event = await Event.started(club, 4)
    club.sql("UPDATE tournaments SET state = json_set(state, '$.place.guild', 5)")
    await club.restart()
    assert event.state.stage == Stage.CANCELLED
    assert club.bot.open_tables.all == []


@pytest.mark.parametrize("expected_errors", [["was closed, and any live deal voided"]])
async def test_a_damaged_table_opens_again_for_the_deals_that_it_owes(club):
    event = await Event.started(club, 4, rounds=1, deals=2)
    table = await event.seat()
    await table.finish()
    await club.env.advance_time(15)
    await table.type_move()
    club.sql("UPDATE moves SET action = '{}'")
    await club.restart()
    await event.play()
    assert club.sql("SELECT status FROM deals") == [("settled",), ("void",), ("settled",)]
    assert check_results(club.database, all_present=True)[0].stage == Stage.FINISHED


async def test_it_can_be_played_by_dm_after_leaving_another_table(club):
    event = await Event.entered(club, 4, rounds=1, deals=2)
    await event.party[0].slash("pinshi open")
    await event.party.admin.slash("tournament start")
    table = await event.seat()
    await table[0].press(table[0].panel, controls(table[0].panel)[-1].custom_id)
    await table[0].press(table[0].dm, "Play here")
    await table.finish("dm")
    for person in table:
        await person.press(person.dm, "Next deal")
    await table.finish("dm")
    assert "place" in said(await table[0].press(table[0].dm, "Standings"))
    assert check_results(club.database, all_present=True)[0].stage == Stage.FINISHED


async def test_the_same_people_can_be_in_two_at_once(club):
    first = await Event.started(club, 4, rounds=1, deals=1)
    other = club.guild.create_text_channel("other")
    await club.env.settle()
    second = await Event.at(first.party.moved_to(other), rounds=1, deals=1)
    await second.party.admin.slash("tournament start")
    for event in (second, first):
        await event.play()
    assert {it.stage for it in check_results(club.database, all_present=True)} == {Stage.FINISHED}


@needs_shared
async def test_the_longest_names_of_a_full_field_fit_and_every_request_is_valid(club, monkeypatch):
    monkeypatch.setattr("cogs.ui.payload._png", lambda _: b"picture")
    # Each note grows to six UTF-16 units when it is normalised, and an Arabic letter adds two.
    names = [f"\u0627{chr(0x1D160) * 29}{number}" for number in range(64)]
    party = await club.party(64, names=names)
    await party.admin.slash("tournament create", game="bid", rounds=1, deals=1)
    await club.together(*(it.member.slash(party.channel, "tournament join") for it in party))
    event = Event(club, party)
    event.number = event.director.tournaments[-1].id
    await party.admin.slash("tournament start")
    table = await event.play(0)
    await club.env.advance_time(10)
    assert event.message.alt
    assert "64\\." in await table[0].says("tournament standings")
    await club.env.advance_time(120)
    assert "wins" in event.message.text
    check_specification(club.env.http_requests)
