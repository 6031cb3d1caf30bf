"""The backups that the bot makes by itself."""

import asyncio
import shutil
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import daily_backup
from bot.base.trouble import Trouble
from bot.cli import doctor
from bot.store.chips.audit import audit
from bot.store.database import backups, files
from bot.store.database.backups import Backups
from bot.store.database.locate import locate
from bot.store.database.transactions import DAY
from tests.support.club import open_club
from tests.support.databases import connected, lay_out_release
from tests.support.wire import until

NOW = 1_800_000_000


def kept(database, kind=""):
    return sorted(Backups(database).folder.glob(f"{kind}*"))


async def pass_days(club, days):
    for _ in range(days):
        await club.env.advance_time(DAY)
        await until(lambda: not club.bot._backup._tasks.busy, "the backup")


def free(monkeypatch, size):
    monkeypatch.setattr(backups.shutil, "disk_usage", lambda _: SimpleNamespace(free=size))


@pytest.fixture(autouse=True)
def seldom(monkeypatch):
    monkeypatch.setattr(daily_backup, "LOOK_EVERY", DAY)


async def test_one_is_made_each_day_and_the_newest_are_kept(database):
    async with open_club(database, backups=3) as club:
        await until(lambda: kept(database, "daily*.db"), "the first")
        (own := Backups(database).folder / "daily-mine.db").touch()
        await club.restart()
        assert len(kept(database, "daily-2")) == 1
        await (await club.party(1))[0].slash("chips daily")
        await pass_days(club, 4)
    names = [it.name[:14] for it in kept(database, "daily-2")]
    assert names == [f"daily-2026010{day}" for day in (3, 4, 5)]
    assert own.exists()
    newest = kept(database, "daily-2")[-1]
    assert audit(newest) == audit(database)
    if sys.platform != "win32":
        assert [it.stat().st_mode & 0o777 for it in (newest, newest.parent)] == [0o600, 0o700]


async def test_none_is_made_at_0(club, database):
    await pass_days(club, 2)
    assert not Backups(database).folder.exists()


async def test_play_goes_on_while_one_is_made(database, monkeypatch):
    played, real = threading.Event(), files.backup
    monkeypatch.setattr(files, "backup", lambda *args: played.wait(30) and real(*args))
    opened = await locate(database).open(time.time)
    (keeper := daily_backup.DailyBackup(database, 1)).start()
    await asyncio.sleep(0.05)
    await opened.write(lambda tx: tx.run("INSERT INTO meta VALUES ('move', 'made')"))
    assert not kept(database)
    played.set()
    await keeper.stop()
    await opened.close()
    assert len(kept(database)) == 1


@pytest.mark.parametrize("fault", ["room", "books", "write"])
async def test_one_that_fails_costs_no_move_and_no_older_one(database, fault, monkeypatch, caplog):
    def fill(_):
        raise OSError(28, "No space left on device")

    async with open_club(database, backups=1) as club:
        before = await until(lambda: kept(database, "daily*.db"), "the first")
        party = await club.party(2)
        await party[0].slash("chips daily")
        with monkeypatch.context() as patch:
            if fault == "room":
                free(patch, backups.ROOM_FOR_MOVES + 1)
            elif fault == "books":
                club.sql("UPDATE accounts SET title = title + 1")
            else:
                patch.setattr(daily_backup, "_check", fill)
            await pass_days(club, 2)
            assert "500" in await party[1].says("chips daily")
        assert kept(database) == before
        assert caplog.text.count("The daily backup failed") == 1


def test_an_upgrade_keeps_a_copy_for_30_days(database):
    lay_out_release(database)
    folder = Backups(database)
    for _ in range(2):
        folder.upgrade(NOW)
    (copy,) = kept(database)
    assert (files.vet(copy), files.vet(database)) == (8, len(files.migrations()))
    for days in (1, 2, 30):
        folder.make_daily(NOW + days * DAY, 1, files.vet)
        folder.drop_expired(NOW + days * DAY)
        assert copy.exists()
    folder.drop_expired(NOW + 30 * DAY + 1)
    assert (copy.exists(), len(kept(database))) == (False, 1)


async def test_without_room_for_the_copy_there_is_no_upgrade(database, monkeypatch):
    lay_out_release(database)
    before = database.read_bytes()
    free(monkeypatch, len(before))
    with pytest.raises(Trouble, match=r"not upgraded.*not enough room"):
        await locate(database).open(time.time)
    assert (database.read_bytes(), kept(database)) == (before, [])


def test_an_upgrade_that_keeps_failing_does_not_pile_up_copies(database):
    lay_out_release(database)
    with connected(database) as tx:
        tx.run("CREATE TABLE exports (a)")
    with pytest.raises(Trouble, match="already exists"):
        Backups(database).upgrade(NOW)
    assert kept(database) == []


def test_the_doctor_gives_the_age_of_the_newest(database):
    files.migrate(database)
    assert doctor._backups().startswith("there is none yet; the last 7 daily")
    for hours in (80, 5):
        Backups(database).make_daily(time.time() - hours * 3600, 7, files.vet)
    assert "is 5 hours old" in doctor._backups()


def test_a_backup_is_not_opened_under_the_log_of_the_database_that_it_replaced(database):
    files.migrate(Path("old.db"))
    with connected("old.db") as tx:
        tx.run("INSERT INTO meta VALUES ('a', 'b')")
        shutil.copy("old.db-wal", f"{database}-wal")
        files.check_log_is_its_own(Path(shutil.copy("old.db", database)))
    lay_out_release(database)
    with pytest.raises(Trouble, match="Move that file away"):
        asyncio.run(locate(database).claim(None))
