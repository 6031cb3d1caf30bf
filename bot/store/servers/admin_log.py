"""What a server's admins and organisers did. An entry is added in the transaction that does it."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from enum import StrEnum
from typing import Any, NamedTuple

from bot.store.database.stored_json import readable
from bot.store.database.transactions import DAY, Tx
from bot.store.servers import guilds

DAYS = 90


class AdminAct(StrEnum):
    GIVE = "give"
    TAKE = "take"
    RESET = "reset"
    BAN = "ban"
    UNBAN = "unban"
    SETTING = "setting"
    HOUSE_RULE = "house_rule"
    STAKE = "stake"
    CLOSE = "close"
    # These are done to a tournament.
    CREATE = "create"
    START = "start"
    REMOVE = "remove"
    VOID = "void"
    CANCEL = "cancel"


class LogEntry(NamedTuple):
    """Once forgotten, the admin or the member is None. The facts never name a person."""

    at: int
    admin: int | None
    member: int | None
    act: AdminAct
    facts: dict[str, Any]


def add(
    tx: Tx, guild: int, admin: int, act: AdminAct, member: int | None = None, **facts: object
) -> None:
    row = (guild, tx.now, admin, member, act, json.dumps(facts))
    tx.add("admin_log (guild, at, admin, member, act, facts)", [row])


def add_changes(
    tx: Tx, guild: int, admin: int, act: AdminAct, old: Mapping[str, Any], new: Mapping[str, Any]
) -> None:
    """Add an entry for each value that differs."""
    for name, value in new.items():
        if value != old[name]:
            add(tx, guild, admin, act, name=name, old=old[name], new=value)


def change_settings(tx: Tx, guild: int, admin: int, changes: dict[str, Any]) -> None:
    """Make ``guilds.change_rules``'s changes as an admin, and log those that are new."""
    old = _settings(tx, guild)
    guilds.change_rules(tx, guild, changes)
    add_changes(tx, guild, admin, AdminAct.SETTING, old, _settings(tx, guild))


def _settings(tx: Tx, guild: int) -> dict[str, Any]:
    """By the names of the options of ``/admin set``."""
    settings = asdict(rules := guilds.rules(tx, guild))
    del settings["calendar"], settings["house_rules"], settings["club_language"]
    return settings | {"time_zone": rules.calendar.zone}


def page(tx: Tx, guild: int, most: int, offset: int) -> list[LogEntry]:
    """The newest first."""
    rows = tx.all(
        "SELECT at, admin, member, act, facts FROM admin_log WHERE guild = ? AND at > ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        *(guild, tx.now - DAYS * DAY, most, offset),
    )
    return [
        LogEntry(at, admin, member, AdminAct(act), readable(facts))
        for at, admin, member, act, facts in rows
    ]


def drop_old(tx: Tx) -> None:
    tx.run("DELETE FROM admin_log WHERE at <= ?", tx.now - DAYS * DAY)
