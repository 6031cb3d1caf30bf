"""Pin Shi's house rules, through Discord."""

import json
import re

import pytest

from bot.texts import LANGUAGES, Say, source
from cogs.pinshi import results
from cogs.table.screens.result import result_of
from cogs.ui.reader import Reader
from engine.games import modes_of
from engine.pinshi.bid import odds
from engine.pinshi.rules import TRADITIONAL
from images.canvas import signed
from tests.support.cards import cards, needs_shared
from tests.support.club import control, dealing, labels, said
from tests.support.event import Event
from tests.support.limits import check_specification

NO_TEN, TEN_3, DOUBLE_TEN = "2S 5H 5C 6D 8S", "KS QS JS AS 2H", "KH QH JH 3D 7D"
CLUB_SEVEN, DIAMOND_SEVEN = "KC QC JC 3H 4H", "KD QD JD 3S 4S"


def dealt(*hands):
    return dealing(tuple(map(cards, hands)))


async def change(party, value):
    host = party[0]
    await host.slash("table host")
    await host.press(host.panel, "Change a house rule", value)


async def play(party, *hands):
    with dealt(*hands):
        await party[0].slash("table start")
    await party.finish()


async def test_the_servers_rules_are_for_new_tables(club):
    ann, _ = old = await club.party(2)
    await old.sit("pinshi")
    assert "Rules: **traditional**" in await old.admin.says("admin settings")
    await old.admin.slash("admin rules", bank="turn", ties="diamonds")
    told = await old.admin.says("admin rules", ties="clubs", pay="crazy")
    assert re.findall(r"\*\*(.+)\*\*", told) == ["Bank in turn", "Clubs over diamonds", "Crazy pay"]
    assert "Ten-9 pays ×9, Double Ten ×10, and the best hand ×13" in told
    await club.restart()
    assert "Rules: **Bank in turn · Crazy pay**" in await old.admin.says("admin settings")
    assert "🏠" not in old.message.text
    for game, named in [("pinshi", "Bank in turn"), ("pinshi-bid", "Crazy pay"), ("redten", None)]:
        party = await club.party(2)
        await party.sit(game)
        for message in (party.message, party[1].panel):
            assert re.findall("🏠 (.*)", message.text) == ([named] if named else [])
    assert "🏠 Crazy pay" in await ann.says("table list")
    elsewhere = await club.party(2, guild=club.env.create_guild())
    await elsewhere.sit("pinshi")
    assert elsewhere.table.house_rules == {}


@needs_shared
async def test_each_player_accepts_the_rules_that_they_were_shown(club):
    ann, bo, cy = party = await club.party(3)
    await party.sit("pinshi")
    await change(party, "ties=diamonds")
    stale = control(party.message, "Accept rules").custom_id
    await ann.press(ann.panel, "Change a house rule", "bank=turn")
    assert "Rules: **Bank in turn · Diamonds over clubs**" in ann.panel.text
    assert "new house rules" in bo.panel.text
    assert "The bank passes to the next seat after each round" in bo.panel.text
    assert "🏠 Bank in turn · Diamonds over clubs" in bo.panel.text
    await club.restart()
    assert "Yet to accept the new rules: Bo, Cy" in party.message.text
    for old in (stale, f"join:{party.table.id}::classic:pinshi"):
        assert "changed nothing" in said(await bo.press_id(old, party.message))
    await bo.slash("table join")
    assert "Bo has yet to accept" in await ann.says("table start")
    assert "Accept it first" in await bo.says("table start")
    assert "Bank in turn" in bo.panel.text
    await bo.press(bo.panel, "Accept rules")
    await ann.slash("table start")
    assert [seat.user for seat in party.table.seats] == [ann.id, bo.id]
    assert (party.deal.rules.ties, cy.balance) == ("diamonds", 1000)
    for message in (party.message, bo.panel):
        assert "🏠 Bank in turn · Diamonds over clubs" in message.text
    check_specification(club.env.http_requests)


async def test_only_the_host_changes_a_rule_of_this_mode_and_only_between_rounds(club):
    ann, bo = party = await club.party(2)
    await party.sit("pinshi")
    rule = f"manage:{party.table.id}:rule"
    assert "host" in said(await bo.press_id(rule, party.message, ["bank=turn"]))
    for value in ("pay=crazy", "bank=mine", "bank", "="):
        assert "changed nothing" in said(await ann.press_id(rule, party.message, [value]))
    await ann.slash("table start")
    await ann.slash("table host")
    assert "Change a house rule…" not in labels(ann.panel)
    assert "⚠️" in said(await ann.press_id(rule, party.message, ["bank=turn"]))
    assert party.table.chosen_rules == {}


