"""What only a server has: other processes, and a line that can break."""

import asyncio
import re
import threading
import time
from collections import defaultdict
from contextlib import AsyncExitStack, nullcontext
from functools import partial
from unittest.mock import Mock

import pytest

from bot.base.trouble import Trouble
from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.chips.audit import audit
from bot.store.database import copying, files, meta
from bot.store.database.address import ServerUrl
from bot.store.database.locate import locate
from bot.store.database.peers import ALL, News, Shards
from bot.store.database.postgres import keeper, owners
from bot.store.database.postgres.link import Link, Rejected
from bot.store.database.postgres.options import options
from bot.store.database.transactions import Unavailable
from bot.store.people import preferences, privacy
from bot.tables import seating
from bot.tables.model import Place, TableReason
from bot.tables.open_tables import OpenTables
from engine.refusal import Refusal
from tests.support.club import open_club
from tests.support.databases import connected
from tests.support.line import line_to
from tests.support.pooler import pooler
from tests.support.wire import until

EVEN, ODD = Shards(2, (0,)), Shards(2, (1,))
ANN_EVEN, ANN_ODD = Member(2 << 22, 7, "Ann"), Member(3 << 22, 7, "Ann")


@pytest.fixture
async def process(server, monkeypatch):
    """Starts the store's part of one. Its ``told`` is all that it hears."""
    monkeypatch.setattr(keeper, "BEAT", 0.05)
    monkeypatch.setattr(owners, "GRACE", 0)

    async def start(shards=ALL, url=server):
        store, told = locate(url, shards), Mock()
        stack.push_async_callback(store.release)
        peers = await store.claim(told)
        peers.answering = True
        database = await store.open(time.time)
        stack.push_async_callback(database.close)
        database.store, database.told, database.peers = store, told, peers
        return database

    async with AsyncExitStack() as stack:
        yield start
    assert audit(server)[0] == []


def note(value):
    return partial(meta.put, key="note", value=value)


def noted(server):
    with connected(server) as tx:
        return meta.get(tx, "note")


def test_the_two_schemas_are_the_same(server, database):
    def plain(text):
        return re.sub(
            r"::\w+|[()\"\[\] ]",
            "",
            (text or "").lower().replace("<>", "!=").replace("= any (array", "in"),
        )

    def schema(tx, columns, indexes, references):
        found = defaultdict(set)
        for table in copying.KEYS:
            for at, (name, kind, required, default) in enumerate(tx.all(columns, table)):
                found[table].add(
                    (
                        at,
                        name,
                        kind.lower().replace("bigint", "integer"),
                        bool(required),
                        plain(default),
                    )
                )
            for (made,) in tx.all(indexes, table):
                found[table].add(plain(re.sub(r"ON \S+( USING btree)?", "", made)))
            found[table].update(tx.all(references, table))
        return found

    files.migrate(database)
    with connected(database) as tx:
        ours = schema(
            tx,
            'SELECT name, type, "notnull" OR pk, dflt_value FROM pragma_table_info(?)',
            "SELECT sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql NOT NULL",
            """SELECT "from", "table", on_delete = 'CASCADE' FROM pragma_foreign_key_list(?)""",
        )
    with locate(server).writing() as tx:
        here = "schemaname = current_schema()"
        theirs = schema(
            tx,
            "SELECT column_name, data_type, is_nullable = 'NO', column_default"
            " FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position",
            f"SELECT indexdef FROM pg_indexes WHERE {here} AND tablename = ?"
            " AND indexname NOT LIKE '%key'",
            "SELECT attname::text, confrelid::regclass::text, confdeltype = 'c' FROM pg_constraint"
            " JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]"
            " WHERE contype = 'f' AND conrelid = ?::regclass",
        )
        keys = tx.all(
            "SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint"
            " WHERE contype IN ('p', 'u') AND connamespace = current_schema()::regnamespace"
        )
        extra = {it for (it,) in tx.all(f"SELECT tablename FROM pg_tables WHERE {here}")} - {*ours}
    assert theirs == ours
    assert extra == {"paizhuo", "owners", "relayed", "logins"}
    assert {(table, plain(key)) for table, key in keys if table not in extra} == {
        ("tables", "uniquechannel"),
        *((table, plain(f"primary key {key}")) for table, key in copying.KEYS.items()),
    }
    assert locate(server).vet() == files.vet(database)


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        (["CREATE TABLE recipes (id int)"], "not a Paizhuo database"),
        (["CREATE TABLE paizhuo AS SELECT 99 AS version"], "newer version"),
    ],
)
async def test_a_database_that_is_not_ours_is_refused(server, made, cause):
    with connected(server) as tx:
        tx.run(*made)
    with pytest.raises(Trouble, match=cause):
        await locate(server).claim(Mock())


