"""Red Ten alone against computers, and its results in words."""

import re

import pytest
from discord import ButtonStyle

from bot.store.play.deals import Player
from bot.texts import Say
from cogs.redten import results
from cogs.table.screens.result import ShownDeal
from cogs.ui.reader import Reader
from engine.game import Action
from engine.redten.deal import Do
from tests.support.cards import ALL_READY, after, endgame, filled
from tests.support.club import control, controls, dealing, labels, reads

WEAK = "3S 3D 4S 4D 5S 6S 6D 7S 8S 8D 9S 9D JS"


@pytest.mark.parametrize("pace", [3])
async def test_alone_nothing_is_asked_that_has_one_answer_and_replies_come_together(club):
    party = await club.party(1)
    (ann,) = party
    await party.sit("redten")
    with dealing(filled(WEAK, "3H 10H 10D", "", "")):
        await ann.press(party.message, "Deal with computers")
        asked = 0
        while party.live:
            assert party.deal.view(0).plays
            asked += 1
            await party.press_move()
        own = [action.do for action in party.table.last.record().actions if action.seat == 0]
    assert own.count("play") == asked
    assert own.count("pass") > 5


async def test_with_other_people_everyone_is_asked(club):
    party = await club.party(2)
    await party.sit("redten")
    with dealing(filled(WEAK, "3H 10H 10D", "", "")):
        await party[0].press(party.message, "Deal with computers")
    await club.env.advance_time(30)
    assert party.deal.waiting == (0, 1)
    assert labels(party[0].panel)[0] == "Ready"


async def test_a_panel_shows_what_each_seat_last_did_and_when_a_trick_is_over(club):
    party = await club.party()
    with dealing(filled("3H", "4H", "", "")):
        await party.start("redten")
    await party.ready()
    await party[0].slash("redten play", cards="h3")
    await party[1].slash("redten play", cards="h4")
    await party[2].slash("redten pass")
    for told in ("Ann: 12 cards, played 3♥", "Cy: 13 cards, passed", "To beat: 4♥"):
        assert told in party[0].panel.alt
    for person in (party[3], party[0]):
        await person.slash("redten pass")
    assert "Bo: 12 cards, in the last trick played 4♥" in party[2].panel.alt
    assert "To beat" not in party[2].panel.alt


ONE_SHOWN = "0 reveal, 1 ready, 2 ready, 3 ready,"


@pytest.mark.parametrize(
    ("hands", "script", "red", "black"),
    [
        (
            "10H|10D|3S|4S",
            ALL_READY + "0 play 10, 1 pass, 2 pass, 3 pass, 1 play 10",
            "Your side went out 1st and 2nd: 2 × base 10 = 20.",
            "The other side went out 1st and 2nd: 2 × base 10 = 20.",
        ),
        (
            "10H|10D|3S|4S",
            ONE_SHOWN + "0 play 10, 1 pass, 2 pass, 3 pass, 1 play 10",
            "= 20.\n-# Only one red ten was revealed",
            "It takes both to raise the stakes.",
        ),
        (
            "3S 10H|10D|4S|5S",
            "0 reveal, 1 reveal, 0 play 3, 1 pass, 2 play 4, 3 play 5",
            "The other side went out 1st and 2nd: 2 × base 10 × 4 for revealing = 80.",
            "Your side went out 1st and 2nd",
        ),
        (
            "10H|3S 10D|4S|5S",
            ALL_READY + "0 play 10, 1 pass, 2 pass, 3 pass, 1 play 3, 2 play 4, 3 play 5",
            "Your side finished 1st and last, so it is a draw.",
            "The other side finished 1st and last",
        ),
        (
            "10H 10D|3S|4S|5S",
            ALL_READY + "0 play 10 10",
            "You went out first, alone against three. Each pays you 3 × base 10 = 30: 90 in all.",
            "Red went out first, alone against three. You pay Red 3 × base 10 = 30, as do",
        ),
        (
            "3S 10H 10D|4S|5S|6S",
            "0 reveal, 0 play 3, 1 play 4, 2 play 5, 3 play 6",
            "You pay all three 3 × base 10 × 4 for revealing = 120 each: 360 in all.",
            "Red pays you 3 × base 10 × 4 for revealing = 120,",
        ),
    ],
)
def test_a_result_says_why(hands, script, red, black):
    deal = after(endgame(*hands.split("|")), script)
    players = [Player(at + 1, f"P{at}", None, 0, 0, 0) for at in range(4)]
    result = ShownDeal(deal, Reader(Say()).at(players), "")
    assert red in results.own(result, 0).text
    assert black in results.own(result, 3).text


@pytest.mark.parametrize(
    ("hands", "script", "feats"),
    [
        ("10H 10D|3S|4S|5S", "0 play 10 10", ["One beats three!", "", "", ""]),
        (
            "10H 10D 3S AS|4S|5S|6S",
            "0 play 10 10, 1 pass, 2 pass, 3 pass, 0 play 3, 1 play 4, 2 pass, 3 pass, 0 play A",
            ["Both red tens!", "", "", ""],
        ),
        (
            "3S 3D 3C 10H|10D|4S 4D 4C 5S|6S",
            "0 play 333, 1 pass, 2 play 444, 3 pass, 0 pass, 1 pass, 2 play 5, 3 play 6",
            ["", "", "Bomb!", ""],
        ),
    ],
)
def test_a_feat_has_its_fanfare_unless_it_lost(hands, script, feats):
    result = ShownDeal(after(endgame(*hands.split("|")), ALL_READY + script), Reader(Say()), "")
    assert [results.fanfare(result, seat) for seat in range(4)] == feats


async def test_a_hinted_pass_is_the_one_button_that_stands_out(club, monkeypatch):
    party = await club.party()
    with dealing(filled("3H", "4H", "", "")):
        await party.start("redten")
    await party.ready()
    await party[0].slash("redten play", cards="h3")
    monkeypatch.setattr(type(party.table.game), "computer", lambda *_: Action(1, Do.PASS))
    await party[1].slash("redten hint")
    buttons = (it for it in controls(party[1].panel) if hasattr(it, "style"))
    lit = {it.label: it.style for it in buttons if it.style != ButtonStyle.secondary}
    assert lit == {"Pass": ButtonStyle.success}


@pytest.mark.parametrize("emojis", [True, False])
async def test_a_control_names_each_card_once_and_marks_a_bomb(club, emojis):
    def read(texts):
        return [it.replace("\ufe0e", "").replace(" ·", "") for it in texts]

    if not emojis:
        club.bot.get_cog("Router").markup.emojis.clear()
    ann, bo, *_ = party = await club.party()
    with dealing(filled("3H AS AH", "2S 2H 2C 10H 10D 3S 3D 4S 4D 6S 6D 8S 8D", "", "")):
        await party.start("redten")
    await party.ready()
    assert all(re.fullmatch(r"\w+[♠♥♣♦]|\w+( \w+)+", it) for it in read(labels(ann.panel)[:2]))
    assert bool(controls(ann.panel)[0].emoji) == emojis
    await ann.slash("redten play", cards="AA")
    assert read(labels(bo.panel)[:2]) == ["2 2", "💣 2 2 2"]
    menu = control(bo.panel, "Choose a play")
    assert read(map(reads, menu.options)) == [
        "2 2 pair",
        "💣 2 2 2 bomb",
        "💣 10♥ 10♦ both red tens",
    ]
    await bo.press(bo.panel, "More")
    picker = next(it for it in controls(bo.panel) if it.custom_id.endswith("picked"))
    assert read(map(reads, picker.options))[:2] == ["3♠", "3♦"]
