"""Scripted faults: which requests they strike, and what becomes of those."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from tests.support.loopback.basics import Refused, WebPage
from tests.support.loopback.messages import Message
from tests.support.loopback.rates import too_many


@dataclass(eq=False)
class Fault:
    script: list = field(repr=False)
    refusal: tuple | None  # Status, code and retry_after. Without one, the request is held.
    seconds: float | None = None  # How long it is held; None is until the fault is lifted.
    times: int | None = 1  # None is until it is lifted.
    method: str | None = None
    path: str = ""  # Any part of it.
    channel: int | None = None  # By the channel route, or with a token from there.
    message: Message | None = None  # Named by the path, on any route.
    upload: bool = False  # Only requests that carry a file.
    one_route: bool = False  # After its first request, only those with the same path.
    landed: bool = False  # The request takes effect, and only its response suffers.
    hits: int = 0
    _lifted: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def lift(self):
        """Requests that it holds go on, if the bot still waits for them."""
        self._lifted.set()
        if self in self.script:
            self.script.remove(self)

    def fits(self, call):
        return (
            self.method in (None, call.method)
            and self.path in call.path
            and self.channel in (None, call.channel)
            and self.message in (None, call.message)
            and (bool(call.uploads) or not self.upload)
        )

    async def strike(self):
        if self.refusal:
            status, code, retry_after = self.refusal
            if code is None:
                raise WebPage(status, headers={"Retry-After": str(retry_after)})
            raise too_many(retry_after, code=code) if status == 429 else Refused(status, code)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._lifted.wait(), self.seconds)


class Faults(list):
    """Those still to strike. Each method takes the fields of ``Fault``, and returns one."""

    def fail(self, status, code=0, retry_after=0.05, **which):
        return self._add((status, code, retry_after), **which)

    def ban_at_the_edge(self, seconds, **which):
        return self._add((429, None, seconds), **which)

    def outage(self, status=503):
        return self.fail(status, times=None)

    def hang(self, **which):
        return self._add(None, **which)

    def slow_uploads(self, seconds, times=None, **which):
        return self._add(None, seconds=seconds, times=times, upload=True, **which)

    def _add(self, refusal, **fields):
        self.append(Fault(self, refusal, **fields))
        return self[-1]

    def claim(self, call):
        fault = next((it for it in self if it.fits(call)), None)
        if fault:
            fault.hits += 1
            if fault.one_route:
                fault.path = call.path
            if fault.hits == fault.times:
                self.remove(fault)
        return fault
