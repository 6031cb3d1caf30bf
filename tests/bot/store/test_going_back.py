"""A database that was restored by other means than ``paizhuo restore`` is recognised."""

import asyncio
import re
import shutil
import subprocess
from contextlib import closing

import pytest

from bot.cli import main
from bot.store.database import restored
from bot.store.database.locate import locate
from bot.store.database.peers import ALL, Shards
from bot.store.database.postgres import owners
from bot.store.database.postgres.link import Link
from tests.support.cards import ROOT
from tests.support.club import open_club
from tests.support.databases import connected, lay_out_release, setting

LIVE = "SELECT id FROM deals WHERE status = 'live'"


async def in_a_deal(club):
    party = await club.party(2)
    await party.start("pinshi")
    return party, party.table


async def check_reopened_once(club, party, before):
    assert (party.table.live, party.table.users) == (None, before.users)
    assert party.table.seed != before.seed
    await party[0].slash("table start")
    live = party.table.live.id
    assert live > 10**6
    await club.restart()
    assert club.sql(LIVE) == [(live,)]


@pytest.mark.parametrize("how", ["paizhuo backup", "cp"])
async def test_an_sqlite_backup_that_is_copied_into_place(database, how):
    async with open_club(database) as club:
        party, table = await in_a_deal(club)
        if how == "cp":
            await club.restart(meanwhile=lambda: shutil.copy(database, "kept.db"))
        else:
            assert main(["backup", "kept.db"]) == 0
            assert main(["backup", "kept.db"]) == 1
        assert party.table.live
        await party.finish()

        def put_back():
            shutil.copy("kept.db", database)
            if how != "cp":  # As on a new machine.
                database.with_name("paizhuo.db.runs").unlink()

        await club.restart(meanwhile=put_back)
        await check_reopened_once(club, party, table)


def run_as_printed(tool, url):
    (line,) = re.findall(rf"^{tool} .*", (ROOT / "docs" / "hosting.md").read_text(), re.M)
    subprocess.run(line.replace("URL", f"'{url.whole}'"), shell=True, check=True)


@pytest.mark.parametrize("into", ["the same", "an empty one"])
async def test_the_manuals_commands_for_postgresql(owned, into, capsys):
    def restore():
        if into != "the same":
            owned.as_admin(f"DROP DATABASE {owned.name} (FORCE)")
            owned.as_admin(f"CREATE DATABASE {owned.name} OWNER {owned.name}")
        run_as_printed("pg_restore", owned.url)

    async with open_club(owned.url) as club:
        party, table = await in_a_deal(club)
        await asyncio.to_thread(run_as_printed, "pg_dump", owned.url)
        await party.finish()
        await club.restart(meanwhile=restore)
        await check_reopened_once(club, party, table)
        assert main(["backup"]) == 1
    manual = (ROOT / "docs" / "hosting.md").read_text()
    assert [it in manual for it in re.findall("pg_.*", capsys.readouterr().err)] == [True, True]


def marked(address):
    with connected(address) as tx:
        return restored.marked(tx)


def copied(source, target):
    assert main(["copy", setting(source), setting(target)]) == 0
    return marked(target)


def test_a_copy_is_a_restore_only_if_its_source_was_one(owned, server, database, tmp_path):
    lay_out_release(server)
    assert (copied(server, database), locate(server).vet()) == (None, 8)
    assert copied(database, owned.url) is None
    run_as_printed("pg_dump", owned.url)
    run_as_printed("pg_restore", owned.url)
    assert copied(owned.url, tmp_path / "from-dump.db") == ALL
    assert main(["backup", "backup.db"]) == 0
    assert copied(tmp_path / "backup.db", tmp_path / "from-backup.db") == ALL


@pytest.mark.parametrize(("survivors", "lost"), [([], ALL), ([0], Shards(2, (1,))), ([0, 1], None)])
def test_after_a_failover_only_shards_that_may_have_lost_commits_are_reopened(
    server, survivors, lost
):
    with closing(Link.to(server)) as link:
        assert len(link.server.split()) == 3
        terms = [owners.take(link, Shards(2, (it,)), locate(server).vet()) for it in (0, 1)]
        link.server = f"{link.server[:-1]}9"  # The timeline.
        for shard in survivors:
            assert owners.begin_write(link, terms[shard], 0, everywhere=False)
            link.script("COMMIT")
        owners.take(link, Shards(2, (1,)), locate(server).vet())
        assert (marked(server), owners.lasts(link, terms[0])) == (lost, 0 in survivors)
