"""Scores: the evening's, and a match's with its standings."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.tables.model import Match, PublicTable, Table
from bot.tables.seat import Former, Scorer, Seat, Tally
from engine.game import Level, Settlement

S = TypeVar("S", Seat, Former)


class Standing(NamedTuple):
    place: int
    """Players who are tied share a place."""
    score: int
    user: int | None
    name: str | None
    level: Level | None
    tally: Tally


def before_deal(table: Table) -> Table:
    """If the match is over, start a rematch of the same length."""
    return afresh(table, table.match.deals) if table.match and table.match.over else table


def afresh(table: Table, deals: int | None) -> Table:
    """The table with its tallies cleared, and a new match of so many deals, or no match."""
    formers = tuple(replace(former, tally=None) for former in table.formers)
    match = Match(deals) if deals else None
    return replace(table.with_everyone(tally=None), match=match, formers=formers)


def counted(tally: Tally | None, won: int, result: Settlement, at: int) -> Tally:
    tally = tally or Tally()
    feats = Counter(tally.feats) + Counter(result.feats[at])
    places = tally.places + (result.places[at] if result.places else 0)
    return Tally(tally.points + won, max(tally.best, won), dict(feats), places)


def after_deal(table: Table) -> Table:
    """Count the deal, and if it was the match's last, remember who won."""
    if table.match is None:
        return table
    match = replace(table.match, played=table.match.played + 1)
    if not match.over:
        return replace(table, match=match)
    number, best = table.matches + 1, max(map(_in_match, _in_the_match(table)))

    def crowned(who: S) -> S:
        won = who.tally and _in_match(who) == best
        return replace(who, matches_won=(*who.matches_won, number)) if won else who

    seats, bench = tuple(map(crowned, table.seats)), tuple(map(crowned, table.bench))
    formers = tuple(map(crowned, table.formers))
    return replace(table, match=match, matches=number, seats=seats, bench=bench, formers=formers)


def of_evening(table: PublicTable) -> list[Standing]:
    """The evening's standings, of everyone who was dealt in."""
    return _ranked([who for who in table.everyone if who.listed], lambda who: (who.score,))


def of_match(table: PublicTable) -> list[Standing]:
    """The match's standings, of everyone who played a deal of it, even if they have left."""
    return _ranked(_in_the_match(table), _in_match)


def winners(table: PublicTable, number: int) -> list[Seat | Former]:
    return [who for who in table.everyone if number in who.matches_won]


def _in_the_match(table: PublicTable) -> list[Seat | Former]:
    return [who for who in table.everyone if who.tally]


def _in_match(who: Scorer) -> tuple[int, ...]:
    tally = who.tally or Tally()
    return tally.points, tally.places


def _ranked(
    them: list[Seat | Former], merit: Callable[[Scorer], tuple[int, ...]]
) -> list[Standing]:
    """A ``merit`` is the score, and then what breaks a tie."""
    return [
        Standing(
            1 + sum(merit(other) > merit(who) for other in them),
            merit(who)[0],
            who.user,
            who.name,
            who.level,
            who.tally or Tally(),
        )
        for who in sorted(them, key=merit, reverse=True)
    ]
