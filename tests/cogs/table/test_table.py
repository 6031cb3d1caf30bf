"""Seats, panels and controls."""

import re

import pytest

from engine.cards import symbols
from engine.redten.plays import classify
from tests.support.cards import cards, filled
from tests.support.club import control, dealing, labels

RUN = "3S 4S 5S 6S 7S 8S 9S 10S 10H JS QS KS AS"


@pytest.fixture
async def party(club):
    """Ann leads with 92 straights; Bo has pairs of 7s and 9s; Cy holds the other red ten."""
    party = await club.party()
    with dealing(filled(RUN.replace("3S", "3H"), "7H 7C 9H 9C", "10D", "")):
        await party.start("redten")
        yield party


async def test_refusals_are_private_say_why_and_change_nothing(club, party):
    ann, bo, *_ = party
    await party.ready()
    await ann.slash("redten play", cards="k")
    before = club.dump()
    for person, command, options, why in [
        (ann, "redten pass", {}, "It's not your turn."),
        (bo, "redten play", {"cards": "7"}, "A single 7 does not beat a single K."),
        (bo, "redten play", {"cards": "99"}, "A pair of 9s does not beat a single K. It takes"),
        (bo, "redten play", {"cards": "7 9"}, "7♥ 9♥ is not a play."),
        (bo, "redten play", {"cards": "10h"}, "You don't hold “10h”."),
        (bo, "redten play", {"cards": "@everyone"}, "I can't read “@\u200beveryone”"),
        (bo, "pinshi show", {}, "Your table plays the other game."),
        (bo, "table start", {}, "A deal is under way."),
        (party.admin, "redten pass", {}, "You are not seated"),
        (party.admin, "pinshi open", {}, "This channel already has a table."),
    ]:
        assert why in await person.says(command, **options)
    assert club.dump() == before


async def test_autocomplete_offers_legal_plays_weakest_first_and_only_in_turn(party):
    ann, bo, *_ = party
    assert await ann.completes("redten play", "cards") == []
    await party.ready()
    offered = await ann.completes("redten play", "cards")
    assert len(offered) == 25
    assert [it["value"] for it in offered[:2]] == ["3H", "4S"]
    assert await bo.completes("redten play", "cards") == []
    (longest,) = await ann.completes("redten play", "cards", "3-9 r10 j-a")
    await ann.slash("redten play", cards=longest["name"])
    assert party.deal.hands[0] == cards("10S")


async def test_a_hand_with_more_than_25_plays_loses_none(party):
    ann = party[0]
    await party.ready()
    reached = set()
    for kind in control(ann.panel, "kind").options:
        await ann.press(ann.panel, "kind", kind.value)
        reached |= {option.value for option in control(ann.panel, "Choose a play").options}
    assert len(reached) == len(party.deal.view(0).plays) == 106
    await ann.press(
        ann.panel, "Choose a play", control(ann.panel, "Choose a play").options[0].value
    )
    assert len(party.deal.hands[0]) == 1


async def test_picking_any_cards_and_trying_again_on_the_same_panel(party):
    ann = party[0]
    await party.ready()
    await ann.press(ann.dm, "Play here")
    await ann.press(ann.dm, "more")
    await ann.press(ann.dm, "Pick any", "3H", "5S")
    assert "is not a play" in ann.dm.text
    await ann.press(ann.dm, "Pick any", "3H", "5S", "4S")
    assert party.deal.top.play == classify(cards("3H 4S 5S"))


async def test_a_reveal_reaches_every_panel_and_makes_old_answers_stale(club, party):
    ann, bo, cy, _ = party
    assert "Reveal" not in labels(bo.panel)
    assert "Only the holder" in await bo.says("redten reveal")
    assert "win up to **40**, lose up to **80**" in ann.panel.text
    old = bo.panel
    await ann.press(ann.panel, "Reveal")
    assert all("revealed 10♥" in it.alt for it in (party.message, bo.panel, cy.dm, cy.panel))
    assert "with Ann" in cy.panel.alt
    before = club.dump()
    await bo.press_id(control(old, "Ready").custom_id, on=bo.panel)
    assert "that press changed nothing" in bo.panel.text
    assert club.dump() == before
    await bo.press(bo.panel, "Ready")
    assert party.deal.waiting == (2, 3)


