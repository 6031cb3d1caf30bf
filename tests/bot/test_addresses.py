"""``PAIZHUO_DATABASE`` and ``PAIZHUO_SHARD_IDS`` as hosts type them."""

import socket
from pathlib import Path

import pytest
from yarl import URL

from bot import settings
from bot.base.trouble import Trouble
from bot.cli import main
from bot.store.peers import Shards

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
        monkeypatch.setattr("bot.store.postgres.keeper.FIRST_TRIES_FOR", -1)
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


@pytest.mark.parametrize("command", ["audit", "backup", "restore", ""])
def test_nor_does_a_url_in_the_wrong_place(command, nowhere, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), f"postgresql://ann:hunter2@{nowhere}/club"])
    assert "hunter2" not in capsys.readouterr().err


def test_a_server_that_refuses_the_login_is_not_waited_for(server, nowhere, monkeypatch, capsys):
    monkeypatch.setattr("bot.store.postgres.keeper.FIRST_TRIES_FOR", 600)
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
