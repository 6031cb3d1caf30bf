"""``paizhuo restore``."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from bot.cli import main
from bot.store.chips.audit import audit
from bot.store.database import files
from tests.support.cards import ROOT
from tests.support.club import open_club

FIXTURES = ROOT / "tests" / "fixtures"
SEEDS = "SELECT json_extract(state, '$.seed') FROM tables"


def rows(path, query):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(query).fetchall()


@pytest.fixture
def backup(tmp_path):
    return Path(shutil.copy(FIXTURES / "schema-2.db", tmp_path / "backup.db"))


def crash(database):
    """Leave a database as a kill does, with its last commit in the log only."""
    shutil.copy(FIXTURES / "schema-2.db", "running.db")
    with closing(sqlite3.connect("running.db")) as sql:
        sql.executescript(
            "PRAGMA journal_mode = WAL; INSERT INTO meta VALUES ('latest', 'move');"
            "UPDATE sqlite_sequence SET seq = 500"
        )
        for part in ("", "-wal"):
            shutil.copy(f"running.db{part}", f"{database}{part}")


def is_the_old(path):
    return rows(path, "SELECT value FROM meta WHERE key = 'latest'") == [("move",)]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_backup_of_any_schema_comes_back_between_deals(database, backup, fixture):
    shutil.copy(fixture, backup)
    assert main(["restore", str(backup)]) == 0
    assert backup.read_bytes() == fixture.read_bytes()
    assert files.vet(database) == len(files.migrations())
    assert audit(database)[0] == []
    live = rows(backup, "SELECT id FROM deals WHERE status = 'live'")
    assert rows(database, "SELECT id FROM deals WHERE status != 'settled'") == live != []
    assert rows(database, "SELECT * FROM holds") == []
    assert rows(database, "SELECT DISTINCT shows FROM messages") == [("",)]
    assert len(set(rows(database, SEEDS)) - set(rows(backup, SEEDS))) == len(rows(backup, SEEDS))
    for kept in ("SELECT * FROM seated", "SELECT id, balance FROM accounts"):
        assert rows(database, kept) == rows(backup, kept)


@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid"])
async def test_those_who_stayed_deal_again(database, tmp_path, monkeypatch, game):
    async with open_club(database) as club:
        party = await club.party()
        await party.start(game)
        await party.press_move()
        await party[3].slash("table leave")
        assert main(["backup", "backup.db"]) == 0
        monkeypatch.setenv("PAIZHUO_DATABASE", str(tmp_path / "restored.db"))
        assert await asyncio.to_thread(main, ["restore", "backup.db"]) == 0
        await club.restart()
        assert party.table.live is None
        assert "The last deal was voided" in party.message.text
        assert party.table.users == [person.id for person in party.people[:3]]
        await party[0].press(party.message, "fill" if game == "redten" else "start")
        await party.finish()
    assert main(["audit"]) == 0


def test_the_old_database_is_kept_with_its_log(database, backup, capsys):
    crash(database)
    assert main(["restore", str(backup)]) == 0
    (kept,) = database.parent.glob("paizhuo-replaced-*")
    assert str(kept) in capsys.readouterr().out
    assert is_the_old(kept)
    assert not is_the_old(database)
    assert rows(database, "SELECT DISTINCT seq FROM sqlite_sequence") == [(500,)]
    assert main(["restore", str(kept)]) == 0
    assert is_the_old(database)
    assert len(list(database.parent.glob("paizhuo-replaced-*"))) == 2


def test_a_damaged_database_is_kept_byte_for_byte(database, backup):
    database.write_text("ruined " * 999)
    Path(f"{database}-wal").write_text("its log")
    assert main(["restore", str(backup)]) == 0
    kept = sorted(database.parent.glob("paizhuo-replaced-*"))
    assert [path.read_text() for path in kept] == ["ruined " * 999, "its log"]
    assert audit(database)[0] == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "is damaged"),
        (lambda path: rows(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: rows(path, "PRAGMA application_id = 0"), "not a Paizhuo database"),
        (lambda path: rows(path, "UPDATE accounts SET balance = 7"), "do not balance"),
    ],
)
def test_a_bad_backup_touches_nothing(database, backup, capsys, spoil, cause):
    def state():
        return {path: path.read_bytes() for path in database.parent.glob("paizhuo*")}

    crash(database)
    spoil(backup)
    before = state()
    assert main(["restore", str(backup)]) == 1
    assert cause in capsys.readouterr().err
    assert state() == before


def test_a_database_in_use_is_not_replaced(database, backup, capsys):
    crash(database)
    with files.sole_use(database):
        assert main(["restore", str(backup)]) == 1
    assert "already running" in capsys.readouterr().err
    with closing(sqlite3.connect(database)) as other:
        other.execute("SELECT * FROM meta").fetchall()
        assert main(["restore", str(backup)]) == 1
    assert "open in another program" in capsys.readouterr().err
    assert main(["restore", str(database)]) == 1
    assert "the database itself" in capsys.readouterr().err
    assert is_the_old(database)
    assert not list(database.parent.glob("paizhuo-replaced-*"))


_KILLED_AT = """
import os, sys
from bot.cli import main