@pytest.mark.parametrize("pace", [10])
async def test_a_pass_made_ahead_waits_and_lasts_one_trick(club, party):
    ann, bo, cy, di = party
    await party.ready()
    public = party.message.text
    await bo.press(bo.panel, "Pass this trick")
    assert party.message.text == public
    await ann.slash("redten play", cards="3")
    await club.env.advance_time(4)
    assert party.mover is bo
    await club.env.advance_time(6)
    for person in (cy, di):
        assert party.mover is person
        await person.slash("redten pass")
    await ann.slash("redten play", cards="4")
    await club.env.advance_time(30)
    assert party.mover is bo


async def test_a_hint_is_private_and_can_be_played_with_one_tap(party):
    ann, bo, *_ = party
    await party.ready()
    assert "your own turn" in await bo.says("redten hint")
    await ann.press(ann.panel, "Hint")
    suggested = re.search(r"Hint: \*\*play (.*)\*\* · \w.+\.", ann.panel.text)[1]
    await ann.press(ann.panel, "move")
    assert f"To beat: {suggested}" in party.message.alt


async def test_repost_moves_the_one_table_message(party):
    old = party.message
    await party.admin.slash("table repost")
    assert party.message.id != old.id
    assert old.id not in [message.id for message in party.public]
    await party.ready()
    assert "Ann leads" in party.message.alt


async def test_close_waits_for_the_deal(party):
    assert "closes when this deal ends" in await party[1].says("table close")
    await party.finish("panel")
    assert party.table is None
    assert "Bo closed this table" in party.message.text
    assert "after 1 deal" in party.message.alt
    assert all(it.panel.text.startswith("## You") and not labels(it.dm) for it in party)


async def test_computers_sit_with_the_median_and_give_way_to_people(club):
    party = await club.party(3)
    ann, bo, cy = party
    await party.admin.slash("admin chips", action="give", member=bo.member, amount=4000)
    await ann.slash("redten open")
    await bo.slash("table join")
    assert "needs 2 more" in await ann.says("table start")
    await ann.more("Host")
    await ann.press(ann.panel, "Add a computer", "easy")
    await ann.slash("table computer")
    assert [seat.chips for seat in party.table.seats[2:]] == [3000, 3000]
    assert "practice" in party.message.text
    assert "All 4 seats" in await ann.says("table computer")
    await cy.slash("table join")
    assert [seat.level for seat in party.table.seats] == [None, None, None, "hard"]
    assert "practice" not in party.message.text
    await ann.more("Host")
    await ann.press(ann.panel, "Remove computers")
    assert len(party.table.seats) == 3


@pytest.mark.parametrize(
    ("game", "level", "policy"), [("redten", "medium", "allowed"), ("pinshi", "hard", "practice")]
)
async def test_practice_moves_no_chips(club, game, level, policy):
    party = await club.party(1)
    await party.admin.slash("admin set", computers=policy)
    await party.sit(game)
    await party[0].slash("table computer", level=level)
    await party[0].more("Deal with computers")
    await party.finish("panel")
    assert "practice" in party.message.alt
    assert club.sql("SELECT DISTINCT cause FROM transfers") == [("start",)]


async def test_a_computer_is_topped_up_and_an_admin_can_forbid_it(club):
    party = await club.party(1)
    await party.sit("redten")
    await party[0].slash("table computer")
    await party.admin.slash("admin stake", game="redten", amount=100)
    assert party.table.seats[1].chips == 3600
    await party.admin.slash("admin set", computers="forbidden")
    assert len(party.table.seats) == 1
    await party[0].press(party.message, "More")
    assert not [it for it in labels(party.message) + labels(party[0].panel) if "omputer" in it]
    assert "turned computer players off" in await party[0].says("table computer")


async def test_languages(club):
    party = await club.party(2, locale="zh-TW")
    ann, bo = party
    club.locales[bo.id] = "zh-CN"
    await party.start("pinshi")
    assert "莊家" in party.message.alt
    assert "庄家" in bo.dm.alt
    await bo.slash("prefs", language="en")
    assert "Banker" in bo.dm.alt
    await party.admin.slash("admin set", language="en")
    await party.finish()
    assert "Next deal" in labels(party.message)
    assert "下一局" in labels(ann.panel)


