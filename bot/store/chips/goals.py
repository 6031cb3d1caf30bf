"""Each player's progress towards the day's goals."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.chips import ledger
from bot.store.chips.accounts import Account
from bot.store.database.transactions import DAY, Tx
from bot.store.servers import guilds
from engine import goals
from engine.goals import Goal, Progress
from engine.titles import title_of


class Earned(NamedTuple):
    goals: tuple[Goal, ...] = ()
    reward: int = 0


def progress(tx: Tx, guild: int, account: Account) -> Progress:
    return json.loads(account.goals) if account.goal_day >= guilds.today(tx, guild) else {}


def lowest_title(tx: Tx, account: Account) -> int:
    """Their lowest title in the last 24 hours, so that passing chips round raises no reward."""
    (lowest,) = tx.one(
        "SELECT coalesce(min(balance), ?3) FROM entries"
        " WHERE account = ?1 AND transfer >= coalesce(("
        " SELECT transfer FROM entries JOIN transfers ON id = transfer"
        " WHERE account = ?1 AND at <= ?2 ORDER BY transfer DESC LIMIT 1"
        "), 0)",
        *(account.id, tx.now - DAY, account.balance),
    )
    return title_of(min(lowest, account.balance))


def advance(tx: Tx, guild: int, account: Account, steps: Iterable[Goal], owed: int = 0) -> Earned:
    """Count steps towards the goals. The caller pays the reward, on top of the chips ``owed``."""
    if not guilds.rules(tx, guild).goals:
        return Earned()
    before = progress(tx, guild, account)
    after, met = goals.advance(before, steps)
    if after != before:
        tx.run(
            "UPDATE accounts SET goal_day = ?, goals = ? WHERE id = ?",
            *(max(account.goal_day, guilds.today(tx, guild)), json.dumps(after), account.id),
        )
    if not met:
        return Earned()
    reward = len(met) * goals.reward(lowest_title(tx, account))
    return Earned(met, min(reward, ledger.room(tx, guild) - owed))
