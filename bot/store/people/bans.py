"""Who is kept from playing in a server. A ban is found by its code, so it outlasts forgetting."""

from typing import NamedTuple

from bot.store.database.transactions import Tx
from bot.store.people import forgotten
from bot.store.servers import guilds
from engine.refusal import Reason, Refusal, Term

HOUR = 3600
IN_FORCE = "coalesce(until > ?, TRUE)"
"""True for a ban that has not ended. Its parameter is the time now."""
_BANS = f"""
    SELECT code, user, (SELECT name FROM accounts WHERE (user, guild) = (bans.user, bans.guild)),
        since, until
    FROM bans WHERE guild = ? AND {IN_FORCE}"""


class BanReason(Reason):
    BANNED = "no-banned"
    NOT_BANNED = "no-not-banned"
    ONESELF = "no-ban-self"
    A_BOT = "no-ban-bot"


class Ban(NamedTuple):
    code: str
    user: int | None
    """None once they are forgotten."""
    name: str | None
    """The name on their account, if they have one."""
    since: int
    until: int | None


def lasting(until: int | None) -> Term:
    """How long a ban lasts, as a phrase."""
    return Term("ban-until", {"when": str(until)}) if until else Term("ban-endless", {})


def find(tx: Tx, guild: int, user: int) -> Ban | None:
    row = tx.one(f"{_BANS} AND code = ?", guild, tx.now, forgotten.code(tx, guild, user))
    return row and Ban(*row)


def check(tx: Tx, guild: int, user: int) -> None:
    if ban := find(tx, guild, user):
        raise Refusal(BanReason.BANNED, lasting=lasting(ban.until))


def users(tx: Tx, guild: int) -> dict[int, int | None]:
    """Those who are banned now and have not been forgotten, each with the ban's end."""
    query = f"SELECT user, until FROM bans WHERE guild = ? AND user IS NOT NULL AND {IN_FORCE}"
    return dict(tx.all(query, guild, tx.now))


def count(tx: Tx, guild: int) -> int:
    return tx.number(f"SELECT count(*) FROM bans WHERE guild = ? AND {IN_FORCE}", guild, tx.now)


def page(tx: Tx, guild: int, most: int, offset: int) -> list[Ban]:
    """One page of the server's bans in force, newest first."""
    query = f"{_BANS} ORDER BY since DESC, code LIMIT ? OFFSET ?"
    return [Ban(*row) for row in tx.all(query, guild, tx.now, most, offset)]


def of_person(tx: Tx, user: int) -> dict[int, Ban]:
    """The bans in force on someone, by server."""
    servers = tx.all("SELECT DISTINCT guild FROM bans WHERE user = ? OR user IS NULL", user)
    return {guild: ban for (guild,) in servers if (ban := find(tx, guild, user))}


def impose(tx: Tx, guild: int, user: int, hours: int | None) -> int | None:
    """Ban someone, and return the end. A ban in force changes only its end: it may be nameless."""
    if hours is not None:
        guilds.check_bounds("hours", hours)
    drop_ended(tx)
    until = tx.now + hours * HOUR if hours else None
    tx.run(
        "INSERT INTO bans VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET until = excluded.until",
        *(forgotten.code(tx, guild, user), guild, user, tx.now, until),
    )
    return until


def lift(tx: Tx, guild: int, code: str) -> Ban:
    row = tx.one(f"{_BANS} AND code = ?", guild, tx.now, code)
    if not row:
        raise Refusal(BanReason.NOT_BANNED)
    tx.run("DELETE FROM bans WHERE code = ?", code)
    return Ban(*row)


def drop_ended(tx: Tx) -> None:
    tx.run("DELETE FROM bans WHERE until <= ?", tx.now)
