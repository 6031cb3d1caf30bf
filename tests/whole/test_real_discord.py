"""``paizhuo run`` where Discord is far away, has long limits, or checks what simcord lets by."""

import asyncio
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest
import pytest_asyncio

from tests.support.loopback import Mention
from tests.support.wire import BET, SHOW, Party, control, hosting, in_a_deal, side_by_side, until

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(sys.platform == "win32", reason="these tests send signals"),
]
TURN = 10


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    async with hosting(
        tmp_path_factory.mktemp("quick"), channels=[(1, "text"), (5, "forum")]
    ) as it:
        yield it


def reasons(discord, path):
    return [it.reason for it in discord.calls if path in it.path and it.method != "GET"]


async def test_threads_are_made_while_their_bucket_has_room_and_then_the_wait_is_told(discord):
    discord.windows["POST channels/threads"] = 2, 300
    answers = [await discord.answer(70 + at, 1, "pinshi open", thread=True) for at in range(4)]
    assert ["is open in" in it.original.text for it in answers] == [True, True, False, False]
    assert "Try again <t:" in answers[-1].original.text
    assert reasons(discord, "/threads") == ["A%20player%20opened%20a%20card%20table"] * 2


async def test_a_forum_post_offers_no_thread(discord):
    party = await Party(discord, kind="public", parent=5).sit()
    second = (await discord.answer(80, party.channel, "redten open")).original
    assert control(second, "join").startswith(f"join:{party.table}:")
    assert control(second, "thread") is None
    assert "thread" not in second.text


async def test_an_edit_keeps_its_picture_by_its_id(discord):
    party = await in_a_deal(discord, "panel")
    (bettor,) = party.bettors()
    await asyncio.sleep(discord.between_taps)
    panel, _ = await until(lambda: party.on_panel(bettor, party.step(BET)), "a panel")
    files = dict(panel.files)
    pressed = await discord.press(bettor, panel, control(panel, "more"))
    await until(pressed.done.is_set, "the other page")
    assert control(panel, "other")
    assert panel.files == files != {}
    assert not [it for it in discord.refusals if it.channel == party.channel]


async def test_a_menu_can_be_used_again_after_a_private_answer_or_a_refusal(discord):
    party = await Party(discord).sit()
    await party.play(1, "table")
    person = party.people[0]
    listing = (await discord.answer(person, party.channel, "deal list")).original
    for deal, expected in [(party.deal, "The shuffle checks")] * 2 + [(999, "no finished")] * 2:
        chosen = await discord.choose(person, listing, "deal", str(deal))
        await until(chosen.done.is_set, "an answer")
        assert expected in chosen.followups[0].text
        await until(lambda: not listing.chosen, "the menu to be reset")
    assert "Finished deals" in listing.text


async def test_an_invalid_body_is_logged_by_its_field_and_cards_fall_back_to_text(discord):
    await until(lambda: len(discord.application.emojis) == 52, "the emojis", 30)
    discord.application.emojis.clear()
    party = Party(discord, 4)
    await discord.answer(party.people[0], party.channel, "redten open")
    for person in party.people[1:]:
        await discord.answer(person, party.channel, "table join")
    await discord.answer(party.people[0], party.channel, "table start")
    for person in party.people:
        await discord.answer(person, party.channel, "redten ready")
    await until(lambda: any(party.on_panel(it, "hint") for it in party.people), "the lead")
    await until(lambda: "components.0.components.2.emoji.id" in discord.log.read_text(), "a log")
    assert not [it for it in (*discord.interactions, "♠", "10H") if it in discord.log.read_text()]


@pytest.mark.parametrize(("age", "opened"), [(2.2, True), (3.2, False)])
async def test_a_late_interaction_acts_only_if_discord_takes_its_deferral(discord, age, opened):
    party = Party(discord)
    asked = await discord.command(party.people[0], party.channel, "pinshi open", age=age)
    await until(lambda: any(it.interaction is asked for it in discord.calls), "a response")
    await (until(party.public, "a lobby") if opened else discord.answer(1, 1, "help"))
    assert discord.ask("SELECT count(*) FROM tables WHERE channel = ?", party.channel) == opened
    assert asked.response == (5 if opened else None)


