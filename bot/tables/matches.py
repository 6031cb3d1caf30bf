"""Scores: the evening's, and a match's with its standings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bot.tables.model import Match, Outline, Table
from bot.tables.seat import Former, Seat, Tally
from engine.game import Level


class Standing(NamedTuple):
    place: int
    """Equal scores share one."""
    score: int
    user: int | None
    name: str
    level: Level | None
    tally: Tally


def before_deal(table: Table) -> Table:
    """A deal after a match's last is the first of its rematch."""
    if not (table.match and table.match.over):
        return table
    return replace(
        table,
        match=Match(table.match.deals),
        seats=tuple(replace(seat, tally=None) for seat in table.seats),
        bench=tuple(replace(seat, tally=None) for seat in table.bench),
        formers=tuple(replace(former, tally=None) for former in table.formers),
    )


def counted(tally: Tally | None, won: int, feats: Iterable[str]) -> Tally:
    tally = tally or Tally()
    return Tally(
        tally.points + won, max(tally.best, won), dict(Counter(tally.feats) + Counter(feats))
    )


def of_evening(table: Outline) -> list[Standing]:
    return _ranked((who, who.score) for who in _everyone(table))


def of_match(table: Outline) -> list[Standing]:
    """Everyone who played a deal of it, whenever they came and whether or not they stayed."""
    return _ranked((who, who.tally.points) for who in _everyone(table) if who.tally)


def _everyone(table: Outline) -> tuple[Seat | Former, ...]:
    return (*table.seats, *table.bench, *table.formers)


def _ranked(scored: Iterable[tuple[Seat | Former, int]]) -> list[Standing]:
    ordered = sorted(scored, key=lambda entry: -entry[1])
    return [
        Standing(
            1 + sum(other > score for _, other in ordered),
            score,
            who.user,
            who.name,
            who.level if isinstance(who, Seat) else None,
            who.tally or Tally(),
        )
        for who, score in ordered
    ]
