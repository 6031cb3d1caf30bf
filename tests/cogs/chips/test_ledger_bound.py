"""A server with as many chips as its ledger can count."""

import pytest

from bot.store.chips import accounts, ledger
from bot.store.chips.accounts import Member
from bot.store.chips.ledger import MOST_CHIPS, Cause
from tests.support.cards import cards
from tests.support.club import dealing

FULL = "as many chips in play as it can have: 1,000,000,000,000,000,000"
FIRST_WINS = cards("KS QH 10C 4D 5S"), cards("AS 2H 4C 7D QS")
LARGEST = 2**63 - 1


async def enrich(person, *, leaving, most=MOST_CHIPS):
    """Give someone all that the house can pay, but for ``leaving``."""
    guild = person.club.guild.id

    def give(tx):
        account = accounts.ensure(tx, Member(guild, person.id, "Ann"))
        amount = ledger.room(tx, guild, most) - leaving
        ledger.transfer(tx, Cause.ADMIN, {account.id: amount}, ledger.house(tx, guild))

    await person.club.bot.database.write(give)


def issued(club):
    return -club.sql("SELECT balance FROM accounts WHERE kind = 'house'")[0][0]


async def test_nothing_more_is_issued_until_chips_are_taken_back(club):
    party = await club.party(2)
    ann, bo = party
    await enrich(ann, leaving=499)
    before = club.dump()
    assert FULL in await ann.says("chips daily")
    assert FULL in await bo.says("pinshi open")
    assert FULL in await party.admin.says("admin chips", action="give", member=bo.member, amount=1)
    assert club.dump() == before
    await party.admin.slash("admin chips", action="take", member=ann.member, amount=1)
    assert "You now have" in await ann.says("chips daily")
    assert issued(club) == MOST_CHIPS - ledger.JACKPOT_START


@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid"])
async def test_computers_are_dealt_in_only_if_the_house_can_pay_their_worst_loss(club, game):
    party = await club.party(1)
    (ann,) = party
    await party.sit(game)
    for _ in range(3):
        await ann.slash("table computer")
    await enrich(ann, leaving=1)
    assert FULL in await ann.says("table start")
    assert club.sql("SELECT * FROM holds") == club.sql("SELECT * FROM deals") == []


@pytest.mark.parametrize("game", ["redten", "pinshi", "pinshi-bid"])
async def test_a_deal_that_began_settles_whatever_is_issued_meanwhile(club, game):
    party = await club.party(2)
    ann, bo = party
    await party.admin.slash("admin stake", game=game.partition("-")[0], amount=10**12)
    for person in party:
        await enrich(person, leaving=MOST_CHIPS // (2 if person is ann else 4))
    await party.sit(game)
    for _ in range(2):
        await ann.slash("table computer")
    await ann.slash("table start")
    await enrich(bo, leaving=0)
    while party.live:
        await club.env.advance_time(60)
    assert not party.table.last.void
    assert issued(club) <= MOST_CHIPS
    assert f"{ann.balance:,}" in await ann.says("chips balance")


async def test_people_play_on_at_the_bound_and_goals_pay_what_is_left(club):
    await club.advance_to(12)
    party = await club.party(2)
    ann, bo = party
    await party.sit("pinshi")
    await enrich(bo, leaving=100)
    with dealing(FIRST_WINS):
        for _ in range(6):
            await ann.slash("table start")
            await party.finish()
    assert club.sql("SELECT count(*) FROM deals WHERE status = 'settled'") == [(6,)]
    assert 0 < club.sql("SELECT sum(reward) FROM players")[0][0] <= 100
    assert issued(club) == MOST_CHIPS - ledger.JACKPOT_START


async def test_totals_stop_at_the_largest_integer(club):
    party = await club.party(2)
    await party.sit("pinshi")
    with dealing(FIRST_WINS):
        for _ in range(2):
            club.sql("UPDATE tallies SET total = ? WHERE name = 'net'", LARGEST)
            club.sql("UPDATE weeks SET net = ?", LARGEST)
            await party[0].slash("table start")
            await party.finish()
    assert club.sql("SELECT max(net), typeof(max(net)) FROM weeks") == [(LARGEST, "integer")]
    assert f"{LARGEST:,}" in await party[0].says("stats")


async def test_a_deal_begun_before_the_bound_is_voided_if_it_cannot_be_paid(club):
    party = await club.party(2)
    ann = party[0]
    await party.sit("pinshi")
    await ann.slash("table computer")
    # Both people beat the computer, whoever is the banker.
    with dealing((FIRST_WINS[0], cards("KH QD 10D 4S 5H"), FIRST_WINS[1])):
        await ann.slash("table start")
    club.sql("DELETE FROM holds WHERE account IN (SELECT id FROM accounts WHERE kind = 'house')")
    await enrich(ann, leaving=0, most=LARGEST)
    before = ann.balance
    await party.finish()
    assert party.table.last.void
    assert (ann.balance, club.sql("SELECT * FROM holds")) == (before, [])
