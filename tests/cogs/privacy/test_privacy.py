"""Exports, and being forgotten."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from engine import record
from tests.support.club import labels, said

DAY = 86_400
CAT = "import sys; [sys.stdout.buffer.write(open(it, 'rb').read()) for it in sys.argv[1:]]"


async def take(party, person, amount):
    return await party.admin.says("admin chips", action="take", member=person.member, amount=amount)


@pytest.mark.both_databases
async def test_an_export_holds_finished_deals_only(club):
    party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    await party[0].slash("table start")
    await party[0].slash("privacy export")
    exported = club.picture(party[0].panel).decode()
    (server,) = json.loads(exported)["servers"]
    assert [deal["id"] for deal in server["deals"]] == [1]
    assert server["balance"] == sum(line["amount"] for line in server["ledger"])
    assert party.table.seed not in exported
    assert "Bo" not in exported


async def test_forgetting_leaves_no_trace_and_earns_nothing(club):
    party = await club.party(2, names=["Annabelle", "Bo"])
    ann, bo = party
    await party.start("pinshi")
    await party.finish()
    await ann.slash("chips daily")
    await take(party, ann, ann.balance - 100)
    assert "can't be forgotten" in await ann.says("privacy forget")
    await ann.press(ann.panel, "Leave")
    await ann.slash("privacy forget")
    await ann.press(ann.panel, "Forget me")
    stored = "".join(club.dump()) + str(club.sql("SELECT * FROM messages"))
    for trace in (str(ann.id), "Annabelle"):
        assert trace not in stored
        assert trace not in party.message.text + party.message.alt + await bo.says(
            "deal view", id="1"
        )
    assert "had today's gift" in await ann.says("chips daily")
    assert "100 chips" in await ann.says("chips balance")
    for _ in range(31):
        await club.env.advance_time(DAY)
    assert club.sql("SELECT * FROM departed") == []
    assert "1,000 chips" in await ann.says("chips balance")


@pytest.mark.both_databases
async def test_nothing_of_the_forgotten_shows_and_only_they_can_come_back(club):
    ann, bo, never = party = await club.party(3)
    await take(party, ann, 223)
    await bo.slash("chips balance", member=ann.member)
    old = bo.panel
    await ann.forget()
    before = club.dump()
    for command in ("chips balance", "stats"):
        stranger = await bo.says(command, member=never.member)
        assert await bo.says(command, member=ann.member) == stranger.replace("Cy", "Ann")
        assert labels(bo.panel) == []
    assert "out of date" in said(await bo.press(old, "Share"))
    for action, amount in (("give", {"amount": 5}), ("take", {"amount": 5}), ("reset", {})):
        answer = await party.admin.says("admin chips", action=action, member=ann.member, **amount)
        assert "no chips here" in answer
    assert club.dump() == before
    (mark,) = (await ann.export())["kept_after_forgetting"]
    assert (mark["server"], mark["balance"]) == (str(club.guild.id), 777)
    assert "You now have 1,277" in await ann.says("chips daily")


async def test_a_name_is_gone_from_every_file_also_if_a_reader_was_in_the_way(club):
    party = await club.party(2, names=["Annabelle", "Bo"])
    await party.start("pinshi")
    await party.finish()
    await party[0].slash("table leave")

    def holding():
        files = club.database.parent.glob("paizhuo.db*")
        # Closing a file that SQLite has locked would free this process's locks.
        return b"Annabelle" in subprocess.check_output([sys.executable, "-c", CAT, *files])

    with closing(sqlite3.connect(club.database, isolation_level=None)) as reader:
        reader.executescript("BEGIN")
        reader.execute("SELECT * FROM accounts").fetchone()
        await party[0].forget()
        assert holding()
    await club.env.advance_time(6)
    assert not holding()


async def test_an_export_has_every_table_that_names_the_person(club):
    party = await club.party(2)
    ann = party[0]
    await party.start("pinshi")
    await party.finish()
    await ann.play_day(1)
    await party.admin.slash("admin chips", action="give", member=ann.member, amount=1)
    exported = await ann.export()
    (server,) = exported["servers"]
    assert server["goals"]["play"] == len(server["weeks"]) == len(server["daily_deals"]) == 1
    assert record.read(server["deals"][0]).end().gains[0] == server["deals"][0]["gain"]
    assert [it["place"]["name"] for it in exported["tables"]] == ["Ann"]
    assert len(exported["messages"]) == server["months"][0]["deals"] == 1
    assert server["daily_deals"][0]["scores"][0]["cost"] == server["months"][0]["cost"]
    assert len((await party.admin.export())["changes_as_admin"]) == 1
    personal = club.sql(
        "SELECT DISTINCT it.name FROM sqlite_master AS it, pragma_table_info(it.name) AS field"
        " WHERE field.name IN ('user', 'account', 'admin', 'mark') ORDER BY 1"
    )
    # A new table here must be added to the export, and to forgetting.
    assert " ".join(name for (name,) in personal) == (
        "accounts admin_log attempts bans champions departed entrants entries holds interventions"
        " messages months notes people players seated takings tallies transfers waiting weeks"
    )


async def test_a_large_export_comes_compressed_in_parts_and_has_a_cool_down(club, monkeypatch):
    monkeypatch.setattr(sys.modules["cogs.privacy"], "MAX_FILE", 700)
    monkeypatch.setattr(sys.modules["cogs.privacy"], "LEFT_PLAIN", 700)
    monkeypatch.setattr("bot.store.people.export.PAGE", 2)
    party = await club.party(2)
    ann = party[0]
    await party.sit("pinshi")
    for _ in range(5):
        await ann.slash("table start")
        await party.finish()
    await ann.slash("privacy export")
    parts = [it for it in ann.private if "numbered parts" in it.text]
    assert parts[1].attachments[0].filename == "paizhuo.json.gz.002"
    (server,) = json.loads(gzip.decompress(b"".join(map(club.picture, parts))))["servers"]
    assert [deal["id"] for deal in server["deals"]] == [1, 2, 3, 4, 5]
    assert "just had a copy" in await ann.says("privacy export")
    await club.env.advance_time(601)
    assert "All that I store" in await ann.says("privacy export")
