"""Requests to Discord that are tried once, and have a deadline.

Left to itself, discord.py sleeps out a 429 or a 5xx and sends the same body again. By then that
body is outdated, the error's code is lost, and a deadline that fell in the sleep of a global limit
would block every later request. So inside ``attempt`` those replies are raised as they arrive.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

import aiohttp
import discord

DEADLINE = 10.0

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that an attempt can raise. A missed deadline is an ``OSError``."""

_ONCE = ContextVar("once", default=False)


class Throttled(discord.RateLimited):
    """A 429, with all that it said."""

    def __init__(self, retry_after: float, code: int = 0, *, everywhere: bool = False) -> None:
        super().__init__(retry_after)
        self.code, self.everywhere = code, everywhere


@asynccontextmanager
async def attempt(seconds: float = DEADLINE) -> AsyncIterator[None]:
    before = _ONCE.set(True)
    try:
        async with asyncio.timeout(seconds):
            yield
    finally:
        _ONCE.reset(before)


async def raise_at_once(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
    """For the ``on_request_end`` of the client's trace, which runs in the requesting task."""
    response = end.response
    if not _ONCE.get() or (response.status < 500 and response.status != 429):
        return
    await response.read()
    with suppress(ValueError, aiohttp.ContentTypeError):
        raise_if_throttled(response.status, await response.json())
    raise discord.HTTPException(response, None)


def raise_if_throttled(status: int, said: object) -> None:
    """A ban at Discord's edge comes as a page instead, and is treated as an outage."""
    if status == 429 and isinstance(said, dict) and "retry_after" in said:
        everywhere = bool(said.get("global"))
        raise Throttled(said["retry_after"], said.get("code", 0), everywhere=everywhere)
