"""Discord's documented mishaps, each of which would cost a player an answer or a turn."""

import errno

import discord
import pytest

from bot.base.clock import monotonic
from tests.support import mishaps
from tests.support.club import labels, said
from tests.support.event import Event


async def test_without_the_bot_in_the_server_it_gives_the_invite_and_removes_nobody(club):
    ann, _ = party = await club.party(2)
    await party.sit("pinshi")
    mishaps.add_without_the_bot(club)
    for command, options in (("table start", {}), ("redten open", {"thread": True})):
        told = await ann.says(command, **options)
        assert "scope=bot+applications.commands" in told
    assert len(party.table.users) == 2


async def test_no_clock_runs_in_an_outage_of_the_server(club):
    party = await club.party(2)
    await party.start("pinshi")
    await mishaps.server_goes_down(club)
    club.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    await party[0].user.slash("table repost")
    await club.env.advance_time(600)
    assert (party.deal.actions, party.table.closing) == ((), None)
    club.env.backend.faults.clear()
    await mishaps.server_comes_back(club)
    await club.env.advance_time(61)
    assert party.deal.actions


async def test_after_one_long_stall_the_turn_starts_afresh(club):
    party = await club.party(2)
    await party.start("pinshi")
    await club.env.advance_time(20)
    with club.env._bot_scope():
        club.bot.lag._tick(due=monotonic() - 2)
    await club.env.advance_time(50)
    assert not party.deal.actions
    await club.env.advance_time(15)
    assert party.deal.actions


async def test_where_uploads_are_limited_everything_comes_as_text(club):
    ann, bo = party = await club.party(2)
    await party.start("pinshi")
    with mishaps.uploads_limited(club) as refused:
        await ann.slash("table hand")
        assert (ann.panel.alt, "More" in labels(ann.panel)) == ("", True)
        await party.finish()
        assert ("Next deal" in labels(party.message), party.message.alt) == (True, "")
        assert "not taking files" in await bo.says("privacy export")
        assert len(refused) < 8
    await club.env.advance_time(301)
    assert await bo.export()


async def test_a_ban_at_the_edge_is_waited_out_for_as_long_as_it_says(club):
    party = await club.party(2)
    await party.start("pinshi")
    with mishaps.banned_at_the_edge(club, 300) as refused:
        await party.type_move()
        await club.env.advance_time(290)
    assert (len(refused), len(party.deal.actions)) == (1, 1)
    stale = party.message.alt
    await club.env.advance_time(11)
    assert party.message.alt != stale


@pytest.mark.parametrize("expected_errors", [["An interaction failed"]])
async def test_a_full_disk_in_an_export_is_answered_and_does_not_count(club, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (ann,) = await club.party(1)
    with monkeypatch.context() as patch:
        patch.setattr("cogs.privacy._pack", full)
        assert await ann.says("privacy export")
    assert await ann.export()


@pytest.mark.parametrize("kind", ["public_thread", "private_thread"])
async def test_a_call_never_mentions_its_role_in_a_thread(club, kind):
    parent, role = (
        club.guild.create_text_channel("hall"),
        club.guild.create_role("P", mentionable=True),
    )
    await club.env.settle()
    made = await club.bot.get_channel(parent.id).create_thread(
        name="t", type=discord.ChannelType[kind]
    )
    (ann,) = party = await club.party(1, channel=club.channel(made.id))
    for person in (ann, party.admin):
        await made.add_user(discord.Object(person.id))
    await party.admin.slash("admin set", call_role=role)
    await ann.slash("redten open")
    told = await ann.says("table call")
    calls = [
        it for it in club.requests("POST", "/messages") if it.json["allowed_mentions"].get("roles")
    ]
    if kind == "public_thread":
        assert [it.path for it in calls] == [f"/channels/{parent.id}/messages"]
        assert f"<#{made.id}>" in club.seen_in(parent.id)[-1].text
    else:
        assert (calls, "private thread" in told) == ([], True)


async def test_a_tournaments_message_stands_below_the_lines_about_its_threads(club):
    event = await Event.started(club, 5)
    *lines, last = [it for it in event.party.channel.history() if not it.flags.ephemeral]
    assert [it.type for it in lines] == [discord.MessageType.thread_created] * 2
    assert last.id == event.state.message


async def test_a_button_that_is_no_longer_known_brings_the_fresh_panel(club):
    ann, _ = party = await club.party(2)
    await party.start("pinshi")
    assert "out of date" in said(await ann.press_id("computer:1:2", party.message))
    assert "More" in labels(ann.panel)


async def test_a_restart_leaves_a_tournament_only_its_newest_message(club):
    event = await Event.entered(club, 4)
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=500, times=None)
    await event.party.admin.slash("tournament start")
    await club.env.advance_time(5)

    def shown():
        return [it.id for it in event.party.channel.history() if "Leave" in labels(it)]

    assert len(shown()) == 2
    club.env.backend.faults.clear()
    await club.restart()
    await club.env.advance_time(5)
    assert shown() == [event.state.message]
