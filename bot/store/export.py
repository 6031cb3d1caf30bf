"""All that is stored about one person, as JSON that is written a page of rows at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bot.store import (
    accounts,
    bans,
    computer_winnings,
    deals,
    files,
    forgotten,
    guilds,
    people,
    totals,
)
from bot.store.database import Tx
from engine.games import GAMES

PAGE = 200

# Each gives a key and a JSON object for the rows of ?1 after the key ?2. SQLite writes the JSON,
# so the interpreter stays free for the tables.
_LEDGER = """
    SELECT transfer, json_object(
        'at', at, 'cause', cause, 'amount', amount, 'balance', balance, 'deal', deal,
        'game', game, 'admin', cast(admin AS TEXT)
    ) FROM entries JOIN transfers ON transfers.id = transfer LEFT JOIN deals ON deals.id = deal
    WHERE account = ?1 AND transfer > ?2"""
_NOTES = """
    SELECT id, json_object('at', at, 'cause', cause, 'deal', deal, 'admin', cast(admin AS TEXT))
    FROM notes WHERE account = ?1 AND id > ?2"""
_WEEKS = """
    SELECT week, json_object('week', week, 'net', net) FROM weeks
    WHERE account = ?1 AND week > ?2"""
# The moves of a deal under way and the computer's advice name cards, so they wait like a record.
_ATTEMPTS = """
    SELECT day, json_set(
        CASE WHEN finished OR day < ?3 THEN state
        ELSE json_remove(state, '$.actions', '$.scores[0].difference', '$.scores[1].difference')
        END,
        '$.guild', cast(guild AS TEXT), '$.touched', touched
    ) FROM attempts WHERE account = ?1 AND day > ?2"""
# Other players' names are their data, not this person's.
_DEALS = f"""
    SELECT deal, json_set(
        CASE WHEN json_valid(record) THEN record ELSE '{{}}' END,
        '$.id', id, '$.ended', ended, '$.void', json(iif(status = 'void', 'true', 'false')),
        '$.practice', json(iif(practice, 'true', 'false')), '$.names', NULL,
        '$.computers', json((SELECT json_group_array(level) FROM players WHERE deal = id)),
        '$.seat', seat, '$.name', name, '$.gain', gain, '$.prize', prize, '$.balance', balance,
        '$.goals', goals, '$.reward', reward, '$.new_title', new_title
    ) FROM players CROSS JOIN deals ON id = deal
    WHERE {deals.VISIBLE} AND account = ?4 AND deal > ?5"""
_TOURNAMENTS = """
    SELECT tournament, json_set(value, '$.tournament', tournament, '$.place', place)
    FROM entrants JOIN tournaments ON tournaments.id = tournament, json_each(state, '$.entrants')
    WHERE account = ?1 AND tournament > ?2 AND json_extract(value, '$.account') = ?1"""
_AS_ADMIN = """
    SELECT id, json_object('at', at, 'cause', cause) FROM {} WHERE admin = ?1 AND id > ?2"""
_AT_TABLES = """
    SELECT tables.id AS "table", json_extract(state, path) AS place
    FROM (SELECT id, state FROM tables UNION ALL SELECT id, state FROM closed_tables) AS tables,
        json_tree(CASE WHEN json_valid(state) THEN state ELSE '{}' END)
    WHERE instr(state, ?1) AND key = 'user' AND atom = ?1"""
# Where someone is kept out by their code. Each gives a server, a code, and what they may not enter.
_BARS = """
    SELECT json_extract(state, '$.place.guild'), json_extract(value, '$.code'), 'table', tables.id
    FROM tables, json_each(iif(json_valid(state), state, '{}'), '$.formers')
    WHERE json_extract(value, '$.code') IS NOT NULL
    UNION ALL SELECT guild, value, 'tournament', tournaments.id
    FROM tournaments, json_each(iif(json_valid(state), state, '{}'), '$.barred') WHERE NOT over"""

Fields = dict[str, Any]
"""A value that is an iterator is a list that is still to be read, as pieces of JSON."""


def write(path: Path, now: int, user: int, emit: Callable[[str], object]) -> None:
    """It has a connection of its own, and holds no transaction for longer than a page."""
    with files.reading(path) as sql:
        for piece in _object(_person(Tx(sql, now), user)):
            emit(piece)


def _person(tx: Tx, user: int) -> Fields:
    own = [guild for (guild,) in tx.all("SELECT guild FROM accounts WHERE user = ?", user)]
    every = [guild for (guild,) in tx.all("SELECT guild FROM accounts WHERE kind = 'house'")]
    return {
        "user": str(user),
        "preferences": asdict(people.load(tx, user)),
        "servers": _list(_object(_account(tx, guild, user)) for guild in own),
        "kept_after_forgetting": [
            {"server": str(guild), **mark}
            for guild in every
            if (mark := forgotten.find(tx, guild, user))
        ],
        "bans": [
            {"server": str(guild), "code": ban.code, "since": ban.since, "until": ban.until}
            for guild, ban in bans.of_person(tx, user).items()
        ],
        "kept_out_of": [
            {"server": str(guild), "code": code, kind: number}
            for guild, code, kind, number in tx.all(_BARS)
            if code == forgotten.code(tx, guild, user)
        ],
        "tables": [
            {**row, "place": json.loads(row["place"])} for row in tx.named(_AT_TABLES, user)
        ],
        "messages": tx.named("SELECT message, channel FROM messages WHERE user = ?", user),
        "tournaments_organised": tx.named("SELECT id FROM tournaments WHERE organiser = ?", user),
        "changes_as_admin": _list(
            page
            for table in ("transfers", "notes")
            for page in _pages(tx, _AS_ADMIN.format(table), lambda last: (user, last))
        ),
    }


def _account(tx: Tx, guild: int, user: int) -> Fields:
    account = accounts.look(tx, guild, user)
    number = account.id

    def rows(query: str, *more: int) -> Iterator[str]:
        return _list(_pages(tx, query, lambda last: (number, last, *more)))

    about = (
        "SELECT name, title, peak_deal, absent AS left_server, worn AS role"
        " FROM accounts WHERE id = ?"
    )
    return {
        "server": str(guild),
        **asdict(account),
        **next(iter(tx.named(about, number)), {}),
        "goals": json.loads(account.goals),
        "stakes_won_from_computers_today": computer_winnings.today(tx, guild, number),
        "takings": tx.named("SELECT day, thousandths, lost FROM takings WHERE account = ?", number),
        "totals": {game: totals.tallies(tx, number, game) for game in GAMES},
        "weeks": rows(_WEEKS),
        "daily_deals": rows(_ATTEMPTS, guilds.today(tx, guild)),
        "tournaments": rows(_TOURNAMENTS),
        "ledger": rows(_LEDGER),
        "notes": rows(_NOTES),
        "deals": _list(_pages(tx, _DEALS, lambda last: (guild, tx.now, user, number, last))),
    }


def _pages(tx: Tx, query: str, values: Callable[[int], tuple[int, ...]]) -> Iterator[Iterable[str]]:
    last = 0
    while rows := tx.all(f"{query} ORDER BY 1 LIMIT {PAGE}", *values(last)):
        last = rows[-1][0]
        yield [",\n".join(text for _, text in rows)]


def _list(items: Iterable[Iterable[str]]) -> Iterator[str]:
    yield "["
    for at, pieces in enumerate(items):
        yield ",\n" if at else "\n"
        yield from pieces
    yield "]"


def _object(fields: Fields) -> Iterator[str]:
    for at, (name, value) in enumerate(fields.items()):
        yield f'{"," if at else "{"}\n"{name}": '
        if isinstance(value, Iterator):
            yield from value
        else:
            yield json.dumps(value, ensure_ascii=False)
    yield "}"