left = int(sys.argv[1])
def die(event, _):
    global left
    if event == "os.rename" and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(die)
sys.exit(main(["restore", "backup.db"]))
"""


def test_a_kill_before_any_rename_leaves_the_old_database(database, backup):
    for renames in count():
        crash(database)
        # Writing bytecode would be a rename too.
        status = subprocess.run([sys.executable, "-B", "-c", _KILLED_AT, str(renames)]).returncode
        assert audit(database)[0] == []
        assert is_the_old(database) == (status == 9)
        if status != 9:
            break
    assert (status, renames) == (0, 4)
    assert not list(database.parent.glob("*.restoring*"))


async def restore(club, backup):
    await club.restart(meanwhile=lambda: main(["restore", backup]))


@pytest.mark.parametrize("days", [0, 40])
async def test_those_who_were_forgotten_since_are_forgotten_again(club, database, capsys, days):
    party = await club.party(names=("Ann", "Gwendolyn", "Cy", "Di"))
    ann, gone, cy, _ = party
    (quiet,) = elsewhere = await club.party(1)
    await quiet.slash("prefs", dms=False)
    await party.admin.slash("admin chips", member=ann.member, action="give", amount=5)
    await party.start("redten")
    await party.finish()
    await ann.slash("table start")
    assert main(["backup", "backup.db"]) == 0
    await party.finish()
    await gone.slash("table leave")
    for person in (gone, quiet, party.admin):
        await person.forget()
    club.sql("UPDATE departed SET until = ?", int(time.time()) + 999)
    marks = club.sql("SELECT mark, until FROM departed")
    club.sql("DELETE FROM departed WHERE ?", bool(days))
    await restore(club, "backup.db")
    assert "forgotten again, as they asked since the backup: 3." in capsys.readouterr().out
    stored = str(club.dump())
    assert [it.id for it in (gone, quiet, party.admin) if str(it.id) in stored] == []
    assert b"Gwendolyn" not in database.read_bytes()
    assert club.sql("SELECT mark, until FROM departed") == ([] if days else marks)
    assert (len(party.table.users), cy.id in party.table.users) == (3, True)
    assert elsewhere.table is None


async def test_a_second_restore_forgets_the_right_people(club):
    ann, bo, cy = await club.party(3)
    await ann.slash("chips daily")
    assert main(["backup", "early.db"]) == 0
    await bo.slash("chips daily")
    await club.env.advance_time(5)
    assert main(["backup", "late.db"]) == 0
    await bo.forget()
    await restore(club, "early.db")
    await cy.slash("chips daily")  # With the account number that Bo had.
    assert main(["backup", "last.db"]) == 0
    people = "SELECT user FROM accounts WHERE user ORDER BY id"
    await restore(club, "late.db")
    assert club.sql(people) == [(ann.id,)]
    await restore(club, "last.db")
    assert club.sql(people) == [(ann.id,), (cy.id,)]


@pytest.mark.parametrize(
    "old",
    [None, b"ruined " * 999, (FIXTURES / "schema-1.db").read_bytes()],
    ids=["none", "ruined", "another"],
)
def test_it_says_when_it_cannot_know_who_was_forgotten(database, backup, capsys, old):
    if old:
        database.write_bytes(old)
    assert main(["restore", str(backup)]) == 0
    assert "forgotten since the backup may be back" in capsys.readouterr().out
    assert rows(database, "SELECT seq > 1e6 FROM sqlite_sequence WHERE name = 'deals'") == [(1,)]
