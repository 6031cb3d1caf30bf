"""``paizhuo run`` itself, against a server on loopback."""

import asyncio
import shutil
import socket
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest

from bot.store.chips.audit import audit
from bot.transport import logins
from tests.support.crowd import Friends
from tests.support.kills import kill_a_tournament, kill_repeatedly
from tests.support.loopback import TOKEN, Loopback
from tests.support.loopback.relays import Proxy, Relay, certificate
from tests.support.wire import until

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
    assert "Discord rejected DISCORD_TOKEN from the environment." in log
    assert "Traceback" not in log
    assert "bad.one" not in log


async def test_the_doctor_passes_a_sound_set_up_without_changing_it(discord, database):
    async with discord.running(database, "-m", "bot", "doctor", wait=False) as doctor:
        assert await doctor.wait() == 0
    assert [line.split()[0] for line in discord.log.read_text().splitlines()] == ["ok"] * 6
    assert not database.exists()


@pytest.mark.parametrize(
    ("inherited", "source"), [("", "/.env. At"), ("old.one", "which hides the one in .env")]
)
async def test_a_rejected_token_is_traced_to_its_source(discord, database, inherited, source):
    database.with_name(".env").write_text("DISCORD_TOKEN=bad.one")
    async with discord.running(database, wait=False, DISCORD_TOKEN=inherited) as bot:
        assert await bot.wait() == 1
    assert source in discord.log.read_text()


async def logged(discord, words):
    for _ in range(600):
        if words in discord.log.read_text():
            return
        await asyncio.sleep(0.05)
    pytest.fail(f"{words!r} is not in: {discord.log.read_text()}")


async def test_it_waits_for_the_api_and_then_for_the_gateway(discord, database):
    api, gateway = free_port(), free_port()
    late = {
        "PAIZHUO_API_URL": f"http://127.0.0.1:{api}/api",
        "PAIZHUO_GATEWAY_URL": f"ws://127.0.0.1:{gateway}",
    }
    async with discord.running(database, wait=False, **late):
        await logged(discord, "Trying again in 1 s")
        async with Relay(discord.address).serving(api):
            await logged(discord, f"127.0.0.1:{gateway}")
            async with Relay(discord.address).serving(gateway):
                await asyncio.wait_for(discord.connected.wait(), 30)
                await (await discord.command(1, 1, "help")).done.wait()
    assert discord.tally["identified"] == 1
    for fault in ("Traceback", "ERROR"):
        assert fault not in discord.log.read_text()


async def test_the_last_logins_of_the_day_are_not_spent(discord, database):
    discord.application.logins_a_day = logins.SPARE
    async with discord.running(database, wait=False, PAIZHUO_LOG_LEVEL="WARNING"):
        await logged(discord, "Only 5 of the day's 1000 logins are left")
        assert discord.tally["identified"] == 0
        discord.application.logins_a_day += 1
        await asyncio.wait_for(discord.connected.wait(), 30)
        await discord.gateway.shards[0].socket.send_json({"op": 9, "d": False})
        await until(lambda: discord.log.read_text().count("logins are left") == 2, "the wait", 30)
        assert discord.tally["identified"] == 1
        discord.application.logins_a_day = 1000
        await until(lambda: discord.tally["identified"] == 2, "the second login", 30)
    assert f"Using the database {database}" in discord.log.read_text()
    assert len(list(database.parent.glob("paizhuo.db.backups/daily-*.db"))) == 1


async def test_the_wait_grows_and_a_signal_ends_it(discord, database):
    nobody = f"http://127.0.0.1:{free_port()}/api"
    async with discord.running(database, wait=False, PAIZHUO_API_URL=nobody) as bot:
        await logged(discord, "Trying again in 4 s")
        bot.terminate()
        assert await asyncio.wait_for(bot.wait(), 3) == 0
    _, *waits, last = discord.log.read_text().splitlines()
    assert [line.split()[-2] for line in waits] == ["1", "2", "4"]
    assert last.endswith("Stopped")
    assert not database.exists()


