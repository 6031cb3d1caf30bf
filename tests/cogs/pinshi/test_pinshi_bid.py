"""Grab the Bank, through Discord."""

import json
import re

import pytest

from engine import record
from tests.support.cards import cards, needs_shared
from tests.support.club import controls, dealing, labels, said
from tests.support.limits import check_specification

HANDS = tuple(map(cards, ["KS QS JS 7H 10H", "9S 9H 9C 9D 3S", "2S 5H 5C 6D 8S"]))


async def test_a_round_is_three_taps_and_says_why(club):
    ann, bo, cy = party = await club.party(3)
    with dealing(HANDS):
        await party.start("pinshi-bid")
        assert "Likeliest: **Ten-7** (27%)" in ann.panel.text
        assert "already have a **Bomb**" in bo.panel.text
        assert "Chance of making ten" in cy.panel.text
        assert labels(ann.panel)[:5] == ["No bid", "×1", "×2", "×3", "×4"]
        assert "If you bank, you risk 800 at ×1, 1,000 from ×2 up." in ann.panel.text
        assert "**Bid ×4.**" in said(await ann.press(ann.panel, "Hint"))
        for person, bid in zip(party, ("×2", "No bid", "×1"), strict=True):
            await person.press(person.panel, bid)
        assert "**Ann** banks, with a bid of ×2" in party.message.text
        assert "**1,000** at stake" in ann.panel.text
        assert "a banker who bid ×2" in await cy.says("pinshi hint")
        await club.restart()
        assert "Your chips: 1,000" in bo.panel.text
        assert "160 at ×1, 320 at ×2, 480 at ×3, 640 at ×4, 800 at ×5" in bo.panel.text
        await bo.press(bo.panel, "×5")
        await cy.press(cy.panel, "×1")
        await ann.slash("table hand")
        for person in party:
            await person.press(person.panel, "Turn")
        assert [person.balance for person in party] == [440, 1600, 960]
        assert "Base 10 × bank 2 × bet 5 × 6 for Bomb = 600" in bo.panel.text
        assert "Bo: Bomb" in bo.panel.alt
        assert "cut" not in party.message.alt
        assert "Bomb × 1" in await bo.says("stats")
        assert "Grab the Bank" in await bo.says("deal list")
        await cy.press(cy.panel, "Details")
        assert "◆" in cy.panel.text
        await cy.press(cy.panel, "Replay")
        assert "bid 2" in cy.panel.text
        written = json.loads(party.table.last.written)
        assert (written["format"], record.read(written).end().gains) == (2, (-560, 600, -40))


async def test_a_tie_is_drawn_and_silence_bids_nothing_and_bets_the_least(club):
    party = await club.party(2)
    await party.start("pinshi-bid")
    await club.env.advance_time(61)
    assert "Nobody bid" in party.message.text
    assert "banks by lot" in party.message.text
    await club.env.advance_time(20 * 60)
    (written,) = club.sql("SELECT record FROM deals WHERE status = 'settled'")[0]
    assert [it.get("amount") for it in json.loads(written)["actions"]] == [0, 0, 1, None, None]


async def test_a_wrong_move_is_told_what_is_wanted(club):
    ann, bo = party = await club.party(2)
    await party.start("pinshi-bid")
    assert "First everyone bids" in await ann.says("pinshi bet", amount="1")
    assert "from 0 to 4" in await ann.says("pinshi bid", amount="5")
    await ann.slash("pinshi bid", amount="4")
    assert "already bid" in await ann.says("pinshi bid", amount="1")
    assert "no bid or bet to make" in await ann.says("pinshi hint")
    await bo.slash("pinshi bid", amount="不搶")
    assert "from 1 to 5, and not chips" in await bo.says("pinshi bet", amount="50")
    classic = await club.party(2)
    await classic.start("pinshi")
    assert "no bidding" in await classic[0].says("pinshi bid", amount="1")
    assert "before you see any cards" in await classic[0].says("pinshi hint")


