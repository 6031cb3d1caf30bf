import asyncio
from types import SimpleNamespace

from cogs.delivery import outbox
from cogs.delivery.outbox import CountedLane, Urgency


async def test_panels_go_first_and_no_second_exceeds_the_limit(monkeypatch):
    clock, sent, alarms = SimpleNamespace(now=0.0), [], []
    monkeypatch.setattr(outbox, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def call_later(delay, wake):
        alarms.append((clock.now + delay, wake))
        return wake

    with monkeypatch.context() as patched:
        patched.setattr(asyncio.get_running_loop(), "call_later", call_later)
        patched.setattr(asyncio.get_running_loop(), "call_soon", lambda wake: call_later(0, wake))
        box = CountedLane(50)
        for urgency in [Urgency.TIDYING, Urgency.TABLE, Urgency.PANEL] * 100:
            box.add(urgency, lambda urgency=urgency: not sent.append((clock.now, urgency)))
            box.add(urgency, lambda: False)  # Outdated by the time it is due, and so free.
        while alarms:
            clock.now, wake = alarms.pop()
            wake()
    assert [urgency for _, urgency in sent] == sorted([*Urgency] * 100)
    assert all(late - early > 1 for (early, _), (late, _) in zip(sent, sent[50:], strict=False))
    assert clock.now < 300 / 40
