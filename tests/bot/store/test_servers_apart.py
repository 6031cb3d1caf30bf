"""Nothing that is stored for one server shows in another, or changes it."""

from dataclasses import replace

import pytest

from bot.store.chips import accounts, boards, ledger, totals
from bot.store.chips.accounts import Member
from bot.store.database.peers import Shards
from bot.store.people import bans, forgotten, privacy
from bot.store.play import daily, deals, seasons, tables, tournaments
from bot.store.servers import guilds, roles
from bot.store.servers.calendar import month_of, week_of
from engine.refusal import Refusal
from tests.support.databases import NOW

ANN, BO = 1, 2
THERE, HERE = 2 << 22, 3 << 22
"""The other server is the older and the lower, so a query that ignores servers finds it first."""


@pytest.fixture
def tx(tx):
    """Ann has an account in both servers, under the server's number as her name."""
    for guild, chips in ((THERE, 700), (HERE, 900)):
        guilds.change_rules(tx, guild, {"starting_chips": chips})
        accounts.ensure(tx, Member(guild, ANN, str(guild)))
    return tx


def account(tx, guild):
    return tx.number("SELECT id FROM accounts WHERE guild = ? AND user = ?", guild, ANN)


def finish_the_day(tx, guild):
    scores = (daily.DayScore(0, 1, 0, None),) * daily.DEALS
    daily.save(tx, daily.Attempt(guild, guilds.today(tx, guild), account(tx, guild), scores))


def test_each_has_its_own_rules_house_and_jackpot(tx):
    assert [accounts.look(tx, it, ANN).balance for it in (THERE, HERE)] == [700, 900]
    assert [ledger.balance(tx, ledger.house(tx, it)) for it in (THERE, HERE)] == [-700, -900]
    for guild, bets in ((THERE, 290), (HERE, 110)):
        ledger.feed_jackpot(tx, guild, None, bets)
    assert [ledger.pool(tx, it) - ledger.JACKPOT_START for it in (THERE, HERE)] == [2, 1]


def test_each_has_its_own_stakes(tx):
    guilds.set_stake(tx, THERE, "redten", [], 50)
    guilds.set_stake(tx, THERE, "redten", [7], 70)
    assert guilds.stakes(tx, HERE, "redten")[0] == guilds.DEFAULT_STAKE
    assert [guilds.own_stakes(tx, it) for it in (THERE, HERE)] == [[("redten", 7)], []]


def test_a_call_for_players_is_used_up_and_given_back_in_one_server(tx):
    guilds.take_call(tx, THERE)
    guilds.return_call(tx, HERE, *guilds.take_call(tx, HERE))
    assert guilds.take_call(tx, HERE) == (0, NOW)
    with pytest.raises(Refusal, match="no-call-yet"):
        guilds.take_call(tx, THERE)


def test_a_new_name_or_a_departure_touches_one_account(tx):
    accounts.rename(tx, Member(HERE, ANN, "Annie"))
    assert accounts.name_of(tx, account(tx, THERE)) == str(THERE)
    accounts.set_presence(tx, THERE, ANN, present=False)
    assert not accounts.outdated(tx, Member(HERE, ANN, "Annie"))
    accounts.set_presence(tx, HERE, ANN, present=True)
    assert [accounts.absentees(tx, it, 5) for it in (THERE, HERE)] == [[ANN], []]


def test_a_ban_holds_and_is_lifted_only_where_it_was_imposed(tx):
    bans.impose(tx, HERE, ANN, None)
    (ban,) = bans.page(tx, HERE, 5, 0)
    assert ban.name == str(HERE)
    assert (bans.users(tx, THERE), bans.count(tx, THERE)) == ({}, 0)
    assert (bans.find(tx, THERE, ANN), bans.page(tx, THERE, 5, 0)) == (None, [])
    assert [len(boards.page(tx, boards.richest(it), 5)) for it in (THERE, HERE)] == [1, 0]
    with pytest.raises(Refusal, match="no-not-banned"):
        bans.lift(tx, THERE, ban.code)


