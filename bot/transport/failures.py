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
