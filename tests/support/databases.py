"""The databases that tests run on, and looking into either."""

import os
import secrets
import shutil
import sqlite3
from collections import namedtuple
from contextlib import closing, contextmanager, nullcontext

from yarl import URL

from bot.store.database import files
from bot.store.database.address import ServerUrl
from bot.store.database.copying import KEYS
from bot.store.database.transactions import Tx
from tests.support.cards import ROOT

NOW = 1_800_014_400
SERVER = os.environ.get("PAIZHUO_TEST_DATABASE")

Owned = namedtuple("Owned", "url name as_admin")


@contextmanager
def empty_on_server(server=SERVER):
    """A schema of its own, so that tests side by side do not meet."""
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as sql:
        sql.execute(f"CREATE SCHEMA {name}")
    try:
        yield ServerUrl(f"{server}{'&' if '?' in server else '?'}options=-csearch_path%3D{name}")
    finally:
        with psycopg.connect(server, autocommit=True) as sql:
            sql.execute(f"DROP SCHEMA {name} CASCADE")


def another_like(address):
    """An empty database of the same kind."""
    if isinstance(address, ServerUrl):
        return empty_on_server()
    return nullcontext(address.with_stem("another"))


@contextmanager
def owned_database(options="", server=SERVER):
    """A role and its database, made as the manual says, and not there afterwards."""
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    url = URL(server, encoded=True).with_user(name).with_password("secret").with_path(name)
    with psycopg.connect(server, autocommit=True) as sql:
        sql.execute(f"CREATE ROLE {name} LOGIN PASSWORD 'secret' {options}")
        sql.execute(f"CREATE DATABASE {name} OWNER {name} ENCODING UTF8 TEMPLATE template0")
        try:
            yield Owned(ServerUrl(str(url)), name, sql.execute)
        finally:
            sql.execute(f"DROP DATABASE IF EXISTS {name} (FORCE)")
            sql.execute(f"DROP ROLE {name}")


def lay_out_release(address):
    """The database of release 1.4.0, at its own schema, as that version left it."""
    fixture = ROOT / "tests" / "fixtures" / "release-1.4.0.db"
    if not isinstance(address, ServerUrl):
        shutil.copy(fixture, address)
        return
    with connected(address) as new, files.reading(fixture) as sql:
        script = (ROOT / "bot/store/database/postgres/migrations/0008_start.sql").read_text()
        new.sql.link.script(f"{script}; UPDATE paizhuo SET version = 8; DELETE FROM meta")
        old = Tx(sql, 0)
        there = {name for (name,) in old.all("SELECT name FROM sqlite_master")}
        for table in KEYS:
            if rows := table in there and old.named(f"SELECT * FROM {table}"):
                new.add(f"{table} ({', '.join(rows[0])})", [tuple(it.values()) for it in rows])


def setting(address):
    """As ``PAIZHUO_DATABASE`` takes it."""
    return address.whole if isinstance(address, ServerUrl) else str(address)


@contextmanager
def connected(address, now=0):
    """Each statement commits by itself."""
    if isinstance(address, ServerUrl):
        from bot.store.database.postgres.link import Link, ServerTx

        with closing(Link.to(address)) as link:
            yield ServerTx.on(link, now)
    else:
        with closing(sqlite3.connect(address, isolation_level=None)) as sql:
            yield Tx(sql, now)


@contextmanager
def undone(address):
    """Nothing that is written in it is kept, and a running bot does not wait for it."""
    with connected(address) as tx:
        if isinstance(address, ServerUrl):
            ask(tx, "BEGIN")
            yield tx
        else:
            with closing(sqlite3.connect(":memory:")) as copy:
                tx.sql.backup(copy)
                yield Tx(copy, 0)


def ask(tx, query, *values):
    """The rows, or none for a statement that gives none."""
    cursor = tx.sql.execute(query, values)
    return cursor.fetchall() if cursor.description else []


def dump(tx):
    """Every row, by table."""
    return {it: tx.named(f"SELECT * FROM {it} ORDER BY {key}") for it, key in KEYS.items()}
