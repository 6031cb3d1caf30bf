"""Delivery's decisions, as tables of cases."""

import asyncio
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from bot.transport.failures import Fault, of_reply
from bot.transport.http import DEADLINE
from cogs.delivery import outbox, token
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.plan import (
    GIVE_UP_AFTER,
    Act,
    Aim,
    Decision,
    Route,
    Routes,
    State,
    Worth,
    decide,
)
from cogs.delivery.token import Tokens

NOW = 100_000
BOTH, BY_TOKEN, BY_CHANNEL, CLOSED = Routes(0, 0), Routes(0, None), Routes(None, 0), Routes()
ANY, FREE = State(Worth.ANY), State(Worth.FREE)
TO_BOTTOM, TO_GO = State(Worth.ANY, Aim.AT_BOTTOM), State(Worth.ANY, Aim.GONE)
REST, GIVE_UP = Decision(Act.REST), Decision(Act.GIVE_UP)
TOKEN_EDIT, CHANNEL_EDIT = Decision(Act.EDIT, Route.TOKEN), Decision(Act.EDIT, Route.CHANNEL)
TOKEN_POST, CHANNEL_POST = Decision(Act.POST, Route.TOKEN), Decision(Act.POST, Route.CHANNEL)


def wait(seconds):
    return Decision(Act.WAIT, at=NOW + seconds)


CASES = {
    "nothing is owed": (State(), BOTH, BOTH, REST),
    "a token is free, so it comes first": (ANY, BOTH, BY_CHANNEL, TOKEN_EDIT),
    "without one, the channel": (ANY, BY_CHANNEL, BY_CHANNEL, CHANNEL_EDIT),
    "small news is not worth a counted request": (FREE, BY_CHANNEL, BY_CHANNEL, GIVE_UP),
    "but is worth a free one": (State(Worth.SPARE), BOTH, CLOSED, TOKEN_EDIT),
    "there is no message yet": (ANY, None, BY_CHANNEL, CHANNEL_POST),
    "a panel outlives its token": (FREE, CLOSED, BY_TOKEN, TOKEN_POST),
    "every route is refused": (ANY, CLOSED, CLOSED, GIVE_UP),
    "a token that opens soon is waited for": (ANY, Routes(NOW + 2, 0), BY_CHANNEL, wait(2)),
    "one that is held for long is not": (ANY, Routes(NOW + 60, 0), BY_CHANNEL, CHANNEL_EDIT),
    "edits are throttled for long": (ANY, Routes(None, NOW + 60), BY_CHANNEL, CHANNEL_POST),
    "edits are refused for good": (ANY, CLOSED, BY_CHANNEL, CHANNEL_POST),
    "all is throttled": (ANY, Routes(NOW + 60, NOW + 30), Routes(None, NOW + 45), wait(30)),
    "after a failure": (ANY.failed(NOW), BOTH, BOTH, wait(1)),
    "after two": (ANY.failed(NOW - 1).failed(NOW), BOTH, BOTH, wait(6)),
    "when the wait is over": (ANY.failed(NOW - 1), BOTH, BOTH, TOKEN_EDIT),
    "a day of failures": (ANY.failed(NOW - GIVE_UP_AFTER - 1).failed(NOW), BOTH, BOTH, GIVE_UP),
    "a repost": (TO_BOTTOM, BOTH, BY_CHANNEL, CHANNEL_POST),
    "a repost that cannot be made": (TO_BOTTOM, BY_TOKEN, CLOSED, TOKEN_EDIT),
    "a deletion": (TO_GO, BOTH, BOTH, Decision(Act.DELETE, Route.TOKEN)),
    "a deletion is never a post": (TO_GO, CLOSED, BOTH, GIVE_UP),
    "it is gone already": (TO_GO, None, BOTH, REST),
}


@pytest.mark.parametrize(("state", "change", "post", "step"), CASES.values(), ids=CASES)
def test_the_next_step(state, change, post, step):
    assert decide(state, change, post, NOW) == step


def test_however_long_an_outage_its_end_is_noticed_within_a_minute():
    state = ANY
    for _ in range(50):
        state = state.failed(NOW)
        assert 0 < state.retry_at - NOW <= 60 - DEADLINE


