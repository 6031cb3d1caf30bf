"""The databases that tests run on, and looking into either."""

import os
import secrets
import sqlite3
from contextlib import closing, contextmanager

from bot.store.address import ServerUrl
from bot.store.copying import KEYS
from bot.store.database import Tx

SERVER = os.environ.get("PAIZHUO_TEST_DATABASE")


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


def setting(address):
    """As ``PAIZHUO_DATABASE`` takes it."""
    return address.whole if isinstance(address, ServerUrl) else str(address)


@contextmanager
def connected(address, now=0):
    """Each statement commits by itself."""
    if isinstance(address, ServerUrl):
        from bot.store.postgres.link import Link, ServerTx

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