async def test_a_changed_mode_must_be_accepted(club):
    ann, bo = party = await club.party(2)
    await party.start("pinshi")
    await party.finish()
    await ann.more("Host")
    await ann.press(ann.panel, "Change the game", "bid")
    await club.restart()
    assert "Yet to accept the new game: Bo" in party.message.text
    assert "Bo has yet to accept" in await ann.says("table start")
    await bo.slash("table join")
    await bo.press_id("again:1:1:10", party.message)
    assert "Accept it first" in await bo.says("table start")
    await bo.press(party.message, "Play Grab the Bank")
    await bo.slash("table start")
    await party.finish("dm")
    assert party.table.last.mode == "bid"
    assert "Pin Shi" in await bo.says("deal list")


async def test_computers_play_it_at_the_base_stake_and_count_towards_the_days_limit(club):
    (ann,) = party = await club.party(1)
    await ann.slash("pinshi open", mode="bid", stake=20, deals=2)
    await ann.press(party.message, "Deal with computers")
    assert party.deal.base == 10
    await party.finish("panel")
    gain = party.table.last.players[0].gain
    assert club.sql("SELECT thousandths / 100 - lost FROM takings") == [(gain,)]
    assert "Deal 1 of 2" in party.message.text


@needs_shared
async def test_solo_and_the_offer_of_a_thread_keep_the_mode(club):
    ann, bo, cy = await club.party(3, locale="zh-CN")
    await ann.slash("pinshi solo", mode="bid")
    await ann.press(ann.panel, "odds")
    while club.bot.open_tables.of_user(ann.id).live:
        await ann.press(ann.panel, "move")
    await ann.slash("pinshi solo")
    assert club.bot.open_tables.of_user(ann.id).dealt == 2
    await ann.slash("rules", game="pinshi-bid")
    await bo.slash("redten open")
    await cy.slash("pinshi open", mode="bid")
    await cy.press(cy.panel, "thread")
    assert club.bot.open_tables.of_user(cy.id).mode == "bid"
    check_specification(club.env.http_requests)


async def play(club, hands, stacks, bets, locale=None):
    """The first seat banks at ×4. It stops before anyone turns."""
    party = await club.party(len(stacks), locale=locale)
    for person, stack in zip(party, stacks, strict=True):
        if taken := 1000 - stack:
            await party.admin.slash(
                "admin chips", action="take", member=person.member, amount=taken
            )
    with dealing(tuple(map(cards, hands))):
        await party.start("pinshi-bid")
    for person in party:
        await person.slash("pinshi bid", amount="4" if person is party[0] else "0")
    for person, bet in zip(party[1:], bets, strict=True):
        await person.slash("pinshi bet", amount=bet)
    return party


NONE, TEN_3, TEN_9 = "2S 5H 5C 6D 8S", "KS QS JS AS 2H", "KC QC JC 4H 5D"
DOUBLE, DOUBLE_TOO = "KH QH JH 3D 7D", "KD QD JD 4C 6C"


@pytest.mark.parametrize(
    ("hands", "stacks", "bets", "bettor", "banker", "public", "details"),
    [
        (
            (NONE, DOUBLE, DOUBLE_TOO),
            (230, 1000, 1000),
            "54",
            "The banker had a stack of 230, so the 1,440 owed is scaled down:"
            " 800 × 230 / 1,440 = 127.",
            "You had a stack of 230, so the 1,440 owed is scaled down: each share × 230 / 1,440,"
            " rounded down, makes 229.",
            "The banker's stack was 230,\nso each win is × 230 / 1,440 owed",
            "Cy: 10 × 4 × 4 × 4 = +640 → 640 × 230 / 1,440 = 102",
        ),
        (
            (TEN_3, DOUBLE, NONE),
            (230, 500, 1000),
            "51",
            "Your stack was 500, so it is cut to 500.\n-# The banker had a stack of 230"
            " and took 40 from the losers, so the 500 owed is scaled down: 500 × 270 / 500 = 270.",
            "Cut to their own stacks: Bo (500).\n-# You had a stack of 230 and took 40",
            "Bo: 800 is cut to their stack of 500\nThe banker's stack was 230, plus 40 taken in,",
            "Bo: 10 × 4 × 5 × 4 = +800 → own stack 500 → 500 × 270 / 500 = 270",
        ),
        (
            (TEN_9, NONE, DOUBLE),
            (230, 1000, 1000),
            "51",
            "The banker had a stack of 230 and paid 160 to the winners,"
            " and can win no more than that, so the 600 due is scaled down: 600 × 390 / 600 = 390.",
            "each share × 390 / 600, rounded down, makes 390",
            "The banker's stack was 230, plus 160 paid out,\nso each loss is × 390 / 600 due",
            "Cy: 10 × 4 × 1 × 4 = +160\n",
        ),
    ],
    ids=["the banker is short", "both are short", "the banker wins too much"],
)
async def test_a_cut_says_whose_stack_made_it_and_how(
    club, hands, stacks, bets, bettor, banker, public, details
):
    ann, bo, _ = party = await play(club, hands, stacks, bets)
    await party.finish()
    assert bettor in bo.panel.text
    assert banker in ann.panel.text
    assert public in party.message.alt
    assert re.search(r"Ann: .*Bank ×4.*cut to.*\n2 Bo: .*Bet ×5.*cut to", party.message.alt)
    with dealing(tuple(map(cards, hands))):
        await bo.press(bo.panel, "Details")
    assert details in bo.panel.text


