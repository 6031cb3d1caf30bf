"""All that is stored about one person, as JSON that is written a page of rows at a time."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from typing import Any

from bot.store.chips import accounts, computer_winnings, totals
from bot.store.database.address import Address
from bot.store.database.locate import locate
from bot.store.database.stored_json import readable
from bot.store.database.transactions import Tx, placeholders
from bot.store.people import bans, forgotten, preferences
from bot.store.play import deals, tables
from bot.store.servers import guilds
from engine.games import GAMES

PAGE = 200

Fields = dict[str, Any]
"""A value that is an iterator is a list that is still to be read, as pieces of JSON."""

# Each gives the rows that come after the last value, by the first column.
_LEDGER = """
    SELECT transfer, at, cause, amount, balance, deal, game, CAST(admin AS TEXT)
    FROM entries JOIN transfers ON transfers.id = transfer LEFT JOIN deals ON deals.id = deal
    WHERE account = ? AND transfer > ?"""
_NOTES = "SELECT id, at, cause, deal, CAST(admin AS TEXT) FROM notes WHERE account = ? AND id > ?"
_WEEKS = "SELECT week, week, net FROM weeks WHERE account = ? AND week > ?"
_ATTEMPTS = """
    SELECT day, state, guild, touched, finished, reminded FROM attempts
    WHERE account = ? AND day > ?"""
# Other players' names are their data, not this person's.
_DEALS = f"""
    SELECT deal, record, ended, status, practice,
        seat, name, gain, prize, balance, goals, reward, new_title, helped, in_person,
        cost, accuracy, costly
    FROM players CROSS JOIN deals
    WHERE id = deal AND {deals.VISIBLE} AND account = ?4 AND deal > ?5"""
_OWN_PART = (
    *("seat", "name", "gain", "prize", "balance", "goals", "reward", "new_title"),
    *("helped", "in_person", "cost", "accuracy"),
)
_TOURNAMENTS = """
    SELECT tournament, place, state FROM entrants JOIN tournaments ON id = tournament
    WHERE account = ? AND tournament > ?"""
_WAITING = """
    SELECT game, CAST(channel AS TEXT) AS channel, language, since, until, told FROM waiting
    WHERE account = ?"""
_AS_ADMIN = "SELECT id, at, cause FROM {} WHERE admin = ? AND id > ?"
# The other person in an entry is left out, as their id is their data.
_ADMIN_LOG = "SELECT id, guild, at, act, facts FROM admin_log WHERE {} = ? AND id > ?"


def write(address: Address, now: int, user: int, emit: Callable[[str], object]) -> None:
    """Pass the JSON to ``emit`` in pieces. No transaction is held for longer than one page."""
    with locate(address).reading(now) as tx:
        for piece in _object(_person(tx, user)):
            emit(piece)


def _person(tx: Tx, user: int) -> Fields:
    own = accounts.servers(tx, user)
    every = [guild for (guild,) in tx.all("SELECT guild FROM accounts WHERE kind = 'house'")]
    return {
        "user": str(user),
        "preferences": asdict(preferences.load(tx, user)),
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
            for guild, code, kind, number in _bars(tx)
            if code == forgotten.code(tx, guild, user)
        ],
        "tables": [{"table": table, "place": place} for table, place in tables.naming(tx, user)],
        "messages": tx.named("SELECT message, channel FROM messages WHERE user = ?", user),
        "tournaments_organised": tx.named("SELECT id FROM tournaments WHERE organiser = ?", user),
        "interventions": tx.named(
            "SELECT tournament, kind, name, round FROM interventions WHERE admin = ?", user
        ),
        "changes_as_admin": _paged(
            page
            for table in ("transfers", "notes")
            for page in _plain(tx, _AS_ADMIN.format(table), user, "at cause")
        ),
        "admin_log_as_admin": _paged(_admin_log(tx, "admin", user)),
        "admin_log_as_member": _paged(_admin_log(tx, "member", user)),
    }


def _bars(tx: Tx) -> Iterator[tuple[int, str, str, int]]:
    """Where people are kept out by their code: a server, the code, and what they may not enter."""
    query = """SELECT id, guild, state FROM tables WHERE state LIKE '%"code":"%'"""
    for table, guild, state in tx.all(query):
        for former in readable(state).get("formers", ()):
            if code := former.get("code"):
                yield guild, code, "table", table
    for number, guild, state in tx.all("SELECT id, guild, state FROM tournaments WHERE over = 0"):
        yield from ((guild, it, "tournament", number) for it in readable(state).get("barred", ()))


def _account(tx: Tx, guild: int, user: int) -> Fields:
    account = accounts.look(tx, guild, user)
    number = account.id
    about = (
        "SELECT name, title, peak_deal, peak_at, absent AS left_server, worn AS role"
        " FROM accounts WHERE id = ?"
    )
    return {
        "server": str(guild),
        **asdict(account),
        **next(iter(tx.named(about, number)), {}),
        "goals": json.loads(account.goals),
        "stakes_won_from_computers_today": computer_winnings.today(tx, guild, number),
        "takings": tx.named("SELECT day, thousandths, lost FROM takings WHERE account = ?", number),
        "waiting_to_play": tx.named(_WAITING, number),
        "totals": {game: totals.tallies(tx, number, game) for game in GAMES},
        "weeks": _paged(_plain(tx, _WEEKS, number, "week net")),
        "months": tx.named("SELECT month, net, deals, cost FROM months WHERE account = ?", number),
        "champion": tx.named("SELECT month, race, score FROM champions WHERE account = ?", number),
        "daily_deals": _paged(_attempts(tx, number, guilds.today(tx, guild))),
        "tournaments": _paged(_tournaments(tx, number)),
        "ledger": _paged(_plain(tx, _LEDGER, number, "at cause amount balance deal game admin")),
        "notes": _paged(_plain(tx, _NOTES, number, "at cause deal admin")),
        "deals": _paged(_deals(tx, guild, user, number)),
    }


def _plain(tx: Tx, query: str, whose: int, names: str) -> Iterator[list[Fields]]:
    for page in tx.pages(query, whose, size=PAGE):
        yield [dict(zip(names.split(), row[1:], strict=True)) for row in page]


def _admin_log(tx: Tx, column: str, user: int) -> Iterator[list[Fields]]:
    for page in tx.pages(_ADMIN_LOG.format(column), user, size=PAGE):
        yield [
            {"server": str(guild), "at": at, "act": act, **readable(facts)}
            for _, guild, at, act, facts in page
        ]


def _attempts(tx: Tx, account: int, today: int) -> Iterator[list[Fields]]:
    def told(
        day: int, state: str, guild: int, touched: int, finished: int, reminded: int
    ) -> Fields:
        attempt = {**json.loads(state), "guild": str(guild), "touched": touched}
        attempt["reminded"] = bool(reminded)
        # The moves of a deal under way and the advice name cards, so they wait like a record.
        if not finished and day >= today:
            attempt.pop("actions", None)
            attempt.pop("cost", None)
            for score in attempt["scores"]:
                score.pop("difference", None)
        return attempt

    return ([told(*row) for row in page] for page in tx.pages(_ATTEMPTS, account, size=PAGE))


def _tournaments(tx: Tx, account: int) -> Iterator[list[Fields]]:
    for page in tx.pages(_TOURNAMENTS, account, size=PAGE):
        yield [
            {**entrant, "tournament": tournament, "place": place}
            for tournament, place, state in page
            for entrant in readable(state).get("entrants", ())
            if entrant["account"] == account
        ]


def _deals(tx: Tx, guild: int, user: int, account: int) -> Iterator[list[Fields]]:
    for page in tx.pages(_DEALS, guild, tx.now, user, account, size=PAGE):
        levels: dict[int, list[str | None]] = {deal: [] for deal, *_ in page}
        among = placeholders(levels)
        query = f"SELECT deal, level FROM players WHERE deal IN ({among}) ORDER BY deal, seat"
        for deal, level in tx.all(query, *levels):
            levels[deal].append(level)
        yield [
            {
                **readable(record),
                "id": deal,
                "ended": ended,
                "void": status == "void",
                "practice": bool(practice),
                "names": None,
                "computers": levels[deal],
                **dict(zip(_OWN_PART, own, strict=True)),
                "costly": json.loads(costly or "null"),
            }
            for deal, record, ended, status, practice, *own, costly in page
        ]


def _paged(pages: Iterable[list[Fields]]) -> Iterator[str]:
    return _list([",\n".join(map(_compact, page))] for page in pages if page)


def _compact(fields: Fields) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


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