async def test_title_roles_are_made_while_their_bucket_has_room(discord):
    discord.windows["POST guilds/roles"] = 2, 48 * 3600
    (guild,) = discord.guilds

    async def give(person, amount):
        options = {"action": "give", "member": Mention(person), "amount": amount}
        return (await discord.answer(1, 1, "admin chips", **options)).original.text

    await give(91, 10**7)
    await discord.answer(1, 1, "admin set", title_roles=True)
    await give(92, 1)
    await until(lambda: guild.titles_of(91) and guild.titles_of(92), "two roles", 40)
    await give(93, 10**9)
    await give(94, 10**7)
    await until(lambda: guild.titles_of(94) == ["Nouveau Riche"], "a role that exists", 40)
    assert "I will go on <t:" in await give(93, 1)
    assert len([it for it in discord.calls if it.path.endswith("/roles")]) == 2
    assert all(reasons(discord, "/roles"))


async def one_answer_and_one_table(folder):
    cases = [(0.7, 0), (0.7, 2), (0.1, 1.6), (2.5, 0), (2.5, 10)]
    async with hosting(folder) as discord:
        discord.tokens.forgetful = True
        for discord.round_trip, discord.upload_seconds in cases:
            party = Party(discord)
            asked = await discord.command(party.people[0], party.channel, "pinshi open")
            await until(lambda it=party: it.on_table("join:"), "a lobby", 20)
            await until(asked.done.is_set, "an answer", 20)
            await asyncio.sleep(discord.round_trip + min(2, discord.upload_seconds) + 0.5)
            assert (len(party.public()), asked.followups) == (1, [])
            assert not [
                it for it in discord.calls if it.interaction is asked and "wait" in it.query
            ]


async def turn_starts_afresh(discord, party, mend):
    """The turn's time has gone by. After ``mend``, it is shown again and lasts its whole length."""
    message, _ = party.on_table("move:")
    before = message.text
    assert party.moves() == 0
    mend()
    await until(lambda: message.text != before or party.moves(), "a new deadline", 20)
    await asyncio.sleep(TURN / 2)
    assert party.moves() == 0, "the turn did not start afresh"
    await until(party.moves, "the clock to run again", 2 * TURN)


async def in_a_short_turn(discord):
    await until(lambda: "Ready in" in discord.log.read_text(), "the clocks to start", 30)
    await discord.answer(1, 1, "admin set", turn_seconds=TURN)
    return await in_a_deal(discord)


async def a_starved_bot_stops_its_clocks_and_refuses_new_tables(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with hosting(folder, PAIZHUO_METRICS_PORT=str(port)) as discord:
        party = await in_a_short_turn(discord)
        for _ in range(TURN + 2):
            discord.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(0.9)
            discord.process.send_signal(signal.SIGCONT)
            await asyncio.sleep(0.1)
        for command in ("pinshi open", "redten solo"):
            assert "busy" in (await discord.answer(9, 9, command)).original.text
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            metrics = dict(it.rsplit(" ", 1) for it in (await response.text()).splitlines())
        assert float(metrics["paizhuo_lag_seconds"]) > 0.5
        assert discord.ask("SELECT count(*) FROM tables") == 1
        await turn_starts_afresh(discord, party, lambda: None)


async def a_locked_database_stops_the_clocks(folder):
    async with hosting(folder) as discord:
        party = await in_a_short_turn(discord)
        with closing(sqlite3.connect(discord.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            refused = await party.move(party.bettors()[0], BET, "slash")
            await until(refused.done.is_set, "a refusal")
            await asyncio.sleep(TURN - 5)
            await turn_starts_afresh(discord, party, other.rollback)


async def a_line_that_dies_in_silence_stops_the_clocks(folder):
    async with hosting(folder) as discord:
        await until(lambda: "Ready in" in discord.log.read_text(), "the clocks to start", 30)
        await discord.answer(1, 1, "admin set", turn_seconds=2 * TURN)
        party = await in_a_deal(discord)
        (shard,) = discord.gateway.shards
        shard.allowed.clear()
        discord.gateway.silent = True
        await asyncio.sleep(2 * TURN + 2)
        assert party.moves() == 0
        discord.gateway.silent = False
        discord.release()
        await until(lambda: discord.tally["resumed"], "the resume", 20)
        await party.all_move(BET, "table")
        await party.all_move(SHOW, "table")


async def test_what_takes_time(tmp_path_factory):
    stories = [
        one_answer_and_one_table,
        a_starved_bot_stops_its_clocks_and_refuses_new_tables,
        a_locked_database_stops_the_clocks,
        a_line_that_dies_in_silence_stops_the_clocks,
    ]
    await side_by_side(stories, tmp_path_factory)
