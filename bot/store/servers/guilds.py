"""What a server's admins have set."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from bot.store.database.transactions import Tx, placeholders
from bot.store.servers.calendar import Calendar
from engine.game import HouseRules
from engine.refusal import Reason, Refusal

DEFAULT_STAKE = 10
USUAL_RAISE = 100
"""How many base stakes a table may be raised to, unless an admin says."""
CALL_EVERY = 15 * 60
MAX_AMOUNT = 10**12
BOUNDS = {
    "stake": (1, 10**10),
    "starting_chips": (0, MAX_AMOUNT),
    "daily_gift": (0, MAX_AMOUNT),
    "relief": (0, 10),
    "turn_seconds": (10, 600),
    "deals": (2, 100),
    "rounds": (1, 10),
    "deals_a_round": (1, 12),
    "chips": (1, MAX_AMOUNT),
    "hours": (1, 365 * 24),
    "hours_waiting": (1, 12),
}


class SettingReason(Reason):
    OUT_OF_BOUNDS = "no-out-of-bounds"
    CALLED_LATELY = "no-call-yet"


class Computers(StrEnum):
    ALLOWED = "allowed"
    PRACTICE = "practice"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True, slots=True)
class ServerRules:
    starting_chips: int = 1_000
    daily_gift: int = 500
    relief: int = 2
    """How many times a day someone may claim relief."""
    turn_seconds: int = 60
    language: str | None = None
    computers: Computers = Computers.ALLOWED
    goals: bool = True
    title_roles: bool = False
    call_role: int | None = None
    """The role that is mentioned when a table calls for players."""
    club_channel: int | None = None
    """Holds the club's message, its tables' threads and its news."""
    club_language: str | None = None
    """That of the admin who named the channel. The server's ``language`` comes before it."""
    house_rules: Mapping[str, HouseRules] = field(default_factory=dict)
    """The house rules that new tables start with, by game."""
    calendar: Calendar = Calendar()  # noqa: RUF009 (it is frozen)

    @property
    def relief_line(self) -> int:
        """Relief is for those with fewer chips than this."""
        return (self.starting_chips + 1) // 2


read_rules = lru_cache(maxsize=1024)(TypeAdapter(ServerRules).validate_json)


def check_bounds(name: str, amount: int) -> None:
    least, most = BOUNDS[name]
    if not least <= amount <= most:
        raise Refusal(SettingReason.OUT_OF_BOUNDS, amount=amount, least=least, most=most)


def rules(tx: Tx, guild: int) -> ServerRules:
    if guild not in tx.rules_read:
        row = tx.one("SELECT rules FROM guilds WHERE guild = ?", guild)
        tx.rules_read[guild] = read_rules(row[0]) if row else ServerRules()
    found: ServerRules = tx.rules_read[guild]
    return found


def house_rules(tx: Tx, guild: int, game: str) -> HouseRules:
    return rules(tx, guild).house_rules.get(game, {})


def set_house_rules(tx: Tx, guild: int, game: str, changes: HouseRules) -> None:
    """Change some of a game's house rules for a server, and keep the rest."""
    own = {**house_rules(tx, guild, game), **changes}
    change_rules(tx, guild, {"house_rules": {**rules(tx, guild).house_rules, game: own}})


def today(tx: Tx, guild: int) -> int:
    return rules(tx, guild).calendar.day(tx.now)


def tomorrow(tx: Tx, guild: int) -> int:
    """When the day turns, in Unix seconds."""
    calendar = rules(tx, guild).calendar
    return calendar.end(calendar.day(tx.now))


def change_rules(tx: Tx, guild: int, changes: dict[str, Any]) -> None:
    for name in changes.keys() & BOUNDS:
        check_bounds(name, changes[name])
    changed = replace(rules(tx, guild), **changes)
    tx.put("guilds", {"guild": guild}, rules=json.dumps(asdict(changed)))
    del tx.rules_read[guild]


def with_clubs(tx: Tx) -> list[int]:
    """The servers that have a club channel."""
    rows = tx.all("SELECT guild, rules FROM guilds WHERE rules LIKE '%club_channel%'")
    return [guild for guild, stored in rows if read_rules(stored).club_channel]


def lose_club(tx: Tx, guild: int, channel: int) -> None:
    if rules(tx, guild).club_channel == channel:
        change_rules(tx, guild, {"club_channel": None})


def take_greeting(tx: Tx, guild: int) -> bool:
    """True only the first time."""
    first = not tx.number("SELECT greeted FROM guilds WHERE guild = ?", guild)
    tx.put("guilds", {"guild": guild}, greeted=1)
    return first


def take_call(tx: Tx, guild: int) -> tuple[int, int]:
    """Use up the server's call for players. Returns the last one's time, or 0, and its own."""
    last = tx.number("SELECT called_at FROM guilds WHERE guild = ?", guild)
    if tx.now < last + CALL_EVERY:
        raise Refusal(SettingReason.CALLED_LATELY, when=str(last + CALL_EVERY))
    tx.run("UPDATE guilds SET called_at = ? WHERE guild = ?", tx.now, guild)
    return last, tx.now


def return_call(tx: Tx, guild: int, last: int, taken: int) -> None:
    """Undo ``take_call``."""
    tx.run("UPDATE guilds SET called_at = ? WHERE guild = ? AND called_at = ?", last, guild, taken)


def stakes(tx: Tx, guild: int, game: str, *channels: int | None) -> tuple[int, int]:
    """The base stake and the highest: the first of ``channels`` to have one, or the server's."""
    order = [*(it for it in channels if it), 0]
    query = (
        "SELECT channel, amount, highest FROM stakes"
        f" WHERE guild = ? AND game = ? AND channel IN ({placeholders(order)})"
    )
    own = {channel: row for channel, *row in tx.all(query, guild, game, *order)}
    rows = [own[channel] for channel in order if channel in own]
    base = rows[0][0] if rows else DEFAULT_STAKE
    highest = next((highest for _, highest in rows if highest), base * USUAL_RAISE)
    return base, max(base, highest)


def set_stake(
    tx: Tx, guild: int, game: str, channels: Sequence[int], amount: int, highest: int | None = None
) -> bool:
    """Set the stake of the first of ``channels``, which inherits from the rest, or the server's.

    An earlier ``highest`` stays unless it is given. Returns whether the channel follows again.
    """
    check_bounds("stake", amount)
    if highest is not None and not amount <= highest <= MAX_AMOUNT:
        raise Refusal(SettingReason.OUT_OF_BOUNDS, amount=highest, least=amount, most=MAX_AMOUNT)
    channel, *above = channels or [0]
    inherited, inherited_highest = stakes(tx, guild, game, *above)
    if channel and amount == inherited and highest in (None, inherited_highest):
        tx.run("DELETE FROM stakes WHERE (guild, game, channel) = (?, ?, ?)", guild, game, channel)
        return True
    tx.run(
        "INSERT INTO stakes VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (guild, game, channel)"
        " DO UPDATE SET amount = ?4, highest = coalesce(?5, stakes.highest)",
        *(guild, game, channel, amount, highest),
    )
    return False


def own_stakes(tx: Tx, guild: int) -> list[tuple[str, int]]:
    """Each game and channel that does not follow the server."""
    query = "SELECT game, channel FROM stakes WHERE guild = ? AND channel != 0 ORDER BY 1, 2"
    return tx.all(query, guild)