@pytest.mark.parametrize("request_", [b"PUT /api/applications", b"GET /api/gateway"])
async def test_a_break_in_mid_start_opens_the_database_once(discord, database, request_):
    # aiohttp itself tries a broken request twice.
    async with Relay(discord.address, cut=[request_] * 2).serving() as relay:
        # The second opening would find this port taken.
        settings = {"PAIZHUO_METRICS_PORT": str(free_port())}
        settings["PAIZHUO_API_URL"] = f"http://{relay.address}/api"
        async with discord.running(database, **settings) as bot:
            await (await discord.command(1, 1, "help")).done.wait()
            bot.terminate()
            assert await bot.wait() == 0
    assert "Trying again in 1 s" in discord.log.read_text()
    assert "ERROR" not in discord.log.read_text()
    assert not database.with_name("paizhuo.db-wal").exists()


@pytest.fixture
async def secure(discord, tmp_path):
    """Discord behind TLS, a proxy with a password, and the settings that lead through both."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    trusted, context = certificate(tmp_path)
    async with (
        Relay(discord.address).serving(tls=context) as api,
        Relay(discord.address).serving(tls=context) as gateway,
        Proxy("ann:s3cr@t", [api.address, gateway.address]).serving() as proxy,
    ):
        settings = {
            "PAIZHUO_API_URL": f"https://{api.address}/api",
            "PAIZHUO_GATEWAY_URL": f"wss://{gateway.address}",
            "HTTPS_PROXY": f"http://ann:s3cr%40t@{proxy.address}",
            "SSL_CERT_FILE": str(trusted),
        }
        yield api, gateway, proxy, settings


@pytest.mark.parametrize("exempt", [False, True])
async def test_the_api_answers_and_gateway_go_through_a_proxy(discord, database, secure, exempt):
    api, gateway, proxy, settings = secure
    async with discord.running(database, **settings, NO_PROXY=gateway.address * exempt):
        table = Friends(discord, 1, "redten", "panel")
        await table.sit()
        await table.act()
    assert proxy.tunnels[api.address] >= api.connections > 0
    assert (proxy.tunnels[gateway.address], gateway.connections) == (not exempt, 1)
    assert f"through the proxy http://{proxy.address}" in discord.log.read_text()
    assert "s3cr" not in discord.log.read_text()


async def test_a_wrong_proxy_password_ends_the_start(discord, database, secure):
    *_, proxy, settings = secure
    del settings["HTTPS_PROXY"]
    database.with_name(".env").write_text(f"HTTPS_PROXY=ann:wr0ng@{proxy.address}")
    async with discord.running(database, wait=False, **settings) as bot:
        assert await bot.wait() == 1
    assert "another user name or password" in discord.log.read_text()
    assert "wr0ng" not in discord.log.read_text()


@pytest.mark.parametrize("trusted", [True, False])
async def test_certificates_are_checked_by_the_system_store(discord, database, secure, trusted):
    *_, settings = secure
    # As on macOS and Windows, where truststore is used.
    code = (
        "import sys, types, bot.cli, bot.transport.network;"
        "bot.transport.network.sys = types.SimpleNamespace(platform='darwin');"
        "sys.exit(bot.cli.main(['doctor']))"
    )
    if not trusted:
        del settings["SSL_CERT_FILE"]
    elif sys.platform != "linux":
        pytest.skip("only Linux's store can be given a certificate by a variable")
    async with discord.running(database, "-c", code, wait=False, **settings) as doctor:
        assert await doctor.wait() == (not trusted)
    assert ("CertVerificationError" in discord.log.read_text()) != trusted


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
    assert "permissions=17901423791104" in written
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


async def test_a_whole_deal_of_each_game_is_played_and_paid(discord, database):
    games = ("redten", "pinshi", "pinshi-bid")
    async with discord.running(database, hasty=True, PAIZHUO_PACE="0"):
        tables = [Friends(discord, at, game, "panel") for at, game in enumerate(games)]
        for table in tables:
            await table.sit()
        await asyncio.gather(*(table.play(1) for table in tables))
    with closing(sqlite3.connect(database)) as sql:
        settled = sql.execute(
            "SELECT game, json_extract(record, '$.mode'), json_array_length(record, '$.actions')"
            " FROM deals WHERE status = 'settled' ORDER BY 1, 2"
        ).fetchall()
    redten, classic, bid = (table.moves for table in tables)
    assert settled == [("pinshi", None, classic), ("pinshi", "bid", bid), ("redten", None, redten)]
    assert audit(database)[0] == []
    assert not discord.refusals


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
    answered, _ = await kill_repeatedly(database, kills=3)
    assert answered > 0


async def test_a_tournament_survives_kills_with_no_second_thread_message_or_mention(database):
    assert await kill_a_tournament(database, kills=1, rounds=2, deals=1) == 4