@pytest.mark.parametrize(
    ("status", "said", "fault", "wait"),
    [
        (503, None, Fault.OUTAGE, 0),
        (400, {"code": 40003}, Fault.OUTAGE, 0),
        (429, {"retry_after": 90}, Fault.THROTTLED, 90),
        (429, None, Fault.THROTTLED, 7),
        (429, {"retry_after": 90, "code": 30046}, Fault.UNEDITABLE, 0),
        (404, {"code": 10008}, Fault.MESSAGE_GONE, 0),
        (404, {"code": 10003}, Fault.PLACE_GONE, 0),
        (403, {"code": 50278}, Fault.NO_DMS, 0),
        (403, {"code": 50013}, Fault.FORBIDDEN, 0),
    ],
)
def test_what_a_failure_means(status, said, fault, wait):
    failure = of_reply(status, said, {"Retry-After": "7"})
    assert (failure.fault, failure.wait) == (fault, wait)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    for module in (outbox, token):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


@pytest.mark.parametrize(("posting", "count", "seconds"), [(False, 5, 2), (True, 30, 60)])
def test_tokens_keep_to_the_webhook_limits(clock, posting, count, seconds):
    tokens, interaction, sent = Tokens(), SimpleNamespace(channel_id=1), []
    one = tokens.of(interaction)
    for _ in range(100):
        one = tokens.of(interaction) if posting else one
        clock.now = max(clock.now, one.opens(posting=posting))
        one.book(posting=posting)
        sent.append(clock.now)
    assert all(late - early > seconds for early, late in zip(sent, sent[count:], strict=False))
    clock.now += 15 * 60
    assert one.opens() is None


async def test_panels_go_first_and_no_second_exceeds_the_limit(clock, monkeypatch):
    sent, alarms = [], []

    def call_later(delay, wake):
        alarms.append((clock.now + delay, wake))
        return wake

    with monkeypatch.context() as patched:
        patched.setattr(asyncio.get_running_loop(), "call_later", call_later)
        patched.setattr(asyncio.get_running_loop(), "call_soon", lambda wake: call_later(0, wake))
        lane = Outbox(None, None, 50).counted
        lane.hold(5)
        for urgency in [*reversed(Urgency)] * 75:
            lane.add(urgency, lambda urgency=urgency: not sent.append((clock.now, urgency)))
            lane.add(urgency, lambda: False)  # Outdated by the time it is due, and so free.
        while alarms:
            clock.now, wake = alarms.pop()
            wake()
    assert [urgency for _, urgency in sent] == sorted([*Urgency] * 75)
    assert all(late - early > 1 for (early, _), (late, _) in zip(sent, sent[50:], strict=False))
    assert 5 < sent[0][0] < clock.now < 5 + 300 / 40


async def test_a_burst_of_requests_made_out_of_turn_delays_the_rest_by_only_a_second(clock):
    lane, sent, loop = Outbox(None, None, 50).counted, [], asyncio.get_running_loop()
    for _ in range(1500):
        lane.spend()
    with patch.object(loop, "call_later") as alarm:
        lane.add(Urgency.PANEL, lambda: not sent.append(clock.now))
    clock.now, wake = alarm.call_args.args
    wake()
    await asyncio.sleep(0)
    assert sent == [pytest.approx(1.05, abs=0.05)]


@pytest.mark.parametrize(("share", "at_once"), [(1, 100), (0.25, 25)])
async def test_processes_share_the_updates_for_watchers(clock, share, at_once):
    lane, sent = Outbox(None, None, 50, share).spare, []
    for _ in range(200):
        lane.add(Urgency.WATCHING, lambda: sent.append(1) or True)
    for _ in range(400):
        await asyncio.sleep(0)
    lane.close()
    assert len(sent) == at_once


async def test_watchers_wait_for_every_update_that_someone_needs():
    box, sent = Outbox(None, None, 50), []

    async def send(lane, urgency):
        await lane.turn(urgency)
        sent.append(urgency)

    await asyncio.gather(
        *(send(box.spare, Urgency.WATCHING) for _ in range(3)),
        *(send(box.free, Urgency.TABLE) for _ in range(10)),
    )
    assert sent == [Urgency.TABLE] * 10 + [Urgency.WATCHING] * 3
