"""Players' accounts, and the chips that reach them outside a deal."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.store.chips import ledger
from bot.store.chips.ledger import Cause, LedgerReason
from bot.store.database.transactions import Tx, placeholders
from bot.store.people import bans, forgotten
from bot.store.servers import guilds
from engine.refusal import Reason, Refusal
from engine.titles import title_of

MAX_BALANCE = 10**15


class ChipsReason(Reason):
    DAILY_OFF = "no-daily-off"
    DAILY_CLAIMED = "no-daily-claimed"
    GOALS_OFF = "no-goals-off"
    RELIEF_OFF = "no-relief-off"
    RELIEF_NOT_POOR = "no-relief-not-poor"
    RELIEF_SPENT = "no-relief-spent"
    TAKES_TOO_MUCH = "no-takes-too-much"
    GIVES_TOO_MUCH = "no-gives-too-much"
    FORGOTTEN = "no-account"


@dataclass(frozen=True, slots=True)
class Member:
    guild: int
    user: int
    name: str
    named_there: bool = True
    """False if ``name`` was seen outside the server, as in a DM, and so is not their nickname."""


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    """0 for someone who has no account yet."""
    balance: int
    daily_day: int = 0
    relief_day: int = 0
    relief_claims: int = 0
    attempt_day: int = 0
    """The last day on which they began the day's deals."""
    goal_day: int = 0
    goals: str = "{}"
    peak: int = 1
    """The highest title that they have ever held."""
    held: int = 0
    deals: int = 0
    """How many live deals they are in. A practice deal counts, though it holds no chips."""

    @property
    def free(self) -> int:
        return self.balance - self.held

    def is_new_peak(self, balance: int) -> bool:
        return title_of(balance) > self.peak


def _find_each(tx: Tx, guild: int, users: Collection[int]) -> dict[int, Account]:
    rows = tx.all(
        f"SELECT user, id, balance, {forgotten.CLAIMS}, peak, coalesce(sum(amount), 0), count(deal)"
        " FROM accounts LEFT JOIN holds ON account = id"
        f" WHERE user IN ({placeholders(users)}) AND guild = ? GROUP BY id",
        *(*users, guild),
    )
    return {user: Account(*row) for user, *row in rows}


def find(tx: Tx, guild: int, user: int) -> Account | None:
    return _find_each(tx, guild, [user]).get(user)


def look(tx: Tx, guild: int, user: int) -> Account:
    """Someone's account, or the one that they would be given. For others, use ``seen_by``."""
    return look_each(tx, guild, [user])[user]


def look_each(tx: Tx, guild: int, users: Collection[int]) -> dict[int, Account]:
    found = _find_each(tx, guild, users) if users else {}
    return {user: found.get(user) or _unopened(tx, guild, user) for user in users}


def _unopened(tx: Tx, guild: int, user: int) -> Account:
    starting = guilds.rules(tx, guild).starting_chips
    if mark := forgotten.find(tx, guild, user):
        claims = {name: mark[name] for name in forgotten.CLAIMS.split(", ")}
        return Account(0, min(mark["balance"], starting), **claims)
    return Account(0, starting)


def seen_by(tx: Tx, guild: int, user: int, viewer: int | None) -> Account:
    """The account as ``viewer`` may see it. To others, someone forgotten looks like a newcomer."""
    if viewer == user:
        return look(tx, guild, user)
    return find(tx, guild, user) or Account(0, guilds.rules(tx, guild).starting_chips)


def servers(tx: Tx, user: int) -> list[int]:
    return [guild for (guild,) in tx.all("SELECT guild FROM accounts WHERE user = ?", user)]


def name_of(tx: Tx, account: int) -> str:
    return str(tx.one("SELECT name FROM accounts WHERE id = ?", account)[0])


def outdated(tx: Tx, member: Member) -> bool:
    """Whether someone who is in the server has an account under another name, or as absent."""
    query = "SELECT name != ? OR absent IS NOT NULL FROM accounts WHERE user = ? AND guild = ?"
    return bool(tx.number(query, member.name, member.user, member.guild))


def set_presence(tx: Tx, guild: int, user: int, *, present: bool) -> None:
    """Store whether someone is in the server. If they have left, their title role is gone too."""
    theirs = "WHERE user = ? AND guild = ?"
    if present:
        tx.run(f"UPDATE accounts SET absent = NULL {theirs} AND absent IS NOT NULL", user, guild)
    else:
        tx.run(f"UPDATE accounts SET absent = ?, worn = NULL {theirs}", tx.now, user, guild)


def absentees(tx: Tx, guild: int, count: int) -> list[int]:
    """Users who have left the server, starting with those whose absence was checked longest ago."""
    query = (
        "SELECT user FROM accounts WHERE guild = ? AND kind = 'player' AND absent > 0"
        " ORDER BY absent LIMIT ?"
    )
    return [user for (user,) in tx.all(query, guild, count)]


def rename(tx: Tx, member: Member) -> None:
    if member.named_there:
        query = "UPDATE accounts SET name = ?1 WHERE user = ?2 AND guild = ?3 AND name != ?1"
        tx.run(query, member.name, member.user, member.guild)


def catch_up(tx: Tx, member: Member) -> None:
    """Store the member's current name, and that they are in the server."""
    rename(tx, member)
    set_presence(tx, member.guild, member.user, present=True)


