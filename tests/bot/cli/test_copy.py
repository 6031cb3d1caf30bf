import json
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from bot.store.database import copying, files
from bot.store.database.locate import locate
from bot.store.people import export
from tests.support.cards import ROOT
from tests.support.club import open_club
from tests.support.databases import connected, dump, setting

NEWEST = len(files.migrations())


def released(version, name="old.db"):
    return Path(shutil.copy(ROOT / f"tests/fixtures/schema-{version}.db", name)).resolve()


def contents(address):
    store = locate(address)
    with store.reading() as tx:
        return dump(tx), [store.last_id(tx, it) for it in copying.NAMED_BY_BUTTONS]


def exports(address):
    def of(user):
        pieces = []
        export.write(address, 2**31, user, pieces.append)
        return json.loads("".join(pieces))

    return [of(it["user"]) for it in contents(address)[0]["accounts"] if it["user"]]


def copied(source, target):
    return main(["copy", setting(source), setting(target)]) == 0


def test_every_table_is_copied_by_its_key_and_after_those_that_it_refers_to(database):
    files.migrate(database)
    with connected(database) as tx:
        names = tx.all(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE '%seq)'"
        )
        assert {name for (name,) in names} == copying.KEYS.keys()
        order = list(copying.KEYS)
        for name, key in copying.KEYS.items():
            found = tx.all("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", name)
            assert key == ", ".join(column for (column,) in found)
            parents = tx.all('SELECT "table" FROM pragma_foreign_key_list(?)', name)
            assert all(order.index(parent) < order.index(name) for (parent,) in parents)


@pytest.mark.parametrize("version", [1, 4, NEWEST])
def test_a_database_of_any_release_goes_to_a_server_and_back_whole(
    version, server, monkeypatch, capsys
):
    monkeypatch.setattr(copying, "PAGE", 3)
    old, upgraded, back = released(version), released(version, "new.db"), Path("back.db")
    files.migrate(upgraded)
    before = old.read_bytes()
    assert copied(old, server)
    assert "100%" in capsys.readouterr().out
    assert copied(server, back)
    assert contents(upgraded) == contents(server) == contents(back)
    assert exports(upgraded) == exports(server)
    assert old.read_bytes() == before


async def test_live_deals_go_on_after_a_copy_and_no_number_is_used_twice(server):
    with connected(old := released(1)) as tx:
        tx.run("UPDATE sqlite_sequence SET seq = 500")
    assert copied(old, server)
    async with open_club(server) as club:
        red, _ = club.bot.open_tables.all
        assert len(red.live.deal.actions) == 10
        party = await club.party(2)
        await party.start("pinshi")
        assert (party.table.id, party.table.live.id) == (501, 501)
        await club.env.advance_time(600)
        assert club.sql("SELECT DISTINCT status FROM deals") == [("settled",)]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE accounts SET balance = balance + 1 WHERE user = 1", "do not balance"),
        ("INSERT INTO seated VALUES (77, 77)", "foreign key"),
    ],
)
def test_a_copy_that_fails_leaves_nothing(address, damage, cause, capsys):
    with connected(old := released(1)) as tx:
        tx.run(damage)
    assert not copied(old, address)
    assert cause in capsys.readouterr().err.lower()
    assert locate(address).vet() == 0
    assert [it.name for it in Path().iterdir() if not it.name.startswith("old.db")] == []


@pytest.mark.both_databases
def test_a_copy_needs_a_stopped_bot_and_an_empty_target(address, capsys):
    old = released(NEWEST)
    for busy in (old, address):
        with locate(busy).sole_use():
            assert not copied(old, address)
        assert "already running" in capsys.readouterr().err
    with locate(address).writing():
        pass
    assert copied(old, address)
    kept = contents(address)
    for source in (released(1, "other.db"), address):
        assert not copied(source, address)
        assert "is not empty" in capsys.readouterr().err
    assert contents(address) == kept
    assert not copied(Path("typo.db"), address)
    assert "There is no database" in capsys.readouterr().err


@pytest.mark.both_databases
def test_reopening_voids_live_deals_and_skips_the_numbers_on_old_buttons(address, capsys):
    assert copied(released(1), address)
    before, last = contents(address)
    assert main(["reopen"]) == main(["audit"]) == 0
    assert "Live deals voided: 1. Open tables, each with a new seed: 2." in capsys.readouterr().out
    after, skipped = contents(address)
    seeds = [json.loads(it["state"])["seed"] for it in (*before["tables"], *after["tables"])]
    assert (len(set(seeds)), after["holds"]) == (4, [])
    assert all(new > old + 10**6 for old, new in zip(last, skipped, strict=True))
