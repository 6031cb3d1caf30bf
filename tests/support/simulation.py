"""A seeded storm of legal and illegal actions, races, time-outs, failures and restarts.

It drives the real cogs through simcord. After every step the books must balance, and every
table must be able to finish.

``python -m tests.support.simulation SEED DEALS FILE`` plays one on the empty database that
PAIZHUO_DATABASE names, and writes its history to the file.
"""

import asyncio
import random
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from bot import settings
from bot.store.chips import audit
from engine.games import rule_keepers
from tests.support import thrift
from tests.support.club import Seen, controls, is_a_table, labels, open_club
from tests.support.event import Event, check_results
from tests.support.waiting import front

GAMES = ("redten", "pinshi")
HOUSE_RULES = [
    (rule, it) for rule, game in rule_keepers("pinshi").items() for it in game.house_rules[rule]
]
UNTRADITIONAL = [
    (rule, it) for rule, game in rule_keepers("pinshi").items() for it in game.house_rules[rule][1:]
]
NONSENSE = ("3", "kk", "3-7", "r10", "0", "max", "2k", "1.5", "@everyone", "對", "-1")
FAILURES = (
    (500, 0),
    (503, 0),
    (403, 50013),
    (403, 50007),
    (404, 10008),
    (400, 30046),
    (401, 50027),
)
UPSETS = ("leave", "remove", "void", "lose", "lock", "restart", "race", "race", "type")

# No day is short, so nobody has three gifts within 24 hours.
OVERPAID = """SELECT * FROM (
    SELECT at - lag(at, 2) OVER (PARTITION BY account ORDER BY id) AS apart
    FROM transfers JOIN entries ON transfer = id WHERE cause = 'daily' AND amount > 0
) AS claims WHERE apart < 86400"""

MOVED_FOR_POINTS = """SELECT id FROM deals WHERE for_points = 1
    AND id IN (SELECT deal FROM transfers UNION SELECT deal FROM holds)"""

SEATED_AND_WAITING = """SELECT user FROM waiting JOIN accounts ON accounts.id = account
    JOIN seated USING (user) JOIN tables ON tables.id = table_id
    WHERE tables.guild = waiting.guild AND tables.channel IS NOT NULL"""


