import pytest

from tests.support.cards import cards
from tests.support.club import dealing, labels, said

# Ten-3, a straight flush, and No Ten.
HANDS = tuple(map(cards, ["KS QS JS AS 2H", "2C 3C 4C 5C 6C", "2S 5S 5H 6S 8S"]))


@pytest.fixture
async def party(club):
    party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=party[0].member, amount=500)
    with dealing(HANDS):
        await party.start("pinshi")
        yield party


async def test_a_round_with_typed_bets_a_wrong_three_and_a_jackpot(club, party):
    ann, bo, cy = party
    assert club.sql("SELECT amount FROM holds") == [(1500,), (750,), (750,)]
    assert labels(bo.dm)[:3] == ["Smallest 10", "Half 125", "Limit 250"]
    assert not bo.dm.attachments
    for nonsense in ("251", "9", "12.5", "lots"):
        assert "from 10 to 250" in await bo.says("pinshi bet", amount=nonsense)
    form = await bo.press(party.message, "Type")
    await bo.member.submit_modal(form, {"amount": "0.1k"})
    await cy.press(party.message, "Half")
    assert party.deal.bets == (0, 100, 125)
    assert all(person.dm.attachments for person in party)
    await bo.press(bo.panel, "Or pick", "2C", "3C", "4C")
    assert "total 9" in bo.panel.text
    await bo.press(bo.panel, "Or pick", "2C", "3C", "5C")
    await party.finish()
    assert [person.balance for person in party] == [1500 - 300 + 125, 1000 + 300 + 20_000, 875]
    assert "Bo wins **20,000** from the jackpot" in party.message.text
    assert "Bo rises to **Poor Commoner**" in party.message.text
    assert club.sql("SELECT title FROM accounts WHERE user = ?", bo.id) == [(5,)]
    assert "**80,002**" in await ann.says("pinshi jackpot")
    assert club.sql("SELECT jackpot_hundredths FROM guilds") == [(25,)]
    assert "prize chips 20,000" in await bo.says("stats")
    assert "Rounds banked 1" in await bo.says("stats", member=ann.member)


async def test_the_bank_moves_to_the_richest_who_is_willing(party):
    ann, bo, _ = party
    await bo.press(bo.panel, "I don't want to bank")
    await party.finish()
    await ann.slash("table start")
    assert party.deal.banker == 0
    await bo.slash("pinshi bank", willing=True)
    await party.finish()
    await ann.slash("table start")
    assert party.deal.banker == 1


async def test_the_bank_stays_until_its_holder_leaves(party):
    ann, bo, cy = party
    await party.finish()
    await ann.slash("table start")
    await party.finish()
    await party.admin.slash("admin chips", action="give", member=cy.member, amount=10**6)
    await ann.slash("table start")
    assert party.deal.banker == 1
    await party.finish()
    await bo.slash("table leave")
    with dealing(HANDS[:2]):
        await ann.slash("table start")
    assert party.table.seats[party.deal.banker].user == cy.id


async def test_a_computers_prize_stays_in_the_pool(club):
    party = await club.party(1)
    with dealing(HANDS[:2]):
        await party.sit("pinshi")
        await party[0].slash("table computer")
        await party[0].slash("table start")
        await party.finish()
    assert "**100,000**" in await party[0].says("pinshi jackpot")


async def test_the_form_is_not_opened_for_someone_who_cannot_bet(party):
    assert "does not bet" in said(await party[0].press(party.message, "Type"))
