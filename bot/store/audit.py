"""Checks the books against themselves."""

from pathlib import Path

from bot.base.trouble import Trouble
from bot.store import files
from bot.store.database import Tx
from engine.titles import title_of

_CHECKS = {
    "Server {}: the balances sum to {} instead of 0": """
        SELECT guild, sum(balance) FROM accounts GROUP BY guild HAVING sum(balance) != 0""",
    "Transfer {}: its entries sum to {} instead of 0": """
        SELECT transfer, sum(amount) FROM entries GROUP BY transfer HAVING sum(amount) != 0""",
    "Account {}: the balance is {}, but its entries sum to {}": """
        SELECT id, accounts.balance, coalesce(sum(amount), 0) AS entered
        FROM accounts LEFT JOIN entries ON account = id
        GROUP BY id HAVING accounts.balance != entered""",
    "Account {}: the running balance is wrong at transfer {}": """
        SELECT account, min(transfer) FROM (
            SELECT *, sum(amount) OVER (PARTITION BY account ORDER BY transfer) AS running
            FROM entries
        ) WHERE balance != running GROUP BY account""",
    "Account {}: the balance {} is negative": """
        SELECT id, balance FROM accounts WHERE balance < 0 AND kind != 'house'""",
    "Account {}: {} chips are held from a balance of {}": """
        SELECT id, sum(amount), balance FROM holds JOIN accounts ON id = account
        WHERE kind != 'house' GROUP BY id HAVING sum(amount) > balance""",
    "Account {}: chips are held for deal {}, which is not live": """
        SELECT account, deal FROM holds LEFT JOIN deals ON id = deal WHERE status IS NOT 'live'""",
    "Deal {}: it is live, but nothing is held from account {}": """
        SELECT id, account FROM deals JOIN players ON deal = id
        WHERE status = 'live' AND NOT practice AND account
        AND (account, id) NOT IN (SELECT account, deal FROM holds)""",
    "Deal {}: it is live, but no table has it": """
        SELECT id FROM deals
        WHERE status = 'live' AND id NOT IN (SELECT deal FROM tables WHERE deal)""",
    "Deal {}: account {} was paid {:+} chips more than its result": """
        SELECT deal, account, sum(amount) FROM (
            SELECT deal, account, -gain - prize AS amount FROM players WHERE account
            UNION ALL
            SELECT deal, account, amount FROM entries
            JOIN transfers ON transfers.id = transfer JOIN accounts ON accounts.id = account
            WHERE deal AND cause != 'goal' AND kind IN ('player', 'forgotten')
        ) GROUP BY deal, account HAVING sum(amount) != 0""",
    "Deal {}: the gains sum to {} instead of 0": """
        SELECT deal, sum(gain) FROM players GROUP BY deal HAVING sum(gain) != 0""",
}


_FROM_SCHEMA_4 = {
    "Deal {}: account {} was paid {:+} chips more than its goals earned": """
        SELECT deal, account, sum(amount) FROM (
            SELECT deal, account, -reward AS amount FROM players WHERE reward
            UNION ALL
            SELECT deal, account, amount FROM entries JOIN transfers ON id = transfer
            WHERE deal AND cause = 'goal' AND amount > 0
        ) GROUP BY deal, account HAVING sum(amount) != 0"""
}


def mismatches(tx: Tx) -> list[str]:
    """A backup is audited as it is, before any migration."""
    checks = _CHECKS | (_FROM_SCHEMA_4 if tx.number("PRAGMA user_version") >= 4 else {})
    found = [fault.format(*row) for fault, query in checks.items() for row in tx.all(query)]
    return found + [
        f"Account {account}: title {title} does not fit a balance of {balance}"
        for account, title, balance in tx.all("SELECT id, title, balance FROM accounts")
        if title != title_of(balance)
    ]


def audit(path: Path) -> tuple[list[str], str]:
    """The mismatches in one consistent moment of a database, and what was looked at."""
    if not files.vet(path):
        raise Trouble(f"There is no database at {path}. Check PAIZHUO_DATABASE.")
    with files.reading(path) as sql:
        tx = Tx(sql, now=0)
        tx.run("BEGIN")
        sizes = (
            f"{tx.number(f'SELECT count(*) FROM {name}'):,} {name}"
            for name in ("accounts", "transfers", "deals", "holds")
        )
        return mismatches(tx), ", ".join(sizes)
