"""The day's logins to the gateway. Discord resets the token of a bot that uses them all."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.transport import network
from bot.transport.failures import Failure

SPARE = 5
"""Never spent: another process may be logging in at the same moment."""
ASK_AGAIN = 600

log = logging.getLogger(__name__)


class Logins:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client, self._waiting = client, False
        self.at_once = 1
        """How many shards may log in together, as Discord last said."""

    async def wait_for(self, needed: int) -> None:
        """Until there are that many to spend. If Discord will not say, it does not wait."""
        with suppress(Failure):
            while True:
                limits = await network.briefly(self._client.fetch_session_start_limits)
                self.at_once = limits.max_concurrency
                if limits.remaining >= min(needed + SPARE, limits.total):
                    break
                seconds = limits.reset_after / 1000
                if not self._waiting:
                    log.warning(
                        "Only %d of the day's %d logins are left, and Discord resets a token that"
                        " uses them all. Waiting %.0f minutes for more",
                        *(limits.remaining, limits.total, max(1, seconds / 60)),
                    )
                self._waiting = True
                await asyncio.sleep(min(seconds + 1, ASK_AGAIN))
        self._waiting = False