async def test_no_statement_runs_on_the_event_loop(process, monkeypatch):
    threads, wait = set(), Link.wait

    def watched(*args, **named):
        threads.add(threading.current_thread())
        return wait(*args, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Link, "wait", watched)
        database = await process(EVEN)
        await database.write(note("a"))
        for look in (database.read, database.browse):
            assert await look(partial(meta.get, key="note")) == "a"
        await database.peers.relay(1, 1, "{}")
        await database.peers.login_turn(0, 5)
        await database.close()
        await database.store.release()
    assert threads
    assert threading.current_thread() not in threads


async def test_a_broken_constraint_undoes_only_its_own_write_and_quotes_no_row(process, server):
    def spoil(tx):
        tx.run(
            "INSERT INTO deals (guild, game, status, practice, record) VALUES (1, '', '', 0, ?)",
            "AS KS",
        )

    database = await process()
    first, error, _ = await asyncio.gather(
        *map(database.write, (partial(accounts.claim_daily, member=ANN_EVEN), spoil, note("b"))),
        return_exceptions=True,
    )
    assert (first, type(error), noted(server)) == ((500, 1500), Rejected, "b")
    assert "AS KS" not in str(error)


@pytest.mark.parametrize(("when", "kept"), [("after", True), ("before", False)])
async def test_a_commit_whose_answer_is_lost_is_told_as_it_happened(process, server, when, kept):
    async with line_to(server) as line:
        database = await process(url=line.url)
        await database.write(partial(accounts.ensure, member=ANN_EVEN))
        line.at_commit = when
        gift = asyncio.create_task(database.write(lambda tx: accounts.adjust(tx, ANN_EVEN, 5, 1)))
        await until(lambda: database.told.cut_off.called, "the break")
        with pytest.raises(Unavailable):
            await asyncio.wait_for(database.write(note("meanwhile")), 5)
        assert (gift.done(), database.reachable) == (False, False)
        line.down = False
        (outcome,) = await asyncio.gather(gift, return_exceptions=True)
        assert outcome == (5, 1005) if kept else isinstance(outcome, Unavailable)
        await database.write(note("after"))
        account = await database.read(lambda tx: accounts.look(tx, ANN_EVEN.guild, ANN_EVEN.user))
        assert account.balance == 1000 + 5 * kept
        assert database.told.in_touch.called
        assert not database.told.replaced.called


async def test_a_standby_takes_over_and_the_old_owner_can_commit_nothing_more(process, server):
    async with line_to(server) as line:
        old = await process(EVEN, line.url)
        await process(ODD)
        waiting = asyncio.create_task(process(EVEN))
        await asyncio.sleep(0.3)
        await old.write(note("old"))
        assert not waiting.done()
        # Only its lock is lost, so nothing but the term stands in its way.
        await old.peers.stop()
        new = await asyncio.wait_for(waiting, 10)
        with pytest.raises(Unavailable):
            await old.write(note("too late"))
        assert old.told.replaced.called
        assert noted(server) == "old"
        await new.write(note("new"))


async def test_a_silent_owner_loses_its_shards_and_learns_it(process, monkeypatch):
    monkeypatch.setattr(keeper, "LOST_AFTER", 1)
    frozen, thawed = await process(), threading.Event()
    frozen.peers._listen = lambda *_: thawed.wait()
    try:
        await asyncio.wait_for(process(), 10)
    finally:
        del frozen.peers._listen
        thawed.set()
    await until(lambda: frozen.told.replaced.called, "the old owner to notice")


async def test_a_server_that_has_lost_commits_takes_no_more_from_that_memory(process, server):
    database = await process()
    await database.write(note("a"))
    with connected(server) as tx:
        tx.run("UPDATE owners SET batch = batch - 1")
    with pytest.raises(Unavailable):
        await database.write(note("b"))
    assert database.told.replaced.called