async def test_prefs_change_the_deck_and_turn_dms_off(club, party):
    ann = party[0]
    plain = club.picture(ann.dm)
    await ann.slash("prefs")
    await ann.press(ann.panel, "Turn DMs off")
    await party[1].slash("prefs", four_colour=True)
    assert club.picture(ann.dm) == plain
    four = club.picture(party[1].dm)
    await party[1].slash("prefs", four_colour=False)
    assert club.picture(party[1].dm) != four
    await party.finish()
    await ann.slash("table start")
    assert club.picture(ann.dm) == plain
    assert symbols(party.deal.hands[1]) in party[1].dm.alt


async def test_leaving_in_mid_deal_and_closing_ask_first(club, party):
    ann, bo, *_ = party
    before = club.dump()
    await ann.more("Leave")
    await bo.more("Close table")
    await party[2].slash("redten ready")
    assert "you can lose up to **360**" in ann.panel.text
    assert "Close the table for everyone?" in bo.panel.text
    assert (party.table.closing, len(party.table.users)) == (None, 4)
    await bo.press(bo.panel, "Back")
    assert "Ready" in labels(bo.panel)
    await ann.press(ann.panel, "Leave")
    assert ann.id not in party.table.users
    assert club.dump() != before


async def test_only_a_panel_that_is_to_move_has_the_accent(party):
    await party.ready()
    assert [bool(it.accent) for it in (party.message, *(it.panel for it in party))] == [
        0,
        1,
        0,
        0,
        0,
    ]


async def test_playing_from_the_dm_keeps_the_servers_nickname(club):
    (ann,) = await club.party(1)
    club.env.backend.get_guild(club.guild.id).members[ann.id].nick = "Annie"
    await ann.slash("redten solo")
    await ann.slash("table leave")
    await club.env.advance_time(5)
    for command in ("pinshi solo", "redten daily"):
        await ann.user.slash(command)
    assert club.bot.open_tables.of_user(ann.id).person(ann.id).name == "Annie"
    for table in ("accounts", "players"):
        assert club.sql(f"SELECT DISTINCT name FROM {table} WHERE name LIKE 'A%'") == [("Annie",)]


async def test_a_new_nickname_shows_from_the_next_interaction(club, party):
    club.env.backend.get_guild(party.guild.id).members[party[1].id].nick = "Bobby"
    assert "Bobby" not in party.message.alt
    await party[1].slash("help")
    assert "Bobby: 13 cards" in party.message.alt
    assert "Bobby" in await party[0].says("chips top")
    await party[1].user.slash("help")
    await party.finish()
    assert party.table.last.players[1].name == "Bobby"


@pytest.mark.parametrize("pace", [10])
async def test_passing_for_someone_is_their_choice_and_takes_as_long_as_thought(club):
    ann, bo, cy, _ = party = await club.party()
    await bo.slash("prefs", auto_pass=True)
    with dealing(filled("3H 10H 10D", "", "", "")):
        await party.start("redten")
    await party.ready()
    await ann.slash("redten play", cards="r10 r10")
    await club.env.advance_time(14)
    assert party.mover is bo
    await club.env.advance_time(27)
    assert party.mover is cy
    await club.env.advance_time(30)
    assert (party.mover, party.table.seats[1].missed) == (cy, 0)


async def test_a_threads_stake_is_the_one_that_was_confirmed(club):
    thread = await club.thread()
    party = await club.party(2, channel=thread)
    parent = club.channel(club.bot.get_channel(thread.id).parent_id)

    async def stake(amount, **where):
        return await party.admin.says("admin stake", game="pinshi", amount=amount, **where)

    await stake(20)
    await stake(5, channel=parent)
    assert "base stake **20**" in await stake(20, channel=thread)
    await party.sit("pinshi")
    assert party.table.terms.base == 20
    assert f"stake of <#{parent.id}>" in await stake(5, channel=thread)
    await stake(7, channel=parent)
    assert party.table.terms.base == 7


async def test_a_time_zone_is_confirmed_with_the_time_there(club):
    admin = (await club.party(0)).admin
    await club.advance_to(3, 5)
    assert "**UTC+08:00**, where it is now 11:05" in (
        await admin.says("admin set", time_zone="东八区")
    ).replace("\u200b", "")
