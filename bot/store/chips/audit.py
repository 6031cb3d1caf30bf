"""Checks the books against themselves."""

from bot.base.trouble import Trouble
from bot.store.database.address import Address
from bot.store.database.locate import locate
from bot.store.database.transactions import Tx
from engine.titles import title_of

_CHECKS = {
    "Server {}: the balances sum to {} instead of 0": """
        SELECT guild, sum(balance) FROM accounts GROUP BY guild HAVING sum(balance) != 0""",
    "Transfer {}: its entries sum to {} instead of 0": """
        SELECT transfer, sum(amount) FROM entries GROUP BY transfer HAVING sum(amount) != 0""",
    "Account {}: the balance is {}, but its entries sum to {}": """
        SELECT id, accounts.balance, coalesce(sum(amount), 0)
        FROM accounts LEFT JOIN entries ON account = id
        GROUP BY id HAVING accounts.balance != coalesce(sum(amount), 0)""",
    "Account {}: the running balance is wrong at transfer {}": """
        SELECT account, min(transfer) FROM (
            SELECT *, sum(amount) OVER (PARTITION BY account ORDER BY transfer) AS running
            FROM entries
        ) AS lines WHERE balance != running GROUP BY account""",
    "Account {}: the balance {} is negative": """
        SELECT id, balance FROM accounts WHERE balance < 0 AND kind != 'house'""",
    "Account {}: {} chips are held from a balance of {}": """
        SELECT id, sum(amount), balance FROM holds JOIN accounts ON id = account
        WHERE kind != 'house' GROUP BY id HAVING sum(amount) > balance""",
    "Account {}: chips are held for deal {}, which is not live": """
        SELECT account, deal FROM holds LEFT JOIN deals ON id = deal
        WHERE coalesce(status, '') != 'live'""",
    "Deal {}: it is live, but nothing is held from account {}": """
        SELECT id, account FROM deals JOIN players ON deal = id
        WHERE status = 'live' AND practice = 0 AND account IS NOT NULL
        AND (account, id) NOT IN (SELECT account, deal FROM holds)""",
    "Deal {}: it is live, but no table has it": """
        SELECT id FROM deals
        WHERE status = 'live' AND id NOT IN (SELECT deal FROM tables WHERE deal IS NOT NULL)""",
    "Deal {}: account {} was paid {:+} chips more than its result": """
        SELECT deal, account, sum(amount) FROM (
            SELECT deal, account, -gain - prize AS amount FROM players WHERE account IS NOT NULL
            UNION ALL
            SELECT deal, account, amount FROM entries
            JOIN transfers ON transfers.id = transfer JOIN accounts ON accounts.id = account
            WHERE deal IS NOT NULL AND cause != 'goal' AND kind IN ('player', 'forgotten')
        ) AS paid GROUP BY deal, account HAVING sum(amount) != 0""",
    "Deal {}: the gains sum to {} instead of 0": """
        SELECT deal, sum(gain) FROM players GROUP BY deal HAVING sum(gain) != 0""",
}


_FROM_SCHEMA_4 = {
    "Deal {}: account {} was paid {:+} chips more than its goals earned": """
        SELECT deal, account, sum(amount) FROM (
            SELECT deal, account, -reward AS amount FROM players WHERE reward != 0
            UNION ALL
            SELECT deal, account, amount FROM entries JOIN transfers ON id = transfer
            WHERE deal IS NOT NULL AND cause = 'goal' AND amount > 0
        ) AS paid GROUP BY deal, account HAVING sum(amount) != 0"""
}


def mismatches(tx: Tx, schema: int = 4) -> list[str]:
    """Every fault in the books. ``schema`` is lower for an old backup, which is not migrated."""
    checks = _CHECKS | (_FROM_SCHEMA_4 if schema >= 4 else {})
    found = [fault.format(*row) for fault, query in checks.items() for row in tx.all(query)]
    return found + [
        f"Account {account}: title {title} does not fit a balance of {balance}"
        for page in tx.pages("SELECT id, title, balance FROM accounts WHERE id > ?")
        for account, title, balance in page
        if title != title_of(balance)
    ]


def sizes(tx: Tx) -> str:
    counted = ("accounts", "transfers", "deals", "holds")
    return ", ".join(f"{tx.number(f'SELECT count(*) FROM {name}'):,} {name}" for name in counted)


def audit(address: Address) -> tuple[list[str], str]:
    """The mismatches in one consistent moment of a database, and what was looked at."""
    store = locate(address)
    if not (schema := store.vet()):
        raise Trouble(f"There is no database at {store}. Check PAIZHUO_DATABASE.")
    with store.reading() as tx:
        tx.run("BEGIN")
        return mismatches(tx, schema), sizes(tx)
