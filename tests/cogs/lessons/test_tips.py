"""An easy way in: tips, and solo tables against easier computers."""

import random

import pytest

from bot.texts import LANGUAGES, Say
from cogs.ui import phone
from cogs.ui.screen import small
from engine.game import Level
from engine.redten.deal import RedTenDeal
from engine.redten.game import RedTen
from engine.redten.plays import Kind
from engine.shuffle import Shuffle


def tip_on(panel):
    return next((line for line in panel.text.splitlines() if "💡" in line), None)


async def tips_of_a_deal(party, person):
    seen = []
    while party.live:
        if party.mover is person:
            seen.append(tip_on(person.panel))
        await party.press_move()
    return [tip for tip in seen if tip]


@pytest.fixture
async def party(club):
    party = await club.party(4)
    await party.start("redten")
    for person in party:
        await person.slash("table hand")
    return party


async def test_tips_go_on_after_the_first_deal_and_none_comes_twice(party, club):
    bo = party[1]
    first = await tips_of_a_deal(party, bo)
    assert any("Low to high" in tip for tip in first)
    await bo.slash("table leave")
    await club.restart()
    await bo.slash("table join")
    later = []
    while not later:
        await party[0].slash("table start")
        for person in party:
            await person.slash("table hand")
        later = await tips_of_a_deal(party, bo)
        assert party.table.dealt < 6
    assert len({*first, *later}) == len(first + later)


async def test_a_refused_move_does_not_use_up_its_tip(party):
    bo = party[1]
    tip = tip_on(bo.panel)
    await bo.slash("redten pass")
    await bo.slash("table hand")
    assert tip
    assert tip_on(bo.panel) == tip


async def test_tips_can_be_turned_off_from_the_panel_and_on_again(party):
    bo = party[1]
    await bo.press(bo.panel, "more")
    await bo.press(bo.panel, "Turn tips off")
    assert not tip_on(bo.panel)
    assert "Tips for newcomers: **off**" in await bo.says("prefs")
    await bo.press(bo.panel, "Turn tips on")
    await bo.slash("table hand")
    assert tip_on(bo.panel)


def test_every_tip_is_true_of_the_hidden_position_and_has_a_text():
    game, chance, met = RedTen(), random.Random(1), set()
    for number in range(150):
        deal = RedTenDeal.begin(Shuffle(f"{number:064x}", "tips").hands(4, 13), 1)
        while deal.waiting:
            me = deal.waiting[0]
            view, red = deal.view(me), me in deal.reds
            ours = {at for at in range(4) if (at in deal.reds) == red}
            after = next(at % 4 for at in range(me + 1, me + 5) if deal.hands[at % 4])
            truths = {
                "reveal": red,
                "ready": not red,
                "partner": deal.top and deal.top.seat in ours,
                "lead": not deal.top,
                "follow": view.plays and deal.top and deal.top.seat not in view.partners,
                "pass": not view.plays,
                "order": True,
                "alone": ours == {me} and not deal.order,
                "whole-side": len(ours) > 1,
                "last-card": after not in ours and len(deal.hands[after]) == 1,
                "find-partner": red and len(ours) == 2,
                "find-rivals": not red,
                "bomb": any(it.kind in (Kind.THREE_BOMB, Kind.FOUR_BOMB) for it in view.plays),
                "red-ten": view.own_tens,
            }
            tips = game.tips(view)
            assert tips
            assert all(truths[tip] for tip in tips)
            met.update(tips)
            deal = deal.apply(game.computer(view, chance.choice([Level.EASY, Level.MEDIUM])))
    assert met == truths.keys()
    for text in (Say(language)(f"tip-{tip}") for tip in met for language in LANGUAGES):
        assert "💡" in text
        assert phone.text_height(small(text)) <= 2 * phone.SMALL_LINE, text


@pytest.mark.parametrize("level", ["easy", "medium"])
async def test_easier_solo_is_practice_even_with_no_chips(club, level):
    party = await club.party(1)
    (ann,) = party
    await party.admin.slash("admin set", starting_chips=1)
    await ann.slash("redten solo", level=level)
    table = club.bot.open_tables.of_user(ann.id)
    assert table.live.practice
    assert {seat.level for seat in table.seats[1:]} == {level}
    await ann.slash("table autoplay")
    await club.env.advance_time(5)
    assert club.sql("SELECT status FROM deals") == [("settled",)]
    assert ann.balance == 1
    assert "chips" in await ann.says("redten solo", level="hard")
    assert club.bot.open_tables.of_user(ann.id).id == table.id


async def test_the_level_stays_until_another_is_asked_for_between_deals(club):
    (ann,) = await club.party(1)

    async def level_after_a_deal(**options):
        await ann.slash("table autoplay")
        await club.env.advance_time(5)
        await ann.slash("redten solo", **options)
        table = club.bot.open_tables.of_user(ann.id)
        return table.seats[1].level, table.live.practice

    await ann.slash("redten solo", level="easy")
    assert "Finish this deal first" in await ann.says("redten solo", level="hard")
    assert await level_after_a_deal() == ("easy", True)
    assert await level_after_a_deal(level="hard") == ("hard", False)
