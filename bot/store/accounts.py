"""Players' accounts, and the chips that reach them outside a deal."""

import hmac
from dataclasses import dataclass, replace

from bot.store import guilds, ledger, meta
from bot.store.database import DAY, Tx
from bot.store.ledger import Cause
from engine.refusal import Reason, Refusal

MAX_BALANCE = 10**15


class ChipsReason(Reason):
    DAILY_OFF = "no-daily-off"
    DAILY_CLAIMED = "no-daily-claimed"
    RELIEF_OFF = "no-relief-off"
    RELIEF_NOT_POOR = "no-relief-not-poor"
    RELIEF_SPENT = "no-relief-spent"
    IN_DEAL = "no-chips-held"
    TAKES_TOO_MUCH = "no-takes-too-much"
    GIVES_TOO_MUCH = "no-gives-too-much"


@dataclass(frozen=True, slots=True)
class Member:
    guild: int
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    """0 for someone who has no account yet."""
    balance: int
    daily_day: int = 0
    relief_day: int = 0
    relief_claims: int = 0
    held: int = 0
    deals: int = 0
    """Live deals. Practice holds no chips, but still counts."""

    @property
    def free(self) -> int:
        return self.balance - self.held


def departure_mark(tx: Tx, guild: int, user: int) -> str:
    return hmac.new(
        meta.get(tx, "secret").encode(), f"{guild}:{user}".encode(), "sha256"
    ).hexdigest()


def look(tx: Tx, guild: int, user: int) -> Account:
    """Someone's account, or the one that they would be given."""
    row = tx.one(
        "SELECT id, balance, daily_day, relief_day, relief_claims, coalesce(sum(amount), 0),"
        " count(deal) FROM accounts LEFT JOIN holds ON account = id"
        " WHERE user = ? AND guild = ? GROUP BY id",
        *(user, guild),
    )
    if row:
        return Account(*row)
    starting = guilds.rules(tx, guild).starting_chips
    departed = tx.one(
        "SELECT min(balance, ?), daily_day, relief_day, relief_claims FROM departed"
        " WHERE mark = ? AND until > ?",
        *(starting, departure_mark(tx, guild, user), tx.now),
    )
    return Account(0, *departed) if departed else Account(0, starting)


def renamed(tx: Tx, member: Member) -> bool:
    """Whether someone has an account under another name."""
    query = "SELECT name != ? FROM accounts WHERE user = ? AND guild = ?"
    return bool(tx.number(query, member.name, member.user, member.guild))


def rename(tx: Tx, member: Member) -> None:
    query = "UPDATE accounts SET name = ?1 WHERE user = ?2 AND guild = ?3 AND name != ?1"
    tx.run(query, member.name, member.user, member.guild)


def ensure(tx: Tx, member: Member) -> Account:
    """Someone's account, opened with the starting chips if they have none."""
    account = look(tx, member.guild, member.user)
    if account.id:
        rename(tx, member)
        return account
    number = tx.insert(
        "INSERT INTO accounts (guild, kind, user, name, daily_day, relief_day, relief_claims)"
        " VALUES (?, 'player', ?, ?, ?, ?, ?)",
        *(member.guild, member.user, member.name),
        *(account.daily_day, account.relief_day, account.relief_claims),
    )
    tx.run("DELETE FROM departed WHERE mark = ?", departure_mark(tx, member.guild, member.user))
    ledger.transfer(tx, Cause.START, {number: account.balance}, ledger.house(tx, member.guild))
    return replace(account, id=number)


def _pay(
    tx: Tx, guild: int, account: Account, cause: Cause, amount: int, admin: int | None = None
) -> tuple[int, int]:
    ledger.transfer(tx, cause, {account.id: amount}, ledger.house(tx, guild), admin=admin)
    return amount, account.balance + amount


def _tomorrow(tx: Tx) -> str:
    return str((tx.day + 1) * DAY)


def daily_due(tx: Tx, guild: int, account: Account) -> int:
    gift = guilds.rules(tx, guild).daily_gift
    if not gift:
        raise Refusal(ChipsReason.DAILY_OFF)
    if account.daily_day >= tx.day:
        raise Refusal(ChipsReason.DAILY_CLAIMED, when=_tomorrow(tx))
    return gift


def relief_due(tx: Tx, guild: int, account: Account) -> int:
    rules = guilds.rules(tx, guild)
    if not rules.relief:
        raise Refusal(ChipsReason.RELIEF_OFF)
    if account.deals:
        raise Refusal(ChipsReason.IN_DEAL)
    if account.balance * 2 >= rules.starting_chips:
        line = (rules.starting_chips + 1) // 2
        raise Refusal(ChipsReason.RELIEF_NOT_POOR, balance=account.balance, line=line)
    if account.relief_day >= tx.day and account.relief_claims >= rules.relief:
        raise Refusal(ChipsReason.RELIEF_SPENT, claims=rules.relief, when=_tomorrow(tx))
    return rules.starting_chips - account.balance


def offers(tx: Tx, guild: int, user: int) -> dict[Cause, int]:
    """What someone could claim at this moment."""
    account, claimable = look(tx, guild, user), {}
    for cause, due in ((Cause.RELIEF, relief_due), (Cause.DAILY, daily_due)):
        try:
            claimable[cause] = due(tx, guild, account)
        except Refusal:
            continue
    return claimable


def claim_daily(tx: Tx, member: Member) -> tuple[int, int]:
    """Returns the gift and the new balance."""
    account = ensure(tx, member)
    gift = daily_due(tx, member.guild, account)
    tx.run("UPDATE accounts SET daily_day = ? WHERE id = ?", tx.day, account.id)
    return _pay(tx, member.guild, account, Cause.DAILY, gift)


def claim_relief(tx: Tx, member: Member) -> tuple[int, int]:
    """Returns the relief and the new balance."""
    account = ensure(tx, member)
    relief = relief_due(tx, member.guild, account)
    claims = account.relief_claims + 1 if account.relief_day >= tx.day else 1
    tx.run(
        "UPDATE accounts SET relief_day = ?, relief_claims = ? WHERE id = ?",
        *(tx.day, claims, account.id),
    )
    return _pay(tx, member.guild, account, Cause.RELIEF, relief)


def adjust(tx: Tx, member: Member, amount: int, admin: int) -> tuple[int, int]:
    """An admin gives, or takes from what is not held. Returns the change and the new balance."""
    account = ensure(tx, member)
    if account.free + amount < 0:
        raise Refusal(ChipsReason.TAKES_TOO_MUCH, free=account.free, held=account.held)
    if amount > 0 and account.balance + amount > MAX_BALANCE:
        raise Refusal(ChipsReason.GIVES_TOO_MUCH, most=MAX_BALANCE)
    return _pay(tx, member.guild, account, Cause.ADMIN, amount, admin)


def reset(tx: Tx, member: Member, admin: int) -> tuple[int, int]:
    account = ensure(tx, member)
    if account.deals:
        raise Refusal(ChipsReason.IN_DEAL)
    return adjust(
        tx, member, guilds.rules(tx, member.guild).starting_chips - account.balance, admin
    )
