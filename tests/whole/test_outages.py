"""Discord, or the clock, fails for a while: nobody loses a turn, and nothing is left unsaid."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from tests.support import pacing
from tests.support.club import labels

MINUTE = 60


@pytest.fixture
async def party(club):
    party = await club.party()
    await party.start("redten")
    return party


def go_down(club, path="*", status=503, code=0):
    club.env.inject_error("*", path, status=status, code=code, times=None)


def recover(club):
    club.env.backend.faults.clear()


async def shard(club, number, event):
    pacing.dispatch(club.env, f"shard_{event}", number)
    await club.env.settle()


@pytest.mark.parametrize("silence", [0, 20, 45])
async def test_an_outage_stops_the_clock_and_the_turn_starts_afresh(club, party, silence):
    await club.env.advance_time(silence)
    go_down(club)
    sent = len(club.env.http_requests)
    await club.env.advance_time(15 * MINUTE)
    assert party.deal.actions == ()
    assert len(club.env.http_requests) - sent < 200
    recover(club)
    while not club.bot.open_tables.deadline(party.table):
        await club.env.advance_time(1)
        silence += 1
        assert silence < 45 + MINUTE
    assert f"<t:{club.bot.open_tables.deadline(party.table)}:R>" in party.message.text
    await club.env.advance_time(58)
    assert party.deal.actions == ()
    await club.env.advance_time(3)
    assert len(party.deal.actions) == 4


async def test_a_move_made_in_an_outage_is_shown_everywhere_after_it(club, party):
    ann = party[0]
    go_down(club)
    assert not (await ann.press(ann.dm, "move")).acknowledged
    await club.env.advance_time(15 * MINUTE)
    recover(club)
    await club.env.advance_time(MINUTE - 1)
    assert party.deal.waiting == (1, 2, 3)
    assert "Waiting for 3 players" in party.message.text
    assert "Waiting for 3 players" in ann.dm.text


async def test_a_lasting_refusal_is_not_an_outage(club, party):
    await club.restart()
    go_down(club, "/channels/*", 403, 50013)
    await club.env.advance_time(20 * MINUTE)
    assert club.sql("SELECT status FROM deals") == [("settled",)]


async def test_a_result_is_retried_until_it_is_shown(club, party):
    await club.restart()
    go_down(club, f"/channels/{party.channel.id}/*")
    await party.finish("dm")
    await club.env.advance_time(3600)
    recover(club)
    await club.env.advance_time(MINUTE)
    assert "Next deal" in labels(party.message)


@pytest.mark.parametrize(("hours", "shown"), [(23, True), (25, False)])
async def test_a_closed_table_is_owed_its_last_word_across_restarts_for_a_day(
    club, party, hours, shown
):
    go_down(club, "/webhooks/*")
    go_down(club, "/channels/*")
    await party.admin.slash("admin close")
    await club.restart()
    club.sql("UPDATE closed_tables SET closed = closed - ?", hours * 3600)
    recover(club)
    assert "voided" not in party.message.text
    await club.restart()
    assert [("voided" in it.text) for it in (party.message, party[0].dm)] == [shown, shown]
    assert club.sql("SELECT id FROM closed_tables UNION SELECT table_id FROM messages") == []


async def test_a_shard_pauses_its_own_tables_and_shard_0_play_by_dm_too(club):
    guilds = [club.env.create_guild("Here", shard_id=number) for number in (0, 1, 1)]
    parties = near, far, by_dm = [await club.party(guild=guild) for guild in guilds]
    for party in parties:
        await party.start("redten")
    await by_dm[0].press(by_dm[0].dm, "move")
    await by_dm[0].slash("table list")  # In the channel, but it brings no panel to play on.
    await shard(club, 0, "disconnect")
    await club.env.advance_time(61)
    assert [len(party.deal.actions) for party in parties] == [0, 4, 1]
    await shard(club, 0, "resumed")
    await shard(club, 1, "disconnect")
    await club.env.advance_time(59)
    assert near.deal.actions == ()
    await club.env.advance_time(2)
    assert [len(party.deal.actions) for party in (near, far, by_dm)] == [4, 4, 1]


async def test_reconnects_do_not_keep_an_idle_lobby_open(club):
    lobby = await club.party(1)
    await lobby.sit("pinshi")
    for _ in range(3):
        assert lobby.table
        await club.env.advance_time(10 * MINUTE + 1)
        for event in ("disconnect", "resumed"):
            for number in (0, 1):
                await shard(club, number, event)
    assert "was idle" in lobby.message.text


@pytest.mark.parametrize("pace", [2])
@pytest.mark.parametrize("hours", [-1, 1])
async def test_a_step_of_the_wall_clock_changes_no_duration(club, party, monkeypatch, hours):
    await party[0].slash("table autoplay")
    true = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true() + timedelta(hours=hours))
    await club.env.advance_time(3)
    assert party.deal.waiting == (1, 2, 3)
    await party[1].slash("redten ready")
    await club.env.advance_time(55)
    assert party.deal.waiting == (2, 3)
    await club.env.advance_time(3)
    assert len(party.deal.actions) == 4


async def test_a_press_on_the_table_message_renews_its_token(club, party):
    await club.restart()
    await party[0].press(party.message, "My hand")
    sent = len(club.env.http_requests)
    await party.finish()
    assert [it for it in club.env.http_requests[sent:] if it.method == "PATCH"]
    assert not club.requests("PATCH", f"/channels/{party.channel.id}/")
    assert "Next deal" in labels(party.message)


async def test_a_failed_first_answer_is_deferred_and_then_given(club, party):
    ann = party[0]
    club.env.inject_error("POST", "/interactions/*", status=503)
    assert (await ann.press(ann.dm, "move")).acknowledged
    assert "Waiting for 3 players" in ann.dm.text
    club.env.inject_error("POST", "/interactions/*", status=413)
    assert "1,500" in await ann.says("chips daily")


async def test_an_answer_that_is_lost_altogether_leaves_a_fresh_panel(club, party):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    assert not (await party[0].press(party[0].panel, "move")).acknowledged
    assert "Waiting for 3 players" in party[0].panel.text


async def test_only_being_unreachable_stops_dms_beyond_the_deal(club):
    party = await club.party(2)
    club.env.inject_error("POST", "/channels/*", status=403, code=50013, times=2)
    await party.start("pinshi")
    await party.finish()
    assert [person.dms for person in party] == [[], []]
    await party[0].slash("table start")
    await party.finish()
    assert all(person.dms for person in party)


@pytest.mark.parametrize("mend", ["prefs", "dm"])
async def test_using_the_dm_or_prefs_lets_dms_be_tried_again(club, mend):
    party = await club.party(2)
    bo = party[1]
    bo.close_dms(times=1)
    await party.start("pinshi")
    assert (bo.dms, "can't DM Bo" in party.message.text) == ([], True)
    await (bo.slash("prefs") if mend == "prefs" else bo.user.slash("help"))
    assert "Pin Shi" in bo.dm.alt
    assert "can't DM" not in party.message.text


async def test_a_press_that_was_lost_starts_the_turn_afresh(club, party):
    await club.env.advance_time(40)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not (await party[0].press(party[0].dm, "more")).acknowledged
    await club.env.advance_time(58)
    assert party.deal.actions == ()
    await club.env.advance_time(3)
    assert len(party.deal.actions) == 4


async def test_a_database_that_is_locked_for_most_of_a_turn_costs_none_of_it(
    club, party, monkeypatch
):
    monkeypatch.setattr("bot.store.database.transactions.LOCK_PATIENCE", 0.01)
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await club.env.advance_time(58)
    await club.env.advance_time(59)
    assert party.deal.actions == ()
    await club.env.advance_time(7)
    assert len(party.deal.actions) == 4
