"""Among people, help from the computer is seen by all."""

import pytest

from tests.support.club import labels, said


@pytest.mark.parametrize("game", ["redten", "pinshi-bid"])
@pytest.mark.parametrize("how", ["hint", "table autoplay", "table away"])
async def test_a_seat_is_marked_until_the_result_and_no_longer(club, game, how):
    ann, bo, *_ = party = await club.party()
    await party.start(game)
    assert "Had help" not in party.message.text
    if how == "hint":
        await bo.slash(f"{game[:6]} hint")
    else:
        await bo.slash(how)
        await bo.slash("table join")
    for screen in (party.message, ann.panel, bo.panel):
        assert "Had help: Bo\n" in f"{screen.text}\n"
    await club.restart()
    await party.finish()
    details = said(await ann.slash("deal view", id="1"))
    for text in (party.message.text, ann.panel.text, details):
        assert "Had help: Bo\n" in f"{text}\n"
    await ann.slash("table start")
    assert (party.live, "Had help" in party.message.text) == (True, False)


async def test_alone_with_computers_help_is_stored_but_not_shown(club):
    (ann,) = await club.party(1)
    await ann.slash("redten solo")
    await ann.slash("table autoplay")
    assert "Had help" not in ann.panel.text
    assert club.sql("SELECT sum(helped) FROM players") == [(1,)]


async def test_the_host_can_turn_hints_off(club):
    ann, bo = party = await club.party(2)
    await party.start("pinshi-bid")
    await bo.slash("table hand")
    assert "Hint" in labels(bo.panel)
    await ann.slash("table host")
    await ann.press(menu := ann.panel, "Turn hints off")
    assert "Hint" not in labels(bo.panel)
    assert "turned hints off" in await bo.says("pinshi hint")
    await ann.press(next(it for it in ann.private if it.id == menu.id), "Turn hints on")
    await bo.slash("table hand")
    assert "Hint" in labels(bo.panel)
