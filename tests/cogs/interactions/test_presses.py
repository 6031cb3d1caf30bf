"""Ids of controls, and interactions that should not act."""

from datetime import timedelta

import discord
import pytest

from cogs.interactions import arrivals
from cogs.interactions.arrivals import Arrivals
from cogs.interactions.commands import Cog, press
from cogs.ui.press import Press
from tests.support.club import controls, said

# One of each form.
IDS = """open:redten join:7 leave:7 hand:7 rules:pinshi start:7:0 fill:7:2
close:7 autoplay:7 repost:7 move:7:9:0:ready: move:7:9:4:play:9S10HJD
move:7:9:0:bet:typed hint:7 kind:7 ahead:7:9:0 amount:7:9:0 bank:7:0 bank:7:1 deal deal:9 deals:1
replay:9:0:first daily:5 relief:5 top:week:0 history:2 prefs:language prefs:dms:0
prefs:four_colour:1 forget play play::3:1 learn:redten lesson:redten:3 lesson-move:pinshi:0:bet:min
join:7::bid:pinshi join:7:20:classic:redten join:7::bid+ties=banker+pay=crazy:pinshi manage:7:rule
rules:pinshi-bid:7 rules:pinshi-bid::1"""


async def test_every_id_is_read_and_written_alike(club):
    router = club.bot.get_cog("Router")
    for custom_id in IDS.split():
        assert router.read(custom_id).id == custom_id
    assert router.read("ahead:7:9:").trick is None


async def test_two_handlers_of_one_name_fail_at_load(club):
    class Another(Press, key="join"):
        pass

    class Clashing(Cog):
        @press(Another)
        async def pressed(self, reply, press):
            pass

    with pytest.raises(ValueError, match="'join'"):
        await club.bot.add_cog(Clashing(club.bot.get_cog("Router")))


async def test_an_unknown_or_malformed_id_is_out_of_date(club):
    party = await club.party(2)
    ann = party[0]
    await party.start("pinshi")
    await ann.slash("table hand")  # Her first sign of life in a deal is stored.
    before = club.dump()
    for custom_id, values in [
        *(
            (it, None)
            for it in ("juggle", ":", "join", "join:x", "join:1:2:3", "move:1:1", "top:a:0")
        ),
        *((it, None) for it in ("open:go", "rules:go", "hint:1", "deals:-1", f"deal:{2**63}")),
        *((f"join:1::{it}:pinshi", None) for it in ("bid+bank=turn", "bid+pay=", "classic+")),
        ("solo:redten:unbeatable", None),
        ("prefs:language", ["Latin"]),
        ("prefs:dm_channel:1", None),
    ]:
        answer = said(await ann.press_id(custom_id, party.message, values))
        assert "out of date" in answer, custom_id
    assert club.dump() == before


async def test_an_unknown_verb_brings_the_fresh_panel(club):
    party = await club.party()
    await party.start("redten")
    await party[0].press_id("move:1:1:0:juggle:", party[0].dm)
    assert "changed nothing" in party[0].dm.text
    assert "move:1:1:0:ready:" in [it.custom_id for it in controls(party[0].dm)]
    assert party.deal.actions == ()


def made(seconds_ago):
    return discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(seconds=seconds_ago))


def test_an_interaction_is_new_once_and_not_when_long_expired():
    gate, fresh = Arrivals(), made(0)
    waited = [gate.waited(it) for it in (fresh, fresh, made(1), made(20), made(900))]
    assert [it if it is None else round(it) for it in waited] == [0, None, 1, 20, None]


@pytest.mark.parametrize(("error", "seems"), [(-3600, 0), (3600, 3600)])
def test_a_wrong_local_clock_costs_one_deferral_at_most(monkeypatch, error, seems):
    monkeypatch.setattr(arrivals, "now", lambda: discord.utils.utcnow().timestamp() + error)
    gate = Arrivals()
    waited = gate.waited(made(0))
    assert round(waited) == seems
    gate.proved_new(waited)
    assert round(gate.waited(made(0.1))) == 0


def test_a_late_interaction_that_was_still_in_time_does_not_reset_the_clock():
    gate = Arrivals()
    gate.proved_new(gate.waited(made(2.4)))
    assert gate.waited(made(2.2)) > 2
