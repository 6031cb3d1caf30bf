"""Titles as roles, also where the database and Discord have drifted apart."""

import asyncio

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.cli import main
from tests.support.cards import cards
from tests.support.club import dealing

STRAIGHT_FLUSH = cards("2S 3S 4S 5S 6S"), cards("AH 2H 4C 7D QS")


async def give(party, person, amount):
    return await party.admin.says("admin chips", action="give", member=person.member, amount=amount)


def roles_of(club, person):
    backend = club.env.backend.guilds[club.guild.id]
    return sorted(backend.roles[role].name for role in backend.members[person.id].role_ids)


@pytest.mark.both_databases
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
    [
        ("POST", 400, 30005, "250 roles"),
        ("PUT", 403, 50013, "above the titles"),
        ("POST", 403, 60003, "two-factor"),
    ],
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


def titles_made(club):
    roles = club.env.backend.guilds[club.guild.id].roles.values()
    return sorted(it.name for it in roles if it.name in ("Drifter", "Labourer", "Poor Commoner"))


@pytest.fixture
async def party(club):
    party = await club.party(2)
    await party.sit("pinshi")
    await party.admin.slash("admin set", title_roles=True)
    return party


@pytest.mark.parametrize("old_one_lost", [False, True])
async def test_after_a_restore_everyone_has_one_title_and_each_title_one_role(
    club, party, tmp_path, monkeypatch, old_one_lost
):
    ann, bo = party
    assert main(["backup", str(tmp_path / "backup.db")]) == 0
    await club.env.advance_time(60)
    await give(party, ann, 20_000)
    if not old_one_lost:
        assert main(["backup", str(tmp_path / "restored.db")]) == 0
    monkeypatch.setenv("PAIZHUO_DATABASE", str(tmp_path / "restored.db"))
    assert await asyncio.to_thread(main, ["restore", str(tmp_path / "backup.db")]) == 0
    await club.restart()
    assert roles_of(club, ann) == ["Drifter"]
    await give(party, bo, 20_000)
    assert (titles_made(club), roles_of(club, bo)) == (
        ["Drifter", "Poor Commoner"],
        ["Poor Commoner"],
    )
    await party.admin.slash("admin set", title_roles=False)
    assert titles_made(club) == []


async def test_a_role_whose_answer_was_lost_is_found_and_not_made_twice(club, party, monkeypatch):
    def landed(backend, method, path, dispatch=router.dispatch, **sent):
        answer = dispatch(backend, method, path, **sent)
        if method == "POST" and path.endswith("/roles"):
            raise BackendError(503, 0, "lost")
        return answer

    theirs = club.guild.create_role("Poor Commoner", permissions=discord.Permissions.none())
    monkeypatch.setattr(router, "dispatch", landed)
    await give(party, party[0], 20_000)
    await club.env.advance_time(62)
    assert titles_made(club) == ["Drifter", "Poor Commoner", "Poor Commoner"]
    assert roles_of(club, party[0]) == ["Poor Commoner"]
    await party.admin.slash("admin set", title_roles=False)
    assert titles_made(club) == ["Poor Commoner"]
    assert theirs.id in club.env.backend.guilds[club.guild.id].roles


async def test_a_deleted_role_is_made_again_for_those_who_wore_it(club, party):
    ((role,),) = club.sql("SELECT role FROM title_roles")
    await club.bot.http.delete_role(club.guild.id, role)
    await club.env.settle()
    assert [roles_of(club, person) for person in party] == [["Drifter"]] * 2


async def test_a_press_brings_back_the_role_of_someone_who_rejoined(club, party):
    bo = party[1]
    await bo.press(party.message, "Learn")
    club.guild.remove_member(bo.member)
    bo.member = club.guild.add_member(bo.user)
    assert roles_of(club, bo) == []
    await bo.press(party.message, "Learn")
    assert roles_of(club, bo) == ["Drifter"]


async def test_a_second_title_given_by_hand_comes_off(club, party):
    ann, bo = party
    await give(party, ann, 20_000)
    await club.bot.http.add_role(
        club.guild.id, bo.id, club.sql("SELECT max(role) FROM title_roles")[0][0]
    )
    await bo.press(party.message, "Learn")
    assert roles_of(club, bo) == ["Drifter"]


async def test_one_role_that_cannot_be_made_stops_no_other(club, party):
    club.env.inject_error("POST", "/guilds/*", status=400, code=200_000)
    await give(party, party[0], 20_000)
    assert "refused one of the roles" in await give(party, party[1], 1)
    assert [roles_of(club, person) for person in party] == [["Drifter"], ["Drifter"]]
    await give(party, party[1], 6_000)
    assert roles_of(club, party[1]) == ["Labourer"]
    await club.env.advance_time(3602)
    assert roles_of(club, party[0]) == ["Poor Commoner"]