class Simulation:
    def __init__(self, club, seed):
        self.club, self.rng = club, random.Random(seed)
        self.tally, self.finishable = Counter(), set()
        self.racing, self.varied = False, set()
        self.events, self.past_rounds = [], {}

    async def run(self, deals, tables=4):
        # Drawing is tested elsewhere, and would only mean fewer deals here.
        with patch("cogs.ui.payload._png", lambda _: b"picture"):
            return await self._run(deals, tables)

    async def _run(self, deals, tables):
        club, guilds = self.club, [self.club.guild, self.club.env.create_guild("Other")]
        # The first is large enough for a tournament.
        sizes = [self.rng.choice([4, 7]), *self.rng.choices([1, 2, 4, 7], k=tables - 1)]
        self.parties = [await club.party(it, guild=guilds[at % 2]) for at, it in enumerate(sizes)]
        self.hall = await club.party(0)
        await self.hall.admin.slash("admin set", club_channel=self.hall.channel)
        # One server starts with no rule left traditional, so that every run deals under some.
        others = self.rng.sample(UNTRADITIONAL, len(UNTRADITIONAL))
        await self.parties[0].admin.slash("admin rules", **{rule: str(it) for rule, it in others})
        steps = {
            self.move: 30,
            self.play_on: 14,
            self.deal: 16,
            self.press_anything: 10,
            self.type_anything: 10,
            self.race: 8,
            self.wait: 2,
            self.administer: 3,
            self.fail: 2,
            self.outage: 1,
            self.chat: 2,
            self.walk_out: 6,
            self.play_the_day: 4,
            self.change_mode: 2,
            self.change_rule: 4,
            self.be_forgotten: 1,
            self.restart: 0.5,
            self.compete: 9,
            self.upset_a_tournament: 3,
            self.use_the_club: 6,
        }
        while self.finished() < (deals if self.tried_everything() else 3 * deals):
            (step,) = self.rng.choices(list(steps), list(steps.values()))
            await step(self.rng.choice(self.parties))
            self.tally[step.__name__] += 1
            await self.check()
        club.env.backend.faults.clear()
        await club.env.advance_time(3 * 3600)
        for tournament in check_results(club.database):
            assert tournament.over or not tournament.round
            self.tally[f"tournaments {tournament.stage}"] += 1
            self.tally["rounds"] += tournament.round
        assert club.bot.open_tables.all == []
        assert club.sql("SELECT * FROM holds") == []
        await self.hall.admin.play_day()
        for _ in range(4):
            await club.env.advance_time(15 * 3600)
            await club.restart()
        assert club.sql("SELECT * FROM waiting") == club.bot.open_tables.all == []
        await self.hall.admin.slash("help")
        pinned = await front(self.hall)
        assert "🙋" not in pinned.text
        news = [it.text + it.alt for it in self.hall.public if it.id != pinned.id]
        assert len(news) == len(set(news)) > 0
        self.tally.update(
            dict(club.sql("SELECT game || ' ' || status, count(*) FROM deals GROUP BY 1"))
        )
        self.tally["attempts finished"] = len(club.sql("SELECT 1 FROM attempts WHERE finished = 1"))
        self.tally["goals paid"] = len(club.sql("SELECT 1 FROM transfers WHERE cause = 'goal'"))
        self.tally.update(f"deals with a rule for {rule}" for _, rule in self.varied)
        return self.tally

    def tried_everything(self):
        """Chance may keep a house rule or a tournament out of a short run."""
        return self.varied and self.tally["calls"] and any(it.state.round for it in self.events)

    def finished(self):
        return self.club.sql("SELECT count(*) FROM deals WHERE status != 'live' AND day IS NULL")[
            0
        ][0]

    async def check(self):
        bot = self.club.bot
        assert await bot.database.read(audit.mismatches) == []
        for table in bot.open_tables.all:
            assert table.host in table.users or not table.users or table.reservation
            assert table.live or not (table.line and (table.room or table.computers))
            assert not table.called or set(table.users) <= {it.user for it in table.called}
            assert not (table.called and table.live)
        assert self.club.sql(SEATED_AND_WAITING) == []
        assert self.club.sql(OVERPAID) == []
        assert self.club.sql(MOVED_FOR_POINTS) == []
        seated = {user: table.id for table in bot.open_tables.all for user in table.users}
        assert dict(self.club.sql("SELECT * FROM seated")) == seated
        live = [table for table in bot.open_tables.all if table.live]
        for table in live:
            base, lowest = table.live.deal.base, table.terms.lowest
            assert base == lowest or not (table.computers and table.game.skill)
            people = [seat for seat in table.seats if seat.user and not table.live.practice]
            assert all(base <= max(lowest, seat.accepted) for seat in people)
            assert all(seat.mode == table.variant for seat in table.seats if seat.user)
            judged_by = table.game.rules_of(table.live.deal)
            assert judged_by.items() <= table.chosen_rules.items()
            assert not (table.computers and judged_by.get("ties") == "banker")
            assert not (table.reservation and judged_by)
            self.varied.update((table.live.id, it) for it in table.house_rules)
        stored = self.club.sql(
            "SELECT id, count(deal) FROM deals LEFT JOIN moves ON deal = id"
            " WHERE status = 'live' GROUP BY id"
        )
        assert dict(stored) == {table.live.id: len(table.live.deal.actions) for table in live}
        for table in live:
            deal = table.live.deal
            position = table.live.id, len(deal.actions)
            while deal.waiting and position not in self.finishable:
                deal = deal.apply(table.game.timeout(deal.view(deal.waiting[0])))
            self.finishable.add(position)

    def anyone(self, party):
        neighbours = [it for other in self.parties if other.guild is party.guild for it in other]
        return self.rng.choice([*party, *party, party.admin, self.rng.choice(neighbours)]).at(
            party.channel
        )

    def at_turn(self, party):
        if not party.live:
            return None
        seat = party.table.seats[self.rng.choice(party.deal.waiting)]
        return seat.user and self.person(party, seat.user)

    def person(self, party, user):
        everyone = (it for other in self.parties for it in (*other, other.admin))
        return next(it.at(party.channel) for it in everyone if it.id == user)

    async def move(self, party):
        if (person := self.at_turn(party)) is None:
            return await self.deal(party)
        view = party.deal.view(party.table.find(person.id))
        if party.table.mode == "bid":
            amount = {"amount": self.rng.choice("1234")} if view.phase < 2 else {}
            return await person.slash(f"pinshi {('bid', 'bet', 'show')[view.phase]}", **amount)
        if party.table.game_name == "pinshi":
            amount = {"amount": self.rng.choice(["min", "half", "max"])} if view.betting else {}
            return await person.slash("pinshi bet" if view.betting else "pinshi show", **amount)
        if view.asking:
            return await person.slash(
                "redten reveal" if view.may_reveal and self.rng.random() < 0.4 else "redten ready"
            )
        if view.plays:
            cards = " ".join(card.code for card in self.rng.choice(view.plays).cards)
            return await person.slash("redten play", cards=cards)
        return await person.slash("redten pass")

    async def play_on(self, party):
        """A calm spell, long enough for a few rounds of Pin Shi."""
        for _ in range(16):
            if party.table is None or party.table.game_name != "pinshi":
                return
            if party.live:
                await self.move(party)
            else:
                await self.person(party, party.table.users[0]).slash("table start")
            await self.check()

    async def deal(self, party):
        if party.table is None:
            options = self.rng.choice(
                [{}, {}, {"deals": 2}, {"stake": 20}, {"stake": 15, "deals": 3}]
            )
            game, mode = self.rng.choice([*((it, {}) for it in GAMES), ("pinshi", {"mode": "bid"})])
            await self.anyone(party).slash(f"{game} open", **options, **mode)
        if party.table and not party.live:
            for person in party:
                if person.id not in party.table.users and self.rng.random() < 0.6:
                    await person.slash(
                        self.rng.choice(["table join", "table join", "chips relief"])
                    )
            for person in party:
                if party.table and party.table.stake and self.rng.random() < 0.8:
                    await person.press_id(
                        f"join:{party.table.id}:{party.table.stake}", party.message
                    )
            starter = self.anyone(party)
            while (
                party.table
                and starter.id in party.table.users
                and len(party.table.seats) < party.table.game.seats[0]
            ):
                seats = len(party.table.seats)
                await starter.slash(
                    "table computer", level=self.rng.choice(["easy", "hard", "hard", "hard"])
                )
                if len(party.table.seats) == seats:
                    break
            await self.deals_or_says_why(starter, starter.slash("table start"))

    async def deals_or_says_why(self, person, asking):
        """A request for a deal is met, counted towards the countdown, or answered with a reason."""
        open_tables, faulty = self.club.bot.open_tables, bool(self.club.env.backend.faults)
        before = {table.id: table.dealt for table in open_tables.all}
        result = await asking
        table = open_tables.of_user(person.id)
        if faulty or not table or table.live or table.salt or table.dealt != before.get(table.id):
            return
        # A panel that was owed may follow the reason.
        answers = [Seen(it) for it in (result.response, *result.followups) if it]
        assert any("⚠️" in it.text or not is_a_table(it) for it in answers), answers[-1].text
        self.tally["deals refused"] += 1

    async def press_anything(self, party):
        person = self.at_turn(party) if self.rng.random() < 0.5 else None
        person = person or self.anyone(party)
        messages = [
            it
            for it in (*party.channel.history(viewer=person.member)[-8:], *person.dms[-2:])
            if controls(it)
        ]
        if not messages:
            return None
        message = Seen(self.rng.choice(messages)).message
        if not (enabled := [it for it in controls(message) if not it.disabled]):
            return None
        control, actor = self.rng.choice(enabled), person.member if message.guild else person.user
        if options := getattr(control, "options", None):
            values = self.rng.sample([it.value for it in options], control.min_values)
            return await actor.select(message, values, custom_id=control.custom_id)
        click = actor.click(message, custom_id=control.custom_id)
        if self.racing or self.club.env.backend.faults:
            return await click
        if control.custom_id.startswith(("start:", "fill:")):
            return await self.deals_or_says_why(person, click)
        return await self.acts_or_says_why(message, control.custom_id, click)

    async def acts_or_says_why(self, message, custom_id, click):
        """A press changes a table or its own message, posts another, or is answered in words."""

        def looks(it):
            return Seen(it).text, Seen(it).alt, labels(it)

        def elsewhere():
            return self.club.bot.open_tables.all, len(self.club.requests("POST", "/messages"))

        around, before = elsewhere(), looks(message)
        result = await click
        answer = result.followups[-1] if result.followups else result.response
        if answer and answer.id == message.id and around == elsewhere():
            said_again = any(mark in Seen(answer).text for mark in "⚠💡✅")
            assert looks(answer) != before or said_again, (custom_id, before)
        self.tally["presses checked"] += 1

    async def type_anything(self, party):
        text = self.rng.choice(NONSENSE)
        command, options = self.rng.choice(
            [
                ("redten play", {"cards": text}),
                ("pinshi bet", {"amount": text}),
                ("pinshi show", {"cards": text}),
                ("pinshi bank", {"willing": self.rng.random() < 0.5}),
                ("pinshi bid", {"amount": text}),
                ("pinshi hint", {}),
                ("pinshi solo", {"mode": self.rng.choice(["classic", "bid"])}),
                ("pinshi open", {"thread": True}),
                ("table remove", {"member": self.anyone(party).member}),
                ("table host", {"member": self.anyone(party).member}),
                ("table host", {}),
                ("prefs", {"auto_pass": self.rng.random() < 0.5}),
                *(
                    (f"redten {do}", {})
                    for do in ("pass", "reveal", "hint", "open", "solo", "daily")
                ),
                *(
                    (f"table {do}", {})
                    for do in (
                        "join",
                        "leave",
                        "start",
                        "autoplay",
                        "close",
                        "hand",
                        "repost",
                        "away",
                        "score",
                    )
                ),
                *(
                    (it, {})
                    for it in (
                        "chips daily",
                        "chips relief",
                        "chips goals",
                        "chips top",
                        "chips balance",
                        "stats",
                        "privacy forget",
                        "privacy export",
                        "deal list",
                    )
                ),
            ]
        )
        return await self.anyone(party).member.slash(party.channel, command, **options)

    async def race(self, party):
        racers = self.rng.choices([self.press_anything, self.type_anything], k=4)
        self.racing = True
        await self.club.together(*(racer(party) for racer in racers))
        self.racing = False

    async def wait(self, _):
        await self.club.env.advance_time(self.rng.choice([16, 61, 61, 130, 900, 900, 20 * 3600]))

    async def administer(self, party):
        rng = self.rng
        command, options = rng.choice(
            [
                ("stake", {"game": rng.choice(GAMES), "amount": rng.choice([1, 10, 25])}),
                ("set", {"computers": rng.choice(["allowed"] * 4 + ["practice", "forbidden"])}),
                (
                    "set",
                    {
                        "turn_seconds": rng.choice([30, 60]),
                        "language": rng.choice(["en", "zh-TW", "zh-CN"]),
                    },
                ),
                ("set", {"time_zone": rng.choice(["UTC", "Asia/Taipei", "UTC-11"])}),
                ("set", {"title_roles": rng.random() < 0.7, "goals": rng.random() < 0.8}),
                ("close", {}),
                *[("rules", {rule: str(it) for rule, it in rng.sample(HOUSE_RULES, 4)})] * 3,
                *(
                    (
                        "chips",
                        {
                            "action": action,
                            "member": self.anyone(party).member,
                            **({} if action == "reset" else {"amount": rng.randint(1, 900)}),
                        },
                    )
                    for action in ("give", "take", "reset")
                ),
            ]
        )
        await party.admin.slash(f"admin {command}", **options)

    async def fail(self, _):
        status, code = self.rng.choice(FAILURES)
        method, path = self.rng.choice(
            [("POST", "/channels/*"), ("PATCH", "/channels/*"), ("PATCH", "/webhooks/*")]
        )
        self.club.env.inject_error(
            method, path, status=status, code=code, times=self.rng.randint(1, 3)
        )

    async def play_the_day(self, party):
        """The first of the party is keen, so that some attempts are finished."""
        person = self.rng.choice([party[0], party[0], self.anyone(party)])
        await person.slash("redten daily")
        for _ in range(self.rng.choice([2, 30])):
            moves = [it for it in controls(person.panel) if it.custom_id.startswith("day-move")]
            if not (buttons := [it for it in moves if not hasattr(it, "options")]):
                return
            await person.press(person.panel, self.rng.choice(buttons).custom_id)

    async def change_mode(self, party):
        if party.table and party.public:
            mode = self.rng.choice(["classic", "bid"])
            await party.admin.press_id(f"manage:{party.table.id}:mode", party.message, [mode])
            await self.accept(party)

    async def change_rule(self, party):
        if party.table and party.public:
            rule, choice = self.rng.choice(HOUSE_RULES)
            await party.admin.press_id(
                f"manage:{party.table.id}:rule", party.message, [f"{rule}={choice}"]
            )
            await self.accept(party)

    async def accept(self, party):
        for person in party:
            if (table := party.table) and person.id in table.users and self.rng.random() < 0.9:
                await person.press_id(f"join:{table.id}::{table.variant}", party.message)

    async def be_forgotten(self, party):
        person = self.anyone(party)
        await person.slash("table leave")
        await person.press_id("forget", person.panel)

    async def use_the_club(self, party):
        """Some go on the list, and most of those who are called come and play."""
        rng, game = self.rng, self.rng.choice(["any", "pinshi", "pinshi-bid", "redten"])
        for person in {it.id: it for it in (self.anyone(party) for _ in range(6))}.values():
            if rng.random() < 0.5:
                await person.slash("table leave")
            await person.slash("play", game=rng.choice([game, "any"]), hours=rng.choice([1, 2]))
        if rng.random() < 0.3:
            await self.press_anything(party)
        if rng.random() < 0.2 and self.hall.public:
            self.club.env.backend.delete_message(self.hall.channel.id, self.hall.public[0].id)
        await self.answer_calls(party)

    async def answer_calls(self, party):
        rng = self.rng
        for table in self.club.bot.open_tables.all:
            if table.called and table.place.guild == party.guild.id:
                self.tally["calls"] += 1
                there = party.moved_to(self.club.channel(table.place.channel, party.guild))
                for seat in table.yet_to_come:
                    if rng.random() < 0.85:
                        await self.come(self.person(there, seat.user))
                for _ in range(rng.choice([0, 12])):
                    if there.live and self.at_turn(there):
                        await self.move(there)

    async def compete(self, party):
        """Hold a tournament among a server's people, or play on at one of its tables."""
        if not self.events or self.events[-1].state.over:
            return await self.organise(party)
        event = self.events[-1]
        if not event.state.round:
            for person in event.party[: self.rng.choice([4, None])]:
                await person.slash("tournament join")
            await event.party.admin.slash("tournament start")
        elif self.rng.random() < 0.5:
            await self.rng.choice(event.party.people).slash("tournament join")
        for table in self.tables_of(event):
            for person in table:
                if self.rng.random() < 0.9:
                    await self.come(person)
            for _ in range(self.rng.choice([3, 12, 12])):
                if table.live and self.at_turn(table):
                    await self.move(table)
        await self.club.env.advance_time(self.rng.choice([3, 16]))
        return self.check_tournaments()

    async def organise(self, party):
        party = party.moved_to(party.channel)
        people = [it for other in self.parties if other.guild is party.guild for it in other]
        party.people = [it.at(party.channel) for it in people]
        if len(people) >= 4:
            game = self.rng.choice(["bid", "bid", "bid", "redten"])
            plan = {"rounds": self.rng.randint(2, 3), "deals": self.rng.randint(1, 2)}
            plan |= self.rng.choice([{}, {"starts": "in 11 minutes", "repeat": True}])
            self.events.append(await Event.at(party, game=game, **plan))

    async def come(self, person):
        own = self.club.bot.open_tables.of_user(person.id)
        if own and own.place.channel != person.channel.id:
            await person.slash("table leave")
        await person.slash("table join")

    def tables_of(self, event):
        state = event.state
        return [event.table(at) for at in state.playing if state.threads[at]]

    async def upset_a_tournament(self, _):
        if not (tables := self.events and self.tables_of(self.events[-1])):
            return
        table, rng = self.rng.choice(tables), self.rng
        match rng.choice(UPSETS):
            case "leave":
                await self.withdraw(self.events[-1], self.anyone(table))
            case "remove":
                await table.admin.slash("tournament remove", member=self.anyone(table).member)
            case "void":
                await table.admin.slash("admin close")
            case "lose":
                self.club.env.backend.faults.clear()
                await self.club.bot.http.delete_channel(table.channel.id)
                await self.club.env.settle()
            case "lock":
                self.club.env.backend.faults.clear()
                await self.club.bot.http.edit_channel(table.channel.id, locked=True)
                await self.club.env.settle()
            case "restart":
                await self.restart(table)
            case "race":
                await self.race(table)
            case _:
                await self.type_anything(table)
        self.check_tournaments()

    async def withdraw(self, event, person):
        """Asking changes nothing, and agreeing takes them out."""

        def still_in():
            state = event.state
            return (at := state.find(person.id)) is not None and not state.entrants[at].withdrawn

        before = still_in()
        await person.slash("tournament leave")
        assert still_in() == before
        asked = [it for it in controls(person.panel) if it.custom_id.startswith("tournament-leave")]
        if asked:
            await person.press(person.panel, asked[0].custom_id)
            assert not still_in()
            self.tally["withdrawals"] += 1

    def check_tournaments(self):
        """Results count once, a past round never changes, and a table has one thread."""
        for it in check_results(self.club.database):
            past = [[one.points[at] for one in it.entrants] for at in range(it.round - 1)]
            before = self.past_rounds.get(it.id, [])
            assert past[: len(before)] == before
            self.past_rounds[it.id] = past
        threads = (it for it in self.club.env.backend.channels.values() if it.thread_metadata)
        made = [it.name for it in threads if "🏆" in it.name and not it.thread_metadata.locked]
        assert len(made) == len(set(made))

    async def chat(self, party):
        await self.anyone(party).member.send(party.channel, "nice one")

    async def outage(self, party):
        """Nobody is timed out in it, and a minute later every table message is current."""
        env, open_tables = self.club.env, self.club.bot.open_tables
        env.backend.faults.clear()
        # An interaction in its channel lifts any refusal that a table remembers.
        for here in (*self.parties, *(table for it in self.events for table in self.tables_of(it))):
            if here.table:
                await here.admin.slash("table repost")
        env.inject_error("*", "*", status=503, times=None)
        await env.advance_time(13)
        missed = {(it.id, seat.user): seat.missed for it in open_tables.all for seat in it.seats}
        await self.press_anything(party)
        await env.advance_time(self.rng.choice([61, 900]))
        for table in open_tables.all:
            assert all(it.missed <= missed.get((table.id, it.user), 0) for it in table.seats)
        env.backend.faults.clear()
        await env.advance_time(41)
        messages = self.club.bot.get_cog("MessageRegistry")
        for message in (messages.of(it.table).main for it in self.parties if it.table):
            assert message.at_rest
            assert message.shown.picture == message.compose().picture

    async def walk_out(self, party):
        for person in party:
            await person.slash("table leave")

    async def restart(self, _):
        def tables():
            return {
                table.id: (table.seats, table.bench, table.match, table.seed, table.live)
                for table in self.club.bot.open_tables.all
            }

        before = tables()
        await self.club.restart()
        # A tournament may now open a table whose thread could not be made before.
        opened = {it.id for it in self.club.bot.open_tables.all if it.reservation} - before.keys()
        assert {id_: it for id_, it in tables().items() if id_ not in opened} == before


async def history_of(database, seed, deals):
    """Every request to Discord in order, and then every row, each as a line of ASCII."""
    with thrift.sparing(database):
        async with open_club(database, seed=seed) as club:
            await Simulation(club, seed).run(deals)
            requests = [(it.method, it.path, it.params, it.json) for it in club.env.http_requests]
            return [ascii(it) for it in (*requests, *club.dump())]


if __name__ == "__main__":
    seed, deals, file = sys.argv[1:]
    lines = asyncio.run(history_of(settings.load().database, int(seed), int(deals)))
    Path(file).write_text("\n".join(lines))
