"""Starting times, the reminder, late entry, weekly series and Discord's events."""

from datetime import datetime

import discord
import pytest

from bot.demo import simulator
from bot.store.database.transactions import DAY
from bot.store.servers.calendar import Calendar
from bot.tournaments.model import Stage, StartReminder
from tests.support.cards import needs_shared
from tests.support.club import labels, said
from tests.support.event import Event, check_results, mentioned
from tests.support.limits import check_specification
from tests.support.loopback.events import ACTIVE, CANCELLED, COMPLETED, SCHEDULED


def events(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


def newest(event):
    event.number = event.club.sql("SELECT max(id) FROM tournaments")[0][0]
    return event.state


async def permit(club, granted):
    simulator.permit(club.env, club.guild, "create_events", granted)
    await club.env.settle()


async def test_autocomplete_shows_what_was_understood_or_why_not(club):
    admin = (await club.party(0)).admin
    await admin.slash("admin set", time_zone="Asia/Taipei")
    await club.advance_to(11)
    taipei, start = Calendar("Asia/Taipei"), int(club.now) + 45 * 60
    evening, morning = await admin.completes("tournament create", "starts", "7:45")
    assert evening["name"] == f"{taipei.local(start):%a %Y-%m-%d} 19:45 (Asia/Taipei)"
    assert morning["value"].endswith(" 07:45")
    (past,) = await admin.completes("tournament create", "starts", "今晚6点")
    assert past["name"] == "⚠️ That time has passed. It is now 19:00 in Asia/Taipei."
    assert await admin.completes("tournament create", "starts")
    told = await admin.says("tournament create", game="bid", starts="7:45")
    assert evening["value"] in told
    assert morning["value"] in told
    assert "needs a starting time" in await admin.says("tournament create", game="bid", repeat=True)
    await admin.slash("tournament create", game="bid", starts=evening["value"])
    assert f"<t:{start}:F>" in club.seen_in(admin.channel.id)[-1].text


@pytest.mark.parametrize("mishap", [None, "down", "unsent", "unstored"])
async def test_entrants_are_mentioned_once_ten_minutes_before(club, mishap):
    event = await Event.entered(club, 3, starts="in 1 hour")
    await event.party.admin.slash("admin ban", member=event.party[2].member)
    await club.env.advance_time(2990)
    assert mentioned(club) == []
    first = event.state.message
    if mishap == "down":
        await event.director.stop()
    elif mishap == "unsent":
        club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await club.env.advance_time(20)
    assert mishap or mentioned(club)
    if mishap == "unstored":
        await event.director.stop()
        undo = "json_set(state, '$.message', ?, '$.reminder', 'due')"
        club.sql(f"UPDATE tournaments SET state = {undo}", first)
    for _ in range(2):
        await club.restart()
    users, tries = [it.id for it in event.party[:2]], 1 + (mishap == "unsent")
    assert mentioned(club) == users * tries
    (message,) = event.party.public
    assert all(f"<@{it}>" in message.text for it in users)
    assert not message.flags.suppress_notifications
    assert event.state.reminder == StartReminder.SENT


async def test_one_that_is_made_at_short_notice_reminds_nobody(club):
    await Event.entered(club, 2, starts="in 9 minutes")
    await club.env.advance_time(300)
    assert mentioned(club) == []


async def test_a_late_entrant_plays_from_the_second_round_with_the_lowest_score(club):
    event = await Event.started(club, 4, rounds=2, deals=1)
    late, too_late = await club.party(2, channel=event.party.channel, names=["Ed", "Flo"])
    assert "round 2" in said(await late.press(event.message, "Join"))
    await club.restart()
    await event.play()
    lowest = min(it.points[0] for it in event.state.entrants[:4])
    assert lowest < 0
    assert (event.entrant(late).points, event.entrant(late).places) == ((lowest, 0), 0)
    assert late.id in mentioned(club)
    assert "Join" not in labels(event.message)
    assert "already started" in await too_late.says("tournament join")
    event.party.people.append(late)
    await event.play_round()
    assert check_results(club.database, all_present=True)[0].stage == Stage.FINISHED


async def test_late_entry_is_no_way_back_in(club):
    event = await Event.entered(club, 6, rounds=2)
    removed, left, forgotten = event.party[:3]
    await event.party.admin.slash("tournament remove", member=removed.member)
    await event.party.admin.slash("tournament start")
    await event.leave(left)
    await forgotten.forget()
    assert "cannot enter" in await removed.says("tournament join")
    assert "withdrawn" in await left.says("tournament join")
    await left.forget()
    for person in (left, forgotten):
        assert "cannot enter" in await person.says("tournament join")


@pytest.mark.both_databases
async def test_a_series_goes_on_until_two_in_a_row_could_not_start(club):
    event = await Event.entered(club, 4, rounds=1, deals=1, starts="20:00", repeat=True)
    first = event.state.starts
    await event.party.admin.slash("tournament start")
    table = await event.play()
    assert "place" in await table[0].says("tournament standings")
    await event.party.admin.forget()
    for week in (1, 2):
        await club.restart()
        assert (newest(event).starts, event.number) == (first + week * 7 * DAY, week + 1)
        assert "Every week" in event.message.text
        assert len(event.party.public) == len(events(club)) == week + 1
        await club.env.advance_time(event.state.expires - club.now + 1)
    await event.director.change(1, lambda _, it: it)  # As an old button would.
    assert (newest(event).id, event.state.stage) == (3, Stage.CANCELLED)
    assert "series ends here" in event.message.text


async def test_cancelling_ends_a_series_and_its_event(club):
    event = await Event.entered(club, 0, starts="Fri 8pm", repeat=True)
    club.env.inject_error("PATCH", "/guilds/*/scheduled-events/*", status=503)
    await event.party.admin.slash("tournament cancel")
    assert (newest(event).id, event.state.stage) == (1, Stage.CANCELLED)
    assert "series ends" in event.message.text
    assert event.director.tournaments
    await club.env.advance_time(61)
    assert [it.status for it in events(club)] == [CANCELLED]
    assert not event.director.tournaments


@needs_shared
async def test_the_event_starts_moves_and_ends_with_its_tournament(club):
    party = await club.party(4, channel=await club.thread())
    event = await Event.at(party, rounds=1, deals=1, starts="in 2 hours")
    (listed,) = events(club)
    assert datetime.fromisoformat(listed.scheduled_start_time).timestamp() == event.state.starts
    assert listed.status == SCHEDULED
    asked = len(club.requests("GET", "scheduled-events"))
    await club.restart()
    assert len(club.requests("GET", "scheduled-events")) == asked
    await party.admin.slash("tournament start")
    assert listed.status == ACTIVE
    sent = list(club.env.http_requests)
    await club.bot.http.delete_channel(party.channel.id)
    await club.env.settle()
    assert listed.entity_metadata["location"].endswith(f"/{event.state.place.channel}")
    await event.play()
    assert listed.status == COMPLETED
    check_specification([it for it in sent if "scheduled-events" in it.path])


async def test_the_event_outlasts_the_estimate_once_play_begins(club):
    event = await Event.entered(club, 4, rounds=1, deals=1, starts="in 5 minutes")
    await club.env.advance_time(301)
    (listed,) = events(club)
    assert event.state.stage == Stage.PLAYING
    assert datetime.fromisoformat(listed.scheduled_end_time).timestamp() > club.now + 30 * 60


async def test_no_event_tells_the_server_of_a_private_channel(club):
    shut, seen = (discord.PermissionOverwrite(view_channel=it) for it in (False, True))
    overwrites = {club.guild.default_role: shut, club.bot.user: seen}
    den = club.guild.create_text_channel("den", overwrites=overwrites)
    party = await club.party(0, channel=den)
    admin = await club.bot.get_guild(club.guild.id).fetch_member(party.admin.id)
    await club.bot.get_channel(den.id).set_permissions(admin, overwrite=seen)
    event = await Event.at(party, starts="8pm")
    assert (event.state.stage, events(club)) == (Stage.ENTRY, [])


async def test_no_request_is_made_without_a_time_or_the_permission(club):
    await Event.started(club, 4)
    await permit(club, False)
    await Event.entered(club, 0, starts="8pm")
    assert not [it for it in club.env.http_requests if "scheduled-events" in it.path]
    simulator.permit(club.env, club.guild, "manage_events", False)
    await permit(club, True)
    assert len(events(club)) == 1


@pytest.mark.parametrize("refused", [False, True])
async def test_an_event_that_was_deleted_or_refused_is_not_made_again(club, refused):
    if refused:
        club.env.inject_error("POST", "/guilds/*/scheduled-events", status=400, code=30038)
    event = await Event.entered(club, 4, starts="8pm")
    for it in events(club):
        club.env.backend.delete_scheduled_event(club.guild.id, it.id)
    await club.restart()
    await event.party.admin.slash("tournament start")
    assert len(club.requests("POST", "scheduled-events")) == 1
