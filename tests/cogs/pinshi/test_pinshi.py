import io
import re

import pytest
from PIL import Image

from bot.store.people import preferences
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
    assert "Your cards" not in bo.dm.alt
    assert "up to **750**.\n-# Your chips: 1,000" in bo.dm.text
    for nonsense in ("251", "9", "12.5", "lots"):
        assert re.search("⚠️.*from 10 to 250", await bo.says("pinshi bet", amount=nonsense))
    form = await bo.press(bo.panel, "Type")
    await bo.member.submit_modal(form, {"amount": "0.1k"})
    await cy.press(party.message, "Half")
    assert party.deal.bets == (0, 100, 125)
    assert all("Your cards" in person.dm.alt for person in party)
    await bo.press(bo.panel, "Or pick", "2C", "3C", "4C")
    assert "total 9" in bo.panel.text
    await bo.press(bo.panel, "Or pick", "2C", "3C", "5C")
    await party.finish()
    assert [person.balance for person in party] == [1500 - 300 + 125, 1000 + 300 + 20_000, 875]
    assert "Jackpot · Bo: Straight flush +20,000" in party.message.alt
    assert "20% of the 100,000 jackpot = **+20,000**" in await bo.says("table hand")
    assert "Bo: Poor Commoner" in party.message.alt
    assert club.sql("SELECT title FROM accounts WHERE user = ?", bo.id) == [(5,)]
    assert "Jackpot 80,002" in await ann.says("pinshi jackpot")
    assert club.sql("SELECT jackpot_hundredths FROM guilds") == [(25,)]
    assert "prize chips 20,000" in await bo.says("stats")
    assert "Rounds banked 1" in await bo.says("stats", member=ann.member)


async def test_the_bank_moves_to_the_richest_who_is_willing(party):
    ann, bo, _ = party
    await bo.more("I don't want to bank")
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
    assert "Jackpot 100,000" in await party[0].says("pinshi jackpot")


async def test_the_form_is_not_opened_for_someone_who_cannot_bet(party):
    assert "does not bet" in said(await party[0].press_id("amount:1:1:0", party.message))


async def test_each_result_begins_with_the_readers_own_chips_and_why(party):
    ann, bo, cy = party
    await party.finish()
    assert bo.panel.text.startswith(
        "## You won +20,030 🏆\n-# Your Double Ten beat the banker's Ten-3:"
        " bet 10 × 3 for the winning Double Ten = +30."
    )
    assert cy.panel.text.startswith(
        "## You lost −10 💸\nThe banker's Ten-3 beat your No Ten:"
        " bet 10 × 1 for the winning Ten-3 = −10."
    )
    assert ann.panel.text.startswith(
        "## You lost −20 💸\nYou banked. Your Ten-3 beat 1 (+10) and lost to 1 (−30)."
    )
    assert "Next banker: **Bo**\n-# A Double Ten beat the banker" in party.message.text


@pytest.mark.parametrize(
    ("hands", "title", "bank", "why"),
    [
        (
            "KS QS JS 4S 5H, KH QH JH 4H 5D, KD QD JD AD 2D",
            "莊家通殺",
            "連莊",
            "莊家的 K♠ 大過你的 K♥",
        ),
        ("2S 5S 5H 6S 8S, KH QH JH 4H 5D, KD QD JD AD 2D", "莊家通賠", "莊家沒十", "十九（牛九）"),
    ],
)
async def test_a_sweep_a_tie_and_the_next_banker_are_named(club, hands, title, bank, why):
    party = await club.party(3, locale="zh-TW")
    await party.admin.slash("admin chips", action="give", member=party[0].member, amount=500)
    with dealing(tuple(map(cards, hands.split(",")))):
        await party.start("pinshi")
        await party.finish()
    assert party.message.alt.startswith(title)
    assert bank in party.message.text
    assert why in party[1].panel.text


async def test_once_the_banker_has_shown_the_clock_is_short_and_a_miss_is_no_fault(club, party):
    ann, bo, cy = party
    for _ in range(3):
        while party.deal.betting:
            await party.type_move()
        await club.env.advance_time(14)
        await party[party.deal.banker].slash("pinshi show")
        await club.env.advance_time(11)
        assert party.live
        await club.env.advance_time(2)
        assert not party.live
        await ann.slash("table start")
    assert party.table.users == [ann.id, bo.id, cy.id]
    assert [seat.missed for seat in party.table.seats] == [0, 0, 0]


@pytest.mark.parametrize(("returns", "banker"), [(False, 0), (True, 1)])
async def test_the_bank_goes_only_to_someone_who_has_shown_or_been_heard_from(
    club, party, returns, banker
):
    ann, bo, cy = party
    while party.deal.betting:
        await party.type_move()
    for person in (ann, cy):
        await person.slash("pinshi show")
    await club.env.advance_time(13)
    if returns:
        await bo.slash("chips balance")
    await ann.slash("table start")
    assert party.deal.banker == banker


async def let_show_time_out(club, party, late):
    while party.deal.betting:
        await party.type_move()
    for person in party:
        if person is not late:
            await person.slash("pinshi show")
    await club.env.advance_time(13)