async def test_the_shard_count_changes_only_once_all_have_stopped(process, server):
    running = await process(EVEN)
    for other in (Shards(4, (3,)), ALL):
        with pytest.raises(Trouble, match="shard count of 2"):
            await process(other)
    with pytest.raises(Trouble, match="already running"), locate(server).sole_use():
        pass
    await running.peers.stop()
    await asyncio.sleep(0.1)
    await process(Shards(4, (3,)))
    with pytest.raises(Unavailable):
        await running.write(note("too late"))


def meeting(*works):
    """Each has begun, and has read what it will, before any commits."""
    begun = threading.Barrier(len(works), timeout=5)

    def meet(work, first, tx):
        if first and first.pop():
            meta.get(tx, "secret")
            begun.wait()
        return work(tx)

    return [partial(meet, work, [True]) for work in works]


async def test_one_person_gets_one_place_though_two_processes_seat_them_at_once(process):
    def opening(member):
        place = Place(member.guild, member.guild + 1)
        return lambda tx: seating.open_table(tx, place, seating.TablePlan("pinshi"), member, "en")

    hosts = [OpenTables(await process(it), time.time, pace=1) for it in (EVEN, ODD)]
    both = map(OpenTables.open, hosts, meeting(opening(ANN_EVEN), opening(ANN_ODD)))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert [it.reason for it in outcomes if isinstance(it, Refusal)] == [
        TableReason.SEATED_ELSEWHERE
    ]
    assert sum(len(it.all) for it in hosts) == 1


async def test_even_on_one_account_two_processes_pay_a_gift_once(process):
    even, odd = await process(EVEN), await process(ODD)
    await even.write(partial(accounts.ensure, member=ANN_EVEN))
    first, second = meeting(*[partial(accounts.claim_daily, member=ANN_EVEN)] * 2)
    outcomes = await asyncio.gather(even.write(first), odd.write(second), return_exceptions=True)
    assert [it for it in outcomes if not isinstance(it, Refusal)] == [(500, 1500)]


async def test_preferences_changed_in_two_processes_are_both_kept_and_announced(process):
    even, odd = await process(EVEN), await process(ODD)
    first, second = meeting(
        *(partial(preferences.choose, user=7, name=it, choice=1) for it in "ab")
    )
    await asyncio.gather(even.write(first), odd.write(second))
    assert (await even.read(partial(preferences.load, user=7))).choices == {"a": 1, "b": 1}
    await until(lambda: even.told.heard.called and odd.told.heard.called, "the news")
    even.told.heard.assert_called_once_with(News.PERSON, 7)


async def test_forgetting_waits_for_a_write_in_another_process_and_sees_it(process):
    even, odd = await process(EVEN), await process(ODD)
    await odd.write(partial(accounts.ensure, member=ANN_ODD))
    begun = threading.Event()

    def open_slowly(tx):
        account = accounts.ensure(tx, ANN_EVEN)
        begun.set()
        time.sleep(0.3)
        return account

    opening = asyncio.create_task(even.write(open_slowly))
    await asyncio.to_thread(begun.wait)
    await odd.write(partial(privacy.forget, user=7), everywhere=True)
    await opening
    assert await odd.read(lambda tx: tx.all("SELECT id FROM accounts WHERE user = 7")) == []


async def test_a_relayed_interaction_is_claimed_once_or_else_taken_back(
    process, server, monkeypatch
):
    monkeypatch.setattr(keeper, "UNCLAIMED_FOR", 0.5)
    even, odd = await process(EVEN), await process(ODD)
    await even.peers.relay(1, 1, "first")
    await until(lambda: odd.told.relayed.called, "the claim")
    odd.peers.answering = False
    await even.peers.relay(1, 2, "second")
    await until(lambda: even.told.relayed.called, "it to be taken back")
    odd.told.relayed.assert_called_once_with("first", taken_back=False)
    even.told.relayed.assert_called_once_with("second", taken_back=True)
    with connected(server) as tx:
        assert tx.all("SELECT * FROM relayed") == []


async def test_logins_in_one_bucket_take_turns(process):
    even, odd = await process(EVEN), await process(ODD)
    waits = [
        await it.peers.login_turn(bucket, 100)
        for it, bucket in ((even, 0), (odd, 0), (odd, 1), (even, 0))
    ]
    assert [round(it, -2) for it in waits] == [0, 100, 0, 200]


