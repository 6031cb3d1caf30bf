"""What a screen tells before it is read, and what it never leaves out."""

import io

import pytest
from PIL import Image

from cogs.ui import phone
from cogs.ui.payload import VERDICTS
from cogs.ui.screen import Button, Screen, Select
from images.canvas import Verdict
from images.palette import GOLD, RED, SLATE, WINE
from tests.support.cards import cards, filled
from tests.support.club import dealing, labels, reads

BANDS = {Verdict.WIN: GOLD, Verdict.LOSS: WINE, Verdict.DRAW: SLATE}
HEADINGS = {Verdict.WIN: "You won", Verdict.LOSS: "You lost", Verdict.DRAW: "You break even"}
JACKPOT = "2S 3S 4S 5S 6S"
NO_TENS = ("AH 2H 4C 7D QS", "AC 2C 4D 7H QH", "AD 2D 4H 7C QC", "AS 3H 5C 8D KS", "3C 3D 5D 8H KH")


def picture(club, message):
    return Image.open(io.BytesIO(club.picture(message))).convert("RGB")


def height(message):
    """Of its words and controls."""
    (container,) = message.components
    rows = [
        [
            Button(reads(it), None, card=it.emoji) if hasattr(it, "label") else Select("", None, ())
            for it in row.children
        ]
        for row in container.children
        if hasattr(row, "children")
    ]
    return Screen(message.raw, rows=rows).height


@pytest.mark.parametrize("game", ["redten", "pinshi"])
async def test_an_own_result_has_the_accent_heading_and_band_of_its_verdict(club, game):
    party = await club.party()
    await party.start(game)
    await party.finish()
    for person, player in zip(party, party.table.last.players, strict=True):
        await person.slash("table hand")
        verdict = Verdict.of(player.gain + player.prize)
        assert person.panel.accent.value == VERDICTS[verdict]
        assert person.panel.text.startswith(f"## {HEADINGS[verdict]}")
        assert picture(club, person.panel).getpixel((0, 0)) == BANDS[verdict]
    assert picture(club, party.message).getpixel((0, 0)) not in BANDS.values()


async def test_a_bomb_lights_the_table_and_a_lone_win_has_a_banner(club):
    party = await club.party()
    ann, bo, *_ = party
    with dealing(filled("3H 3S 3D 4S 5S 6S 7S 8S 9S 10S JS 10H 10D", "", "", "")):
        await party.start("redten")
    await party.ready()
    for play in ("4-J", "333", "10h 10d"):
        await ann.slash("redten play", cards=play)
        await club.env.advance_time(15)
        if party.live:
            assert (picture(club, party.message).getpixel((0, 320)) == RED) == (play == "333")
            for person in party[1:]:
                await person.slash("redten pass")
    for person in (ann, bo):
        await person.slash("table hand")
    assert "Ann: One beats three!" in party.message.alt
    assert "Ann: One beats three!" in ann.panel.alt
    assert "One beats three!" not in bo.panel.alt


async def test_a_panel_keeps_its_height_through_a_deal(club):
    party = await club.party()
    await party.start("redten")
    heights, sizes = set(), set()
    for person in party:
        await person.slash("table hand")
    while party.live:
        heights |= {height(person.panel) for person in party}
        sizes |= {picture(club, person.panel).size for person in party}
        await party.type_move()
    assert len(sizes) == 1
    assert max(heights) - min(heights) < phone.SMALL_LINE


async def test_who_banks_next_and_why_outlasts_titles_and_an_empty_purse(club):
    party = await club.party(6)
    await party.admin.slash("admin chips", action="give", member=party[1].member, amount=1)
    with dealing(tuple(map(cards, (JACKPOT, *NO_TENS)))):
        await party.start("pinshi")
        await party.finish()
    winner, broke = party[0], party[5]
    take = {"action": "take", "member": broke.member, "amount": broke.balance}
    await party.admin.slash("admin chips", **take)
    for person in (winner, broke):
        await person.slash("table hand")
    await club.env.advance_time(15)
    assert "New title" in party.message.alt
    assert "short" in party.message.text
    for message in (party.message, winner.panel, broke.panel):
        assert "banker:" in message.text
        assert "beat the banker, so" in message.text


async def test_a_timeout_and_a_pending_close_are_told_where_people_look(club):
    party = await club.party()
    ann, bo, *_ = party
    with dealing(filled("3H", "", "", "")):
        await party.start("redten")
    await party.ready()
    while party.deal.waiting == (0,):
        await club.env.advance_time(5)
    await ann.slash("table hand")
    await club.env.advance_time(15)
    assert "Time ran out. Played for you" in ann.panel.text
    assert "Miss again" in ann.panel.text
    assert "Time ran out for Ann" in party.message.text
    await bo.slash("table close")
    if not party.table.closing:
        await bo.press(bo.panel, "close")
    await club.env.advance_time(15)
    assert "Bo asked to close" in party.message.text
    assert "Join" not in labels(party.message)


async def test_a_timeout_that_ends_the_deal_is_told_on_the_result(club):
    party = await club.party(2)
    await party.start("pinshi")
    while party.deal.view(None).betting:
        await party.type_move()
    await party[0].slash("pinshi show")
    while party.live:
        await club.env.advance_time(5)
    await party[1].slash("table hand")
    assert "Time ran out" in party[1].panel.text
