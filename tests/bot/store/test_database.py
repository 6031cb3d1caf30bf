import asyncio
import sqlite3

import pytest

from bot.store.database import meta
from bot.store.database.locate import locate
from bot.store.database.transactions import Unavailable
from tests.support.databases import connected


@pytest.fixture
async def store(address):
    opened = await locate(address).open(lambda: 0)
    yield opened
    await opened.close()


def on_disk(address):
    with connected(address) as tx:
        return [key for (key,) in tx.all("SELECT key FROM meta WHERE value = 'x' ORDER BY key")]


def noting(key, error=None):
    def work(tx):
        meta.put(tx, key, "x")
        if error:
            raise error
        return key

    return work


async def test_writes_that_arrive_together_share_a_commit(store, database):
    statements = []
    await store.write(lambda tx: tx.sql.set_trace_callback(statements.append))
    statements.clear()

    async def write(key):
        await store.write(noting(key), long=key == "c")
        assert key in on_disk(database)

    await asyncio.gather(*map(write, "abcde"))
    assert statements.count("COMMIT") == 1


@pytest.mark.both_databases
async def test_a_write_that_fails_undoes_only_itself(store, address):
    error = KeyError("b")
    writes = map(store.write, (noting("a"), noting("b", error), noting("c")))
    assert await asyncio.gather(*writes, return_exceptions=True) == ["a", error, "c"]
    assert on_disk(address) == ["a", "c"]


async def test_when_a_shared_commit_fails_nobody_is_told_that_it_was_kept(store, database):
    def spoil(tx):
        tx.run("PRAGMA defer_foreign_keys = ON")
        tx.run("INSERT INTO holds VALUES (7, 7, 0)")

    results = await asyncio.gather(*map(store.write, (noting("a"), spoil)), return_exceptions=True)
    assert [type(it) for it in results] == [sqlite3.IntegrityError] * 2
    await store.write(noting("b"))
    assert on_disk(database) == ["b"]


@pytest.mark.both_databases
async def test_giving_up_on_a_write_does_not_disturb_the_others(store, address):
    first, second = (asyncio.create_task(store.write(noting(key))) for key in "ab")
    await asyncio.sleep(0)
    first.cancel()
    assert await second == "b"
    assert "b" in on_disk(address)


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "mistake", ["SELECT nonsense FROM meta", "SELEC 1", "INSERT INTO meta VALUES ('secret', '')"]
)
async def test_a_mistake_in_a_query_is_no_outage_and_fails_alone(store, address, mistake):
    writes = map(store.write, (noting("a"), lambda tx: tx.run(mistake), noting("c")))
    _, written, _ = await asyncio.gather(*writes, return_exceptions=True)
    (read,) = await asyncio.gather(store.read(lambda tx: tx.run(mistake)), return_exceptions=True)
    for error in (written, read):
        assert isinstance(error, Exception)
        assert not isinstance(error, Unavailable)
    assert on_disk(address) == ["a", "c"]


@pytest.mark.both_databases
async def test_a_nul_in_typed_text_finds_nothing(store):
    assert await store.read(lambda tx: meta.get(tx, "secret\0")) == ""
