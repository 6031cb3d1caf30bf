"""Deals: a live one is its opening and a row for each move; a finished one is its record."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from bot.store.chips import ledger
from bot.store.chips.goals import Earned
from bot.store.chips.ledger import Cause
from bot.store.database.stored_json import readable
from bot.store.database.transactions import Tx
from bot.store.play import costs
from engine import record
from engine.game import CLASSIC, Action, AnyGame, Cost, Deal, Level
from engine.games import GAMES, modes_of
from engine.goals import Goal
from engine.record import Record
from engine.shuffle import Shuffle

# Until its day is over, one of the day's deals is only for those who have finished them all.
VISIBLE = """guild = ?1 AND status != 'live' AND (coalesce(hidden_until, 0) <= ?2 OR day IN (
    SELECT day FROM attempts
    WHERE account = (SELECT id FROM accounts WHERE guild = ?1 AND user = ?3) AND finished = 1
))"""


@dataclass(frozen=True, slots=True, repr=False)
class Live:
    id: int
    deal: Deal
    shuffle: Shuffle
    practice: bool
    _views: dict[int | None, Any] = field(default_factory=dict, init=False, compare=False)

    def view(self, seat: int | None) -> Any:
        """What a seat may see. It is cached, as one move is shown in many messages."""
        if seat not in self._views:
            self._views[seat] = self.deal.view(seat)
        return self._views[seat]


class Player(NamedTuple):
    """A seat of a finished deal. Someone who was forgotten has neither ``user`` nor ``name``."""

    user: int | None
    name: str | None
    level: Level | None
    gain: int
    prize: int
    balance: int
    earned: Earned = Earned()
    new_title: int | None = None
    """The title that the deal brought them, if it is higher than any that they had held."""
    helped: bool = False
    """They took a hint, or had the computer play for them."""
    in_person: bool = True
    """They made at least half of their own moves."""
    cost: int | None = None
    """Of their moves, if the deal counts for their accuracy."""
    accuracy: int | None = None
    """Theirs after this deal, once it is shown."""
    costly: tuple[costs.Costly, ...] | None = None
    """None if it is not known which of the seat's moves they chose."""


@dataclass(frozen=True, repr=False)
class Finished:
    id: int
    game: str
    void: bool
    practice: bool
    ended: int
    players: tuple[Player, ...]
    written: str
    mode: str = CLASSIC
    day: int | None = None
    """The day's number, if this is one of the day's deals."""
    for_points: bool = False
    """It counted, though like practice it moved no chips."""
    held: Deal | None = field(default=None, compare=False)
    """Its last position, if that was at hand, so that it need not be replayed."""

    @property
    def rules(self) -> AnyGame:
        return _game(self.game, self.mode)

    @cached_property
    def _fields(self) -> Any:
        return json.loads(self.written)

    @cached_property
    def deal(self) -> Deal:
        return self.held or self.record().end()

    @property
    def shuffle(self) -> Shuffle:
        return _shuffle(self._fields)

    def record(self) -> Record:
        return record.read(self._fields)

    def export(self) -> dict[str, Any]:
        """The record, with what the table knew besides."""
        return {
            **self._fields,
            "id": self.id,
            "ended": self.ended,
            "void": self.void,
            "practice": self.practice,
            "names": [None if player.level else player.name for player in self.players],
            "computers": [player.level for player in self.players],
        }


def _game(name: str, mode: str) -> AnyGame:
    return modes_of(name).get(mode, GAMES[name])


def _mode(written: str) -> str:
    return readable(written).get("mode") or CLASSIC


def _shuffle(fields: dict[str, Any]) -> Shuffle:
    return Shuffle(fields["shuffle"]["seed"], fields["shuffle"]["salt"])


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":"))


def begin(
    tx: Tx, guild: int, opening: dict[str, Any], *, practice: bool, for_points: bool = False
) -> int:
    return tx.insert(
        "INSERT INTO deals (guild, game, status, practice, for_points, record)"
        " VALUES (?, ?, 'live', ?, ?, ?)",
        *(guild, opening["game"], practice, for_points, _json(opening)),
    )


def add_players(tx: Tx, deal: int, seats: Sequence[tuple[int | None, str, Level | None]]) -> None:
    """Store who is in a deal: each seat's account, name and computer's level."""
    rows = [(deal, at, *seat) for at, seat in enumerate(seats)]
    tx.add("players (deal, seat, account, name, level)", rows)


def rename(tx: Tx, deal: int, seat: int, name: str) -> None:
    tx.run("UPDATE players SET name = ? WHERE deal = ? AND seat = ?", name, deal, seat)


def hide(tx: Tx, deal: int, day: int, until: int) -> None:
    tx.run("UPDATE deals SET day = ?, hidden_until = ? WHERE id = ?", day, until, deal)


def accounts_of(tx: Tx, deal: int) -> dict[int, int]:
    """The people's accounts, by seat."""
    query = "SELECT seat, account FROM players WHERE deal = ? AND account IS NOT NULL ORDER BY seat"
    return dict(tx.all(query, deal))


def add_move(tx: Tx, deal: int, number: int, action: Action, cost: Cost | None) -> None:
    written, priced = _json(record.write_action(action)), cost or (None, None)
    tx.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", deal, number, written, *priced)


def set_outcome(
    tx: Tx, deal: int, seat: int, gain: int, prize: int, balance: int, earned: Earned
) -> None:
    """Store a seat's result. Call it after the chips are paid, as it reads any new title."""
    tx.run(
        "UPDATE players SET gain = ?, prize = ?, balance = ?, goals = ?, reward = ?,"
        " new_title = (SELECT peak FROM accounts WHERE id = account AND peak_deal = deal)"
        " WHERE deal = ? AND seat = ?",
        *(gain, prize, balance, " ".join(earned.goals), earned.reward, deal, seat),
    )


