"""Handing a person their data, and forgetting them."""

from dataclasses import asdict
from typing import Any

from bot.store import accounts, deals, ledger, people, standings, tables, takings
from bot.store.database import DAY, Tx
from bot.store.ledger import Cause
from engine.games import GAMES
from engine.refusal import Reason, Refusal

MARK_DAYS = 30


class PrivacyReason(Reason):
    SEATED = "no-forget-seated"


def _guilds(tx: Tx, user: int) -> list[int]:
    return [guild for (guild,) in tx.all("SELECT guild FROM accounts WHERE user = ?", user)]


def export(tx: Tx, user: int) -> dict[str, Any]:
    return {
        "user": str(user),
        "preferences": asdict(people.load(tx, user)),
        "servers": [_export_account(tx, guild, user) for guild in _guilds(tx, user)],
    }


def _export_account(tx: Tx, guild: int, user: int) -> dict[str, Any]:
    account = accounts.look(tx, guild, user)
    name, title = tx.one("SELECT name, title FROM accounts WHERE id = ?", account.id)
    seats = tx.all("SELECT deal, seat FROM players WHERE account = ? ORDER BY deal", account.id)
    return {
        "server": str(guild),
        "name": name,
        "balance": account.balance,
        "title": title,
        "stakes_won_from_computers_today": takings.today(tx, account.id),
        "totals": {game: standings.tallies(tx, account.id, game) for game in GAMES},
        "ledger": [
            {**line._asdict(), "admin": line.admin and str(line.admin)}
            for line in reversed(standings.history(tx, account.id, -1))
        ],
        # Other players' names are their data, not this person's.
        "deals": [
            {**deal.export(), "names": None, "seat": seat}
            for number, seat in seats
            if (deal := deals.finished(tx, guild, number))
        ],
    }


def check_forgettable(tx: Tx, user: int) -> None:
    dealt_in = any(accounts.look(tx, guild, user).deals for guild in _guilds(tx, user))
    if dealt_in or tables.seat_of(tx, user):
        raise Refusal(PrivacyReason.SEATED)


def forget(tx: Tx, user: int) -> None:
    """Make every row about ``user`` anonymous."""
    check_forgettable(tx, user)
    for guild in _guilds(tx, user):
        account = accounts.look(tx, guild, user)
        # Without this mark, being forgotten would be a way to fresh starting chips.
        tx.run(
            "REPLACE INTO departed VALUES (?, ?, ?, ?, ?, ?)",
            *(accounts.departure_mark(tx, guild, user), tx.now + MARK_DAYS * DAY),
            *(account.balance, account.daily_day, account.relief_day, account.relief_claims),
        )
        ledger.transfer(tx, Cause.FORGET, {account.id: -account.balance}, ledger.house(tx, guild))
        tx.run(
            "UPDATE accounts SET kind = 'forgotten', user = NULL, name = NULL WHERE id = ?",
            account.id,
        )
        tx.run("UPDATE players SET name = NULL WHERE account = ?", account.id)
        tx.run("DELETE FROM tallies WHERE account = ?", account.id)
        tx.run("DELETE FROM takings WHERE account = ?", account.id)
    tx.run("UPDATE transfers SET admin = NULL WHERE admin = ?", user)
    tx.run("DELETE FROM messages WHERE user = ?", user)
    tx.run(
        "DELETE FROM closed_tables"
        " WHERE EXISTS (SELECT 1 FROM json_tree(state) WHERE key = 'user' AND atom = ?)",
        user,
    )
    tx.run("DELETE FROM people WHERE user = ?", user)


def drop_old_marks(tx: Tx) -> None:
    tx.run("DELETE FROM departed WHERE until <= ?", tx.now)
