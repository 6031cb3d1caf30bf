"""Posts a message that is never edited, and that is better lost than doubled."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

import discord

from bot.store.servers.guilds import ServerRules
from bot.texts import Say, language_of
from bot.transport import wire
from bot.transport.failures import Failure, Fault
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.plan import BACK_OFF
from cogs.ui import payload
from cogs.ui.screen import Screen


def server_say(rules: ServerRules, server: discord.Guild) -> Say:
    """For a message that no interaction leads to, and so none says what language to use."""
    return Say(rules.language or rules.club_language or language_of(server.preferred_locale.value))


async def post(
    outbox: Outbox, to: int | Callable[[], Awaitable[int]], screen: Screen, *, silent: bool
) -> None:
    """For a caller whose turn in the outbox has come. Raises the ``Failure`` that ends the tries.

    ``to`` is a channel, or opens one. A try that failed may have arrived all the same. Discord
    knows a repeat for only a few minutes, so the tries end within those.
    """
    nonce, delays = secrets.randbits(63), list(BACK_OFF)
    while True:
        try:
            body = payload.for_post(screen, outbox.markup, silent=silent)
            await wire.post(outbox.client, to if isinstance(to, int) else await to(), body, nonce)
        except Failure as error:
            if error.everywhere:
                outbox.counted.hold(error.wait)
            fault = error.fault
            if screen.picture and (fault.may_be_the_files or fault == Fault.NO_UPLOADS):
                screen = screen.text_only()
            elif fault.may_pass and delays and error.wait <= BACK_OFF[-1]:
                await asyncio.sleep(max(delays.pop(0), error.wait))
            else:
                raise
            # Not behind the tables again, or the repeat might come too late to be known.
            await outbox.counted.turn(Urgency.WATCHING)
        else:
            return
