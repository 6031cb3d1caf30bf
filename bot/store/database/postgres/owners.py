"""Which process has which shards.

Advisory locks say who is alive, and end with their connection. A row in ``owners`` says who may
write: taking a shard replaces the row that had it by one with a higher *term*.
"""

from time import monotonic

from bot.base.trouble import Trouble
from bot.store.database import files
from bot.store.database.address import ServerUrl
from bot.store.database.peers import Shards
from bot.store.database.postgres import schema, whereabouts
from bot.store.database.postgres.link import Link, Rejected
from bot.store.database.transactions import Unavailable

GRACE = 5
"""Seconds that a new connection leaves a shard to its owner, who may be reconnecting too.

The server's own start is no guide, as a recovery can keep everyone out for minutes after it.
"""
# Every other lock is a shard's.
_RUNNING, _STARTING = -1, -2


def _try(link: Link, kind: str, lock: int) -> bool:
    return bool(link.ask(f"SELECT pg_try_advisory_{kind}(?::int, ?::int)", link.key, lock))


def keep_all_out(link: Link) -> bool:
    """Take the lock that keeps every bot from starting. False if one is running."""
    return _try(link, "lock", _RUNNING)


def count_as_running(link: Link) -> bool:
    """Take the lock that running bots share. False while a command has the database to itself."""
    return _try(link, "lock_shared", _RUNNING)


def lock(link: Link, shards: Shards) -> bool:
    return all(_try(link, "lock", shard) for shard in shards.ids)


def try_to_take(link: Link, url: ServerUrl, shards: Shards) -> int | None:
    """Take the shards and return the new term. If they are not free: None, with no lock kept."""
    link.script("BEGIN")
    with link.undoing():
        term = _take_if_free(link, url, shards)
        link.script("COMMIT")
    if term is None:
        link.script("SELECT pg_advisory_unlock_all()")
    return term


def _take_if_free(link: Link, url: ServerUrl, shards: Shards) -> int | None:
    if not _try(link, "xact_lock", _STARTING):
        return None
    alone = _try(link, "xact_lock", _RUNNING)
    if not count_as_running(link):
        return None
    version = schema.vet(link, url)
    if version and not alone:
        _check_alike(link, url, shards, version)
    owned = f"SELECT 1 FROM owners WHERE NOT stopped AND ({_in_the_way(shards)})"
    graced = version == len(files.migrations()) and monotonic() < link.connected_at + GRACE
    if (graced and link.ask(owned)) or not lock(link, shards):
        return None
    return take(link, shards, version)


def _check_alike(link: Link, url: ServerUrl, shards: Shards, version: int) -> None:
    if version < len(files.migrations()):
        raise Trouble(
            f"An older version of Paizhuo is running on {url}, and this one must upgrade the"
            " database. Stop every process first."
        )
    if theirs := link.ask("SELECT total FROM owners WHERE total != ?", shards.total):
        raise Trouble(
            f"The processes on {url} run with a shard count of {theirs}, and this one with"
            f" {shards.total}. Set PAIZHUO_SHARDS={theirs}, or stop them all to change it."
        )


def _in_the_way(shards: Shards) -> str:
    return f"total != {shards.total} OR shards && ARRAY{list(shards.ids)}"


def take(link: Link, shards: Shards, version: int) -> int:
    """Begin a new term in the caller's transaction, once the old owner's current write is over."""
    schema.migrate(link, version)
    whereabouts.check(link)
    link.send(f"DELETE FROM owners WHERE {_in_the_way(shards)}")
    row = f"{shards.total}, ARRAY{list(shards.ids)}, {whereabouts.expression(link)}"
    query = f"INSERT INTO owners (total, shards, whereabouts) VALUES ({row}) RETURNING term"
    return int(link.ask(query))


def give_up(link: Link, term: int) -> None:
    link.send("UPDATE owners SET stopped = true WHERE term = ?", [term])


def begin_write(link: Link, term: int, batch: int, *, everywhere: bool) -> bool:
    """Begin the transaction that follows ``batch``. False if the term is over.

    It is also False if the server has lost commits. The table's lock comes before the snapshot,
    so a write that waited for one made ``everywhere`` sees it.
    """
    try:
        cursor = link.script(
            "BEGIN ISOLATION LEVEL REPEATABLE READ;"
            f" LOCK owners IN {'EXCLUSIVE' if everywhere else 'ROW EXCLUSIVE'} MODE;"
            f" UPDATE owners SET batch = batch + 1, whereabouts = {whereabouts.expression(link)}"
            f" WHERE term = {term} AND batch = {batch}"
        )
    except Rejected as error:  # The tables are gone, or no longer ours to write.
        raise Unavailable(str(error)) from None
    return cursor.set_result(-1).rowcount == 1


def last_batch(link: Link, term: int) -> int | None:
    """How many commits the term has made, once any open one ends. None if the term is over."""
    batch: int | None = link.ask("SELECT batch FROM owners WHERE term = ? FOR SHARE", term)
    return batch


def lasts(link: Link, term: int) -> bool:
    return bool(link.ask("SELECT 1 FROM owners WHERE term = ?", term))
