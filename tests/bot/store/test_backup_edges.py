"""Backups and restores when the clock, the disk or the files are not as they usually are."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.base.trouble import Trouble
from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database import backups, files, meta, restored, runs
from bot.store.database.backups import Backups
from bot.store.database.peers import ALL, Shards
from bot.store.database.transactions import DAY, Tx
from bot.store.people import bans, forgotten_since, preferences, privacy
from bot.store.play import tournaments
from bot.store.play.tournaments import Intervention, InterventionKind
from tests.support.databases import connected, lay_out_release

NOW, GUILD, ANN, BO = 1_800_000_000, 1, 1, 2


@pytest.fixture
def tx(database):
    files.migrate(database)
    with connected(database, NOW) as tx:
        yield tx


@pytest.fixture
def folder(database):
    files.migrate(database)
    (kept := Backups(database)).folder.mkdir()
    return kept


@pytest.fixture
def backup():
    with closing(sqlite3.connect(":memory:")) as sql:
        yield Tx(sql, NOW)


def test_a_backup_dated_far_ahead_does_not_put_off_the_next(folder):
    (folder.folder / f"{backups.dated('daily', NOW)}.db").touch()
    due = [folder.daily_due(NOW + it) for it in (-DAY, -5, DAY - 1, DAY)]
    assert due == [True, False, False, True]


def test_one_made_by_hand_counts_as_the_newest(folder, database):
    (folder.folder / f"{backups.dated('daily', NOW)}.db").touch()
    (by_hand := database.with_stem(backups.dated(database.stem, NOW + 1))).touch()
    assert folder.newest() == (NOW + 1, by_hand.resolve())


def test_a_daily_one_leaves_room_for_play_and_clears_what_a_kill_left(
    folder, database, monkeypatch
):
    (folder.folder / "daily-20260101-000000.db.partial").touch()
    room = SimpleNamespace(free=2 * database.stat().st_size + backups.ROOM_FOR_MOVES - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: room)
    with pytest.raises(Trouble, match="not enough room"):
        folder.make_daily(NOW, 7, files.vet)
    room.free += 1
    assert [folder.make_daily(NOW, 7, files.vet)] == list(folder.folder.iterdir())


def test_the_copy_stays_if_an_upgrade_fails_halfway(database, monkeypatch):
    lay_out_release(database)
    before, scripts = files.vet(database), files.migrations()
    monkeypatch.setattr(files, "migrations", lambda: [*scripts, "no SQL"])
    with pytest.raises(Trouble, match="syntax error"):
        Backups(database).upgrade(NOW)
    assert [files.vet(it) for it in Backups(database).folder.glob("*.db")] == [before]


def run_once(tx, database):
    """Whether a start finds the database restored."""
    runs.note(database, runs.count(tx, database))
    found = restored.marked(tx)
    restored.clear(tx)
    return found


def test_a_copy_from_just_before_the_last_start_is_known_each_time_it_is_put_back(tx, database):
    assert run_once(tx, database) is None
    first = meta.get(tx, "runs")
    assert run_once(tx, database) is None
    second = meta.get(tx, "runs")
    for copy in (first, second):
        meta.put(tx, "runs", copy)
        assert run_once(tx, database) == ALL
    assert run_once(tx, database) is None


def test_another_bots_database_in_the_same_place_is_not_taken_for_a_backup(tx, database):
    runs.note(database, "another 50\n")
    assert run_once(tx, database) is None


def test_the_mark_names_only_the_shards_that_went_back(tx):
    restored.mark(tx, Shards(4, (1, 3)))
    assert restored.marked(tx) == Shards(4, (1, 3))


@pytest.mark.parametrize("named_as", ["banned", "organiser", "admin"])
def test_someone_without_an_account_is_found_to_be_forgotten_since(tx, backup, named_as):
    number = tournaments.create(tx, GUILD, 100, ANN if named_as == "organiser" else BO)
    bans.impose(tx, GUILD, ANN if named_as == "banned" else BO, None)
    done = Intervention(InterventionKind.VOID, ANN if named_as == "admin" else BO, "Name", 1)
    tournaments.add_intervention(tx, number, done)
    tx.sql.backup(backup.sql)
    privacy.forget(tx, ANN)
    assert forgotten_since.find(backup, tx) == {ANN}


def test_someone_who_came_after_an_earlier_state_is_not_taken_for_forgotten(tx, backup):
    tx.sql.backup(backup.sql)
    accounts.ensure(backup, Member(GUILD, ANN, "Ann"))
    preferences.choose(backup, BO, "willing", 0)
    assert forgotten_since.find(backup, tx) == set()
