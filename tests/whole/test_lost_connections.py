"""The real process, when the gateway does not say what has happened."""

import asyncio
import sys

import pytest

from tests.support.loopback import Loopback
from tests.support.wire import hosting, in_a_deal, side_by_side, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests send signals")
TURN = 15


async def in_a_short_turn(discord):
    await until(lambda: "Ready in" in discord.log.read_text(), "the clocks to start", 60)
    await discord.answer(1, 1, "admin set", turn_seconds=TURN)
    return await in_a_deal(discord)


async def a_line_that_dies_just_before_a_deadline_costs_no_turn(folder):
    async with hosting(folder) as discord:
        party = await in_a_short_turn(discord)
        await asyncio.sleep(TURN - 4)
        await discord.answer(1, 1, "help")  # The last sign of life, so no ping is due.
        discord.gateway.silent = True
        await asyncio.sleep(6)
        assert party.moves() == 0
        discord.gateway.silent = False
        await until(party.moves, "the turn to end once the line shows life", TURN + 20)


async def an_outage_of_one_server_and_a_removal_that_is_never_told(folder):
    async with hosting(folder) as discord:
        party = await in_a_short_turn(discord)
        discord.set_outage(0, down=True)
        await discord.end_session()
        await asyncio.sleep(TURN + 8)
        assert (party.moves(), discord.tally["identified"]) == (0, 2)
        discord.set_outage(0, down=False)
        await party.all_move(0, "table")
        discord.guilds[0].has_bot = False
        await discord.end_session()
        await until(
            lambda: not discord.ask("SELECT count(*) FROM tables"), "its table to close", 20
        )
        await until(discord.connected.is_set, "the new session")
        told = await discord.answer(1, 1, "pinshi open")
        assert "add me with this link" in told.original.text


async def a_ban_at_the_edge_and_a_limit_on_uploads(folder):
    async with hosting(folder) as discord:
        party = await in_a_short_turn(discord)
        discord.guilds[0].uploads_limited = True
        await party.all_move(0, "slash")
        discord.faults.ban_at_the_edge(2, path="/webhooks/")
        await party.all_move(1, "slash")
        await party.result()
        assert not party.public()[-1].files


async def test_what_takes_time(tmp_path_factory):
    stories = [
        a_line_that_dies_just_before_a_deadline_costs_no_turn,
        an_outage_of_one_server_and_a_removal_that_is_never_told,
        a_ban_at_the_edge_and_a_limit_on_uploads,
    ]
    await side_by_side(stories, tmp_path_factory)


async def test_the_doctor_checks_the_add_app_link(database):
    async with Loopback().serving() as discord:
        discord.application.install_scopes = ["applications.commands"]
        async with discord.running(database, "-m", "bot", "doctor", wait=False) as doctor:
            assert await doctor.wait() == 1
    assert "add the scope bot" in discord.log.read_text()
