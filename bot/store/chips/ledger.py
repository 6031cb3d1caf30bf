"""Double entry. ``transfer`` is the only code that changes a balance."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum

from bot.store.database.transactions import LARGEST, Tx, placeholders
from engine.refusal import Reason, Refusal
from engine.titles import title_of

JACKPOT_START = 100_000
MOST_CHIPS = 10**18
"""The most chips that a server's house issues, and so the bound on every balance and entry."""


class LedgerReason(Reason):
    FULL = "no-ledger-full"
    HELD = "no-chips-held"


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
    after = {it: chips + entries[it] for it, chips in balances(tx, entries).items()}
    # The title that comes with the starting chips is no news.
    risen = None if cause == Cause.START else tx.now
    for account in entries:
        tx.run(
            "UPDATE accounts SET balance = ?1, title = ?2,"
            " peak = CASE WHEN ?2 > peak THEN ?2 ELSE peak END,"
            " peak_at = CASE WHEN ?2 > peak THEN ?5 ELSE peak_at END,"
            " peak_deal = CASE WHEN ?2 > peak THEN ?3 ELSE peak_deal END WHERE id = ?4",
            *(after[account], title_of(after[account]), deal, account, risen),
        )
    tx.add("entries", [(it, number, amount, after[it]) for it, amount in entries.items()])


def note(
    tx: Tx, cause: Cause, account: int, *, deal: int | None = None, admin: int | None = None
) -> None:
    """Put something in an account's history that moved no chips."""
    tx.run(
        "INSERT INTO notes (account, transfer, cause, at, deal, admin)"
        " VALUES (?1, (SELECT coalesce(max(transfer), 0) FROM entries WHERE account = ?1),"
        " ?2, ?3, ?4, ?5)",
        *(account, cause, tx.now, deal, admin),
    )


def balance(tx: Tx, account: int) -> int:
    return balances(tx, [account]).get(account, 0)


def balances(tx: Tx, accounts: Collection[int]) -> dict[int, int]:
    query = f"SELECT id, balance FROM accounts WHERE id IN ({placeholders(accounts)})"
    return dict(tx.all(query, *accounts)) if accounts else {}


def _find(tx: Tx, guild: int, kind: str) -> int:
    return tx.number("SELECT id FROM accounts WHERE guild = ? AND kind = ?", guild, kind)


def _create(tx: Tx, guild: int, kind: str) -> int:
    return tx.insert("INSERT INTO accounts (guild, kind) VALUES (?, ?)", guild, kind)


def house(tx: Tx, guild: int) -> int:
    return _find(tx, guild, "house") or _create(tx, guild, "house")


def room(tx: Tx, guild: int, most: int = MOST_CHIPS) -> int:
    """What the house can still pay, beyond all that it may come to owe."""
    account = _find(tx, guild, "house")
    held = tx.number("SELECT coalesce(sum(amount), 0) FROM holds WHERE account = ?", account)
    unopened = 0 if _find(tx, guild, "jackpot") else JACKPOT_START
    return max(0, most + balance(tx, account) - held - unopened)


def check_room(tx: Tx, guild: int, amount: int) -> None:
    if amount > 0 and amount > room(tx, guild):
        raise Refusal(LedgerReason.FULL, most=MOST_CHIPS)


def can_store(tx: Tx, guild: int, gains: Sequence[int], from_house: int) -> bool:
    """Whether a result fits in 64 bits. Only a deal begun before chips had a bound may not."""
    return max(map(abs, gains)) <= LARGEST and (
        from_house <= 0 or from_house <= room(tx, guild, LARGEST)
    )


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
    waiting = tx.number("SELECT jackpot_hundredths FROM guilds WHERE guild = ?", guild)
    chips, waiting = divmod(waiting + bets, 100)
    tx.put("guilds", {"guild": guild}, jackpot_hundredths=waiting)
    if chips := min(chips, room(tx, guild)):
        transfer(tx, Cause.JACKPOT, {jackpot(tx, guild): chips}, house(tx, guild), deal=deal)


def hold(tx: Tx, account: int, deal: int, amount: int) -> None:
    """Set chips aside for a deal. A player must have that many free, but the house need not."""
    free = "balance - (SELECT coalesce(sum(amount), 0) FROM holds WHERE account = id)"
    query = (
        "INSERT INTO holds SELECT id, ?2, ?3 FROM accounts"
        f" WHERE id = ?1 AND (kind = 'house' OR ?3 <= {free})"
    )
    if not tx.run(query, account, deal, amount):
        raise Refusal(LedgerReason.HELD)


def release(tx: Tx, deal: int) -> None:
    tx.run("DELETE FROM holds WHERE deal = ?", deal)