async def test_a_match_goes_on_under_changed_rules_and_back_again(club):
    ann, bo = party = await club.party(2)
    await party.admin.slash("admin rules", bank="turn")
    await ann.slash("pinshi open", deals=3)
    await bo.slash("table join")
    await play(party, TEN_3, NO_TEN)
    await change(party, "bank=richest")
    assert "Yet to accept the traditional rules: Bo" in party.message.text
    assert "back to the traditional rules" in bo.panel.text
    await bo.press(party.message, "Accept rules")
    await bo.slash("table start")
    await party.finish()
    assert party.table.match.played == 2
    assert party.table.seats[1].tally.points == bo.balance - 1000 == -10 + party.table.seats[1].won


async def test_the_bank_goes_round_as_each_result_says(club):
    party = await club.party(3)
    await party.admin.slash("admin rules", bank="turn")
    await party.admin.slash("admin chips", action="give", member=party[0].member, amount=2000)
    await party.start("pinshi")
    for round_ in range(4):
        following = (party.deal.banker + 1) % 3
        await party.finish()
        if round_ == 1:
            await club.restart()
        name = party.table.seats[following].name
        assert f"**{name}**\n-# The bank passes to the next who can" in party.message.text
        await party[0].slash("table start")
        assert party.deal.banker == following


@pytest.mark.parametrize(
    ("rule", "other", "unwilling", "moves", "why"),
    [
        ("double_ten", TEN_3, (), False, "Only losing to a Double Ten"),
        ("double_ten", DOUBLE_TEN, (), True, "A Double Ten that beats the banker"),
        ("double_ten", DOUBLE_TEN, ("other",), False, "can't take the bank"),
        ("double_ten", TEN_3, ("banker",), True, "The banker can't go on"),
        ("turn", TEN_3, ("other",), False, "Nobody else can"),
        ("turn", TEN_3, ("banker", "other"), True, "the traditional rule decides"),
    ],
)
async def test_the_reason_for_the_next_banker_follows_the_rule(
    club, rule, other, unwilling, moves, why
):
    party = await club.party(2)
    await party.admin.slash("admin rules", bank=rule)
    await party.sit("pinshi")
    await party[1].slash("pinshi bank", willing=False)
    with dealt(NO_TEN, other):
        await party[0].slash("table start")
    for person, role in zip(party, ("banker", "other"), strict=True):
        await person.slash("pinshi bank", willing=role not in unwilling)
    await party.finish()
    assert ("Next banker: **Bo**" if moves else "Next banker: **Ann** again") in party.message.text
    assert why in party.message.text
    await party[0].slash("table start")
    assert party.deal.banker == moves


@pytest.mark.parametrize(
    ("ties", "gain", "own", "public", "drawn"),
    [
        ("clubs", -20, "the banker's K♣ beat your K♦", "the highest card.", "Ten-7 K♦"),
        ("diamonds", 20, "your K♦ beat the banker's K♣", "K♠ > K♥ > K♦ > K♣", "Ten-7 K♦"),
        ("banker", -20, "the banker wins ties", "Ties go to the banker.", "Ten-7 (tie)"),
    ],
)
async def test_a_tie_is_paid_and_explained_by_the_rule(club, ties, gain, own, public, drawn):
    _, bo = party = await club.party(2)
    await party.admin.slash("admin rules", ties=ties)
    await party.sit("pinshi")
    await bo.slash("pinshi bank", willing=False)
    await play(party, CLUB_SEVEN, DIAMOND_SEVEN)
    assert bo.balance == 1000 + gain
    assert own in bo.panel.text
    assert public in party.message.text
    picture = results.public(result_of(Reader(Say()), party.table.last)).picture
    assert drawn in [outcome.place.words for outcome in picture.subject[3]]


async def test_risks_hints_sums_and_the_replay_follow_the_pay_table(club):
    ann, bo = party = await club.party(2)
    await party.admin.slash("admin rules", pay="crazy")
    await party.start("pinshi-bid")
    assert "650 at ×1, 1,000 from ×2 up" in ann.dm.text
    edge = odds.against(party.deal.view(0).hand, None, party.deal.rules).edge
    assert f"average {signed(round(100 * edge))} per 100" in await ann.says("pinshi hint")
    await ann.slash("pinshi bid", amount="1")
    await bo.slash("pinshi bid", amount="0")
    assert "130 at ×1, 260 at ×2" in bo.panel.text
    await club.restart()
    await party.finish()
    best = max(map(party.table.last.deal.value, (0, 1)))
    assert abs(bo.balance - 1000) == 10 * best > 10
    assert f"× {best} for" in bo.panel.text
    written = json.loads(party.table.last.written)
    assert (written["format"], written["rules"]) == (3, {"pay": "crazy"})
    await change(party, "pay=gentle")
    await bo.slash("deal view", id=str(club.sql("SELECT max(id) FROM deals")[0][0]))
    assert "🏠 Crazy pay" in bo.panel.text
    await bo.press(bo.panel, "Replay")
    assert "🏠 Crazy pay" in bo.panel.text


