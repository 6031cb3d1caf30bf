"""An interaction's first response, of which Discord takes one, and only within three seconds.

A request that is cancelled may still arrive. So a slow one is never cancelled: a deferral is sent
beside it, and whichever Discord accepts is the first response.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.base.clock import monotonic
from bot.transport import wire
from bot.transport.failures import Failure, Fault

T = TypeVar("T")
Try = Callable[[], Awaitable[T | None]]

LATEST_DEFERRAL, EARLIEST_DEFERRAL, DEFER_AGAIN = 1.5, 0.1, 0.6
_SAFE = 2.7

log = logging.getLogger(__name__)


def patience(waited: float, round_trip: float) -> float:
    """How long a deferral can be put off, for an interaction that took ``waited`` to come."""
    return max(EARLIEST_DEFERRAL, min(LATEST_DEFERRAL, _SAFE - waited - max(waited, round_trip)))


async def send(
    interaction: discord.Interaction, answer: Try[T] | None, defer: Try[T], defer_at: float
) -> T | None:
    """Returns what ``answer`` did, or None if the answer has yet to be sent as an edit."""
    tries = [*filter(None, [answer]), defer, defer]
    flying: set[asyncio.Task[T | Failure | None]] = set()
    errors: list[Failure] = []
    try:
        while tries or flying:
            if tries and not (flying and monotonic() < defer_at):
                pause = EARLIEST_DEFERRAL if tries[0] is answer else DEFER_AGAIN
                defer_at = max(defer_at * (tries[0] is answer), monotonic() + pause)
                flying.add(asyncio.create_task(_outcome(tries.pop(0))))
            wait = defer_at - monotonic() if tries else None
            landed, flying = await asyncio.wait(flying, timeout=wait, return_when="FIRST_COMPLETED")
            for outcome in (task.result() for task in landed):
                if not isinstance(outcome, Failure):
                    return outcome
                errors.append(outcome)
                if outcome.fault == Fault.ANSWERED_OR_EXPIRED:
                    tries.clear()
    finally:
        for task in flying:
            task.cancel()
    if all(error.fault != Fault.OUTAGE for error in errors):
        raise errors[-1]
    # One may have arrived although its reply was lost. If none did, the token is of no use.
    await wire.by_token(interaction, "GET", wire.ORIGINAL)
    return None


async def _outcome(attempt: Try[T]) -> T | Failure | None:
    try:
        return await attempt()
    except Failure as error:
        if error.fault != Fault.ANSWERED_OR_EXPIRED:
            log.warning("A first response failed: %s", error)
        return error
