"""``PAIZHUO_DATABASE`` and ``PAIZHUO_SHARD_IDS`` as hosts type them."""

import socket
from pathlib import Path

import pytest
from yarl import URL

from bot import settings
from bot.app import create_bot
from bot.base.trouble import Trouble
from bot.cli import main
from bot.store.database.peers import Shards

COMMANDS = ["run", "audit", "doctor", "backup", "reopen", "restore x.db", "selftest 1"]


@pytest.fixture
def nowhere(monkeypatch):
    """A port of ours on which nothing listens. Discord is said to be there too."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        monkeypatch.setenv("PAIZHUO_API_URL", f"http://{address}")
        monkeypatch.setenv("PAIZHUO_GATEWAY_URL", f"ws://{address}")
        monkeypatch.setenv("DISCORD_TOKEN", "token")
        monkeypatch.setattr("bot.store.database.postgres.keeper.FIRST_TRIES_FOR", -1)
        yield address


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@{}/club",
        " 'POSTGRES://ann:hunter2@{}/club' ",
        "postgresql+psycopg://ann:hun%40ter2#@{}/club",
        "postgresql://{}/club?password=hunter2",
        "postgresql://ann:hunter2@{}/club?colour=red",
        "postgresql://ann:x@hunter2@{}/club",
        "postgresql://ann:hunter2/x@{}/club",
        "postgresql://ann:hunter2%@{}/club",
        "postgresql://ann:hunter2@[{}/club",
        "postgresql:/ann:hunter2@{}/club",
        "mysql://ann:hunter2@{}/club",
        "host={} password=hunter2",
        "psql 'postgresql://ann:hunter2@{}/club'",
        "DATABASE_URL=postgresql://ann:hunter2@{}/club",
        "<postgresql://ann:hunter2@{}/club>",
        "postgresql//ann:hunter2@{}/club",
        "postgresql：//ann:hunter2@{}/club",
        "ann:hunter2@{}/club",
        "{}/club?hunter2",
        "PGPASSWORD=hunter2 psql -h {}",
        "Host={};Pwd=hunter2",
        "postgresql://ann:hunter2%ff@{}/club",
        "postgresql://ann:hunter2%00@{}/club",
        "postgresql://ann:hunter2",
        "postgresql://ann:hunter2@{}/club>",
        "postgresql://{}/club?password=hun&ter2=x",
    ],
)
def test_no_command_shows_the_password_or_takes_a_url_for_a_file(
    url, nowhere, monkeypatch, capsys, caplog
):
    monkeypatch.setenv("PAIZHUO_DATABASE", url := url.format(nowhere))
    monkeypatch.setattr("bot.cli.doctor._token", lambda: "not tried")
    monkeypatch.setattr("bot.cli.doctor._packages", lambda: "not tried")
    for command in [*map(str.split, COMMANDS), ["copy", url.strip(" '"), "new.db"]]:
        assert main(command) == 1
        said = "".join(capsys.readouterr()) + caplog.text
        assert "postgresql://" in said
        assert "ter2" not in said
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "typed",
    [
        "$DATABASE_URL",
        "${DATABASE_URL}",
        "${{Postgres.DATABASE_URL}}",
        "%DATABASE_URL%",
        "$env:DATABASE_URL",
        "/srv/$USER/paizhuo.db",
        "postgresql://ann:$PASSWORD@localhost/club",
    ],
)
@pytest.mark.parametrize("in_file", [False, True])
def test_a_variable_that_was_not_expanded_is_refused(typed, in_file, monkeypatch):
    monkeypatch.setenv("PAIZHUO_DATABASE", "" if in_file else typed)
    Path(".env").write_text(f"PAIZHUO_DATABASE={typed}" * in_file)
    with pytest.raises(Trouble, match="PAIZHUO_DATABASE: it names a variable") as refusal:
        settings.load()
    assert typed not in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    [
        "postgres.db",
        "/var/lib/postgresql/cards.db",
        "/home/ann@corp.test/paizhuo.db",
        "ann@home/cards.db",
        r"C:\Users\ann@corp\牌桌 100%.db",
        r"\\nas\c$\paizhuo.db",
        "copy-04:00.db",
    ],
)
def test_a_path_is_still_a_path(typed, monkeypatch):
    monkeypatch.setenv("PAIZHUO_DATABASE", typed)
    assert settings.load().database == Path(typed)


def test_a_variable_that_is_set_is_expanded_in_the_file(monkeypatch):
    monkeypatch.delenv("PAIZHUO_DATABASE")
    monkeypatch.setenv("DATABASE_URL", "postgresql://localhost/club")
    Path(".env").write_text("PAIZHUO_DATABASE=${DATABASE_URL}")
    assert str(settings.load().database) == "postgresql://localhost/club"


def test_an_unknown_option_is_named(nowhere, monkeypatch, capsys):
    monkeypatch.setenv("PAIZHUO_DATABASE", f"postgresql://{nowhere}/a?sslmode=require&pgbouncer=1")
    assert main(["audit"]) == 1
    assert "the option pgbouncer," in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variable", "line", "cause"),
    [
        ("DATABASE_URL", "", "DATABASE_URL is set"),
        ("PAIZHUO_DATABASE_URL", "", "PAIZHUO_DATABASE_URL is set"),
        ("", "DATABASE_URL=postgresql://ann:hunter2@db/club", "DATABASE_URL is set"),
        ("", 'PAIZHUO_DATABASE="postgresql://ann:hunter2@db/club', "line 2 is ignored, and"),
        ("", "PAIZHUO_DATBASE=postgresql://ann:hunter2@db/club", "line 2 is ignored, and"),
    ],
)
def test_the_default_file_is_not_made_for_a_host_who_named_another_database(
    variable, line, cause, nowhere, database, monkeypatch, capsys
):
    monkeypatch.delenv("PAIZHUO_DATABASE")
    monkeypatch.setenv(variable or "OTHER", "postgresql://ann:hunter2@db/club")
    Path(".env").write_text(f"# PAIZHUO_DATABASE=paizhuo.db\n{line}\n")
    assert main(["run"]) == 1
    said = capsys.readouterr().err
    assert (cause in said, "hunter2" in said, database.exists()) == (True, False, False)
    database.touch()
    assert str(create_bot().store) == str(database.resolve())


@pytest.mark.parametrize("command", ["audit", "backup", "restore", ""])
@pytest.mark.parametrize("start", ["postgresql://", "postgresql//", ""])
def test_a_url_in_the_wrong_place_is_not_shown(command, start, nowhere, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), f"{start}ann:hunter2@{nowhere}/club"])
    assert "hunter2" not in capsys.readouterr().err


def test_a_server_that_refuses_the_login_is_not_waited_for(server, nowhere, monkeypatch, capsys):
    monkeypatch.setattr("bot.store.database.postgres.keeper.FIRST_TRIES_FOR", 600)
    url = URL(server.whole, encoded=True).with_user("nobody_at_all").with_password("hunter2")
    monkeypatch.setenv("PAIZHUO_DATABASE", str(url))
    assert main(["run"]) == 1
    said = capsys.readouterr().err + repr(settings.load())
    assert "refused the bot" in said
    assert "hunter2" not in said


def test_backup_and_restore_point_to_the_servers_own_tools(nowhere, monkeypatch, capsys):
    monkeypatch.setenv("PAIZHUO_DATABASE", f"postgresql://{nowhere}/club")
    for command, tool in ((["backup"], "pg_dump"), (["restore", "x.db"], "pg_restore")):
        assert main(command) == 1
        assert tool in capsys.readouterr().err


@pytest.mark.parametrize(
    "typed", ["0-3", "0,1,2,3", " 0 – 1, 2~3 ", "０－３", "[0, 1, 2, 3]", "3 0-2,2"]
)
def test_shard_ids_are_read_however_they_are_typed(typed, monkeypatch):
    monkeypatch.setenv("PAIZHUO_SHARDS", "8")
    monkeypatch.setenv("PAIZHUO_SHARD_IDS", typed)
    assert settings.load().own_shards == Shards(8, (0, 1, 2, 3))


@pytest.mark.parametrize(
    ("total", "typed", "cause"),
    [
        ("", "0", "needs PAIZHUO_SHARDS"),
        ("8", "4-8", "0 to 7"),
        *(("8", it, "like 0-3") for it in ("3-0", "-1", "all", ",", "0-999999999999")),
    ],
)
def test_shard_ids_that_make_no_sense_are_refused(total, typed, cause, monkeypatch):
    monkeypatch.setenv("PAIZHUO_SHARDS", total)
    monkeypatch.setenv("PAIZHUO_SHARD_IDS", typed)
    with pytest.raises(Trouble, match=f"PAIZHUO_SHARD_IDS: .*{cause}"):
        settings.load()


def test_some_of_the_shards_cannot_run_on_sqlite(nowhere, monkeypatch, capsys):
    monkeypatch.setenv("PAIZHUO_SHARDS", "8")
    monkeypatch.setenv("PAIZHUO_SHARD_IDS", "0-3")
    assert main(["run"]) == 1
    assert "an SQLite file serves only one process" in capsys.readouterr().err
    assert not list(Path().iterdir())
