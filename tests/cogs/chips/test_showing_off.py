"""Announcements and sharing."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.cards import cards
from tests.support.club import dealing, labels, said

STRAIGHT_FLUSH = cards("2S 3S 4S 5S 6S"), cards("AH 2H 4C 7D QS")


async def test_a_jackpot_and_a_new_title_are_announced_with_their_picture(club):
    party = await club.party(2)
    with dealing(STRAIGHT_FLUSH):
        await party.start("pinshi")
        await party.finish()
    (result,) = party.public
    assert len(result.attachments) == 2
    assert "Jackpot · Ann: " in result.alt
    assert "New title · Ann: Poor Commoner" in result.alt
    await party[0].slash("table hand")
    assert "Jackpot" in party[0].panel.alt
    await party[0].slash("table start")
    assert len(party.message.attachments) == 1


@pytest.mark.parametrize("command", ["chips balance", "stats", "deal view"])
async def test_a_private_screen_is_shared_once(club, command):
    party = await club.party(2)
    ann = party[0]
    await party.start("pinshi")
    await party.finish()
    await ann.says(command, **({"id": "1"} if command == "deal view" else {}))
    private = ann.panel
    assert len(party.public) == 1
    await ann.press(private, "Share")
    assert "just shared" in said(await ann.press(private, "Share"))
    _, shared = party.public
    assert shared.attachments
    assert "Shared by Ann" in shared.text
    assert "You" not in shared.text
    assert "Share" not in labels(shared)


async def test_sharing_is_paced_and_is_not_for_the_muted(club):
    ann, bo = party = await club.party(2)
    for _ in range(6):
        await ann.slash("chips balance")
        await ann.press(ann.panel, "Share")
    assert (len(party.public), "a lot of sharing" in ann.panel.text) == (5, True)
    await bo.slash("chips balance")
    muted = discord.Permissions(send_messages=True).value
    club.env.backend.set_overwrite(party.channel.id, Overwrite(bo.id, 1, 0, muted))
    assert "cannot send messages" in said(await bo.press(bo.panel, "Share"))


async def test_the_list_can_show_only_ones_own_deals(club):
    one, other = await club.party(2), await club.party(2)
    for party in (one, other):
        await party.start("pinshi")
        await party.finish()
    listed = await one[0].says("deal list", mine=True)
    assert ("#1 " in listed, "#2 " in listed) == (True, False)
    await one[0].press(one[0].panel, "Everyone's")
    assert "#2 " in one[0].panel.text
