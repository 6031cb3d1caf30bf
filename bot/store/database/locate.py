"""Chooses SQLite or PostgreSQL by the database's address."""

from bot.base.trouble import Trouble
from bot.store.database.address import Address, ServerUrl
from bot.store.database.peers import ALL, Shards
from bot.store.database.sqlite import SqliteStore
from bot.store.database.transactions import Store


def locate(address: Address, shards: Shards = ALL) -> Store:
    """The store at an address, not yet opened. ``shards`` are those that this process runs."""
    if isinstance(address, ServerUrl):
        try:
            from bot.store.database.postgres.store import PostgresStore
        except ImportError:
            raise Trouble(
                "PostgreSQL needs Paizhuo's extra named postgres. Repeat your install command with"
                ' it, as in: uv tool install --force ".[postgres]"'
            ) from None
        return PostgresStore(address, shards)
    if shards.shared:
        raise Trouble(
            "PAIZHUO_SHARD_IDS needs PostgreSQL: an SQLite file serves only one process, which"
            " must run every shard. Unset it, or move the data with paizhuo copy and set"
            " PAIZHUO_DATABASE to a postgresql:// URL."
        )
    return SqliteStore(address)
