"""Each player's progress towards the day's goals."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store import guilds, ledger
from bot.store.accounts import Account
from bot.store.database import DAY, Tx
from engine import goals
from engine.goals import Goal, Progress
from engine.titles import title_of


class Earned(NamedTuple):
    goals: tuple[Goal, ...] = ()
    reward: int = 0


def progress(tx: Tx, guild: int, account: Account) -> Progress:
    return json.loads(account.goals) if account.goal_day >= guilds.today(tx, guild) else {}


def lowest_title(tx: Tx, account: Account) -> int:
    """Of the past day, so that a fortune which is passed round raises nobody's reward."""
    lowest = account.balance
    for balance, at in tx.sql.execute(
        "SELECT balance, at FROM entries JOIN transfers ON id = transfer"
        " WHERE account = ? ORDER BY transfer DESC",
        [account.id],
    ):
        lowest = min(lowest, balance)
        if at <= tx.now - DAY:
            break
    return title_of(lowest)


def advance(tx: Tx, guild: int, account: Account, steps: Iterable[Goal], owed: int = 0) -> Earned:
    """The caller pays the reward in the same transaction, along with what it ``owed`` already."""
    if not guilds.rules(tx, guild).goals:
        return Earned()
    before = progress(tx, guild, account)
    after, met = goals.advance(before, steps)
    if after != before:
        tx.run(
            "UPDATE accounts SET goal_day = max(goal_day, ?), goals = ? WHERE id = ?",
            *(guilds.today(tx, guild), json.dumps(after), account.id),
        )
    if not met:
        return Earned()
    reward = len(met) * goals.reward(lowest_title(tx, account))
    return Earned(met, min(reward, ledger.room(tx, guild) - owed))
