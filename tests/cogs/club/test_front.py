"""The club's message, ``/help``, one's own page, and the hello."""

from typing import get_args

import discord
import pytest

from cogs.club.presses import Command
from tests.support import mishaps
from tests.support.club import Seen, labels, said
from tests.support.event import Event, mentioned
from tests.support.waiting import front, fronts, greet, with_club


def writes(club):
    return len([it for it in club.env.http_requests if "/channels/" in it.path])


@pytest.mark.both_databases
async def test_it_shows_who_waits_the_tables_the_tournament_and_the_leaders(club):
    ann, bo, cy = party = await with_club(club, 3)
    first = await front(party)
    await ann.press(first, "Play with people")
    elsewhere = await club.party(4)
    await elsewhere[0].slash("redten open")
    await Event.at(await club.party(1), game="bid", rounds=1, deals=1)
    await bo.play_day()
    shown = await front(party)
    assert shown.id == first.id
    for part in ("any game:** Ann", f"<#{elsewhere.channel.id}>", "needs 3", "🏆", "leaders:** Bo"):
        assert part in shown.text
    assert await cy.says("help") == shown.text
    await club.env.advance_time(86_400)
    assert not [it for it in ("Ann", "Bo", "Red Ten**") if it in (await front(party)).text]


async def test_it_is_edited_seldom_and_only_for_a_change(club):
    party = await with_club(club, 6)
    for person, game in zip(party, ["redten"] * 3 + ["pinshi"] * 2 + ["pinshi-bid"], strict=True):
        await person.slash("play", game=game)
    assert "Flo" in (await front(party)).text
    assert len(club.requests("PATCH", "/channels/")) == 2
    before = writes(club)
    await club.restart()
    await club.env.advance_time(3600)
    assert (writes(club), mentioned(club)) == (before, [])


async def test_a_server_without_a_club_costs_no_request(club):
    (ann,) = await club.party(1)
    await ann.slash("help")
    await club.restart()
    await club.env.advance_time(86_400)
    assert writes(club) == 0


@pytest.mark.parametrize(("command", "options"), [("help", {}), ("play", {}), ("stats", {})])
async def test_it_is_put_back(club, command, options):
    (ann,) = party = await with_club(club, 1)
    await club.env.advance_time(600)
    club.env.backend.delete_message(party.channel.id, (await front(party)).id)
    await ann.slash(command, **options)
    assert await front(party)


@pytest.mark.parametrize(("times", "kept"), [(2, True), (None, False)])
async def test_it_keeps_its_pin_unless_discord_goes_on_refusing_edits(club, times, kept):
    (ann,) = party = await with_club(club, 1)
    pinned = await front(party)
    club.env.inject_error("PATCH", f"*/{pinned.id}", status=429, code=30046, times=times)
    await ann.slash("play")
    await club.env.advance_time(60)
    shown = await front(party)
    assert ("Ann" in shown.text, shown.id == pinned.id) == (True, kept)


async def test_a_long_rate_limit_is_waited_out(club):
    (ann,) = party = await with_club(club, 1)
    pinned = await front(party)
    with mishaps.edits_limited(club, 30) as refused:
        await ann.slash("play")
    await club.env.advance_time(31)
    shown = await front(party)
    assert (len(refused), "Ann" in shown.text, shown.id) == (1, True, pinned.id)


async def test_a_deleted_channel_is_no_longer_the_clubs(club):
    party, other = await with_club(club, 0), await club.party(0)
    await club.bot.get_channel(party.channel.id).delete()
    await club.env.advance_time(5)
    assert "club's channel: **off**" in await other.admin.says("admin settings")


async def test_a_kill_before_its_id_was_stored_posts_no_second(club):
    party = await with_club(club, 0)
    posted = await front(party)
    club.sql("DELETE FROM club_messages")
    await club.env.advance_time(3600)
    await club.restart()
    assert (await front(party)).id == posted.id
    assert club.sql("SELECT message FROM club_messages") == [(posted.id,)]


async def test_it_follows_the_setting(club):
    party, other = await with_club(club, 0), await club.party(0)
    await party.admin.slash("admin set", club_channel=other.channel)
    assert await front(other)
    await party.admin.slash("admin set", clear_club_channel=True)
    await club.env.advance_time(5)
    assert fronts(party) + fronts(other) + club.sql("SELECT * FROM club_messages") == []
    await party.deny(create_public_threads=True)
    told = await party.admin.says("admin set", club_channel=party.channel)
    assert "Create Public Threads" in told


async def test_it_names_no_table_that_some_of_its_readers_cannot_see(club):
    party, den = await with_club(club, 1), await club.party(1)
    await den[0].slash("redten open")
    assert f"<#{den.channel.id}>" in (await front(party)).text
    member = await club.bot.get_guild(club.guild.id).fetch_member(party[0].id)
    shut = discord.PermissionOverwrite(view_channel=False)
    await club.bot.get_channel(den.channel.id).set_permissions(member, overwrite=shut)
    assert f"<#{den.channel.id}>" not in (await front(party)).text
    assert f"<#{den.channel.id}>" in await den[0].says("help")


async def test_someone_forgotten_or_banned_is_taken_off_it(club):
    ann, bo = party = await with_club(club, 2)
    for person in party:
        await person.slash("play")
    await ann.forget()
    assert "game:** Bo" in (await front(party)).text
    await party.admin.slash("admin ban", member=bo.member)
    assert "Bo" not in (await front(party)).text


async def test_a_newcomer_reaches_everything_by_presses(club):
    (ann,) = party = await with_club(club, 1)
    message = await front(party)
    await ann.press(message, "My page")
    assert "1,000" in ann.panel.text
    assert "Today's goals" in ann.panel.text
    await ann.press(ann.panel, "daily")
    assert ann.balance == 1500
    await ann.press(message, "Learn")
    assert "Learn Pin Shi" in labels(ann.panel)
    for command in get_args(Command):
        answer = await ann.press(message, "club-more", command)
        assert answer.acknowledged
        assert "went wrong" not in ann.panel.text
    await ann.slash("table leave")
    await ann.press(message, "Play solo")
    await ann.press(ann.panel, "Pin Shi")
    assert club.bot.open_tables.of_user(ann.id).place.solo
    assert (await front(party)).id == message.id
    assert "Play solo" in labels(Seen((await ann.user.slash("help")).response))


@pytest.mark.both_databases
async def test_it_says_hello_once_and_an_admin_sets_the_club_up_by_presses(club):
    (ann,) = party = await club.party(1)
    await greet(party)
    await greet(party)
    await club.restart()
    (hello,) = party.public
    assert "Manage Server" in said(await ann.press(hello, "Set up the club"))
    await party.admin.press(hello, "Set up the club")
    await party.admin.press(party.admin.panel, "Use this channel")
    await party.admin.press(party.admin.panel, "club-zone", "Asia/Taipei")
    assert await front(party)
    assert "Asia/Taipei" in await party.admin.says("admin settings")
