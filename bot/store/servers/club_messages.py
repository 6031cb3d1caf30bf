"""Where each club's message is."""

from typing import NamedTuple

from bot.store.database.transactions import Tx


class Posted(NamedTuple):
    channel: int
    message: int
    shows: str
    """A digest of its screen."""


def each(tx: Tx) -> dict[int, Posted]:
    """By server."""
    rows = tx.all("SELECT guild, channel, message, shows FROM club_messages")
    return {guild: Posted(*row) for guild, *row in rows}


def save(tx: Tx, guild: int, posted: Posted | None) -> None:
    if posted:
        tx.put("club_messages", {"guild": guild}, **posted._asdict())
    else:
        tx.run("DELETE FROM club_messages WHERE guild = ?", guild)
