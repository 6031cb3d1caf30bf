"""A host's first mistakes, and the files that install and start the bot."""

import json
import os
import subprocess
import sys
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from bot import settings
from bot.cli import installed, main
from tests.support.cards import ROOT


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize("stray", [".env.txt", "env.txt", ".env.example"])
def test_a_token_in_a_stray_file_is_pointed_out(capsys, command, stray):
    Path(stray).write_text("DISCORD_TOKEN=s3cret", "utf-16")
    assert main([command]) == 1
    said = "".join(capsys.readouterr())
    assert f"{stray} holds a DISCORD_TOKEN" in said
    assert "s3cret" not in said


def test_the_example_raises_no_doubt(monkeypatch):
    example = (ROOT / ".env.example").read_text()
    Path(".env.example").write_text(example)
    Path(".env").write_text(f"{example}\nDISCORD_TOKEN=a.b\nDATABASE_URL=x\nDISCORD_GUILD=1")
    monkeypatch.setenv("DISCORD_TOKEN", "a.b")
    assert settings.doubts() == []
    monkeypatch.setenv("DISCORD_TOKEN", "old.one")
    assert "environment hides another in .env" in settings.doubts()[0]


@pytest.mark.parametrize(
    ("lines", "doubt"),
    [
        ("s3cret", "line 3 is ignored"),
        ("DISCORD_TOKEN: s3cret", "line 3 is ignored"),
        ("DISCORD_TOKEN＝s3cret", "line 3 is ignored"),
        ('DISCORD_TOKEN="s3cret', "line 3 is ignored"),
        ("set DISCORD_TOKEN=s3cret", "line 3 is ignored"),
        ("$env:DISCORD_TOKEN=s3cret", "nearest is DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN=s3cret", "nearest is DISCORD_TOKEN"),
        ("TOKEN=s3cret", "nearest is DISCORD_TOKEN"),
        ("PAIZHUO_DATBASE=s3cret", "nearest is PAIZHUO_DATABASE"),
        ("DISCORD_TOKEN=s3cret\nDISCORD_TOKEN=", "line 4 sets DISCORD_TOKEN again, so line 3"),
    ],
)
def test_a_line_without_effect_is_pointed_out(capsys, lines, doubt):
    Path(".env").write_text(f"# Mine\n\n{lines}\n", "utf-8")
    assert main(["run"]) == 1
    said = capsys.readouterr().err
    assert doubt in said
    assert "s3cret" not in said


def distribution(folder, name, files):
    about = folder / f"{name}-1.dist-info"
    about.mkdir()
    for file, text in {"METADATA": f"Name: {name}\nVersion: 1\n", **files}.items():
        (about / file).write_text(text)
    return PathDistribution(about)


def test_the_doctor_notices_another_package_called_bot(tmp_path, monkeypatch, capsys):
    distribution(tmp_path, "musicbot", {"top_level.txt": "bot\n"})
    monkeypatch.syspath_prepend(tmp_path)
    main(["doctor"])
    assert "FAIL  Packages: musicbot also installs a package called bot" in capsys.readouterr().out


def test_the_doctor_notices_a_folder_that_hides_the_cogs(tmp_path, monkeypatch):
    (tmp_path / "cogs").mkdir()
    (tmp_path / "cogs" / "__init__.py").touch()
    assert list(installed.rivals()) == []
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "cogs", raising=False)
    (rival,) = installed.rivals()
    assert rival.endswith("__init__.py hides Paizhuo's package cogs")


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "file:///p.whl", "archive_info": {}}, "file:///p.whl"),
        (
            {"url": "https://git.test/p", "vcs_info": {"vcs": "git", "requested_revision": "v1"}},
            "git+https://git.test/p@v1",
        ),
    ],
)
def test_without_the_demo_the_advice_needs_no_clone(tmp_path, monkeypatch, capsys, origin, source):
    own = distribution(tmp_path, "paizhuo", {"direct_url.json": json.dumps(origin)})
    monkeypatch.setattr(installed, "distribution", lambda _: own)
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert main([]) == 1
    said = capsys.readouterr()
    assert "DISCORD_TOKEN is not set" in said.out
    assert "here is the demo" not in said.out
    assert f'"paizhuo[demo] @ {source}"' in said.err


@pytest.mark.skipif(sys.platform == "win32", reason="it runs in a Linux container")
@pytest.mark.parametrize(
    ("command", "bot", "fails", "printed"),
    [
        ("run", "echo up; exit 1", True, "up\nslept 120\n"),
        (
            "run",
            "trap 'echo clean; exit 0' TERM; echo up; while :; do :; done",
            False,
            "up\nclean\n",
        ),
        ("audit", "echo up; exit 1", True, "up\n"),
    ],
)
def test_the_container_paces_restarts_and_passes_a_stop_on(tmp_path, command, bot, fails, printed):
    for name, script in {"paizhuo": bot, "sleep": "echo slept $1"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o700)
    with subprocess.Popen(
        ["sh", ROOT / "deploy" / "paced.sh", command],
        env={"PATH": f"{tmp_path}:{os.defpath}"},
        stdout=subprocess.PIPE,
        text=True,
    ) as container:
        first = container.stdout.readline()
        if not fails:
            container.terminate()
        assert first + container.stdout.read() == printed
    assert container.returncode == int(fails)


@pytest.mark.parametrize("written", ['"my data.db"', "'my data.db'\r", " my data.db "])
def test_quotes_that_docker_leaves_round_a_setting_are_not_part_of_it(monkeypatch, written):
    monkeypatch.setenv("PAIZHUO_DATABASE", written)
    monkeypatch.setenv("PAIZHUO_PACE", '"2"')
    monkeypatch.setenv("PAIZHUO_SHARDS", '""')
    loaded = settings.load()
    assert (str(loaded.database), loaded.pace, loaded.shards) == ("my data.db", 2, None)


@pytest.mark.skipif(sys.platform == "win32", reason="no file there has quotes in its name")
def test_a_database_with_quotes_in_its_name_is_refused_until_it_is_renamed(monkeypatch, capsys):
    monkeypatch.setenv("PAIZHUO_DATABASE", '"a.db"')
    Path('"a.db"').touch()
    assert main(["audit"]) == 1
    assert "the database file has quotes" in capsys.readouterr().err
    assert not Path("a.db").exists()
    Path('"a.db"').rename("a.db")
    assert str(settings.load().database) == "a.db"


def test_a_token_in_a_placeholders_brackets_is_read_or_explained(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=${abc.def-ghi}")
    (doubt,) = settings.doubts()
    assert ("line 1 leaves DISCORD_TOKEN empty" in doubt, "abc" in doubt) == (True, False)
    for written in ("${abc.def}", "<abc.def>"):
        monkeypatch.setenv("DISCORD_TOKEN", written)
        assert settings.load().token.get_secret_value() == "abc.def"
