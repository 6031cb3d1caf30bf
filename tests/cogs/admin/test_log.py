"""``/admin log``, and looking at another member's chips and deals."""

import re
import time

import pytest

from bot.cli import main
from bot.store.database.transactions import DAY
from tests.support.club import control, labels, said
from tests.support.event import Event


async def logged(admin):
    """Every page, oldest first, without the heading and the lines that say who and when."""
    found = (await admin.says("admin log")).splitlines()[2::2]
    while "Next" in labels(admin.panel) and not control(admin.panel, "Next").disabled:
        await admin.press(admin.panel, "Next")
        found += admin.panel.text.splitlines()[2::2]
    return found[::-1]


async def give(party, person, amount=5):
    await party.admin.slash("admin chips", action="give", member=person.member, amount=amount)


@pytest.mark.both_databases
async def test_chips_bans_and_closed_tables_are_listed_with_who_and_when(club):
    party = await club.party(2)
    admin, ann, who = party.admin, party[0], f"<@{party[0].id}>"
    await give(party, ann, 5000)
    for amount in (10**9, 1):  # The first is refused.
        await admin.slash("admin chips", action="take", member=ann.member, amount=amount)
    await admin.slash("admin chips", action="reset", member=ann.member)
    for command in ("ban", "ban", "unban", "unban"):
        await admin.slash(f"admin {command}", member=ann.member)
    for begin in (party.sit, party.start):
        await begin("pinshi")
        await admin.slash("admin close")
    assert await logged(admin) == [
        f"Gave {who} **5,000** chips",
        f"Took **1** chip from {who}",
        f"Reset the chips of {who} (**−4,999**)",
        f"Banned {who} until an admin lifts it",
        f"Lifted the ban on {who}",
        f"Closed the Pin Shi table in <#{party.channel.id}>",
        f"Closed the Pin Shi table in <#{party.channel.id}>, and voided deal #1",
    ]
    assert f"<t:{int(club.now)}:f> · <@{admin.id}>" in admin.panel.text
    assert "Manage Server" in said(await ann.press_id("admin-log:0", party.public[-1]))
    elsewhere = await club.party(0, guild=club.env.create_guild())
    assert "Nothing yet" in await elsewhere.admin.says("admin log")


async def test_only_a_setting_that_changed_is_listed(club):
    party = await club.party(0)
    admin, channel = party.admin, party.channel
    for _ in range(2):
        await admin.slash("admin set", daily_gift=500, relief=3, goals=False, language="zh-TW")
        await admin.slash("admin set", time_zone="Asia/Taipei", club_channel=channel)
        await admin.slash("admin rules", bank="double_ten", ties="clubs")
        await admin.slash("admin stake", game="redten", amount=10)
        await admin.slash("admin stake", game="redten", amount=50, channel=channel)
    assert await logged(admin) == [
        "`relief`: 2 → **3**",
        "`language`: The opener's → **繁體中文**",
        "`goals`: on → **off**",
        f"`club_channel`: off → **<#{channel.id}>**",
        "`time_zone`: UTC → **Asia/Taipei**",
        "House rule `bank`: Richest banks → **Double Ten banks**",
        f"Base stake of Dandong Red Ten in <#{channel.id}>: 10 → **50**, at most 5,000",
    ]


async def test_what_is_done_to_a_tournament_is_listed(club):
    event = await Event.entered(club, 5)
    admin = event.party.admin
    await admin.slash("tournament remove", member=event.party[4].member)
    await admin.slash("tournament start")
    await (await event.seat()).admin.slash("admin close")
    await admin.slash("tournament cancel")
    verbs = [line.split()[0] for line in await logged(admin)]
    assert verbs == ["Created", "Removed", "Started", "Voided", "Cancelled"]


@pytest.mark.both_databases
async def test_the_log_has_pages_and_ends_after_90_days(club):
    party = await club.party(1)
    admin = party.admin
    for amount in range(1, 9):
        await give(party, party[0], amount)
    assert len(await logged(admin)) == 8
    assert re.findall(r"\*\*(\d+)\*\*", admin.panel.text) == ["2", "1"]
    club.sql("UPDATE admin_log SET at = at - ?", 90 * DAY - 60)
    await club.env.advance_time(59)
    await give(party, party[0])
    assert len(await logged(admin)) == 9
    await club.env.advance_time(1)
    assert len(await logged(admin)) == 1
    await club.restart()
    assert club.sql("SELECT count(*) FROM admin_log") == [(1,)]


@pytest.mark.both_databases
async def test_both_people_in_an_entry_can_export_it_and_be_forgotten(club):
    party = await club.party(1)
    admin, ann = party.admin, party[0]
    await admin.slash("admin ban", member=ann.member)
    entry = {"server": str(party.guild.id), "at": int(club.now), "act": "ban", "until": None}
    assert (await admin.export())["admin_log_as_admin"] == [entry]
    assert (await ann.export())["admin_log_as_member"] == [entry]
    await ann.forget()
    await admin.slash("admin ban", member=ann.member, hours=1)
    await admin.slash("admin unban", member=ann.member)
    await admin.forget()
    assert club.sql("SELECT admin, member FROM admin_log") == [(None, None)] * 3
    assert (await admin.says("admin log")).count("Someone forgotten") == 6


async def test_a_restore_forgets_again_those_whom_only_the_log_named(club):
    party = await club.party(1)
    for command in ("admin ban", "admin unban"):
        await party.admin.slash(command, member=party[0].member)
    club.sql("UPDATE admin_log SET at = ?", int(time.time()))  # A restore follows the real clock.
    assert main(["backup", "backup.db"]) == 0
    for person in (party.admin, party[0]):
        await person.forget()
    await club.restart(meanwhile=lambda: main(["restore", "backup.db"]))
    assert club.sql("SELECT admin, member FROM admin_log") == [(None, None)] * 2


async def test_only_an_admin_sees_another_members_chips(club):
    party = await club.party(2)
    admin, (ann, bo) = party.admin, party
    for _ in range(10):
        await give(party, ann)
    assert f"<@{ann.id}>" in await admin.says("chips history", member=ann.member)
    await admin.press(admin.panel, "Next")
    assert "starting chips" in admin.panel.text
    assert "Your chips" in await ann.says("chips history", member=ann.member)
    assert "Manage Server" in await bo.says("chips history", member=ann.member)
    assert "Manage Server" in said(await bo.press_id(f"history:1:{ann.id}", bo.panel))


@pytest.mark.both_databases
async def test_anyone_lists_a_members_deals_but_not_those_still_hidden(club):
    party = await club.party(2)
    onlooker, (ann, bo) = party.admin, party
    await party.start("pinshi")
    await party.finish()
    await ann.play_day()

    async def listed(viewer, person):
        return re.findall(r"^#(\d+)", await viewer.says("deal list", member=person.member), re.M)

    assert await listed(ann, ann) == ["4", "3", "2", "1"]
    assert await listed(ann, bo) == await listed(onlooker, ann) == ["1"]
    assert "Everyone's" in labels(onlooker.panel)
    assert await listed(ann, onlooker) == []