def set_conduct(tx: Tx, deal: int, seat: int, *, helped: bool, in_person: bool) -> None:
    if helped or not in_person:
        query = "UPDATE players SET helped = ?, in_person = ? WHERE deal = ? AND seat = ?"
        tx.run(query, helped, in_person, deal, seat)


def end(tx: Tx, deal: int, whole: dict[str, Any], *, void: bool) -> None:
    tx.run(
        "UPDATE deals SET status = ?, ended = ?, record = ? WHERE id = ?",
        *("void" if void else "settled", tx.now, _json(whole), deal),
    )
    tx.run("DELETE FROM moves WHERE deal = ?", deal)
    for (account,) in tx.all(
        "SELECT account FROM players JOIN deals ON id = deal"
        " WHERE deal = ? AND account IS NOT NULL AND gain = 0 AND practice = 0 ORDER BY seat",
        deal,
    ):
        ledger.note(tx, Cause.VOID if void else Cause.EVEN, account, deal=deal)


def live(tx: Tx, deal: int) -> Live | None:
    row = tx.one("SELECT record, practice FROM deals WHERE id = ? AND status = 'live'", deal)
    if row is None:
        return None
    fields = _with_moves(tx, deal, row[0])
    return Live(deal, record.read(fields).end(), _shuffle(fields), bool(row[1]))


def _with_moves(tx: Tx, deal: int, opening: str) -> dict[str, Any]:
    moves = tx.all("SELECT action FROM moves WHERE deal = ? ORDER BY number", deal)
    return {**json.loads(opening), "actions": [json.loads(action) for (action,) in moves]}


def void_damaged(tx: Tx, deal: int) -> None:
    """End a live deal that cannot be replayed. What can be read of it stays, as evidence."""
    if row := tx.one("SELECT record FROM deals WHERE id = ? AND status = 'live'", deal):
        try:
            whole = _with_moves(tx, deal, row[0])
        except (ValueError, TypeError):
            whole = {"unreadable": str(row[0])}
        end(tx, deal, whole, void=True)


def finished(tx: Tx, guild: int, deal: int, viewer: int | None = None) -> Finished | None:
    """A finished deal; None if it is live, another server's, or hidden from ``viewer``."""
    row = tx.one(
        "SELECT game, status, practice, ended, record, day, for_points FROM deals"
        f" WHERE {VISIBLE} AND id = ?4",
        *(guild, tx.now, viewer, deal),
    )
    if row is None:
        return None
    game, status, practice, ended, written, day, for_points = row
    players, void = _players(tx, deal), status == "void"
    rest = _mode(written), day, bool(for_points)
    return Finished(deal, game, void, bool(practice), ended, players, written, *rest)


def _players(tx: Tx, deal: int) -> tuple[Player, ...]:
    rows = tx.all(
        "SELECT user, players.name, level, gain, prize, players.balance, players.goals, reward,"
        " new_title, helped, in_person, cost, accuracy, costly"
        " FROM players LEFT JOIN accounts ON id = account WHERE deal = ? ORDER BY seat",
        deal,
    )
    return tuple(map(_player, rows))


def _player(row: Sequence[Any]) -> Player:
    user, name, level, gain, prize, balance, goals, reward, new_title = row[:9]
    helped, in_person, cost, accuracy, costly = row[9:]
    return Player(
        *(user, name, level and Level(level), gain, prize, balance),
        Earned(tuple(map(Goal, goals.split())), reward),
        *(new_title, bool(helped), bool(in_person), cost, accuracy),
        costs.read(costly) if costly else None,
    )


def game_of(tx: Tx, deal: int) -> AnyGame:
    """The game and mode of a deal that exists."""
    ((name, written),) = tx.all("SELECT game, record FROM deals WHERE id = ?", deal)
    return _game(name, _mode(written))


def hidden_until(tx: Tx, guild: int, deal: int) -> int:
    """When one of today's deals becomes public; 0 for any other deal."""
    query = "SELECT hidden_until FROM deals WHERE guild = ? AND id = ? AND hidden_until > ?"
    return tx.number(query, guild, deal, tx.now)


def server_of(tx: Tx, user: int, deal: int) -> int:
    """Where a deal was played, if ``user`` was in it; else -1."""
    query = "SELECT guild FROM players JOIN accounts ON id = account WHERE deal = ? AND user = ?"
    row = tx.one(query, deal, user)
    return int(row[0]) if row else -1


def recent(
    tx: Tx, guild: int, viewer: int, count: int, offset: int = 0, *, player: int | None = None
) -> list[Finished]:
    """The server's finished deals, newest first. With a ``player``, only those they were in."""
    listed = (
        f"SELECT deal FROM players CROSS JOIN deals WHERE id = deal AND {VISIBLE}"
        " AND account = (SELECT id FROM accounts WHERE guild = ?1 AND user = ?6)"
        if player
        else f"SELECT id FROM deals WHERE {VISIBLE}"
    )
    query = f"{listed} ORDER BY 1 DESC LIMIT ?4 OFFSET ?5"
    rows = tx.all(query, guild, tx.now, viewer, count, offset, *([player] if player else []))
    return [deal for (number,) in rows if (deal := finished(tx, guild, number, viewer))]


def last_server(tx: Tx, user: int) -> int:
    """Where someone last played; 0 if nowhere."""
    return tx.number(
        "SELECT guild FROM ("
        " SELECT guild, (SELECT max(deal) FROM players WHERE account = id) AS latest FROM accounts"
        " WHERE user = ? AND guild != 0"
        ") AS servers WHERE latest IS NOT NULL ORDER BY latest DESC LIMIT 1",
        user,
    )
