"""Forgetting a person, and how often they may have a copy of their data."""

from bot.store.chips import accounts, ledger
from bot.store.chips.ledger import Cause
from bot.store.database.peers import News
from bot.store.database.transactions import Tx
from bot.store.people import bans, forgotten
from bot.store.play import tables
from bot.store.servers import admin_log, roles
from engine.refusal import Reason, Refusal

EXPORTS_APART = 10 * 60


class PrivacyReason(Reason):
    SEATED = "no-forget-seated"
    EXPORTED_LATELY = "no-export-yet"


def book_export(tx: Tx, user: int) -> None:
    """Record an export, or refuse it if this person has had one lately from any process."""
    code = forgotten.code(tx, 0, user)
    if until := tx.number("SELECT until FROM exports WHERE code = ? AND until > ?", code, tx.now):
        raise Refusal(PrivacyReason.EXPORTED_LATELY, when=str(until))
    tx.put("exports", {"code": code}, until=tx.now + EXPORTS_APART)


def unbook_export(tx: Tx, user: int) -> None:
    tx.run("DELETE FROM exports WHERE code = ?", forgotten.code(tx, 0, user))


def check_forgettable(tx: Tx, user: int) -> None:
    dealt_in = any(accounts.look(tx, guild, user).deals for guild in accounts.servers(tx, user))
    if dealt_in or tables.seat_of(tx, user):
        raise Refusal(PrivacyReason.SEATED)


def forget(tx: Tx, user: int) -> list[int]:
    """Make every row about ``user`` anonymous. Returns the servers where they wore a role."""
    check_forgettable(tx, user)
    worn = roles.worn_in(tx, user)
    tx.announce(News.FORGOTTEN, user)
    for guild in worn:
        tx.announce(News.FORGOTTEN, user, guild)
    for guild in accounts.servers(tx, user):
        account = accounts.look(tx, guild, user)
        forgotten.leave(tx, guild, user)
        ledger.transfer(tx, Cause.FORGET, {account.id: -account.balance}, ledger.house(tx, guild))
        tx.run(
            "UPDATE accounts SET kind = 'forgotten', user = NULL, name = NULL, absent = NULL,"
            " worn = NULL, peak_at = NULL,"
            f" ({forgotten.CLAIMS}) = (0, 0, 0, 0, 0, '{{}}') WHERE id = ?",
            account.id,
        )
        tx.run(
            "UPDATE players SET name = NULL, costly = NULL, cost = NULL, accuracy = NULL"
            " WHERE account = ?",
            account.id,
        )
        for table in ("tallies", "takings", "weeks", "months", "champions", "attempts", "waiting"):
            tx.run(f"DELETE FROM {table} WHERE account = ?", account.id)
    for table in ("transfers", "notes", "admin_log"):
        tx.run(f"UPDATE {table} SET admin = NULL WHERE admin = ?", user)
    tx.run("UPDATE admin_log SET member = NULL WHERE member = ?", user)
    tx.run("UPDATE tournaments SET organiser = NULL WHERE organiser = ?", user)
    tx.run("UPDATE interventions SET admin = NULL, name = NULL WHERE admin = ?", user)
    bans.drop_ended(tx)
    tx.run("UPDATE bans SET user = NULL WHERE user = ?", user)
    tx.run("DELETE FROM messages WHERE user = ?", user)
    for number, _ in tables.naming(tx, user):
        tables.drop_closed(tx, number)
    tx.run("DELETE FROM people WHERE user = ?", user)
    unbook_export(tx, user)
    return worn


def drop_expired(tx: Tx) -> None:
    """Delete the rows that have expired: of forgotten people, the admins' log, exports and bans."""
    tx.run("DELETE FROM departed WHERE until <= ?", tx.now)
    admin_log.drop_old(tx)
    tx.run("DELETE FROM exports WHERE until <= ?", tx.now)
    tx.run("DELETE FROM waiting WHERE until <= ?", tx.now)
    bans.drop_ended(tx)
