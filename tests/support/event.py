"""A tournament in the simulated Discord, and its people."""

from collections import Counter

from bot.store.play import deals
from bot.tournaments import rounds, storage
from bot.tournaments.model import Stage
from tests.support.club import NAMES
from tests.support.databases import connected, undone


def threads_made(club):
    return len(club.requests("POST", "/threads"))


def mentioned(club):
    posts = club.requests("POST", "/messages")
    return [
        int(user)
        for it in posts
        for user in (it.json or {}).get("allowed_mentions", {}).get("users", [])
    ]


def _played(tx):
    """Each seat of a person in a settled deal for points: the account, its gain and its places."""
    query = "SELECT guild, id FROM deals WHERE for_points = 1 AND status = 'settled'"
    for guild, number in tx.all(query):
        done = deals.finished(tx, guild, number)
        result = done.rules.settle(done.deal)
        for seat, account in deals.accounts_of(tx, number).items():
            yield account, result.gains[seat], result.places[seat]


def check_results(database, *, all_present=False):
    """Every settled deal counts exactly once, and no round is played twice. Returns them all.

    Unless ``all_present``, a win may have scored nothing because the computer played it.
    """
    found, counted = [], Counter()
    with undone(database) as tx:
        for (number,) in tx.all("SELECT id FROM tournaments"):
            found.append(tournament := storage.load(tx, number))
            query = "SELECT coalesce(sum(won), 0) FROM entrants WHERE tournament = ?"
            played = [it for it in tournament.entrants if it.has_played]
            stayed = len(played) > 1 and any(not it.withdrawn for it in played)
            assert tx.number(query, number) == (tournament.stage == Stage.FINISHED and stayed)
            # A kill may have left results that are filed but not yet taken in.
            for it in rounds.catch_up(tx, tournament).entrants:
                if it.user:
                    counted[it.account, "points"] += it.total - (it.points[0] if it.late else 0)
                    counted[it.account, "places"] += it.places
                    counted[it.account, "deals"] += tournament.round * tournament.deals
        played = list(_played(tx))
    for account in {account for account, _ in counted}:
        own = [(gain, places) for who, gain, places in played if who == account]
        most = sum(gain for gain, _ in own)
        least = most if all_present else sum(min(0, gain) for gain, _ in own)
        assert least <= counted[account, "points"] <= most
        assert counted[account, "places"] == sum(places for _, places in own)
        assert len(own) <= counted[account, "deals"]
    return found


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
        with connected(self.club.database) as tx:
            return storage.load(tx, self.number)

    @property
    def message(self):
        return self.party.public[-1]

    def entrant(self, person):
        return self.state.entrants[self.state.find(person.id)]

    async def leave(self, person):
        await person.slash("tournament leave")
        await person.press(person.panel, "Leave")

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
