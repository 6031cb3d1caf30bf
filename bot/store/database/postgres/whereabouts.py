"""Notices a database that was restored: it is not where it was when the bot last had it.

``pg_restore`` gives the tables new ids, another server has another identifier, and a recovery to
an earlier point, or a promoted replica, begins a new timeline.
"""

from bot.store.database import restored
from bot.store.database.peers import ALL, Shards
from bot.store.database.postgres.link import Link, ServerTx


def expression(link: Link) -> str:
    """SQL for where the data is now."""
    return f"('{link.server} ' || 'paizhuo'::regclass::oid)"


def check(link: Link) -> None:
    """If the data has moved, mark it as restored, and end the terms from before the move.

    A process that has written since found all its commits there, so its shards lost nothing.
    """
    here = expression(link)
    if (moved := link.ask(f"SELECT whereabouts != {here} FROM paizhuo")) is False:
        return
    if moved:
        link.send(f"DELETE FROM owners WHERE whereabouts IS DISTINCT FROM {here}")
        whole = link.send("SELECT total, unnest(shards) FROM owners").fetchall()
        total = whole[0][0] if whole else ALL.total
        if lost := tuple(it for it in range(total) if (total, it) not in whole):
            restored.mark(ServerTx.on(link, 0), Shards(total, lost))
    link.send(f"UPDATE paizhuo SET whereabouts = {here}")
