"""The waiting list and the club's message, with the real process killed at the worst moments."""

import sys
from contextlib import closing
from sqlite3 import connect

import pytest

from tests.support.wire import Server, control, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests send signals")
CHANNEL, PEOPLE = 70, (11, 12, 13)


async def test_kills_double_no_thread_mention_or_club_message(database):
    def shown(prefix):
        public = (it for it in discord.messages.values() if not it.ephemeral)
        return [it for it in public if control(it, prefix)]

    async def dies_at(path, action=None):
        """Discord does as it was asked, and the bot is killed before it hears so."""
        fault = discord.faults.hang(method="POST", path=path, landed=True)
        async with discord.running(database, hasty=True):
            await (action() if action else discord.connected.wait())
            await until(lambda: fault.hits, f"a request to {path}", 60)

    async def all_ask():
        for person in PEOPLE[:-1]:
            await discord.answer(person, CHANNEL, "play")
        await discord.command(PEOPLE[-1], CHANNEL, "play")

    async with Server().serving() as discord:
        discord.database = database
        discord.channels.add(CHANNEL)
        await dies_at("/threads", all_ask)
        await dies_at("/messages")
        with closing(connect(database)) as sql, sql:
            sql.execute(
                "INSERT INTO guilds (guild, rules) VALUES (?, json_object('club_channel', ?))"
                " ON CONFLICT (guild) DO UPDATE SET rules = excluded.rules",
                (discord.guilds[0].id, CHANNEL),
            )
        await dies_at(f"/{CHANNEL}/messages")
        async with discord.running(database, hasty=True):
            (call,) = shown("join:")
            for person in PEOPLE:
                pressed = await discord.press(person, call, control(call, "join:"))
                await until(pressed.done.is_set, "an answer", 30)
            await until(lambda: shown("move:"), "a deal", 30)
            await until(lambda: discord.ask("SELECT count(*) FROM club_messages"), "its row", 30)
    assert (len(discord.channels.made_by_the_bot()), len(shown("club-page"))) == (1, 1)
    assert discord.messages.mentions == dict.fromkeys(PEOPLE, 1)