async def test_a_banker_is_cut_only_by_their_own_stack(club):
    # Bo is owed 800 and Cy owes 600, but Bo's stack turns the banker's loss into a win.
    party = await play(club, (TEN_9, DOUBLE, NONE), (1000, 200, 1000), "55")
    await party.finish()
    assert "Bank ×4, +400\n" in party.message.alt
    assert "200 × 4 = 800, cut to +200\n" in party.message.alt


async def test_a_prize_is_no_part_of_what_was_cut(club):
    party = await play(club, (NONE, "KH QH JH KD QD"), (1000, 200), "5")
    await party.finish()
    prize = party.table.last.players[1].prize
    assert f"★ Five faces, +{200 + prize:,}\n" in party.message.alt
    assert "Bo: 1,000 is cut to their stack of 200" in party.message.alt
    assert "Bank ×4, −200\n" in party.message.alt


async def test_the_fifth_card_is_seen_only_once_it_is_turned(club):
    ann, bo, cy = party = await play(club, (DOUBLE, TEN_9, TEN_3), (1000,) * 3, "11")

    def sees(person, card):
        shown = (it.text + it.alt + str(labels(it)) for it in (person.panel, person.dm))
        return card in "".join(shown)

    await ann.slash("table hand")
    assert not any(map(sees, party, ("7♦", "5♦", "2♥")))
    assert not [it for it in controls(ann.panel) if getattr(it, "options", None)]
    await ann.press(ann.panel, "Turn and pick")
    await bo.press(bo.panel, "Turn")
    assert "Fifth card 7♦: **Double Ten**" in ann.panel.text
    assert "Fifth card 5♦: **Ten-9**" in bo.panel.text
    assert not sees(cy, "2♥")
    assert not sees(bo, "7♦")
    assert "Fifth card 2♥" in await cy.says("pinshi show", cards="K Q A")
    await ann.press(ann.panel, "Or pick", "KH", "3D", "7D")
    await party.finish()
    await ann.slash("table start")
    assert said(await ann.press_id("fifth:1:1", ann.panel)).startswith("**Your turn**")
    while party.deal.step < 2:
        await party.type_move()
    assert "Fifth card" not in await ann.says("table hand")


async def test_in_chinese_it_has_the_apps_words(club):
    party = await play(club, (TEN_9, DOUBLE), (1000, 1000), "1", "zh-TW")
    await party.finish()
    with dealing(tuple(map(cards, (TEN_9, DOUBLE)))):
        await party[1].press(party[1].panel, "deal")
    seen = "".join(it.text + it.alt for it in (party.message, party[0].panel, party[1].panel))
    assert "牛牛" in seen
    assert "牛九" in seen
    assert not re.search("雙十|十九", seen)
    await party[0].slash("table start")
    assert labels(party[0].panel)[:2] == ["不搶", "搶1倍"]
    assert party[0].panel.text.count("當莊最多") == 1
