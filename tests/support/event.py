"""A tournament in the simulated Discord, and its people."""

from bot.store import files
from bot.store.database import Tx
from bot.tournaments import storage
from tests.support.club import NAMES


class Event:
    def __init__(self, club, party):
        self.club, self.party, self.number = club, party, None

    @classmethod
    async def entered(cls, club, people, *, names=NAMES, locale=None, **options):
        names = [*names, *(f"P{number}" for number in range(len(names), people))]
        return await cls.at(await club.party(people, names=names, locale=locale), **options)

    @classmethod
    async def at(cls, party, **options):
        event = cls(party.club, party)
        await party.admin.slash("tournament create", **{"game": "bid", **options})
        event.number = event.director.tournaments[-1].id
        for person in event.party:
            await person.slash("tournament join")
        return event

    @classmethod
    async def started(cls, club, people, **options):
        event = await cls.entered(club, people, **options)
        await event.party.admin.slash("tournament start")
        return event

    @property
    def director(self):
        return self.club.bot.get_cog("DiscordVenue").director

    @property
    def state(self):
        with files.reading(self.club.database) as sql:
            return storage.load(Tx(sql, 0), self.number)

    @property
    def message(self):
        return self.party.public[-1]

    def entrant(self, person):
        return self.state.entrants[self.state.find(person.id)]

    def table(self, number=0):
        """The people of one of this round's tables, in its thread."""
        state = self.state
        party = self.party.moved_to(self.club.channel(state.threads[number], self.party.guild))
        users = [state.entrants[at].user for at in state.sittings[number].seats if at is not None]
        party.people = [person for person in party if person.id in users]
        return party

    async def seat(self, number=0, but=()):
        table = self.table(number)
        for person in table:
            if person.id not in [it.id for it in but]:
                await person.press(table.public[-1], "join")
        return table

    async def finish(self, table):
        while table.live:
            asked = table.table.seats[table.deal.waiting[0]].attended
            await (table.type_move() if asked else self.club.env.advance_time(3))

    async def play(self, number=0):
        """One table's whole round."""
        table = await self.seat(number)
        opened = table.table.id
        while True:
            await self.finish(table)
            if not table.table or table.table.id != opened or table.table.match.over:
                return table
            for person in table:
                await person.slash("table start")

    async def play_round(self):
        for number in self.state.playing:
            await self.play(number)
