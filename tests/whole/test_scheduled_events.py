"""A tournament's event, with the real process killed before it hears Discord's answers."""

from tests.support.entrants import ORGANISER, Entrants
from tests.support.loopback import Loopback
from tests.support.loopback.events import CANCELLED
from tests.support.wire import until


async def test_a_kill_neither_doubles_an_event_nor_leaves_a_cancelled_one(database):
    async with Loopback().serving() as discord:
        field, events = Entrants(discord, 4), discord.guilds[0].events
        made = discord.faults.hang(method="POST", path="/scheduled-events", landed=True)
        async with discord.running(database, hasty=True):
            await field.create(game="bid", starts="in 2 hours")
            await until(lambda: made.hits, "the event", 60)
        ended = discord.faults.hang(method="PATCH", path="/scheduled-events")
        async with discord.running(database, hasty=True):
            await discord.command(ORGANISER, field.channel, "tournament cancel")
            await until(lambda: ended.hits and "cancelled" in field.message.text, "its end", 60)
        async with discord.running(database, hasty=True):
            await until(lambda: {it["status"] for it in events.values()} == {CANCELLED}, "it", 60)
        assert len(events) == 1
        assert "Traceback" not in discord.log.read_text()
