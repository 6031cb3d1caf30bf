"""The list of tables, and calling players to one."""

import re
from dataclasses import replace
from unittest.mock import PropertyMock, patch

import discord
import pytest

from bot.tables.model import Place
from tests.support import mishaps
from tests.support.club import Person, labels, said
from tests.support.event import Event

HIDDEN = discord.PermissionOverwrite(view_channel=False)
SHOWN = discord.PermissionOverwrite(view_channel=True)


def linked(text):
    return [int(it) for it in re.findall(r"\*\* <#(\d+)>", text)]


def calls(club):
    posts = (it.json or {} for it in club.requests("POST", "/messages"))
    return [it for it in posts if "roles" in it.get("allowed_mentions", {})]


async def opened(club, people, game="redten", **where):
    party = await club.party(people, **where)
    await party.sit(game)
    return party


async def with_role(club, people=3, *, mentionable=True):
    party = await opened(club, people)
    role = club.guild.create_role("Players", mentionable=mentionable)
    await club.env.settle()
    await party.admin.slash("admin set", call_role=role)
    return party, role


async def test_the_list_puts_short_tables_first_and_join_shows_it_too(club):
    (reader, solo), other = await club.party(2), club.env.create_guild()
    await solo.slash("redten solo")
    await opened(club, 1, guild=other)
    assert "no table in this server" in await reader.says("table list")
    assert labels(reader.panel) == ["Open Dandong Red Ten", "Open Pin Shi"]
    full, roomy = await opened(club, 4), await opened(club, 2, "pinshi")
    one, three = await opened(club, 1), await opened(club, 3)
    text = await reader.says("table list")
    assert linked(text) == [it.channel.id for it in (three, one, roomy, full)]
    assert "**needs 1 more** · base 10 · 1 free seat\n" in text
    assert f"**Pin Shi** <#{roomy.channel.id}>\n-# base 10 · 4 free seats" in text
    assert (await reader.says("table join")).endswith(text)
    await one[0].slash("table computer")
    assert "**needs 2 more** · base 10 · 3 free seats" in await reader.says("table list")


async def test_a_hidden_channel_and_its_threads_are_listed_only_for_those_let_in(club):
    (outsider,), role = await club.party(1), club.guild.create_role("Club")
    overwrites = {club.guild.default_role: HIDDEN, role: SHOWN, club.bot.user: SHOWN}
    den = club.guild.create_text_channel("den", overwrites=overwrites)
    members = (club.guild.add_member(club.env.create_user(it), roles=[role]) for it in "ABC")
    ann, bo, cy = (Person(club, it, den) for it in members)
    await club.env.settle()
    await ann.slash("redten open")
    await bo.slash("pinshi open", thread=True)
    assert linked(await outsider.says("table list")) == []
    assert len(linked(await cy.at(outsider.channel).says("table list"))) == 2


@pytest.mark.parametrize("how", ["uncached", "obfuscated"])
async def test_a_channel_that_the_bot_knows_nothing_of_is_not_listed(club, how):
    party, (reader,) = await opened(club, 1), await club.party(1)
    channel = club.bot.get_channel(party.channel.id)
    if how == "uncached":
        channel.guild._remove_channel(channel)
    else:
        await mishaps.hide(club, party.channel)
    assert linked(await reader.says("table list")) == []


async def test_a_private_thread_is_listed_only_for_those_in_it(club):
    ann, bo, cy = party = await club.party(3)
    thread = await club.bot.get_channel(party.channel.id).create_thread(name="secret")
    for person in (ann, bo):
        await thread.add_user(discord.Object(person.id))
    await club.env.settle()
    await ann.at(club.channel(thread.id)).slash("redten open")
    assert linked(await bo.says("table list")) == [thread.id]
    assert linked(await cy.says("table list")) == []
    thread.guild._remove_thread(thread)
    assert linked(await cy.says("table list")) == []


async def test_hundreds_of_tables_come_in_pages(club):
    party, (reader,) = await opened(club, 1), await club.party(1)
    places = (Place(club.guild.id, 10**18 + it, party.channel.id, True) for it in range(305))
    many = [replace(party.table, id=at, place=it) for at, it in enumerate(places)]
    with patch.object(type(club.bot.open_tables), "all", PropertyMock(return_value=many)):
        assert "server: 305" in await reader.says("table list")
        await reader.press(reader.panel, "tables:1")
        assert linked(reader.panel.text) == [10**18 + it for it in range(10, 20)]
        await reader.press_id("tables:99", reader.panel)
        assert linked(reader.panel.text) == [10**18 + it for it in range(300, 305)]


