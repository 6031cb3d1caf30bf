"""Seating and standings."""

from dataclasses import replace

import pytest

from bot.tables.model import Place
from bot.tournaments import standings
from bot.tournaments.model import Entrant, Tournament


def tournament(*entrants, seed="seed"):
    plan = {"game_label": "redten", "rounds": 3, "deals": 3, "language": "en"}
    return Tournament(id=1, place=Place(1, 1), seed=seed, entrants=entrants, **plan)


@pytest.mark.parametrize("people", [2, 3, 4, 5, 6, 9, 13, 24, 63, 64])
def test_tables_are_even_with_the_leaders_together_and_the_short_ones_last(people):
    tables = standings.seated(range(people), "lot")
    seated = [sorted(at for at in table if at is not None) for table in tables]
    sizes = list(map(len, seated))
    assert len(tables) == (people + 3) // 4
    assert {len(table) for table in tables} == {4}
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1
    assert [at for table in seated for at in table] == list(range(people))


def test_seats_and_the_last_tie_go_by_lot():
    assert len({standings.seated(range(4), str(lot))[0] for lot in range(300)}) == 24
    level = [Entrant(at, points=(0,)) for at in range(3)]
    assert len({tuple(standings.ranked(tournament(*level, seed=str(it)))) for it in range(60)}) == 6


def test_each_tie_break_counts_only_after_the_one_before():
    order = [
        Entrant(0, points=(0, 0, 9)),
        Entrant(1, points=(8, 0, 0), places=5),
        Entrant(2, points=(0, 0, 8), places=4),
        Entrant(3, points=(0, 1, 7), places=4),
        Entrant(4, points=(1, 0, 7), places=4),
        Entrant(5, points=(-9, 0, 0)),
        Entrant(6, points=(99, 0, 0), withdrawn=True),
    ]
    assert standings.ranked(tournament(*order[::-1])) == list(range(7))[::-1]
    told = [standings.tie_break(*order[at : at + 2]) for at in range(5)]
    assert told == [None, ("places", 0), ("round", 3), ("round", 2), None]
    assert standings.tie_break(order[0], replace(order[0], account=9)) == ("lot", 0)
