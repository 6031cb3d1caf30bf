"""The host's data and settings, through the command line."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot import settings
from bot.base.trouble import Trouble
from bot.cli import main
from bot.store.chips import totals
from bot.store.database import files, restored
from bot.store.database.locate import locate
from bot.store.database.peers import ALL
from bot.store.database.transactions import Tx
from bot.store.people import bans, export, preferences, privacy
from bot.store.play import deals
from bot.tables import storage as table_storage
from bot.tournaments import storage
from tests.support.cards import ROOT
from tests.support.club import open_club
from tests.support.databases import lay_out_release

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture
def stored(database):
    shutil.copy(FIXTURES / "schema-1.db", database)
    return database


def change(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executescript(statement)


def test_there_is_a_fixture_for_every_schema_version():
    versions = range(1, len(files.migrations()) + 1)
    assert {it.stem for it in FIXTURES.glob("schema-*")} == {f"schema-{it}" for it in versions}


async def test_a_database_of_schema_1_opens_whole(stored, club):
    red, pin = club.bot.open_tables.all
    assert [seat.name for seat in red.seats] == ["Ann", "Bo", "小明", "1"]
    assert (red.game_name, red.dealt, len(red.live.deal.actions)) == ("redten", 2, 10)
    assert (pin.game_name, pin.terms.base, pin.last.id) == ("pinshi", 20, 3)
    assert pin.last.record().end().waiting == ()
    assert (await club.bot.people.get(1)).four_colour
    assert club.sql("SELECT count(*), sum(amount) FROM holds") == [(3, 1080)]
    await club.env.advance_time(600)
    assert club.sql("SELECT DISTINCT status FROM deals") == [("settled",)]


@pytest.mark.both_databases
async def test_a_tournament_and_a_ban_of_release_1_4_open_whole(address):
    lay_out_release(address)
    opened = await locate(address).open(lambda: 0)
    tournament = await opened.read(partial(storage.load, number=1))
    tables = await opened.write(partial(table_storage.load, shards=ALL))
    ((guild, user),) = await opened.read(lambda tx: tx.all("SELECT guild, user FROM bans"))
    ban, mark = await opened.read(lambda tx: (bans.find(tx, guild, user), restored.marked(tx)))
    await opened.close()
    assert (tournament.round, [it.played for it in tournament.sittings]) == (2, [1, 0])
    assert [it.total for it in tournament.entrants] == [-5, 33, 17, -3, -3, -7]
    assert [it.name for it in tournament.entrants if it.withdrawn] == ["Flo"]
    assert [it.live and len(it.live.deal.actions) for it in tables] == [9, 2, None]
    assert (ban.name, mark) == ("Kit", None)


def test_an_upgrade_finds_the_draws_and_voids_that_histories_lacked(stored):
    change(stored, "UPDATE players SET gain = 0 WHERE deal = 1")
    files.migrate(stored)
    with files.reading(stored) as sql:
        tx = Tx(sql, 0)
        for account in deals.accounts_of(tx, 1).values():
            lines = totals.history(tx, account, 99)
            (at,) = [at for at, line in enumerate(lines) if line.cause == "even"]
            assert (lines[at].deal, lines[at].balance) == (1, lines[at + 1].balance)


@pytest.mark.parametrize("version", range(1, len(files.migrations()) + 1))
def test_every_released_database_migrates_and_exports(database, version):
    shutil.copy(FIXTURES / f"schema-{version}.db", database)
    files.migrate(database)
    assert main(["audit"]) == 0
    with files.reading(database) as sql:
        users = sql.execute("SELECT user, balance FROM accounts WHERE user").fetchall()
    for user, balance in users:
        pieces = []
        export.write(database, 2**31, user, pieces.append)
        assert balance in [it["balance"] for it in json.loads("".join(pieces))["servers"]]


@pytest.mark.parametrize(
    ("tampering", "found"),
    [
        ("UPDATE accounts SET balance = balance + 1 WHERE user = 1", "the balances sum to 1"),
        ("UPDATE entries SET amount = amount + 1 WHERE transfer = 1", "Transfer 1"),
        ("UPDATE entries SET balance = 5 WHERE transfer = 1", "running balance"),
        ("UPDATE holds SET amount = 99999", "chips are held from"),
        ("UPDATE holds SET deal = 1", "not live"),
        ("DELETE FROM holds", "nothing is held"),
        ("DELETE FROM tables", "no table has it"),
        ("UPDATE players SET gain = -gain WHERE deal = 3", "more than its result"),
        ("UPDATE players SET gain = 1 WHERE level = 'hard'", "the gains sum"),
        ("UPDATE accounts SET title = 16", "title 16"),
    ],
)
def test_the_audit_finds(stored, capsys, tampering, found):
    assert main(["audit"]) == 0
    change(stored, tampering)
    assert main(["audit"]) == 1
    assert found in capsys.readouterr().out


def test_the_audit_finds_a_reward_that_was_not_earned(database, capsys):
    shutil.copy(FIXTURES / "schema-4.db", database)
    change(database, "UPDATE players SET reward = 0")
    assert main(["audit"]) == 1
    assert "more than its goals earned" in capsys.readouterr().out


async def test_a_commit_is_forced_to_the_disk_on_macos_too(database):
    def pragmas(tx):
        return tx.number("PRAGMA synchronous"), tx.number("PRAGMA fullfsync")

    async with open_club(database) as club:  # The fixture's bot does not wait for the disk.
        assert await club.bot.database.write(pragmas) == (2, 1)


def scribble(path):
    content = bytearray(path.read_bytes())
    content[8192:40_000] = b"\xa5" * (40_000 - 8192)
    path.write_bytes(content)


@pytest.mark.parametrize("command", ["run", "audit", "backup"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: change(path, "PRAGMA application_id = 0"), "not a Paizhuo database"),
        (lambda path: path.write_text("my shopping list " * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (scribble, "damaged"),
    ],
)
def test_an_unusable_database_is_refused_and_left_untouched(
    stored, monkeypatch, capsys, command, spoil, cause
):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setattr(
        "bot.transport.network.start", lambda *_: pytest.fail("it went on to connect")
    )
    spoil(stored)
    before = stored.read_bytes()
    assert main([command]) == 1
    assert cause in capsys.readouterr().err
    assert stored.read_bytes() == before


@pytest.fixture
def damaged(stored, damage):
    change(stored, damage)


@pytest.mark.parametrize("expected_errors", [["Table 1 was closed, and any live deal voided"]])
@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM moves WHERE number = 2",
        "UPDATE moves SET action = '{' WHERE number = 2",
        "UPDATE deals SET record = '[]' WHERE status = 'live'",
        "UPDATE tables SET state = 'x' WHERE id = 1",
        "UPDATE tables SET state = json_set(state, '$.game_name', 'go') WHERE id = 1",
        "UPDATE tables SET state = json_remove(state, '$.seats[3]') WHERE id = 1",
    ],
)
async def test_a_table_that_cannot_be_replayed_is_voided_and_the_rest_run(damaged, club):
    assert [table.game_name for table in club.bot.open_tables.all] == ["pinshi"]
    assert club.sql("SELECT status FROM deals WHERE id = 2") == [("void",)]
    assert club.sql("SELECT * FROM holds") == []
    pieces = []
    export.write(club.database, 2**31, 1, pieces.append)
    assert json.loads("".join(pieces))["servers"][0]["deals"]


@pytest.mark.parametrize("damage", ["UPDATE deals SET record = '{}' WHERE id = 3"])
async def test_a_table_goes_on_without_a_damaged_last_result(damaged, club):
    assert [table.last for table in club.bot.open_tables.all] == [None, None]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = json_set(state, '$.seats[1].willing', json('false'),"
        " '$.seats[2].ahead', 0) WHERE id = 1"
    ],
)
async def test_choices_stored_by_schema_1_are_kept(damaged, club):
    choices = [seat.choices for seat in club.bot.open_tables.all[0].seats]
    assert choices == [{}, {"willing": 0}, {"ahead": 0}, {}]


@pytest.mark.parametrize("place", ["seats", "bench", "formers"])
@pytest.mark.parametrize("solo", [False, True])
def test_an_upgrade_keeps_an_opt_out_from_banking_unless_solo_made_it(database, place, solo):
    shutil.copy(FIXTURES / "schema-4.db", database)
    change(
        database,
        f"UPDATE tables SET state = json_set(state, '$.place.solo', json('{json.dumps(solo)}'),"
        f" '$.{place}', json_array(json_set(json_extract(state, '$.seats[0]'),"
        " '$.choices.willing', 0))); UPDATE people SET auto_pass = 1",
    )
    files.migrate(database)
    with files.reading(database) as sql:
        users = sql.execute("SELECT user FROM accounts WHERE user ORDER BY name").fetchall()
        ann, bo, *_ = (preferences.load(Tx(sql, 0), user) for (user,) in users)
    assert (ann.choices, ann.auto_pass, bo.choices) == ({} if solo else {"willing": 0}, True, {})


async def test_a_lasting_choice_outlives_other_changes_and_is_exported_and_forgotten(club):
    database = club.bot.database
    await club.bot.people.get(1)
    for name, choice in [("willing", 0), ("other", 1), ("other", None)]:
        await database.write(partial(preferences.choose, user=1, name=name, choice=choice))
    await club.bot.people.change(1, dms=False)
    pieces = []
    export.write(club.database, 2**31, 1, pieces.append)
    assert json.loads("".join(pieces))["preferences"]["choices"] == {"willing": 0}
    await database.write(partial(privacy.forget, user=1))
    assert await database.read(partial(preferences.load, user=1)) == preferences.Person()


def test_a_failed_migration_leaves_the_version_before_it(stored, monkeypatch):
    scripts = [*files.migrations(), "CREATE TABLE new (a); SELECT nonsense"]
    monkeypatch.setattr(files, "migrations", lambda: scripts)
    with pytest.raises(Trouble):
        files.migrate(stored)
    scripts[-1] = "CREATE TABLE new (a)"
    files.migrate(stored)
    assert files.vet(stored) == len(scripts)


def test_run_without_a_token_names_it_and_touches_nothing(capsys):
    assert main(["run"]) == 1
    assert "DISCORD_TOKEN is not set" in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_the_bare_command_opens_the_demo_only_without_a_token(monkeypatch, capsys):
    ran = []
    monkeypatch.setattr("bot.cli.demo.run", lambda *_, **__: ran.append("demo"))
    monkeypatch.setattr("bot.cli.run.run", lambda: ran.append("run"))
    main([])
    assert "DISCORD_TOKEN" in capsys.readouterr().out
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    main([])
    assert ran == ["demo", "run"]


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b\nPAIZHUO_PACE=2\nPAIZHUO_SHARDS=\nOTHER=1",
        b'\xef\xbb\xbfDISCORD_TOKEN = "Bot a.b "\r\nexport PAIZHUO_PACE=2 # slow\r\n',
        "DISCORD_TOKEN=“a.b”\r\nPAIZHUO_PACE=2".encode("utf-16"),
    ],
)
def test_env_files_as_people_save_them(content):
    Path(".env").write_bytes(content)
    loaded = settings.load()
    assert (loaded.token.get_secret_value(), loaded.pace) == ("a.b", 2)


@pytest.mark.parametrize(
    ("first", "added"),
    [("utf-8", "utf-16-le"), ("utf-8", "utf-16"), ("utf-16", "utf-8"), ("utf-8", "utf-8-sig")],
)
@pytest.mark.parametrize("name", ["a.db", "ab.db"])
def test_an_env_file_in_two_encodings_is_refused(first, added, name, monkeypatch, capsys):
    monkeypatch.delenv("PAIZHUO_DATABASE")
    line = f"PAIZHUO_DATABASE={name}\r\n"
    Path(".env").write_bytes("DISCORD_TOKEN=a.b\r\n".encode(first) + line.encode(added))
    assert main(["audit"]) == 1
    assert capsys.readouterr().err.startswith(".env mixes two encodings")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PAIZHUO_PACE", "fast"),
        ("PAIZHUO_PACE", "nan"),
        ("PAIZHUO_API_URL", "proxy"),
        ("DISCORD_TOKEN", "se cret"),
        ("PAIZHUO_DATABASE", "C:\tables.db"),
    ],
)
def test_a_bad_setting_is_named_but_not_shown(monkeypatch, capsys, name, value):
    monkeypatch.setenv(name, value)
    assert main(["audit"]) == 1
    error = capsys.readouterr().err
    assert error.startswith(name)
    assert value not in error


def test_the_example_explains_every_setting():
    explained = set(re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.M))
    own = {f"PAIZHUO_{name.upper()}" for name in settings.Settings.model_fields if name != "token"}
    assert explained == {"DISCORD_TOKEN", "HTTPS_PROXY", "NO_PROXY", *own}
