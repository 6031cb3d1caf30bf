"""Cards and commands in a screen's words, as Discord draws them: as emojis and as mentions."""

import logging
import re
from collections.abc import Callable

import discord

from bot.transport.failures import Failure, Fault
from engine.cards import DECK, Card

_BY_SYMBOL = {card.symbol: card for card in DECK}
_CARD = "(?:10|[2-9JQKA])[♠♥♣♦]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")
_COMMAND = re.compile(r"`/([^`\\]+)`")
# As emoji, the black suits vanish on a dark theme. This selector asks for the plain glyph.
_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♠♥♣♦"}

log = logging.getLogger(__name__)


class Markup:
    """It is told of emojis and commands as Discord makes them. Until then, text stands in."""

    def __init__(self, command_ids: dict[str, int], emoji_refused: Callable[[], None]) -> None:
        self.emojis: dict[Card, discord.PartialEmoji] = {}
        self.command_names: dict[str, str] = {}
        """A command's own name, by its name in any language."""
        self._command_ids, self._emoji_refused = command_ids, emoji_refused

    def text(self, words: str) -> str:
        return _COMMAND.sub(self._mention, _CARDS.sub(self._cards, words))

    def face(self, words: str, card: Card | None) -> dict[str, object]:
        """The label and emoji of a control. A card shown as an emoji is not also spelt out."""
        if card is None or (found := self.emojis.get(card)) is None:
            return {"label": label(words)}
        rest = words.removeprefix(card.symbol).lstrip(" ·")
        emoji = {"id": str(found.id), "name": found.name}
        return {"emoji": emoji, "label": label(rest)} if rest else {"emoji": emoji}

    def blamed_for(self, error: Failure) -> bool:
        """If Discord refused an emoji, which someone may have deleted, go back to text."""
        if not (error.fault == Fault.BAD_EMOJI and self.emojis):
            return False
        log.warning("Discord refused a card emoji, so cards are text until it is looked up again")
        self.emojis.clear()
        self._emoji_refused()
        return True

    def _cards(self, match: re.Match[str]) -> str:
        emojis = [self.emojis.get(_BY_SYMBOL[symbol]) for symbol in match[0].split()]
        return "".join(map(str, emojis)) if all(emojis) else f"`{label(match[0])}`"

    def _mention(self, match: re.Match[str]) -> str:
        """A mention can be tapped, but always shows the English name."""
        name = self.command_names.get(match[1])
        if name is None:
            return match[0]
        number = self._command_ids.get(name.split()[0])
        mention = f"</{name}:{number}>" if number else f"`/{name}`"
        return mention if name == match[1] else f"{mention}（{match[1]}）"


def label(words: str) -> str:
    """For where Discord shows only plain text."""
    return words.translate(_AS_TEXT)
