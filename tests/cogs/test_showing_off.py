"""Announcements, sharing and titles as roles."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.cards import cards
from tests.support.club import dealing, labels, said

STRAIGHT_FLUSH = cards("2S 3S 4S 5S 6S"), cards("AH 2H 4C 7D QS")


async def give(party, person, amount):
    return await party.admin.says("admin chips", action="give", member=person.member, amount=amount)


async def test_a_jackpot_and_a_new_title_are_announced_with_their_picture(club):
    party = await club.party(2)
    with dealing(STRAIGHT_FLUSH):
        await party.start("pinshi")
        await party.finish()
    (result,) = party.public
    assert len(result.attachments) == 2
    assert "Jackpot · Ann: " in result.alt
    assert "New title · Ann: Poor Commoner" in result.alt
    await party[0].slash("table hand")
    assert "Jackpot" in party[0].panel.alt
    await party[0].slash("table start")
    assert len(party.message.attachments) == 1


@pytest.mark.parametrize("command", ["chips balance", "stats", "deal view"])
async def test_a_private_screen_is_shared_once(club, command):
    party = await club.party(2)
    ann = party[0]
    await party.start("pinshi")
    await party.finish()
    await ann.says(command, **({"id": "1"} if command == "deal view" else {}))
    private = ann.panel
    assert len(party.public) == 1
    await ann.press(private, "Share")
    assert "just shared" in said(await ann.press(private, "Share"))
    _, shared = party.public
    assert shared.attachments
    assert "Shared by Ann" in shared.text
    assert "You" not in shared.text
    assert "Share" not in labels(shared)


async def test_sharing_is_paced_and_is_not_for_the_muted(club):
    ann, bo = party = await club.party(2)
    for _ in range(6):
        await ann.slash("chips balance")
        await ann.press(ann.panel, "Share")
    assert (len(party.public), "a lot of sharing" in ann.panel.text) == (5, True)
    await bo.slash("chips balance")
    muted = discord.Permissions(send_messages=True).value
    club.env.backend.set_overwrite(party.channel.id, Overwrite(bo.id, 1, 0, muted))
    assert "cannot send messages" in said(await bo.press(bo.panel, "Share"))


async def test_the_list_can_show_only_ones_own_deals(club):
    one, other = await club.party(2), await club.party(2)
    for party in (one, other):
        await party.start("pinshi")
        await party.finish()
    listed = await one[0].says("deal list", mine=True)
    assert ("#1 " in listed, "#2 " in listed) == (True, False)
    await one[0].press(one[0].panel, "Everyone's")
    assert "#2 " in one[0].panel.text


def roles_of(club, person):
    backend = club.env.backend.guilds[club.guild.id]
    return sorted(backend.roles[role].name for role in backend.members[person.id].role_ids)


async def test_roles_follow_titles_and_no_other_role_is_touched(club):
    ann, bo = party = await club.party(2)
    theirs = club.guild.create_role("Drifter")
    await party.sit("pinshi")
    await club.bot.http.add_role(club.guild.id, bo.id, theirs.id)
    assert roles_of(club, ann) == []
    assert "⚠️" not in await party.admin.says("admin set", title_roles=True)
    assert (roles_of(club, ann), roles_of(club, bo)) == (["Drifter"], ["Drifter"] * 2)
    with dealing(STRAIGHT_FLUSH):
        await ann.slash("table start")
        await party.finish()
    assert roles_of(club, ann) == ["Poor Commoner"]
    made = [
        club.bot.get_guild(club.guild.id).get_role(it)
        for (it,) in club.sql("SELECT role FROM title_roles")
    ]
    assert [role.permissions.value for role in made] == [0, 0]

    await club.restart()
    await club.bot.http.delete_role(club.guild.id, made[1].id)
    await give(party, bo, 20_000)
    assert roles_of(club, bo) == ["Drifter", "Poor Commoner"]
    assert roles_of(club, ann) == ["Poor Commoner"]
    await ann.slash("table leave")
    await ann.forget()
    assert roles_of(club, ann) == []
    await party.admin.slash("admin set", title_roles=False)
    assert roles_of(club, bo) == ["Drifter"]
    assert (
        club.sql("SELECT * FROM title_roles"),
        theirs.id in [it.id for it in club.guild.roles.values()],
    ) == ([], True)


@pytest.mark.parametrize(
    ("method", "status", "code", "told"),
    [("POST", 400, 30005, "250 roles"), ("PUT", 403, 50013, "above the titles")],
)
async def test_a_refused_role_is_told_to_the_admin_once_and_disturbs_no_game(
    club, method, status, code, told
):
    party = await club.party(2)
    await party.admin.slash("admin set", title_roles=True)
    club.env.inject_error(method, "/guilds/*", status=status, code=code, times=None)
    await party.start("pinshi")
    await party.finish()
    assert len(club.requests(method, "/roles")) == 1
    assert told in await party.admin.says("chips ranks")
    assert told not in await party.admin.says("chips ranks")
    assert told in await party.admin.says("admin settings")
    club.env.backend.faults.clear()
    assert told not in await party.admin.says("admin set", title_roles=True)
    assert roles_of(club, party[0]) == ["Drifter"]


async def test_a_missing_permission_is_told_at_once_and_asks_discord_nothing(club):
    party = await club.party(1)
    await party[0].slash("chips daily")
    club.bot.get_guild(club.guild.id).me.top_role._permissions = discord.Permissions.text().value
    assert "lack the **Manage Roles**" in await party.admin.says("admin set", title_roles=True)
    assert club.requests("POST", "/roles") == []