async def test_an_export_in_one_process_counts_in_the_other(process):
    even, odd = await process(EVEN), await process(ODD)
    await even.write(partial(privacy.book_export, user=7))
    await odd.write(partial(privacy.book_export, user=8))
    with pytest.raises(Refusal):
        await odd.write(partial(privacy.book_export, user=7))


async def test_an_owner_that_comes_back_late_from_an_outage_keeps_its_shards(
    process, server, monkeypatch
):
    async with line_to(server) as slow, line_to(server) as quick:
        owner = await process(url=slow.url)
        monkeypatch.setattr(owners, "GRACE", 60)
        standby = asyncio.create_task(process(url=quick.url))
        await asyncio.sleep(0.3)
        slow.cut(), quick.cut()
        await until(lambda: owner.told.cut_off.called, "the outage")
        quick.down = False
        await asyncio.sleep(0.5)
        slow.down = False
        await until(lambda: owner.told.in_touch.called or standby.done(), "its end")
        await owner.write(note("still mine"))
        # One that stops in good order is not waited for.
        await owner.close()
        await owner.store.release()
        await asyncio.wait_for(standby, 10)


async def test_a_server_with_too_many_connections_is_waited_for(owned, monkeypatch, caplog):
    monkeypatch.setattr(keeper, "BEAT", 0.05)
    monkeypatch.setattr(keeper, "FIRST_TRIES_FOR", -1)
    caplog.set_level("INFO", "bot")
    owned.as_admin(f"ALTER ROLE {owned.name} CONNECTION LIMIT 0")
    waiting = asyncio.create_task(keeper.wait_for(owned.url, ALL))
    await asyncio.sleep(0.5)
    assert (waiting.done(), caplog.text.count("too many connections")) == (False, 1)
    owned.as_admin(f"ALTER ROLE {owned.name} CONNECTION LIMIT -1")
    link, _ = await asyncio.wait_for(waiting, 10)
    link.close()


def test_of_several_hosts_a_writable_one_is_taken():
    def wanted(url):
        return options(ServerUrl(f"postgresql://{url}")).get("target_session_attrs")

    urls = ("a/db", "a,b:5433/db", "/db?host=a,b", "a,b/db?target_session_attrs=any")
    assert list(map(wanted, urls)) == [None, "read-write", "read-write", "any"]


@pytest.mark.parametrize(
    ("mode", "more", "refused"),
    [
        ("transaction", "", True),
        ("transaction", "server_round_robin = 1", True),
        ("session", "", False),
    ],
)
async def test_a_pooler_in_transaction_mode_is_refused(owned, mode, more, refused):
    async with pooler(owned.url, mode, more) as url:
        outcome = pytest.raises(Trouble, match="transaction mode") if refused else nullcontext()
        with outcome:
            (await keeper.wait_for(url, ALL))[0].close()


@pytest.mark.parametrize("fault", ["read-only", "dropped"])
async def test_a_database_that_takes_no_writes_is_logged_once(owned, fault, monkeypatch, caplog):
    def reconnect():
        owned.as_admin(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{owned.name}'"
        )

    read_only = f"ALTER DATABASE {owned.name} SET default_transaction_read_only ="
    async with open_club(owned.url) as club:
        party = await club.party(2)
        await party.start("pinshi")
        deal = party.deal
        caplog.clear()
        if fault == "dropped":
            owned.as_admin(f"DROP DATABASE {owned.name} (FORCE)")
        else:
            owned.as_admin(f"{read_only} on")
            reconnect()
        monkeypatch.setattr(
            club.bot.database._pool._links, "timeout", 0.05 if fault == "dropped" else 2
        )
        for _ in range(3):
            assert "can't save anything" in await party[0].says("chips daily")
            await club.env.advance_time(20)
        assert party.deal == deal
        if fault == "read-only":
            owned.as_admin(f"{read_only} off")
            reconnect()
            await club.env.advance_time(11)
        said = [it.getMessage().partition(",")[0] for it in caplog.records]
    assert (
        said
        == ["Every table's clock has stopped", "The clocks run again"][: 1 + (fault != "dropped")]
    )
