"""The club in the simulated Discord: its message, and the table that its list has called."""

from tests.support.club import controls


async def with_club(club, people=4, **options):
    party = await club.party(people, **options)
    await party.admin.slash("admin set", club_channel=party.channel)
    await club.env.advance_time(5)
    return party


async def greet(party):
    """As if the bot had just been added, with this as the system channel."""
    server = party.club.bot.get_guild(party.guild.id)
    server._system_channel_id = party.channel.id
    with party.club.env._bot_scope():
        party.club.bot.dispatch("guild_join", server)
    await party.club.env.settle()


def fronts(party):
    return [it for it in party.public if any(c.custom_id == "club-page" for c in controls(it))]


async def front(party):
    """Once any edit that is due has been made."""
    await party.club.env.advance_time(5)
    (message,) = fronts(party)
    return message


def called(party):
    """The same people, in the thread of the one table that the list has called."""
    (table,) = [it for it in party.club.bot.open_tables.all if it.muster]
    return party.moved_to(party.club.channel(table.place.channel, party.guild))


def on_list(club):
    query = "SELECT name FROM waiting JOIN accounts ON id = account ORDER BY since, account"
    return [name for (name,) in club.sql(query)]
