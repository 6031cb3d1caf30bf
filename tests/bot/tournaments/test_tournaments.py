"""Seating, standings and times of day."""

from dataclasses import replace
from datetime import UTC, datetime, time

import pytest

from bot.store.servers.calendar import Calendar
from bot.tables.model import Place
from bot.tournaments import standings
from bot.tournaments.model import Entrant, Tournament
from bot.tournaments.times import read_time
from engine.refusal import Refusal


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


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        (time(20, 30), "20:30|２０：３０|8:30pm|8.30 P.M.|2030|20h30| 20 : 30 |晚上8點半|20点30分"),
        (time(20, 30), "今晚八点三十|20.30|20。30|20:30:00|PM8:30|今天晚上8點30分"),
        (time(20), "8pm|8 PM|20|20:00|晚上八點|20點整|下午20:00"),
        (time(8, 30), "8:30|08:30|830|8:30am|08點30|早上8点半"),
        (time(0), "12am|0:00|24:00|晚上12點|0點"),
        (time(12), "12pm|12:00|中午12點"),
        (time(1), "晚上1點|凌晨1点"),
    ],
)
def test_a_time_is_read_as_people_type_it(meant, typed):
    assert {it: read_time(it) for it in typed.split("|")} == dict.fromkeys(typed.split("|"), meant)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "25:00",
        "24:30",
        "20:60",
        "20am",
        "0pm",
        "中午10點",
        "明天8pm",
        "soon",
        "8:3",
        "9" * 6000,
    ],
)
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(Refusal, match="no-tournament-time"):
        read_time(typed)


@pytest.mark.parametrize("typed", ["8", "8點", "八点半", "8点30"])
def test_an_hour_with_two_readings_is_refused(typed):
    with pytest.raises(Refusal, match="which-half"):
        read_time(typed)


def test_the_next_such_time_follows_the_zone_across_a_change_of_the_clocks():
    london, eve = Calendar("Europe/London"), int(datetime(2026, 3, 28, 21, tzinfo=UTC).timestamp())
    assert london.next_at(time(21, 30), eve) == eve + 1800
    assert london.next_at(time(21), eve) == eve + 23 * 3600
