"""The day's deals of each server, and each person's one attempt at them."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.store.database import meta
from bot.store.database.transactions import Tx
from bot.store.servers import guilds
from engine.game import Action
from engine.refusal import Term

DEALS = 3


class Dealt(NamedTuple):
    """One of a day's deals."""

    seed: str
    par: int


@dataclass(frozen=True, slots=True)
class Difference:
    """The costliest move of a deal, and the computer's own. Cards are symbols."""

    move: int
    made: Action
    advice: Action
    thousandths: int = 0
    """Its cost. It is 0 in an attempt from before moves had costs."""
    why: Term | None = None


@dataclass(frozen=True, slots=True)
class DayScore:
    deal: int
    score: int
    par: int
    difference: Difference | None
    cost: int | None = None
    accuracy: int | None = None
    """The player's after this deal, once it is shown."""


@dataclass(frozen=True, slots=True, repr=False)
class Attempt:
    guild: int
    day: int
    account: int
    scores: tuple[DayScore, ...] = ()
    actions: tuple[dict[str, Any], ...] | None = None
    """The moves of the deal under way, as a record has them. None between deals."""
    streak: int = 0
    """The days in a row that were finished, once this one is."""
    reward: int = 0
    cost: int = 0
    """Of the moves of the deal under way, which count for the season even if it is abandoned."""

    @property
    def finished(self) -> bool:
        return len(self.scores) == DEALS

    @property
    def over_par(self) -> int:
        return sum(it.score - it.par for it in self.scores)


_ATTEMPT = TypeAdapter(Attempt)


def secret(tx: Tx, guild: int, day: int) -> str:
    """The secret from which a server's seeds for one day follow. It reveals no other day's."""
    key = meta.get(tx, "secret").encode()
    return hmac.new(key, f"daily:{guild}:{day}".encode(), "sha256").hexdigest()


def deals_of(tx: Tx, guild: int, day: int) -> list[Dealt]:
    query = "SELECT seed, par FROM daily_deals WHERE guild = ? AND day = ?"
    return [Dealt(*row) for row in tx.all(f"{query} ORDER BY number", guild, day)]


def set_deals(tx: Tx, guild: int, day: int, dealt: Sequence[Dealt]) -> None:
    """Store the day's seeds, so that everyone gets the same cards even after an upgrade."""
    tx.run("DELETE FROM daily_deals WHERE guild = ? AND day < ?", guild, day - 1)
    for number, it in enumerate(dealt):
        query = "INSERT INTO daily_deals (guild, day, number, seed, par) VALUES (?, ?, ?, ?, ?)"
        tx.run(f"{query} ON CONFLICT DO NOTHING", guild, day, number, *it)


def find(tx: Tx, account: int, day: int) -> Attempt | None:
    row = tx.one("SELECT state FROM attempts WHERE account = ? AND day = ?", account, day)
    return _ATTEMPT.validate_json(row[0]) if row else None


def under_way(tx: Tx, user: int, guild: int | None) -> Attempt | None:
    """Someone's attempt today, if it is in mid-deal. With no ``guild``, their latest anywhere."""
    rows = tx.all(
        "SELECT state FROM accounts JOIN attempts ON account = id"
        " AND day = (SELECT max(day) FROM attempts WHERE account = id)"
        " WHERE user = ? AND accounts.guild = coalesce(?, accounts.guild) ORDER BY touched DESC",
        *(user, guild),
    )
    found = (_ATTEMPT.validate_json(state) for (state,) in rows)
    live = (it for it in found if it.actions is not None and it.day == guilds.today(tx, it.guild))
    return next(live, None)


def save(tx: Tx, attempt: Attempt) -> None:
    tx.put(
        "attempts",
        {"account": attempt.account, "day": attempt.day},
        guild=attempt.guild,
        state=_ATTEMPT.dump_json(attempt).decode(),
        touched=tx.now,
        finished=attempt.finished,
        over_par=attempt.over_par,
        points=0,
        cost=attempt.cost,
    )
    tx.run(
        "UPDATE accounts SET attempt_day = ?1 WHERE id = ?2 AND attempt_day < ?1",
        *(attempt.day, attempt.account),
    )


def streak(tx: Tx, guild: int, account: int) -> int:
    """How many days in a row someone has finished the day's deals, up to today or yesterday."""
    today = guilds.today(tx, guild)
    days = today, guilds.rules(tx, guild).calendar.before(today)
    return max((it.streak for day in days if (it := find(tx, account, day))), default=0)