async def test_joining_in_a_tournaments_channel_leads_to_entering_and_then_to_the_table(club):
    event = await Event.entered(club, 3)
    admin = event.party.admin
    assert "**needs 1 more** · for points · 61 free" in await admin.says("table join")
    await admin.press(admin.panel, "Enter")
    assert "I'll mention you" in await admin.says("table join")
    await admin.slash("tournament start")
    assert f"<#{event.state.threads[0]}>" in await admin.says("table join")


async def test_only_a_short_table_has_the_button_and_only_with_the_setting(club):
    party, role = await with_role(club)
    assert labels(party.message) == ["Join", "Deal with computers", "Call players", "More"]
    assert f"Role to call: **{role.mention}**" in await party.admin.says("admin settings")
    assert "Role to call: **off**" in await party.admin.says("admin set", clear_call_role=True)
    assert "Call players" not in labels(party.message)
    assert "no role to call" in await party[0].says("table call")
    await party.admin.slash("admin set", call_role=role)
    await party.admin.slash("table join")
    assert "Call players" not in labels(party.message)
    assert "too few" in await party[0].says("table call")
    assert not calls(club)


async def test_a_call_mentions_only_the_role_and_seats_whoever_answers(club):
    party, role = await with_role(club)
    assert "I have called" not in said(await party.admin.press(party.message, "call"))
    assert not calls(club)
    assert "I have called" in said(await party[1].press(party.message, "call"))
    assert [it["allowed_mentions"] for it in calls(club)] == [
        {"parse": [], "roles": [str(role.id)]}
    ]
    assert party.public[-1].text.startswith(
        f"{role.mention} A table of **Dandong Red Ten** needs 1"
    )
    await party.admin.press(party.public[-1], "Join")
    assert len(party.table.seats) == 4
    assert not [it for it in club.requests("PATCH", "") if "'roles'" in str(it.json)]


@pytest.mark.both_databases
async def test_a_server_has_one_call_in_15_minutes_through_races_and_restarts(club):
    (party, _), other = await with_role(club), await opened(club, 1)
    await club.together(*(it[0].press(it.message, "call") for it in (party, other)))
    assert len(calls(club)) == 1
    ((called,),) = club.sql("SELECT called_at FROM guilds")
    await club.restart()
    for _ in range(2):
        await club.env.advance_time(440)
        assert f"<t:{called + 900}:R>" in await other[0].says("table call")
    assert len(calls(club)) == 1
    await club.env.advance_time(21)
    await other[0].slash("table call")
    assert len(calls(club)) == 2


async def test_a_call_that_fails_does_not_count_and_is_tried_again_with_its_nonce(club):
    party, _ = await with_role(club)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert "does not count" in await party[0].says("table call")
    assert "I have called" in await party[0].says("table call")
    first, second = calls(club)
    assert first["nonce"] == second["nonce"]


async def test_a_role_that_cannot_be_called_is_named_as_such(club):
    server = club.bot.get_guild(club.guild.id)
    party, role = await with_role(club, mentionable=False)
    assert "cannot mention" not in await party.admin.says("admin settings")
    assert "cannot be @everyone" in await party.admin.says(
        "admin set", call_role=club.guild.default_role
    )
    assert "not both" in await party.admin.says("admin set", call_role=role, clear_call_role=True)
    for it in server.roles:
        granted = it.permissions.value & ~discord.Permissions(mention_everyone=True).value
        club.env.backend.edit_role(server.id, it.id, {"permissions": granted})
    await club.env.settle()
    assert f"cannot mention {role.mention}" in await party.admin.says("admin set", call_role=role)
    assert f"cannot mention {role.mention}" in await party[0].says("table call")
    assert not calls(club)


@pytest.mark.parametrize("told", [True, False])
async def test_a_deleted_role_takes_the_button_away(club, told):
    party, role = await with_role(club)
    if told:
        club.env.backend.delete_role(club.guild.id, role.id)
        await club.env.settle()
    else:
        club.bot.get_guild(club.guild.id)._remove_role(role.id)
        assert "has been deleted" in await party.admin.says("admin settings")
        assert "has been deleted" in await party[0].says("table call")
    assert "Call players" not in labels(party.message)
    assert not calls(club)
