"""Grab the Bank, through Discord."""

import json

from engine import record
from tests.support.cards import cards, needs_shared
from tests.support.club import dealing, labels, said
from tests.support.limits import check_specification

HANDS = tuple(map(cards, ["KS QS JS 7H 10H", "9S 9H 9C 9D 3S", "2S 5H 5C 6D 8S"]))


async def test_a_round_is_three_taps_and_says_why(club):
    ann, bo, cy = party = await club.party(3)
    with dealing(HANDS):
        await party.start("pinshi-bid")
        assert "Likeliest: **Ten-7** (27%)" in ann.panel.text
        assert "already have a **Bomb**" in bo.panel.text
        assert "No three make ten yet" in cy.panel.text
        assert labels(ann.panel)[:2] == ["0 · risk 800", "1 · risk 800"]
        assert "**Bid 4.**" in said(await ann.press(ann.panel, "Hint"))
        for person, bid in zip(party, "201", strict=True):
            await person.press(person.panel, f"{bid} ·")
        assert "**Ann** banks, with a bid of 2" in party.message.text
        assert "up to **1,000** at stake" in ann.panel.text
        assert "a banker who bid 2" in await cy.says("pinshi hint")
        await club.restart()
        await bo.press(bo.panel, "5 · risk 800")
        await cy.press(cy.panel, "1 · risk 160")
        await ann.slash("table hand")
        assert "**Ten-7**" in ann.panel.text
        for person in party:
            await person.press(person.panel, "Turn")
        assert [person.balance for person in party] == [440, 1600, 960]
        assert "bet 100 × 6 for the winning Bomb = +600" in bo.panel.text
        assert "100 is base 10 × bank 2 × your 5" in bo.panel.text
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
    assert "drew the bank" in party.message.text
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
    assert "blind" in await classic[0].says("pinshi hint")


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
    while club.bot.host.of_user(ann.id).live:
        await ann.press(ann.panel, "move")
    await ann.slash("pinshi solo")
    assert club.bot.host.of_user(ann.id).dealt == 2
    await ann.slash("rules", game="pinshi-bid")
    await bo.slash("redten open")
    await cy.slash("pinshi open", mode="bid")
    await cy.press(cy.panel, "thread")
    assert club.bot.host.of_user(cy.id).mode == "bid"
    check_specification(club.env.http_requests)
