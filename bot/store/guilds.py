"""What a server's admins have set."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from bot.store.database import Tx
from engine.refusal import Reason, Refusal

DEFAULT_STAKE = 10
MAX_AMOUNT = 10**12
BOUNDS = {
    "stake": (1, 10**10),
    "starting_chips": (0, MAX_AMOUNT),
    "daily_gift": (0, MAX_AMOUNT),
    "relief": (0, 10),
    "turn_seconds": (10, 600),
    "chips": (1, MAX_AMOUNT),
}


class SettingReason(Reason):
    OUT_OF_BOUNDS = "no-out-of-bounds"


class Computers(StrEnum):
    ALLOWED = "allowed"
    PRACTICE = "practice"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True, slots=True)
class Rules:
    starting_chips: int = 1_000
    daily_gift: int = 500
    relief: int = 2
    """Claims a day."""
    turn_seconds: int = 60
    language: str | None = None
    computers: Computers = Computers.ALLOWED


_RULES = TypeAdapter(Rules)


def check_bounds(name: str, amount: int) -> None:
    least, most = BOUNDS[name]
    if not least <= amount <= most:
        raise Refusal(SettingReason.OUT_OF_BOUNDS, amount=amount, least=least, most=most)


def rules(tx: Tx, guild: int) -> Rules:
    row = tx.one("SELECT rules FROM guilds WHERE guild = ?", guild)
    return _RULES.validate_json(row[0]) if row else Rules()


def change_rules(tx: Tx, guild: int, changes: dict[str, Any]) -> None:
    for name in changes.keys() & BOUNDS:
        check_bounds(name, changes[name])
    tx.run(
        "INSERT INTO guilds (guild, rules) VALUES (?, ?)"
        " ON CONFLICT (guild) DO UPDATE SET rules = excluded.rules",
        guild,
        json.dumps(asdict(replace(rules(tx, guild), **changes))),
    )


def stake(tx: Tx, guild: int, game: str, *channels: int | None) -> int:
    """The stake of the first of ``channels`` that has its own, or else the server's."""
    query = "SELECT amount FROM stakes WHERE guild = ? AND game = ? AND channel = ?"
    amounts = (tx.number(query, guild, game, channel) for channel in (*channels, 0))
    return next(filter(None, amounts), DEFAULT_STAKE)


def set_stake(tx: Tx, guild: int, game: str, channel: int | None, amount: int) -> None:
    check_bounds("stake", amount)
    if channel and amount == stake(tx, guild, game):
        # Back in line with the server, the channel follows it again.
        tx.run("DELETE FROM stakes WHERE (guild, game, channel) = (?, ?, ?)", guild, game, channel)
    else:
        tx.run("REPLACE INTO stakes VALUES (?, ?, ?, ?)", guild, game, channel or 0, amount)


def channel_stakes(tx: Tx, guild: int) -> list[tuple[str, int, int]]:
    return tx.all("SELECT game, channel, amount FROM stakes WHERE guild = ? AND channel", guild)
