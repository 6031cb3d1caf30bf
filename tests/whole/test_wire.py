"""``paizhuo run`` itself, against a server on loopback."""

import asyncio
import socket
import sys

import aiohttp
import pytest

from bot.store.audit import audit
from tests.support.crowd import Friends
from tests.support.kills import kill_repeatedly
from tests.support.loopback import TOKEN, Loopback

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests send signals")


@pytest.fixture
async def discord():
    async with Loopback().serving() as server:
        yield server


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_rejected_token_gets_a_plain_message(discord, database, command):
    async with discord.running(
        database, "-m", "bot", command, wait=False, DISCORD_TOKEN="bad.one"
    ) as bot:
        assert await bot.wait() == 1
    log = discord.log.read_text()
    assert "Discord rejected DISCORD_TOKEN" in log
    assert "Traceback" not in log
    assert "bad.one" not in log


async def test_the_doctor_passes_a_sound_set_up_without_changing_it(discord, database):
    async with discord.running(database, "-m", "bot", "doctor", wait=False) as doctor:
        assert await doctor.wait() == 0
    assert [line.split()[0] for line in discord.log.read_text().splitlines()] == ["ok"] * 4
    assert not database.exists()


async def test_a_day_in_the_life(discord, database):
    port = free_port()
    settings = {"PAIZHUO_METRICS_PORT": str(port), "PAIZHUO_LOG_LEVEL": "debug"}
    async with discord.running(database, **settings) as bot:
        log = discord.log
        assert {"redten", "pinshi", "table", "chips"} <= {it["name"] for it in discord.commands}
        table = Friends(discord, 1, "redten", "dm")
        await table.sit()
        discord.faults.fail(429, method="POST", path="/channels/")
        discord.faults.fail(502, method="POST", path="/channels/")
        discord.faults.fail(500, method="PATCH", path="/webhooks/")
        for _ in range(12):
            await table.act()
        assert not discord.faults
        await discord.drop_gateway()
        await asyncio.wait_for(discord.connected.wait(), 30)
        assert discord.tally["resumed"] == 1
        await table.play(0)
        async with discord.running(database, wait=False) as second:
            assert await second.wait() == 1
        assert "already running" in discord.log.read_text()
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as web:
            metrics = await (await web.get("/metrics")).text()
            assert (await web.get("/health")).status == 200
        for line in (
            "paizhuo_tables 1.0",
            f"paizhuo_moves_total {table.moves}.0",
            'paizhuo_refused_requests_total{status="429"} 1.0',
            f"paizhuo_answer_seconds_count {len(table.answers)}.0",
            "paizhuo_errors_total 0.0",
        ):
            assert line in metrics
        bot.terminate()
        assert await bot.wait() == 0
    written = log.read_text()
    assert "permissions=309237681152" in written
    assert written.endswith("Stopped\n")
    for secret in ("Traceback", TOKEN, "♠"):
        assert secret not in written
    assert audit(database)[0] == []

    async with discord.running(database):
        assert discord.tally["registered"] == 1
        await table.act()
        unknown = await discord.command(1, 1, "table flip")
        await unknown.done.wait()
        assert "nothing changed" in unknown.original.text


async def test_a_stop_in_mid_play_is_clean(discord, database):
    async with discord.running(database) as bot:
        tables = [Friends(discord, number, "redten", "panel") for number in range(4)]
        for table in tables:
            await table.sit()
        playing = asyncio.gather(*(table.play(100) for table in tables))
        await asyncio.sleep(1)
        bot.terminate()
        assert await bot.wait() == 0
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
    assert "Traceback" not in discord.log.read_text()
    assert not database.with_name("paizhuo.db-wal").exists()


async def test_every_answered_move_survives_a_kill(database):
    assert await kill_repeatedly(database, kills=3) > 0
