"""What a tournament carries from one deal or round to the next, and what it does not."""

import asyncio
from dataclasses import replace
from datetime import datetime
from unittest.mock import create_autospec

import pytest

from bot.store.chips.accounts import Member
from bot.store.database.transactions import DAY
from bot.store.people import bans
from bot.store.play import reports, tournaments
from bot.store.play.reports import SeatScore
from bot.store.servers import guilds
from bot.store.servers.calendar import Calendar
from bot.tables import reserved
from bot.tables.model import Match, Place
from bot.tables.open_tables import Watcher
from bot.tournaments import entry, interventions, rounds, series, standings, storage
from bot.tournaments.director import Director, Venue
from bot.tournaments.model import Stage, Weekly, Withdrawal
from engine.refusal import Refusal
from tests.support.databases import NOW
from tests.support.parlour import open_parlour

GUILD, ADMIN = 1, 99
ANN, BO, CY, DI = FOUR = range(1, 5)
PLAYS, STAYS_AWAY = SeatScore(0, 0, came=True), SeatScore(0, 0, came=False, in_person=False)


def member(user):
    return Member(GUILD, user, f"Player {user}")


def created(tx, place, rounds=1, deals=1):
    plan = entry.TournamentPlan("redten", rounds, deals, None)
    return storage.save(tx, None, entry.create(tx, place, plan, ADMIN, "en"))


def started(tx, *, people=FOUR, **plan):
    tournament = replace(created(tx, Place(GUILD, 100), **plan), seed="seed")
    for user in people:
        tournament = entry.enter(tx, tournament, member(user))
    return storage.save(tx, None, entry.start(tournament))


def dealt(tx, tournament, scores=(), table=0):
    """After one more deal at a table. Whoever has no score played, and gained nothing."""
    seats = tournament.sittings[table].seats
    users = [None if at is None else tournament.entrants[at].user for at in seats]
    report = tuple(user and dict(scores).get(user, PLAYS) for user in users)
    reports.file(tx, tournament.reservation(table), report)
    return rounds.move_on(rounds.catch_up(tx, tournament))


def entrant(tournament, user):
    return tournament.entrants[tournament.find(user)]


def test_coming_to_one_round_does_not_count_for_the_next_nor_earn_a_seat_in_the_third(tx):
    tournament = dealt(tx, dealt(tx, started(tx, rounds=3)), {ANN: STAYS_AWAY})
    assert [it.why for it in tournament.entrants] == [Withdrawal.NO_SHOW, None, None, None]
    assert (tournament.round, tournament.table_of(tournament.find(ANN))) == (3, None)


def test_one_deal_of_a_round_is_enough_to_have_come_and_played(tx):
    ann = entrant(dealt(tx, dealt(tx, started(tx, deals=2)), {ANN: STAYS_AWAY}), ANN)
    assert (ann.withdrawn, ann.has_played) == (False, True)


def test_points_add_up_by_round_and_places_over_all_rounds(tx):
    tournament = started(tx, rounds=2, deals=2)
    for points in (1, 2, 4, 8):
        tournament = dealt(tx, tournament, {ANN: SeatScore(points, 3, came=True)})
    ann = entrant(tournament, ANN)
    assert (ann.points, ann.places, tournament.stage) == ((3, 12), 12, Stage.FINISHED)


def test_each_round_draws_its_seats_afresh(tx):
    tournament, seatings = started(tx, rounds=5), set()
    while not (tournament := dealt(tx, tournament)).over:
        seatings.add(tournament.sittings[0].seats)
    assert len(seatings) > 1


@pytest.mark.parametrize(("length", "why"), [(1, None), (2, Withdrawal.BANNED)])
def test_a_ban_while_another_table_plays_costs_a_place_unless_that_was_the_last_round(
    tx, length, why
):
    tournament = dealt(tx, started(tx, people=range(1, 9), rounds=length))
    waiting = tournament.entrants[tournament.sittings[0].seats[0]].user
    bans.impose(tx, GUILD, waiting, None)
    assert entrant(rounds.catch_up(tx, tournament), waiting).why == why


def test_the_first_reason_for_a_withdrawal_stays(tx):
    tournament = dealt(tx, entry.leave(started(tx), ANN), {ANN: STAYS_AWAY})
    assert entrant(tournament, ANN).why == Withdrawal.LEFT