def ensure(tx: Tx, member: Member) -> Account:
    """Find or open the account of someone who takes a seat, an entry or chips, unless banned."""
    bans.check(tx, member.guild, member.user)
    return _opened(tx, member)


def _opened(tx: Tx, member: Member) -> Account:
    """Someone's account, opened with the starting chips if they have none."""
    account = look(tx, member.guild, member.user)
    if account.id:
        rename(tx, member)
        return account
    ledger.check_room(tx, member.guild, account.balance)
    number = tx.insert(
        "INSERT INTO accounts (guild, kind, user, name) VALUES (?, 'player', ?, ?)",
        *(member.guild, member.user, member.name),
    )
    forgotten.take_up(tx, member.guild, member.user, number)
    ledger.transfer(tx, Cause.START, {number: account.balance}, ledger.house(tx, member.guild))
    return replace(account, id=number)


def _pay(
    tx: Tx, guild: int, account: Account, cause: Cause, amount: int, admin: int | None = None
) -> tuple[int, int]:
    ledger.check_room(tx, guild, amount)
    ledger.transfer(tx, cause, {account.id: amount}, ledger.house(tx, guild), admin=admin)
    return amount, account.balance + amount


def daily_due(tx: Tx, guild: int, account: Account) -> int:
    gift = guilds.rules(tx, guild).daily_gift
    if not gift:
        raise Refusal(ChipsReason.DAILY_OFF)
    if account.daily_day >= guilds.today(tx, guild):
        raise Refusal(ChipsReason.DAILY_CLAIMED, when=str(guilds.tomorrow(tx, guild)))
    return gift


def relief_due(tx: Tx, guild: int, account: Account) -> int:
    rules = guilds.rules(tx, guild)
    if not rules.relief:
        raise Refusal(ChipsReason.RELIEF_OFF)
    if account.deals:
        raise Refusal(LedgerReason.HELD)
    if account.balance >= (line := rules.relief_line):
        raise Refusal(ChipsReason.RELIEF_NOT_POOR, balance=account.balance, line=line)
    if account.relief_day >= guilds.today(tx, guild) and account.relief_claims >= rules.relief:
        when = str(guilds.tomorrow(tx, guild))
        raise Refusal(ChipsReason.RELIEF_SPENT, claims=rules.relief, when=when)
    return rules.starting_chips - account.balance


def offers(tx: Tx, guild: int, user: int) -> dict[Cause, int]:
    """What someone could claim at this moment."""
    account, claimable = look(tx, guild, user), {}
    for cause, due in ((Cause.RELIEF, relief_due), (Cause.DAILY, daily_due)):
        with suppress(Refusal):
            claimable[cause] = due(tx, guild, account)
    return claimable


def claim_daily(tx: Tx, member: Member) -> tuple[int, int]:
    """Pay the day's gift. Returns the gift and the new balance."""
    account = ensure(tx, member)
    gift, today = daily_due(tx, member.guild, account), guilds.today(tx, member.guild)
    tx.run("UPDATE accounts SET daily_day = ? WHERE id = ?", today, account.id)
    return _pay(tx, member.guild, account, Cause.DAILY, gift)


def claim_relief(tx: Tx, member: Member) -> tuple[int, int]:
    """Top a poor player up to the starting chips. Returns the amount and the new balance."""
    account = ensure(tx, member)
    relief, today = relief_due(tx, member.guild, account), guilds.today(tx, member.guild)
    claims = account.relief_claims + 1 if account.relief_day >= today else 1
    tx.run(
        "UPDATE accounts SET relief_day = ?, relief_claims = ? WHERE id = ?",
        *(max(today, account.relief_day), claims, account.id),
    )
    return _pay(tx, member.guild, account, Cause.RELIEF, relief)


def _for_admin(tx: Tx, member: Member) -> Account:
    """Find or open an account for an admin to change, unless its owner asked to be forgotten."""
    ban = bans.find(tx, member.guild, member.user)
    if forgotten.find(tx, member.guild, member.user) or (ban and ban.user is None):
        raise Refusal(ChipsReason.FORGOTTEN, name=member.name)
    return _opened(tx, member)


def adjust(tx: Tx, member: Member, amount: int, admin: int) -> tuple[int, int]:
    """An admin gives, or takes from what is not held. Returns the change and the new balance."""
    account = _for_admin(tx, member)
    if account.free + amount < 0:
        raise Refusal(ChipsReason.TAKES_TOO_MUCH, free=account.free, held=account.held)
    if amount > 0 and account.balance + amount > MAX_BALANCE:
        raise Refusal(ChipsReason.GIVES_TOO_MUCH, most=MAX_BALANCE)
    return _pay(tx, member.guild, account, Cause.ADMIN, amount, admin)


def reset(tx: Tx, member: Member, admin: int) -> tuple[int, int]:
    account = _for_admin(tx, member)
    if account.deals:
        raise Refusal(LedgerReason.HELD)
    change = guilds.rules(tx, member.guild).starting_chips - account.balance
    if not change:
        ledger.note(tx, Cause.RESET, account.id, admin=admin)
    return _pay(tx, member.guild, account, Cause.RESET, change, admin)