async def test_someone_passed_over_reads_the_tables_banker_and_how_to_keep_their_turn(club, party):
    ann, bo, cy = party
    await let_show_time_out(club, party, bo)
    for message in (party.message, bo.panel, cy.panel):
        assert "Next banker: **Ann** again" in message.text
    assert "Bo seems to be away, and is passed over" in party.message.text
    assert "Press **Next deal** to keep your turn to bank" in bo.panel.text
    assert "keep your turn" not in ann.panel.text + cy.panel.text
    assert not any(it.startswith("Bet") for it in labels(bo.panel))
    await bo.press(bo.panel, "Next deal")
    assert party.deal.banker == 1


async def test_someone_who_missed_a_whole_round_is_not_named_as_banker_either(club, party):
    ann, bo, cy = party
    await cy.slash("pinshi bet", amount="min")
    await club.env.advance_time(party.table.turn_seconds + 1)
    await let_show_time_out(club, party, bo)
    assert "Next banker: **Ann** again" in bo.dm.text
    assert "keep your turn" in bo.dm.text
    with dealing(HANDS[:2]):
        await ann.slash("table start")
    assert party.table.seats[party.deal.banker].user == ann.id


@pytest.mark.parametrize("silent", [True, False])
async def test_a_new_next_banker_reaches_every_screen(club, party, silent):
    ann, bo, cy = party
    await bo.press(bo.dm, "Smallest")
    await cy.press(cy.dm, "Smallest")
    await club.env.advance_time(1)
    for person in (ann, cy) if silent else party:
        await person.press(person.dm, "Show")
    await club.env.advance_time(13)
    await (bo.slash("chips balance") if silent else bo.slash("pinshi bank", willing=False))
    await club.env.advance_time(20)
    named = [
        re.search(r"Next banker: \*\*(\w+)", it.text)[1]
        for it in (party.message, ann.dm, bo.dm, cy.dm)
    ]
    assert named == (["Bo", "Bo", "You", "Bo"] if silent else ["Ann", "You", "Ann", "Ann"])


async def test_alone_a_round_is_two_taps_and_one_to_repeat_the_bet(club):
    party = await club.party(1)
    (ann,) = party
    await party.sit("pinshi")
    await ann.slash("pinshi bank", willing=False)
    await ann.press(party.message, "Deal with computers")
    await ann.press(ann.panel, "Half")
    bet = party.table.last.record().end().bets[0]
    await ann.press(ann.panel, f"Bet {bet} again")
    again = party.table.last.record().end()
    assert (party.table.dealt, again.bets[0]) == (2, min(bet, again.limits[0]))
    await ann.press_id(f"again:1:1:{bet}", ann.panel)
    assert party.table.dealt == 2


async def test_a_limit_of_nothing_is_not_offered_as_a_range(club):
    party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=party[1].member, amount=10**7)
    await party.sit("pinshi")
    await party[1].slash("pinshi bank", willing=False)
    await party[0].slash("table start")
    poor = party[2 - party.deal.banker]
    assert "for nothing" in poor.panel.text
    assert labels(poor.panel) == ["Take cards", "More"]
    assert "only a bet of 0" in await poor.says("pinshi bet", amount="5")


async def test_not_wanting_to_bank_is_kept_with_or_without_a_table(club):
    ann, bo = party = await club.party(2)

    def stored(person):
        return club.bot.database.read(lambda tx: preferences.load(tx, person.id).choices)

    assert "at any table" in await ann.says("pinshi bank", willing=False)
    await party.sit("pinshi")
    await bo.more("I don't want to bank")
    assert await stored(ann) == await stored(bo) == {"willing": 0}
    await bo.slash("pinshi bank", willing=True)
    assert await stored(bo) == party.table.person(bo.id).choices == {}


async def test_solo_says_that_it_opts_you_out_and_leaves_the_preference_alone(club):
    ann, bo = await club.party(2)
    await ann.slash("pinshi bank", willing=False)
    for person in (ann, bo):
        await person.slash("pinshi solo")
        assert "Opt in at More" in person.panel.text
        await person.press(person.panel, "move")
        assert "Opt in at More" in person.panel.text
    assert "this solo table" in await ann.says("pinshi bank", willing=True)
    assert club.bot.open_tables.of_user(ann.id).person(ann.id).choices.get("willing", 1)
    stored = await club.bot.database.read(
        lambda tx: [preferences.load(tx, it.id).choices for it in (ann, bo)]
    )
    assert stored == [{"willing": 0}, {}]


@pytest.mark.parametrize(("declined", "why"), [(1, "由願意當莊且籌碼最多"), (3, "沒人願意當莊")])
async def test_the_reason_for_the_next_banker_is_true_of_those_who_opted_out(club, declined, why):
    party = await club.party(3, locale="zh-TW")
    await party.admin.slash("admin chips", action="give", member=party[0].member, amount=500)
    with dealing(HANDS):
        await party.start("pinshi")
        for person in party[1:2] if declined == 1 else party:
            await person.slash("pinshi bank", willing=False)
        await party.finish()
    assert why in party.message.text


@pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
@pytest.mark.parametrize("game", ["pinshi", "pinshi-bid"])
async def test_a_panel_keeps_its_height(club, game, locale):
    party = await club.party(3, locale=locale)
    await party.start(game)
    screens, heights = club.bot.get_cog("PinShiCog")._actions._messages.of(party.table), set()
    while party.live:
        for person in party:
            screen = screens.private_of(person.id, locale).screen()
            png = screen.picture.draw(*screen.picture.subject)
            heights.add(Image.open(io.BytesIO(png)).height)
            assert screen.height <= screen.room
        await party.type_move()
    assert len(heights) == 1
