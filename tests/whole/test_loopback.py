"""The loopback server is as strict as Discord, and discord.py can read what it says."""

import asyncio
import io
from collections import Counter

import aiohttp
import discord
import pytest

from tests.support.loopback import TOKEN, Loopback, dm_of

PERSON, CHANNEL, PRIVATE, LAYOUT = 7, 70, 1 << 6, 1 << 15


@pytest.fixture
async def server():
    async with Loopback().serving() as server:
        yield server


@pytest.fixture
async def call(server):
    """One request, without the library's retries. Returns its status and error code."""
    headers = {"Authorization": f"Bot {TOKEN}", "User-Agent": "DiscordBot (tests, 1)"}
    async with aiohttp.ClientSession(f"http://{server.address}/api/", headers=headers) as session:

        async def call(method, path, **body):
            async with session.request(method, path, json=body) as response:
                return response.status, (await response.json())["code"] if not response.ok else 0

        yield call


@pytest.fixture
async def client(server, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{server.address}/api")
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(TOKEN)
        yield client


def callback(interaction):
    return f"interactions/1/{interaction.token}/callback"


async def answered(server, call, flags=0):
    interaction = await server.command(PERSON, CHANNEL, "help")
    await call("POST", callback(interaction), type=4, data={"content": "a", "flags": flags})
    return interaction, f"webhooks/1/{interaction.token}"


async def test_a_first_response_comes_once_and_in_time(server, call):
    late, prompt = [await server.command(PERSON, CHANNEL, "help", age=age) for age in (4, 0)]
    assert await call("POST", callback(late), type=5) == (404, 10062)
    assert await call("POST", callback(prompt), type=6) == (400, 50035)
    assert await call("POST", callback(prompt), type=9, data={}) == (204, 0)
    assert await call("POST", callback(prompt), type=5) == (400, 40060)


async def test_a_token_reaches_its_own_messages_for_15_minutes(server, call):
    first, hook = await answered(server, call, PRIVATE)
    second, other = await answered(server, call)
    number = first.original.id
    assert await call("PATCH", f"{other}/messages/{number}") == (404, 10008)
    assert await call("PATCH", f"channels/{CHANNEL}/messages/{number}") == (404, 10008)
    await call("POST", other, content="b")
    await call("POST", hook, content="c")
    await call("POST", hook, content="d", flags=PRIVATE)
    assert [message.text for message in server.public_after_private] == ["c"]
    assert server.channels[CHANNEL].last_message == first.followups[0].id
    assert await call("DELETE", f"{hook}/messages/@original") == (204, 0)
    assert number not in server.messages
    second.sent -= 15 * 60
    assert await call("PATCH", f"{other}/messages/@original") == (401, 50027)


async def test_tokens_and_channels_have_webhook_limits(server, call):
    statuses = []
    for _ in range(7):
        _, hook = await answered(server, call)
        statuses.append(Counter([(await call("POST", hook, content="a"))[0] for _ in range(6)]))
    assert statuses == [{200: 5, 429: 1}] * 6 + [{429: 6}]


async def test_a_nonce_makes_a_lost_response_safe_to_retry(server, call):
    server.faults.fail(503, landed=True)
    body = {"content": "a", "nonce": "n", "enforce_nonce": True}
    assert await call("POST", f"channels/{CHANNEL}/messages", **body) == (503, 0)
    assert len(server.messages) == 1
    assert await call("POST", f"channels/{CHANNEL}/messages", **body) == (200, 0)
    assert len(server.messages) == 1


async def test_a_held_request_lands_only_if_its_sender_waits(server, call):
    fault, path = server.faults.hang(times=None), f"channels/{CHANNEL}/messages"
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(call("POST", path, content="given up"), 0.2)
    asyncio.get_running_loop().call_later(0.2, fault.lift)
    await call("POST", path, content="awaited")
    assert [message.text for message in server.messages.values()] == ["awaited"]


async def test_from_afar_a_request_lands_although_its_sender_gives_up(server, call):
    server.round_trip = 0.4
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(call("POST", f"channels/{CHANNEL}/messages", content="a"), 0.1)
    await asyncio.sleep(0.3)
    assert len(server.messages) == 1


async def test_a_route_has_its_own_window_and_a_request_needs_a_user_agent(server, call):
    server.windows["POST channels/threads"] = 2, 300
    made = [(await call("POST", f"channels/{CHANNEL}/threads", name="a"))[0] for _ in range(3)]
    assert made == [200, 200, 429]
    async with aiohttp.request("POST", f"http://{server.address}/api/webhooks/1/a") as response:
        assert response.status == 403


def layout(*items):
    view = discord.ui.LayoutView(timeout=None).add_item(discord.ui.Container(*items))
    view.stop()
    return view


async def test_layout_components(server, client, call):
    server.windows.clear()
    button = discord.ui.Button(label="Go", custom_id="go")
    gallery = discord.ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png"))
    sent = await client.get_partial_messageable(CHANNEL).send("classic")
    await sent.edit(
        content=None, view=layout(gallery), attachments=[discord.File(io.BytesIO(b"a"), "a.png")]
    )
    greeting = layout(gallery, discord.ui.Section("Hello", accessory=button))
    with pytest.raises(discord.HTTPException, match="not among"):
        await sent.edit(view=greeting)
    await sent.edit(view=greeting, attachments=[discord.File(io.BytesIO(b"a"), "a.png")])
    text, row = {"type": 10, "content": "a"}, {"type": 1, "components": [{"type": 2}]}
    row["components"][0]["custom_id"] = "twice"
    for body in (
        {"content": "a", "flags": 0},
        {"attachments": []},
        {"components": [text] * 41},
        {"components": [{**text, "content": "a" * 2001}] * 2},
        {"components": [row, row]},
    ):
        assert await call("PATCH", f"channels/{CHANNEL}/messages/{sent.id}", **body) == (400, 50035)
    assert (server.messages[sent.id].text, server.messages[sent.id].ids()) == ("Hello", ["go"])
    for flags, status in ((0, 400), (LAYOUT, 200)):
        body = {"components": [text], "flags": flags}
        assert (await call("POST", f"channels/{CHANNEL}/messages", **body))[0] == status


@pytest.mark.parametrize("kind", ["thread", "voice"])
async def test_a_channel_without_access_refuses_the_channel_route(server, client, kind):
    place, line = server.channels.add(CHANNEL, kind), server.chat(CHANNEL)
    channel = await client.fetch_channel(CHANNEL)
    assert channel.last_message_id == line
    enter = channel.join if kind == "thread" else lambda: channel.send("a")
    await enter()
    place.access = False
    for attempt in (enter(), client.fetch_channel(CHANNEL)):
        with pytest.raises(discord.Forbidden, match="50001"):
            await attempt


async def test_the_library_reads_dms_commands_and_emojis(client):
    assert (await client.create_dm(discord.Object(PERSON))).id == dm_of(PERSON)
    tree = discord.app_commands.CommandTree(client)
    tree.add_command(discord.app_commands.Group(name="table", description="Tables"))
    await tree.sync()
    assert [command.name for command in await tree.fetch_commands()] == ["table"]
    emoji = await client.create_application_emoji(name="ace", image=b"\x89PNG\r\n\x1a\n")
    assert await client.fetch_application_emojis() == [emoji]