@pytest.mark.parametrize(
    ("played", "leaving", "winner"),
    [([ANN, BO], [ANN], BO), ([ANN, BO], [ANN, BO], None), ([ANN], [], None)],
)
def test_a_winner_played_stayed_and_had_someone_to_beat(tx, played, leaving, winner):
    idle = {it: replace(PLAYS, in_person=False) for it in FOUR if it not in played}
    tournament = dealt(tx, started(tx, deals=2), idle)
    for user in leaving:
        tournament = entry.leave(tournament, user)
    assert standings.winner(tournament) == tournament.find(winner)


def test_a_week_without_a_start_is_counted_from_its_making(tx):
    tournament = rounds.keep_time(created(tx, Place(GUILD, 100)), NOW + 7 * DAY - 1)
    assert tournament.stage == Stage.ENTRY
    assert rounds.keep_time(tournament, NOW + 7 * DAY).stage == Stage.CANCELLED


def test_an_intervention_is_listed_with_its_own_round(tx):
    tournament = dealt(tx, started(tx, rounds=2))
    interventions.remove(tx, tournament, ANN, member(ADMIN))
    assert [it.round for it in storage.load(tx, tournament.id).interventions] == [2]


def test_not_even_the_first_to_enter_may_remove_a_rival_or_void_a_deal(tx):
    tournament = started(tx)
    table = reserved.open_table(
        *(tx, tournament.reservation(0), Place(GUILD, 101), tournament.game, Match(1)),
        [member(it) for it in FOUR],
        stack=200,
        language="en",
    )
    table = reserved.start(tx, reserved.turn_up(tx, table, member(BO), "en", "salt"))
    with pytest.raises(Refusal, match="no-tournament-rival"):
        interventions.remove(tx, tournament, BO, member(ANN))
    with pytest.raises(Refusal, match="no-tournament-void"):
        interventions.void_deal(tx, table, member(ANN))


def test_shelving_one_drops_no_result_of_another_whose_number_begins_alike(tx):
    for reservation in ("1:1:0", "12:1:0"):
        reports.file(tx, reservation, (PLAYS,))
    tournaments.shelve(tx, 1)
    assert [len(reports.take(tx, it)) for it in ("1:1:0", "12:1:0")] == [0, 1]


async def test_a_table_that_opens_again_in_mid_round_counts_the_deals_already_played(database):
    def in_mid_round(tx):
        return dealt(tx, started(tx, deals=3)).with_thread(0, 101)

    opened, watcher = asyncio.Queue(), Watcher()
    watcher.changed = lambda _, table: opened.put_nowait(table)
    async with open_parlour(database) as parlour:
        await parlour.open_tables.load([watcher])
        venue = create_autospec(Venue, instance=True)
        director = Director(parlour.database, parlour.open_tables, parlour.wall, venue)
        await director.create(in_mid_round)
        director.start()
        table = await opened.get()
        await director.stop()
    assert table.match == Match(3, played=1)


def test_a_late_entrant_starts_with_no_more_than_nothing(tx):
    tournament = entry.enter(tx, started(tx, rounds=2), member(5))
    tournament = dealt(tx, tournament, dict.fromkeys(FOUR, replace(PLAYS, points=3)))
    assert tournament.entrants[-1].points == (0, 0)
    assert (len(tournament.threads), tournament.barred) == (2, ())
    assert not any(it.code for it in tournament.entrants)


def test_a_single_round_takes_no_late_entry(tx):
    with pytest.raises(Refusal, match="started"):
        entry.enter(tx, started(tx, rounds=1), member(5))


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("2027-03-12 20:00", "2027-03-19 20:00"),
        ("2027-03-07 02:30", "2027-03-14 03:30"),
        ("2026-12-18 20:00", "2027-01-15 20:00"),
    ],
)
def test_a_series_keeps_its_local_time_and_leaves_out_weeks_gone_by(tx, first, then):
    guilds.change_rules(tx, GUILD, {"calendar": Calendar("America/New_York")})
    calendar, local = guilds.rules(tx, GUILD).calendar, datetime.fromisoformat(first)
    played = replace(started(tx), stage=Stage.FINISHED, weekly=Weekly(local, missed=1))
    following = series.following(tx, storage.save(tx, None, played))
    assert f"{calendar.local(following.starts):%Y-%m-%d %H:%M}" == then
    assert (following.weekly.local.time(), following.weekly.missed) == (local.time(), 0)
    assert following.organiser == ADMIN


def test_a_series_goes_on_without_an_organiser_who_is_banned(tx):
    played = replace(
        started(tx), stage=Stage.FINISHED, weekly=Weekly(datetime.fromisoformat("2027-01-15 20:00"))
    )
    tx.run("INSERT INTO bans VALUES ('', ?, ?, 0, NULL)", GUILD, ADMIN)
    assert series.following(tx, storage.save(tx, None, played)).organiser is None
