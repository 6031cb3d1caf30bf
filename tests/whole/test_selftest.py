"""``paizhuo selftest`` against the loopback server, sound and with each step made to fail."""

import asyncio
import re
import signal
import sys
from contextlib import asynccontextmanager

import pytest

from bot import registration
from bot.store.database import files
from tests.support.club import open_club
from tests.support.loopback import TOKEN, Loopback, dm_of
from tests.support.wire import control, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests send signals")
CHANNEL, HOST, OWNER = 70, 7, 1
ATTACH_FILES, MANAGE_THREADS = 1 << 15, 1 << 34


@asynccontextmanager
async def server(commands=()):
    async with Loopback().serving() as discord:
        discord.channels.add(CHANNEL)
        discord.application.commands = [{**it, "id": "1"} for it in commands]
        discord.windows.clear()
        yield discord


def button(discord):
    return next((it for it in discord.messages.values() if control(it, "selftest")), None)


async def selftest(discord, folder, *options, at_the_button=None):
    """Returns the exit status, each step's verdict, and all that it printed."""
    database, link = folder / "own.db", f"https://discord.test/channels/1/{CHANNEL}"
    async with discord.running(database, "-m", "bot", "selftest", link, *options, wait=False) as it:
        if at_the_button:
            await until(lambda: "Press the button" in discord.log.read_text(), "a button", 60)
            await at_the_button(it)
        status = await asyncio.wait_for(it.wait(), 60)
    said = discord.log.read_text()
    assert not [it for it in (TOKEN, "Traceback", *discord.interactions) if it in said], said
    assert not database.exists()
    return status, {step: how for how, step in re.findall(r"(\w+) +\d+ ms  ([^:\n]+)", said)}, said


def left_behind(discord):
    threads = [it for it in discord.channels.values() if it.is_thread]
    return [*discord.messages, *discord.application.emojis, *threads]


@pytest.fixture
async def declared(database):
    async with open_club(database) as club:
        return await registration.declared(club.bot.tree)


async def test_a_sound_set_up_passes_and_nothing_is_left(declared, tmp_path):
    async with server(declared) as discord:
        discord.windows["POST channels/messages"] = 5, 5

        async def press(_):
            await discord.command(HOST, CHANNEL, "pinshi open")
            for ask in ("Press the button", "Press the private button", "Press it once more"):
                await until(lambda ask=ask: ask in discord.log.read_text(), ask, 60)
                await discord.press(HOST, button(discord), "selftest")
            await until(lambda: "Submit the form" in discord.log.read_text(), "a form", 60)
            await discord.submit(HOST, button(discord), "selftest")

        status, steps, said = await selftest(discord, tmp_path, at_the_button=press)
    assert (status, set(steps.values())) == (0, {"ok"}), said
    assert len([it for it in steps if not it.startswith("Removing")]) == 22
    assert left_behind(discord) == []
    assert discord.tally["registered"] == 0
    assert [it.response for it in discord.interactions.values()] == [None, 7, 7, 9, 5]
    assert dm_of(HOST) in discord.channels


async def test_refusals_are_told_with_their_status_body_and_advice(tmp_path):
    async with server() as discord:
        discord.application.endpoint = "https://elsewhere.test"
        discord.application.install_scopes = ["applications.commands"]
        discord.guilds[0].permissions -= ATTACH_FILES
        discord.faults.fail(400, 30008, method="POST", path="/emojis")
        discord.faults.fail(403, 50013, upload=True, channel=CHANNEL, times=None)
        discord.faults.fail(400, 160006, path="/threads")
        discord.faults.fail(403, 50007, channel=dm_of(OWNER))
        discord.faults.fail(404, 10007, path="/members/")
        status, steps, said = await selftest(discord, tmp_path, "--no-press")
    assert status == 1
    assert [step for step, how in steps.items() if how == "ok"] == [
        "The gateway's ping",
        "A repeated nonce",
        "The most text and emojis",
        "Removing a message",
    ]
    assert list(steps.values()).count("failed") == 12
    assert "lacks Attach Files" in said
    assert re.search(r'status 403, .*"code": 50007.*\n +Allow direct messages', said)
    assert left_behind(discord) == []


async def test_wrong_answers_fail_their_steps(declared, tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.loopback.messages.NONCE_LIFE", 0)
    async with server(declared) as discord:
        discord.faults.fail(400, 50035, method="PATCH", path="/messages/", times=None)

        async def press(_):
            await discord.press(HOST, button(discord), "selftest")

        status, steps, _ = await selftest(discord, tmp_path, at_the_button=press)
    assert status == 1
    assert [step for step, how in steps.items() if how == "failed"] == [
        "The picture kept through an edit",
        "The picture replaced",
        "A repeated nonce",
        "Messages by the press's token",
    ]
    assert left_behind(discord) == []


async def test_a_press_that_cannot_be_answered_fails(declared, tmp_path):
    async with server(declared) as discord:
        discord.guilds[0].permissions -= MANAGE_THREADS

        async def press(_):
            await discord.press(HOST, button(discord), "selftest", age=4)

        status, steps, said = await selftest(discord, tmp_path, at_the_button=press)
    assert (status, steps["A button pressed"]) == (1, "failed")
    assert [thread.archived for thread in left_behind(discord)] == [True, True]
    assert "would take Manage Threads" in said


async def test_ctrl_c_removes_all_that_was_made(tmp_path):
    async def interrupt(process):
        assert len(left_behind(discord)) > 8
        process.send_signal(signal.SIGINT)

    async with server() as discord:
        status, _, _ = await selftest(discord, tmp_path, at_the_button=interrupt)
    assert (status, left_behind(discord)) == (130, [])


async def test_a_running_bot_must_be_stopped_first(tmp_path):
    async with server() as discord:
        with files.sole_use(tmp_path / "own.db"):
            status, _, said = await selftest(discord, tmp_path)
    assert (status, list(discord.calls)) == (1, [])
    assert "Stop it first" in said