async def test_the_banker_does_not_win_ties_with_a_computer_and_the_table_says_so(club):
    ann, bo = party = await club.party(2)
    await party.admin.slash("admin rules", ties="banker")
    await party.sit("pinshi")
    assert "🏠 Banker wins ties" in party.message.text
    await ann.slash("table computer")
    await ann.slash("table start")
    assert party.deal.rules.ties == "clubs"
    await bo.slash("rules", game="pinshi")
    assert "K♠ > K♥ > K♣ > K♦" in bo.panel.text
    for message in (party.message, bo.dm, bo.panel):
        assert "Not used with computers: Banker wins ties" in message.text
        assert "🏠" not in message.text
    await party.finish()
    assert json.loads(party.table.last.written)["format"] == 1
    await ann.press_id(f"manage:{party.table.id}:dismiss", party.message)
    await ann.slash("table start")
    assert party.deal.rules.ties == "banker"


async def test_a_solo_game_starts_with_the_servers_rules_as_they_are_now(club):
    (ann,) = party = await club.party(1)
    for pay in ("gentle", "crazy"):
        await party.admin.slash("admin rules", pay=pay)
        await ann.slash("pinshi solo", **({"mode": "bid"} if pay == "gentle" else {}))
        assert club.bot.open_tables.of_user(ann.id).live.deal.rules.pay == pay
        assert f"🏠 {pay.title()} pay" in ann.panel.text
        while club.bot.open_tables.of_user(ann.id).live:
            await ann.press(ann.panel, "move")


async def test_rules_are_those_of_the_table_or_else_of_the_server(club):
    ann, bo = party = await club.party(2)
    told = await bo.says("rules", game="pinshi")
    assert "×1 for No Ten to Ten-6, ×2 for Ten-7 to Ten-9, ×3 for Double Ten." in told
    assert "goes to the richest" in told
    assert "🏠" not in told
    standard = await bo.says("rules", game="pinshi-bid")
    assert "×2 for Ten-7 and Ten-8, ×3 for Ten-9, ×4 for Double Ten." in standard
    picture = club.picture(bo.panel)
    await party.admin.slash("admin rules", bank="turn", ties="diamonds", pay="gentle")
    told = await bo.says("rules", game="pinshi")
    for part in ("passes to the next seat", "K♦ > K♣", "new tables here start with"):
        assert part in told
    await ann.slash("pinshi open", mode="bid")
    await change(party, "pay=crazy")
    await change(party, "ties=banker")
    told = await bo.says("rules", game="pinshi-bid")
    for part in ("×9 for Ten-9", "The banker wins between equal values", "the table's house rules"):
        assert part in told
    assert "Five Small ×13" in bo.panel.alt
    assert club.picture(bo.panel) != picture
    away = bo.at(club.guild.create_text_channel("hall"))
    await club.env.settle()
    assert "×2 for Ten-7 to Ten-9" in await away.says("rules", game="pinshi-bid")
    await ann.more("Rules")
    assert "×9 for Ten-9" in ann.panel.text


async def test_a_tournament_is_played_by_the_traditional_rules(club):
    party = await club.party(4)
    await party.admin.slash("admin rules", ties="banker", pay="crazy")
    event = await Event.at(party, game="bid", rounds=1, deals=1)
    assert "×4 for Double Ten" in said(await party[0].press(party.message, "Rules"))
    await party.admin.slash("tournament start")
    await event.seat()
    table = event.table()
    assert table.deal.rules == TRADITIONAL
    assert "×4 for Double Ten" in await table[0].says("rules", game="pinshi-bid")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_choice_is_explained_within_a_menus_limit(language):
    for game in modes_of("pinshi").values():
        for rule, choices in game.house_rules.items():
            meanings = {Say(language).term(game.meaning(rule, it)) for it in choices}
            assert len(meanings) == len(choices)
            assert max(map(len, meanings)) <= 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_states_a_hands_multiplier_or_an_order_of_suits(language):
    hand = "(?:Ten(?:-\\d)?|Bomb|Faces|Small|牛[七八九牛]?|十[六九]|[雙双]十|炸[彈弹])"
    assert not re.findall(rf"{hand} ×?\d+(?: 倍|\b(?<=×\d))|\d for {hand}", source(language))
    assert not re.findall(r"♠.{1,4}♥|spades, hearts|黑桃、[紅红]桃", source(language))
