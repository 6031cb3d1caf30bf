"""What a request to Discord can raise. Each is tried once, and its caller decides what follows."""

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""A missed deadline is an ``OSError``."""


class Throttled(discord.RateLimited):
    """A 429, with all that it said; or a request that was not sent, as it would have got one."""

    def __init__(self, retry_after: float, code: int = 0, *, everywhere: bool = False) -> None:
        super().__init__(retry_after)
        self.code, self.everywhere = code, everywhere


def brief(error: BaseException) -> str:
    """For a log. An error's own words may quote the request, with its token or a hand."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    if isinstance(error, discord.RateLimited):
        return f"rate limited for {error.retry_after:.0f} s"
    return type(error).__name__
