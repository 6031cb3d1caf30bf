"""Whatever lasts for a time holds until its last second, and not after it."""

from dataclasses import replace

import pytest

from bot.store.chips import accounts, boards, computer_winnings, goals, totals
from bot.store.chips.accounts import Member
from bot.store.database.peers import ALL
from bot.store.database.transactions import DAY
from bot.store.people import bans, forgotten, privacy
from bot.store.people.preferences import DM_RETRY, Person
from bot.store.play import daily, deals, tables
from bot.store.servers import guilds
from bot.store.servers.calendar import week_of
from engine.refusal import Refusal
from engine.titles import title_of
from tests.support.databases import NOW

GUILD, ANN, BO = 1, 1, 2
TODAY = NOW // DAY


@pytest.fixture
def ann(tx):
    return accounts.ensure(tx, Member(GUILD, ANN, "Ann")).id


def after(tx, seconds):
    return replace(tx, now=NOW + seconds)


@pytest.mark.parametrize(("seconds", "banned"), [(bans.HOUR - 1, 1), (bans.HOUR, 0)])
def test_every_way_of_asking_agrees_on_when_a_ban_ends(tx, ann, seconds, banned):
    bans.impose(tx, GUILD, ANN, 1)
    tx = after(tx, seconds)
    assert bool(bans.find(tx, GUILD, ANN)) == bans.count(tx, GUILD) == banned
    lists = bans.users(tx, GUILD), bans.page(tx, GUILD, 5, 0), bans.of_person(tx, ANN)
    assert [len(it) for it in lists] == [banned] * 3
    assert len(boards.page(tx, boards.richest(GUILD), 5)) == 1 - banned


def test_a_ban_after_one_that_has_ended_is_a_new_one(tx):
    bans.impose(tx, GUILD, ANN, 1)
    privacy.forget(tx, ANN)
    bans.impose(tx := after(tx, DAY), GUILD, ANN, 1)
    ban = bans.find(tx, GUILD, ANN)
    assert (ban.user, ban.since) == (ANN, NOW + DAY)


@pytest.mark.parametrize(
    ("table", "lasts"),
    [("exports", privacy.EXPORTS_APART), ("bans", bans.HOUR), ("departed", forgotten.DAYS * DAY)],
)
def test_tidying_drops_a_row_when_it_ends_and_no_sooner(tx, ann, table, lasts):
    privacy.forget(tx, ANN)
    privacy.book_export(tx, BO)
    bans.impose(tx, GUILD, BO, 1)
    for seconds, left in ((lasts - 1, 1), (lasts, 0)):
        privacy.drop_expired(after(tx, seconds))
        assert tx.number(f"SELECT count(*) FROM {table}") == left


def test_a_forgotten_persons_losses_lapse_even_if_nothing_has_tidied_them(tx):
    accounts.adjust(tx, Member(GUILD, ANN, "Ann"), -999, BO)
    privacy.forget(tx, ANN)
    ends = forgotten.DAYS * DAY
    assert [accounts.look(after(tx, it), GUILD, ANN).balance for it in (ends - 1, ends)] == [
        1,
        1000,
    ]


@pytest.mark.parametrize(
    ("take", "apart"),
    [(privacy.book_export, privacy.EXPORTS_APART), (guilds.take_call, guilds.CALL_EVERY)],
)
def test_a_cool_down_ends_and_then_begins_again(tx, take, apart):
    guilds.change_rules(tx, 1, {"call_role": 5})
    for began in (0, apart):
        take(after(tx, began), 1)
        with pytest.raises(Refusal, match="yet"):
            take(after(tx, began + apart - 1), 1)


def test_giving_back_an_old_call_does_not_give_back_a_later_one(tx):
    guilds.change_rules(tx, GUILD, {"call_role": 5})
    old = guilds.take_call(tx, GUILD)
    guilds.take_call(tx := after(tx, guilds.CALL_EVERY), GUILD)
    guilds.return_call(tx, GUILD, *old)
    with pytest.raises(Refusal, match="no-call-yet"):
        guilds.take_call(tx, GUILD)


def test_closed_dms_are_tried_again_after_a_week():
    person = Person(dm_refused_at=NOW)
    assert [person.dms_refused(NOW + it) for it in (DM_RETRY - 1, DM_RETRY)] == [True, False]


def test_a_board_counts_only_its_own_days(tx, ann):
    scores = (daily.DayScore(0, 1, 0, None),) * daily.DEALS
    for days in (-7, 0, 7):
        daily.save(tx, daily.Attempt(GUILD, TODAY + days, ann, scores))
        totals.count_deal(after(tx, days * DAY), GUILD, ann, "redten", {"net": 5})
    for board, score in (
        (boards.of_day(GUILD, TODAY), 3),
        (boards.of_week(GUILD, week_of(TODAY)), 5),
    ):
        assert [it.score for it in boards.page(tx, board, 5)] == [score]


def test_winnings_from_computers_start_afresh_each_day(tx, ann):
    computer_winnings.add(tx, GUILD, ann, 50, 10)
    tx = after(tx, DAY)
    assert computer_winnings.today(tx, GUILD, ann) == 0
    computer_winnings.add(tx, GUILD, ann, 20, 10)
    assert computer_winnings.today(tx, GUILD, ann) == 2


def test_a_low_balance_lowers_a_goals_reward_for_one_day(tx, ann):
    accounts.adjust(after(tx, 5), Member(GUILD, ANN, "Ann"), 10**6, BO)
    rich = accounts.look(tx, GUILD, ANN)
    titles = [goals.lowest_title(after(tx, DAY + it), rich) for it in (4, 5)]
    assert titles == [title_of(1000), title_of(rich.balance)]


def test_yesterdays_deals_are_kept_but_no_longer_under_way(tx, ann):
    daily.save(tx, daily.Attempt(GUILD, TODAY, ann, actions=()))
    assert [bool(daily.under_way(after(tx, it), ANN, GUILD)) for it in (0, DAY)] == [True, False]
    for day in (1, 2, 3):
        daily.set_deals(tx, GUILD, day, [daily.Dealt("seed", 0)])
    assert [len(daily.deals_of(tx, GUILD, day)) for day in (1, 2, 3)] == [0, 1, 1]


def test_one_of_the_days_deals_is_open_to_all_once_its_day_is_over(tx):
    number = deals.begin(tx, GUILD, {"game": "redten"}, practice=True)
    deals.end(tx, number, {}, void=False)
    deals.hide(tx, number, TODAY, NOW + 9)
    for seconds, hidden in ((8, True), (9, False)):
        assert (deals.finished(after(tx, seconds), GUILD, number, BO) is None) == hidden
        assert bool(deals.hidden_until(after(tx, seconds), GUILD, number)) == hidden


def test_a_closed_table_is_kept_only_for_a_while(tx):
    tables.close(tx, tables.create(tx, GUILD, 100), None, "{}")
    assert [len(tables.closed_rows(after(tx, it), ALL, 60)) for it in (60, 61)] == [1, 0]
