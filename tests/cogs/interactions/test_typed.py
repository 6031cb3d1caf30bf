"""What people type and what they are called, through Discord."""

import pytest

from bot.texts import Say
from cogs.ui.names import names_of
from engine.cards import DECK
from images.lettering import can_draw
from tests.support.cards import cards
from tests.support.club import dealing, said

LEADER = cards("3H 5S 5H 5C 5D 9S 10S JS QS KS AS 2S 2H")
REST = tuple(card for card in DECK if card not in LEADER)
RED_TEN = (LEADER, REST[:13], REST[13:26], REST[26:])
PIN_SHI = tuple(map(cards, ["KS QS JS AS 2H", "AC 9C 10C 5C 5D", "2S 5S 5H 6S 8S"]))


@pytest.fixture
async def redten(club):
    party = await club.party()
    with dealing(RED_TEN):
        await party.start("redten")
        await party.ready()
        yield party


@pytest.fixture
async def pinshi(club):
    party = await club.party(3)
    await party.admin.slash("admin chips", action="give", member=party[0].member, amount=500)
    with dealing(PIN_SHI):
        await party.start("pinshi")
        yield party


async def test_spoken_plays_and_words_for_passing(redten):
    ann, *others = redten
    assert "“三个9”" in await ann.says("redten play", cards="三个9")
    assert "`3-7`" in await ann.says("redten play", cards="9 x")
    (offer,) = await ann.completes("redten play", "cards", "炸弹5")
    assert offer["value"] == "5S 5H 5C 5D"
    await ann.slash("redten play", cards="顺子90勾")
    assert redten.deal.top.play.cards == cards("9S 10S JS")
    for person, word in zip(others, ("过", " ＰＡＳＳ! ", "要不起"), strict=True):
        await person.slash("redten play", cards=word)
    assert [action.do for action in redten.deal.actions[-3:]] == ["pass"] * 3
    await ann.slash("redten play", cards="炸弹5")
    assert redten.deal.top.play.cards == cards("5S 5H 5C 5D")


async def test_a_word_for_passing_is_refused_where_a_pass_is(redten):
    before = redten.deal.actions
    for person in redten[:2]:
        assert await person.says("redten play", cards="不要") == await person.says("redten pass")
    assert redten.deal.actions == before


async def test_bets_in_words_and_a_three_with_pin_shi_examples(pinshi):
    _, bo, cy = pinshi
    for unclear in ("两三百", "1.000", "Limit 200"):
        assert "250" in await bo.says("pinshi bet", amount=unclear)
    assert pinshi.deal.bets == (0, None, None)
    await bo.slash("pinshi bet", amount="一百五十塊")
    await cy.slash("pinshi bet", amount="梭哈")
    assert pinshi.deal.bets == (0, 150, 250)
    refusal = said(await bo.slash("pinshi show", cards="1 9 x"))
    assert "“x”" in refusal
    assert Say()("pinshi-examples") in refusal
    await bo.slash("pinshi show", cards="190")
    assert pinshi.deal.splits[1].three == cards("AC 9C 10C")


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        (["Mia🌸", "Bo✨", "mia🌙"], ["Seat 1 · Mia", "Bo", "Seat 3 · mia"]),
        (["🐉", "Seat 1", "김철수_"], ["Seat 1", "Seat 2 · Seat 1", "Seat 3 · _"]),
        (["Al", "Al", "Seat 1 · Al"], ["Seat 1 · Al", "Seat 2 · Al", "Seat 3 · Seat 1 · Al"]),
        (
            ["龍" * 20 + "甲", "龍" * 20 + "乙"],
            [f"Seat 1 · {'龍' * 20}甲", f"Seat 2 · {'龍' * 20}乙"],
        ),
    ],
)
async def test_every_seat_can_be_told_from_the_others(club, names, drawn):
    party = await club.party(len(names), names=names)
    await party.sit("pinshi")
    assert [name.drawn for name in names_of(Say(), party.table.seats)] == drawn
    assert all(can_draw(name.drawn) for name in names_of(Say("zh-TW"), party.table.seats))
