"""Who is kept from playing in a server."""

from bot.store.database import Tx


def users(tx: Tx, guild: int) -> set[int]:
    """Those who are banned now, and have not been forgotten."""
    query = (
        "SELECT user FROM bans WHERE guild = ? AND user IS NOT NULL AND coalesce(until > ?, TRUE)"
    )
    return {user for (user,) in tx.all(query, guild, tx.now)}
