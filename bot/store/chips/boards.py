"""Leaderboards. They leave out whoever is forgotten, banned, or known to have left the server."""

from typing import NamedTuple

from bot.store.database.transactions import Tx
from bot.store.people import bans

_LISTED = f"""kind = 'player' AND absent IS NULL AND user NOT IN (
    SELECT user FROM bans WHERE guild = ?1 AND user IS NOT NULL AND {bans.IN_FORCE}
)"""


class Board(NamedTuple):
    query: str
    """Gives an account's id, user, name, title and score. It takes the values, then the time."""
    values: tuple[int, ...]
    """The query's parameters, of which the first is the server."""


class BoardRow(NamedTuple):
    user: int
    name: str
    title: int
    score: int
    place: int


def richest(guild: int) -> Board:
    return Board(
        "SELECT id, user, name, title, balance AS score FROM accounts"
        f" WHERE guild = ? AND {_LISTED}",
        (guild,),
    )


def of_week(guild: int, week: int) -> Board:
    return of_scores(
        "SELECT account, net AS score FROM weeks WHERE guild = ? AND week = ?", guild, week
    )


def of_day(guild: int, day: int) -> Board:
    """Those who finished the day's deals, by their score against par."""
    return of_scores(
        "SELECT account, over_par AS score FROM attempts"
        " WHERE guild = ? AND day = ? AND finished = 1",
        *(guild, day),
    )


def of_scores(scores: str, *values: int) -> Board:
    """``scores`` is a query that gives an ``account`` and a ``score``."""
    return Board(
        f"SELECT account AS id, user, name, title, score FROM ({scores}) AS scores"
        f" CROSS JOIN accounts WHERE accounts.id = account AND {_LISTED}",
        values,
    )


def page(tx: Tx, board: Board, count: int, offset: int = 0) -> list[BoardRow]:
    """One page of a board, highest first. Equal scores share a place."""
    rows = tx.all(
        f"SELECT user, name, title, score FROM ({board.query}) AS board"
        " ORDER BY score DESC, id LIMIT ? OFFSET ?",
        *(*board.values, tx.now, count, offset),
    )
    places = {rows[0][3]: _place(tx, board, rows[0][3])} if rows else {}
    return [
        BoardRow(user, name, title, score, places.setdefault(score, at))
        for at, (user, name, title, score) in enumerate(rows, start=offset + 1)
    ]


def leaders(tx: Tx, board: Board) -> list[BoardRow]:
    """All who share first place, if their score is above 0."""
    query = (
        f"WITH board AS ({board.query}) SELECT user, name, title, score, 1 FROM board"
        " WHERE score > 0 AND score = (SELECT max(score) FROM board) ORDER BY id"
    )
    return [BoardRow(*row) for row in tx.all(query, *board.values, tx.now)]


def size(tx: Tx, board: Board) -> int:
    return tx.number(f"SELECT count(*) FROM ({board.query}) AS board", *board.values, tx.now)


def row_of(tx: Tx, board: Board, account: int) -> BoardRow | None:
    query = f"SELECT user, name, title, score FROM ({board.query}) AS board WHERE id = ?"
    row = tx.one(query, *board.values, tx.now, account)
    return row and BoardRow._make((*row, _place(tx, board, row[3])))


def _place(tx: Tx, board: Board, score: int) -> int:
    query = f"SELECT count(*) FROM ({board.query}) AS board WHERE score > ?"
    return 1 + tx.number(query, *board.values, tx.now, score)
