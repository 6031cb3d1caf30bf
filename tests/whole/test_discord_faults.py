"""``paizhuo run`` under Discord's limits and faults, judged by its messages and its database."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from itertools import count

import pytest
import pytest_asyncio

from tests.support.loopback import Loopback, Mention

pytestmark = pytest.mark.asyncio(loop_scope="module")
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")

DEADLINE, TURN, OUTAGE = 10, 10, 14
BET, SHOW = 0, 1
_numbers = count(1)


async def until(found, what, seconds=10):
    end = time.monotonic() + seconds
    while not (result := found()):
        if time.monotonic() > end:
            raise AssertionError(f"waited {seconds} s for {what}")
        await asyncio.sleep(0.02)
    return result


class Server(Loopback):
    def ask(self, query, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as sql:
            return sql.execute(query, values).fetchone()[0]

    async def answer(self, person, channel, name, **options):
        interaction = await self.command(person, channel, name, **options)
        await until(interaction.done.is_set, f"an answer to /{name}")
        return interaction


@asynccontextmanager
async def hosting(folder, shards=1):
    async with Server(limit=50, shards=shards).serving() as discord:
        discord.database = folder / "paizhuo.db"
        async with discord.running(discord.database):
            await discord.make_rich()
            yield discord


@shared
async def discord(tmp_path_factory):
    """One process for the quick tests, each of which has its own channel and people."""
    async with hosting(tmp_path_factory.mktemp("quick")) as discord:
        yield discord


def control(message, prefix):
    return next((it for it in message.ids() if it.startswith(prefix)), None)


class Party:
    """People at Pin Shi, who act on the ``table`` message, on a ``panel``, or by ``slash``."""

    def __init__(self, discord, size=2, **place):
        number = next(_numbers)
        self.discord, self.channel = discord, discord.channels.add(10**9 + number, **place).id
        self.people = [10**12 + 10 * number + seat for seat in range(size)]
        self.table = self.deal = None
        self.dealt = 0

    def public(self):
        messages = self.discord.messages.values()
        return [it for it in messages if it.channel == self.channel and not it.ephemeral]

    def on_table(self, prefix):
        """The table message and its control, if it shows one. A reminder is no table message."""
        tables = [it for it in self.public() if control(it, ("join:", "start:", "move:"))]
        return _offer(tables[-1:], prefix)

    def on_panel(self, person, prefix, *, or_dm=False):
        messages = self.discord.messages.values()
        return _offer(
            [it for it in messages if it.owner == person and (it.ephemeral or or_dm)], prefix
        )

    def step(self, step):
        return f"move:{self.table}:{self.deal}:{step}:"

    def moves(self):
        return self.discord.ask(
            "SELECT coalesce(json_array_length(record, '$.actions'), 0)"
            " + (SELECT count(*) FROM moves WHERE deal = id) FROM deals WHERE id = ?",
            self.deal,
        )

    def bettors(self):
        query = "SELECT json_extract(record, '$.banker') FROM deals WHERE id = ?"
        banker = self.discord.ask(query, self.deal)
        return [person for seat, person in enumerate(self.people) if seat != banker]

    async def press(self, person, prefix, where="table"):
        message, custom_id = await until(
            lambda: self.on_table(prefix) if where == "table" else self.on_panel(person, prefix),
            f"{prefix} on the {where}",
        )
        return await self.discord.press(person, message, custom_id)

    async def sit(self):
        opener, *others = self.people
        await self.discord.command(opener, self.channel, "pinshi open")
        _, join = await until(lambda: self.on_table("join:"), "a lobby")
        self.table = int(join.split(":")[1])
        for seated, person in enumerate(others, 2):
            await self.press(person, join)
            await until(lambda seated=seated: self._seated() == seated, "a seat")
        return self

    def _seated(self):
        return self.discord.ask("SELECT count(*) FROM seated WHERE table_id = ?", self.table)

    async def start(self, style="table"):
        if style == "slash":
            await self.discord.command(self.people[0], self.channel, "table start")
        else:
            where = style if self.dealt else "table"
            await self.press(self.people[0], f"start:{self.table}:{self.dealt}", where)
        _, move = await until(lambda: self.on_table("move:"), "a deal")
        self.deal, self.dealt = int(move.split(":")[2]), self.dealt + 1
        if style == "panel" and self.dealt == 1:
            for person in self.people:
                await self.press(person, f"hand:{self.table}")
        return self

    async def move(self, person, step, style):
        if style != "slash":
            return await self.press(person, self.step(step), style)
        if step == BET:
            return await self.discord.command(person, self.channel, "pinshi bet", amount="min")
        return await self.discord.command(person, self.channel, "pinshi show")

    async def all_move(self, step, style):
        movers = self.bettors() if step == BET else self.people
        goal = self.moves() + len(movers)
        await asyncio.gather(*(self.move(person, step, style) for person in movers))
        await until(lambda: self.moves() == goal, "every move to count")

    async def result(self):
        await until(lambda: self.on_table(f"start:{self.table}:{self.dealt}"), "the result")

    async def play(self, rounds, style):
        for _ in range(rounds):
            await self.start(style)
            await self.all_move(BET, style)
            await self.all_move(SHOW, style)
            await self.result()


def _offer(messages, prefix):
    return next(((it, found) for it in reversed(messages) if (found := control(it, prefix))), None)


async def in_a_deal(discord, style="table", **place):
    return await (await Party(discord, **place).sit()).start(style)


@pytest.mark.parametrize("style", ["panel", "slash"])
async def test_nothing_public_follows_up_a_private_answer(discord, style):
    party = await Party(discord, 3).sit()
    await party.play(2, style)
    assert not [it.text for it in discord.public_after_private if it.channel == party.channel]


async def give(discord, person, amount, **how):
    options = {"action": "give", "member": Mention(person), "amount": amount}
    return await discord.command(1, 1, "admin chips", **options, **how)


async def given(discord, person):
    """The sum of their gifts, once a later one has shown that the bot has caught up."""
    await until((await give(discord, 2, 1)).done.is_set, "a later gift")
    return discord.ask(
        "SELECT coalesce(sum(amount), 0) FROM entries JOIN transfers ON transfer = transfers.id"
        " JOIN accounts ON account = accounts.id WHERE cause = 'admin' AND user = ?",
        person,
    )


async def test_a_gift_delivered_again_after_a_resume_pays_once(discord):
    person = Party(discord).people[0]
    gift = await give(discord, person, 100)
    await until(gift.done.is_set, "the gift")
    await discord.drop_gateway(hold=True)
    await discord.deliver(gift)
    discord.release()
    await until(discord.connected.is_set, "the resume")
    assert await given(discord, person) == 100


async def test_a_gift_that_expired_long_ago_pays_nothing(discord):
    person = Party(discord).people[0]
    await give(discord, person, 100, age=20 * 60)
    assert await given(discord, person) == 0


FIRST_ANSWERS = {
    "refused": lambda faults, **at: faults.fail(413, 40005, path="/callback", upload=True, **at),
    "failing": lambda faults, **at: faults.fail(503, path="/callback", upload=True, **at),
    "slow": lambda faults, **at: faults.slow_uploads(3.2, **at),
}


@pytest.mark.parametrize("fault", FIRST_ANSWERS)
async def test_a_first_answer_in_trouble_is_acknowledged_and_the_panel_follows(discord, fault):
    party = await in_a_deal(discord, "panel")
    (bettor,) = party.bettors()
    (banker,) = set(party.people) - {bettor}
    await until(lambda: party.on_panel(bettor, party.step(BET)), "a panel")
    FIRST_ANSWERS[fault](discord.faults, channel=party.channel, times=None)
    # After the last bet, each of these answers has the picture of a hand.
    pressed = await party.move(bettor, BET, "panel")
    await until(party.moves, "the bet")
    typed = await discord.command(banker, party.channel, "table hand")
    # The server takes no first response after 3 s.
    await until(lambda: pressed.response and typed.response, "both acknowledgements", 3.1)
    await until(lambda: party.on_panel(bettor, party.step(SHOW)), "the pressed panel")
    await until(
        lambda: _offer([typed.original, *typed.followups], party.step(SHOW)), "the typed panel"
    )


@pytest.mark.parametrize(("kind", "missing"), [("thread", "thread"), ("voice", "connect")])
async def test_open_says_what_access_is_missing(discord, kind, missing):
    party = Party(discord, kind=kind, access=False)
    asked = await discord.answer(party.people[0], party.channel, "pinshi open")
    assert discord.ask("SELECT count(*) FROM tables WHERE channel = ?", party.channel) == 0
    assert not party.public()
    assert any(missing in it.text.lower() for it in (asked.original, *asked.followups))


@pytest.mark.parametrize("kind", ["thread", "voice"])
async def test_a_thread_or_voice_chat_with_access_holds_a_table(discord, kind):
    party = await Party(discord, kind=kind).sit()
    await party.play(1, "table")
    assert party.moves() == 3


async def six_at_full_speed(folder, style):
    async with hosting(folder) as discord:
        party = await Party(discord, 6).sit()
        try:
            await party.play(5, style)
        finally:
            # A 429 also stalls the play, and is the better thing to report.
            assert not [it for it in discord.refusals if it.status == 429]


async def six_people_pressing_the_table_meet_no_limit(folder):
    await six_at_full_speed(folder, "table")


async def six_people_pressing_panels_meet_no_limit(folder):
    await six_at_full_speed(folder, "panel")


async def table_outlives(folder, make_fault):
    async with hosting(folder) as discord:
        party = await in_a_deal(discord)
        message, _ = party.on_table("move:")
        fault = make_fault(discord.faults, method="PATCH", message=message)
        await party.all_move(BET, "slash")
        await until(lambda: fault.hits, "an edit of the table")
        await until(lambda: party.on_table(party.step(SHOW)), "the table", DEADLINE + 5)
        await party.all_move(SHOW, "slash")
        await party.result()


async def a_hanging_edit_does_not_freeze_the_table(folder):
    await table_outlives(folder, lambda faults, **edits: faults.hang(**edits))


async def a_long_429_does_not_freeze_the_table(folder):
    await table_outlives(
        folder,
        lambda faults, **edits: faults.fail(429, 0, 300, times=None, one_route=True, **edits),
    )


async def a_message_with_too_many_edits_is_replaced(folder):
    await table_outlives(
        folder, lambda faults, **edits: faults.fail(429, 30046, 300, times=None, **edits)
    )


async def an_outage_times_nobody_out(folder):
    async with hosting(folder) as discord:
        await discord.answer(1, 1, "admin set", turn_seconds=TURN)
        party = await in_a_deal(discord)
        outage = discord.faults.outage()
        # The gateway brings the bet, and nobody can be shown the turn that it begins.
        await party.all_move(BET, "table")
        await asyncio.sleep(OUTAGE)
        outage.lift()
        assert party.moves() == 1, "the clock ran in the outage"

        def current():
            assert party.moves() == 1, "the clock ran before the turn was shown"
            panels = (party.on_panel(it, party.step(SHOW), or_dm=True) for it in party.people)
            return party.on_table(party.step(SHOW)) and all(panels)

        await until(current, "the table and the hands", 30)
        await asyncio.sleep(1)
        assert party.moves() == 1, "the turn did not start afresh"
        await party.all_move(SHOW, "table")
        await party.result()


async def a_shard_that_is_down_pauses_only_its_own_tables(folder):
    async with hosting(folder, shards=2) as discord:
        # The library is ready 2 s after the last server arrives, and the clocks start then.
        await asyncio.sleep(2.5)
        parties = []
        for shard in (1, 0):
            parties.append(party := Party(discord, shard=shard))
            await discord.answer(1, party.channel, "admin set", turn_seconds=TURN)
            await (await party.sit()).start()
        cut_off, heard = parties
        await discord.drop_gateway(1, hold=True)
        await until(heard.moves, "a time-out on the shard that is up", TURN + 3)
        # Its turn began first, so it would have run out first.
        assert cut_off.moves() == 0, "the clock ran on the shard that is down"
        discord.release(1)
        await until(discord.connected.is_set, "the resume")
        await asyncio.sleep(1)
        assert cut_off.moves() == 0, "the turn ran out as the shard came back"
        await until(cut_off.moves, "its clock to run again", TURN + 3)


LONG = [
    six_people_pressing_the_table_meet_no_limit,
    six_people_pressing_panels_meet_no_limit,
    a_hanging_edit_does_not_freeze_the_table,
    a_long_429_does_not_freeze_the_table,
    a_message_with_too_many_edits_is_replaced,
    an_outage_times_nobody_out,
    a_shard_that_is_down_pauses_only_its_own_tables,
]


async def test_what_takes_time(tmp_path_factory):
    """These mostly wait for time to pass, so they do it side by side, each with its own bot."""
    stories = (story(tmp_path_factory.mktemp(story.__name__)) for story in LONG)
    if failures := list(filter(None, await asyncio.gather(*stories, return_exceptions=True))):
        raise ExceptionGroup("some stories failed", failures)
