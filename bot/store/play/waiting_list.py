"""A server's list of those who want to be told when there are enough for a game."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.chips import accounts
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx, placeholders
from bot.store.people import bans

TOLD_EVERY = 15 * 60

_ENDED = f"""until <= ? OR absent IS NOT NULL
    OR user IN (SELECT user FROM seated JOIN tables ON id = table_id WHERE channel IS NOT NULL)
    OR user IN (SELECT user FROM bans WHERE guild = waiting.guild AND {bans.IN_FORCE})"""
_LIST = f"""
    SELECT user, name, game, channel, language, since, until, told,
        CASE WHEN {_ENDED} THEN 1 ELSE 0 END
    FROM waiting JOIN accounts ON id = account WHERE waiting.guild = ? ORDER BY since, account"""


class Wish(NamedTuple):
    user: int
    name: str
    game: str | None
    """The label of a game's mode, or None for any."""
    channel: int
    """Where they asked."""
    language: str
    since: int
    until: int
    told: int
    """When they were last told of a lobby."""

    def takes(self, game: str) -> bool:
        return self.game in (None, game)


def read(tx: Tx, guild: int) -> tuple[list[Wish], list[int]]:
    """The wishes that hold, the oldest first, and the users whose wishes have ended."""
    rows = tx.all(_LIST, tx.now, tx.now, guild)
    return [Wish(*it) for *it, ended in rows if not ended], [it[0] for it in rows if it[-1]]


def wishes(tx: Tx, guild: int) -> list[Wish]:
    return read(tx, guild)[0]


def servers(tx: Tx) -> list[int]:
    return [guild for (guild,) in tx.all("SELECT DISTINCT guild FROM waiting")]


def put_on(
    tx: Tx, member: Member, game: str | None, channel: int, language: str, until: int
) -> None:
    """Someone who is on it already keeps their place."""
    drop_ended(tx, member.guild)
    tx.run(
        "INSERT INTO waiting (account, guild, game, channel, language, since, until)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (account)"
        " DO UPDATE SET game = ?3, channel = ?4, language = ?5, until = ?7",
        *(accounts.ensure(tx, member).id, member.guild, game, channel, language, tx.now, until),
    )


def _of(users: Collection[int]) -> str:
    among = placeholders(users)
    return f"account IN (SELECT id FROM accounts WHERE guild = ? AND user IN ({among}))"


def take_off(tx: Tx, guild: int, users: Collection[int]) -> None:
    if users:
        tx.run(f"DELETE FROM waiting WHERE {_of(users)}", guild, *users)


def drop_ended(tx: Tx, guild: int) -> None:
    take_off(tx, guild, read(tx, guild)[1])


def tell(tx: Tx, guild: int, users: Collection[int]) -> list[int]:
    """Those of them who may be told of a lobby now. It counts as their being told."""
    due = [it.user for it in wishes(tx, guild) if it.user in users and may_be_told(it, tx.now)]
    if due:
        tx.run(f"UPDATE waiting SET told = ? WHERE {_of(due)}", tx.now, guild, *due)
    return due


def may_be_told(wish: Wish, now: float) -> bool:
    return now >= wish.told + TOLD_EVERY
