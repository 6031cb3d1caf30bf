"""The cards as the application's own emojis: uploaded once, in the background, and found again."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.store.database.peers import News
from bot.store.database.transactions import Unavailable
from bot.transport.failures import Failure
from cogs.delivery.outbox import Outbox, Urgency
from cogs.interactions.commands import Cog
from engine.cards import DECK, Card
from images import emoji

RETRY_AFTER = 60

log = logging.getLogger(__name__)


def emoji_name(card: Card) -> str:
    """Emojis are found by name, so new art needs a new number."""
    return f"card_{card.code}_1"


class Emojis(Cog):
    """Finds or uploads the emojis, one request at a time, after all that players wait for."""

    _outbox: Outbox
    _missing: list[Card] | None = None
    _working = False

    @Cog.listener()
    async def on_ready(self) -> None:
        if self._missing is None:
            self._look_up(after=0)

    @Cog.listener("on_registered")
    @Cog.listener("on_news_missed")
    async def look_again(self) -> None:
        if self.bot.is_ready() and len(self.router.markup.emojis) < len(DECK):
            self._look_up(after=0)

    @Cog.listener()
    async def on_emoji_refused(self) -> None:
        """Look again later: an emoji may have been deleted, or be missing only for a moment."""
        self._look_up(after=RETRY_AFTER)

    def _look_up(self, after: float) -> None:
        self._missing = None
        if not self._working:
            self._working = True
            self._queue(after)

    def _queue(self, after: float = 0) -> None:
        asyncio.get_running_loop().call_later(
            after, self._outbox.later, Urgency.TIDYING, self._step
        )

    async def _step(self) -> None:
        try:
            await (self._upload(self._missing) if self._missing else self._find())
        except Failure as error:
            if error.fault.may_pass:
                # An upload may have got through all the same, so start again from the list.
                self._missing = None
                self._queue(error.wait or RETRY_AFTER)
                return
            log.warning("The card emojis were refused, so cards are text: %s", error.detail)
            self._missing = []
        if self._missing == []:
            self._working = False
        else:
            self._queue()

    async def _find(self) -> None:
        found = {it.name: it for it in await self.bot.fetch_application_emojis()}
        missing = [card for card in DECK if emoji_name(card) not in found]
        for card in set(DECK).difference(missing):
            self._use(card, found[emoji_name(card)])
        # One process uploads for all, and tells the others.
        self._missing = missing if self.bot.cluster.shards.first else []

    async def _upload(self, missing: list[Card]) -> None:
        card = missing[-1]
        made = await self.bot.create_application_emoji(
            name=emoji_name(card), image=emoji.card(card)
        )
        self._use(missing.pop(), made)
        if not missing:
            with suppress(Unavailable):
                await self.bot.database.write(lambda tx: tx.announce(News.REGISTERED))

    def _use(self, card: Card, made: discord.Emoji) -> None:
        self.router.markup.emojis[card] = discord.PartialEmoji(name=made.name, id=made.id)