def test_every_board_lists_only_its_own_server(tx):
    day = guilds.today(tx, HERE)
    for guild in (THERE, HERE):
        finish_the_day(tx, guild)
        totals.count_deal(tx, guild, account(tx, guild), "redten", {"net": 5})
        for _ in range(15):
            totals.count_days_deal(tx, guild, day, account(tx, guild), 0)
    for board in (
        boards.richest(HERE),
        boards.of_week(HERE, week_of(day)),
        boards.of_day(HERE, day),
        *(seasons.board(tx, HERE, month_of(day), it) for it in seasons.RACES[:2]),
    ):
        assert [it.name for it in boards.page(tx, board, 5)] == [str(HERE)]


def test_each_keeps_its_own_balance_of_someone_forgotten(tx):
    privacy.forget(tx, ANN)
    assert [forgotten.find(tx, it, ANN)["balance"] for it in (THERE, HERE)] == [700, 900]


def test_title_roles_are_made_worn_and_dropped_in_one_server(tx):
    roles.add(tx, THERE, 1, 11)
    roles.wear(tx, THERE, ANN, 1)
    assert (roles.made(tx, HERE), roles.titles_of(tx, HERE, ANN)) == ({}, (2, None))
    assert [roles.next_to_dress(tx, it, ()) for it in (THERE, HERE)] == [0, ANN]
    roles.drop(tx, HERE, 1)
    assert (roles.made(tx, THERE), roles.titles_of(tx, THERE, ANN)) == ({1: 11}, (1, 1))
    roles.wear(tx, HERE, ANN, 1)
    assert roles.worn_in(tx, ANN) == [THERE]
    roles.mark_unrecorded(tx, THERE, 99)
    assert [roles.unrecorded_after(tx, it) for it in (THERE, HERE)] == [99, 0]


def test_each_has_its_own_deals_of_the_day(tx):
    assert daily.secret(tx, HERE, 1) != daily.secret(tx, THERE, 1)
    daily.set_deals(tx, THERE, 1, [dealt := daily.Dealt("seed", 0)])
    daily.set_deals(tx, HERE, 9, [])
    assert [daily.deals_of(tx, it, 1) for it in (THERE, HERE)] == [[dealt], []]
    begun = daily.Attempt(THERE, guilds.today(tx, THERE), account(tx, THERE), actions=())
    daily.save(tx, begun)
    assert [daily.under_way(tx, ANN, it) for it in (THERE, None, HERE)] == [begun, begun, None]


def test_a_deal_is_seen_and_uncovered_only_in_its_own_server(tx):
    number = deals.begin(tx, HERE, {"game": "redten"}, practice=True)
    deals.add_players(tx, number, [(account(tx, HERE), "Ann", None)])
    deals.end(tx, number, {}, void=True)
    assert [it.id for it in deals.recent(tx, HERE, ANN, 5, player=ANN)] == [number]
    assert (deals.finished(tx, THERE, number, ANN), deals.recent(tx, THERE, ANN, 5)) == (None, [])
    deals.hide(tx, number, guilds.today(tx, HERE), NOW + 9)
    assert [deals.hidden_until(tx, it, number) for it in (THERE, HERE)] == [0, NOW + 9]
    finish_the_day(tx, THERE)
    assert deals.finished(tx, HERE, number, ANN) is None
    finish_the_day(tx, HERE)
    assert deals.finished(tx, HERE, number, ANN)
    assert deals.finished(replace(tx, now=NOW + 8), HERE, number, BO) is None


def test_tables_and_tournaments_go_to_their_own_server_and_shard(tx):
    for guild in (THERE, HERE):
        table, number = tables.create(tx, guild, guild), tournaments.create(tx, guild, guild, BO)
        tournaments.set_entrants(tx, number, [(account(tx, guild), None, False)])
    shards = Shards(2, (1,))
    assert [it.id for it in tables.open_rows(tx, shards)] == [table]
    assert tournaments.unshelved(tx, shards) == tournaments.entered_by(tx, HERE, ANN) == [number]
