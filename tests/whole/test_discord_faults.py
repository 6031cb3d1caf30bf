"""``paizhuo run`` under Discord's limits and faults, judged by its messages and its database."""

import asyncio

import pytest
import pytest_asyncio

from tests.support.loopback import Mention
from tests.support.wire import BET, SHOW, Party, hosting, in_a_deal, offer, side_by_side, until

pytestmark = pytest.mark.asyncio(loop_scope="module")
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")

DEADLINE, TURN, OUTAGE = 15, 10, 14


@shared
async def discord(tmp_path_factory):
    """One process for the quick tests, each of which has its own channel and people."""
    async with hosting(tmp_path_factory.mktemp("quick")) as discord:
        yield discord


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
        lambda: offer([typed.original, *typed.followups], party.step(SHOW)), "the typed panel"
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
            parties.append(party := Party(discord, server=shard))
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
    await side_by_side(LONG, tmp_path_factory)
