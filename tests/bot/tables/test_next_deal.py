"""What a table must not carry from one deal into the next, and how a reserved one goes on."""

from dataclasses import replace

import pytest

from bot.store.chips.accounts import Member
from bot.store.people import bans
from bot.store.play import reports, tables
from bot.tables import automatic, dealing, matches, reserved, seating, starting
from bot.tables.model import Match, Place
from bot.tables.seat import Former, Parting, Presence, Tally
from engine.games import GAMES
from engine.pinshi.mode import WILLING
from engine.refusal import Refusal

GUILD = 1
ANN, BO, CY = THREE = range(1, 4)


def member(user):
    return Member(GUILD, user, f"Player {user}")


@pytest.fixture
def table(tx):
    """Three people in the first deal of a match of Pin Shi."""
    plan = seating.TablePlan("pinshi", deals=3)
    table = seating.open_table(tx, Place(GUILD, 100), plan, member(ANN), "en")
    for user in (BO, CY):
        table = seating.join(tx, table, member(user), "en")
    return starting.start(tx, table, ANN, "salt")


@pytest.fixture
def called(tx):
    """A table reserved for the same three, none of whom has come."""
    players, place = [member(it) for it in THREE], Place(GUILD, 100)
    game = GAMES["pinshi"]
    return reserved.open_table(
        tx, "1:1:0", place, game, Match(3), players, stack=200, language="en"
    )


def come(tx, table, *users, salt="salt"):
    for user in users:
        table = reserved.turn_up(tx, table, member(user), "en", salt)
    return table


def played_out(tx, table):
    """As if each person had made their own moves."""
    return dealing.move(tx, table, automatic.play_out(table))


def test_help_and_timeouts_in_one_deal_are_not_held_against_the_next(tx, table):
    table = seating.take_hint(dealing.time_out(tx, table), ANN, table.live.id)
    table = played_out(tx, table)
    marks = [(it.played_for, it.timed_out, it.helped) for it in table.seats]
    assert all(map(any, zip(*marks, strict=True)))
    table = dealing.deal(tx, table, "salt")
    assert [(it.played_for, it.timed_out, it.helped) for it in table.seats] == [
        (0, None, False)
    ] * 3


def test_each_deal_needs_its_own_sign_of_life_and_has_its_own_seed(tx, table):
    assert not any(it.heard for it in table.seats)
    assert played_out(tx, table).seed != table.seed


def test_autoplay_ends_with_the_deal(tx, table):
    assert played_out(tx, seating.autoplay(table, 0)).seats[0].presence == Presence.HERE


@pytest.mark.parametrize("end", [played_out, dealing.deal_again])
def test_only_a_lasting_choice_outlasts_a_deal_that_ends_or_is_voided(tx, called, end):
    table = come(tx, called, *THREE).with_person(ANN, choices={WILLING: 0, "ahead": 1})
    assert end(tx, table).person(ANN).choices == {WILLING: 0}


def test_someone_who_sat_out_a_deal_is_not_shown_what_they_won_in_the_one_before(tx, table):
    table = seating.sit_out(played_out(tx, table), CY)
    assert table.person(CY).won is not None
    assert played_out(tx, dealing.deal(tx, table, "salt")).person(CY).won is None


def test_a_rematch_starts_everyone_at_nothing_and_lists_nobody_who_left_before_it(tx, table):
    gone = Former(9, "Gone", Parting.LEFT, tally=Tally(points=5))
    over = replace(played_out(tx, table), match=Match(3, 3), formers=(gone,))
    assert (len(matches.of_match(over)), matches.of_match(matches.before_deal(over))) == (4, [])


def test_a_press_for_one_reserved_deal_neither_starts_nor_salts_the_next(tx, called):
    table = played_out(tx, come(tx, called, *THREE))
    assert come(tx, table, ANN, BO).live is None
    assert reserved.start(tx, table).live.shuffle.salt.startswith(dealing.UNSEALED)


@pytest.mark.parametrize(("spare", "in_person"), [(0, True), (1, False)])
def test_exactly_half_of_ones_own_moves_is_enough(tx, called, spare, in_person):
    table = come(tx, called, *THREE)
    moves = automatic.play_out(table)
    at = next(at for at in range(3) if sum(it.seat == at for it in moves) == 2)
    dealing.move(tx, table.with_seat(at, played_for=1 + spare), moves)
    assert reports.take(tx, "1:1:0")[0][at].in_person == in_person


def test_a_table_that_someone_came_to_and_left_is_still_played(tx, called):
    table = reserved.start(tx, seating.leave(tx, come(tx, called, ANN), ANN))
    played_out(tx, table)
    assert [it.came for it in reports.take(tx, "1:1:0")[0]] == [True, False, False]


def test_of_those_who_are_withdrawn_in_mid_deal_only_the_banned_finish_it(tx, called):
    table = come(tx, called, *THREE)
    bans.impose(tx, GUILD, ANN, None)
    table = reserved.release(tx, table, [ANN, BO])
    assert [it.attended for it in table.seats] == [True, False, True]
    assert [it.user for it in played_out(tx, table).seats] == [None, None, CY]


def test_a_table_does_not_move_into_a_thread_that_another_has(tx, called):
    tables.create(tx, GUILD, 101)
    with pytest.raises(Refusal, match="no-channel-taken"):
        reserved.move_to(tx, called, 101)
