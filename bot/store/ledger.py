"""Double entry. ``transfer`` is the only code that changes a balance."""

from collections.abc import Mapping
from enum import StrEnum

from bot.store.database import Tx
from engine.titles import title_of

JACKPOT_START = 100_000


class Cause(StrEnum):
    START = "start"
    DAILY = "daily"
    RELIEF = "relief"
    ADMIN = "admin"
    DEAL = "deal"
    PRIZE = "prize"
    JACKPOT = "jackpot"
    FORGET = "forget"
    GOAL = "goal"
    RESET = "reset"
    EVEN = "even"
    VOID = "void"


def transfer(
    tx: Tx,
    cause: Cause,
    amounts: Mapping[int, int],
    source: int,
    *,
    deal: int | None = None,
    admin: int | None = None,
) -> None:
    """Pay each account its amount, which may be negative. ``source`` takes the other side."""
    entries = {**amounts, source: -sum(amounts.values())}
    entries = {account: amount for account, amount in entries.items() if amount}
    if not entries:
        return
    number = tx.insert(
        "INSERT INTO transfers (cause, at, deal, admin) VALUES (?, ?, ?, ?)",
        *(cause, tx.now, deal, admin),
    )
    for account, amount in entries.items():
        after = balance(tx, account) + amount
        tx.run(
            "UPDATE accounts SET balance = ?, title = ? WHERE id = ?",
            *(after, title_of(after), account),
        )
        tx.run("INSERT INTO entries VALUES (?, ?, ?, ?)", account, number, amount, after)


def note(
    tx: Tx, cause: Cause, account: int, *, deal: int | None = None, admin: int | None = None
) -> None:
    """Put something in an account's history that moved no chips."""
    tx.run(
        "INSERT INTO notes (account, transfer, cause, at, deal, admin)"
        " SELECT ?1, coalesce(max(transfer), 0), ?2, ?3, ?4, ?5 FROM entries WHERE account = ?1",
        *(account, cause, tx.now, deal, admin),
    )


def balance(tx: Tx, account: int) -> int:
    return tx.number("SELECT balance FROM accounts WHERE id = ?", account)


def _find(tx: Tx, guild: int, kind: str) -> int:
    return tx.number("SELECT id FROM accounts WHERE guild = ? AND kind = ?", guild, kind)


def _create(tx: Tx, guild: int, kind: str) -> int:
    return tx.insert("INSERT INTO accounts (guild, kind) VALUES (?, ?)", guild, kind)


def house(tx: Tx, guild: int) -> int:
    return _find(tx, guild, "house") or _create(tx, guild, "house")


def jackpot(tx: Tx, guild: int) -> int:
    account = _find(tx, guild, "jackpot")
    if not account:
        account = _create(tx, guild, "jackpot")
        transfer(tx, Cause.JACKPOT, {account: JACKPOT_START}, house(tx, guild))
    return account


def pool(tx: Tx, guild: int) -> int:
    account = _find(tx, guild, "jackpot")
    return balance(tx, account) if account else JACKPOT_START


def feed_jackpot(tx: Tx, guild: int, deal: int, bets: int) -> None:
    """The house adds 1% of ``bets``. Fractions of a chip wait for the next round."""
    tx.run("INSERT OR IGNORE INTO guilds (guild) VALUES (?)", guild)
    waiting = tx.number("SELECT jackpot_hundredths FROM guilds WHERE guild = ?", guild)
    chips, waiting = divmod(waiting + bets, 100)
    tx.run("UPDATE guilds SET jackpot_hundredths = ? WHERE guild = ?", waiting, guild)
    transfer(tx, Cause.JACKPOT, {jackpot(tx, guild): chips}, house(tx, guild), deal=deal)


def hold(tx: Tx, account: int, deal: int, amount: int) -> None:
    tx.run("INSERT INTO holds VALUES (?, ?, ?)", account, deal, amount)


def release(tx: Tx, deal: int) -> None:
    tx.run("DELETE FROM holds WHERE deal = ?", deal)
