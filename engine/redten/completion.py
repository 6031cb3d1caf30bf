"""The legal plays that half-typed text could become."""

from collections import Counter

from engine import typed
from engine.cards import Cards
from engine.redten.plays import LADDER, RED_TENS, Play, classify
from engine.redten.view import View
from engine.refusal import Refusal

_UNFINISHED = "-~到至對对一rb紅红黑方梅草"


def complete(view: View, text: str) -> list[Play]:
    """Weakest first, but the very cards that were typed lead if they are a legal play."""
    text = typed.plain(text)
    begun = _read(view, text)
    if begun is None and text.endswith("1"):
        begun = _read(view, text + "0")
    if begun is None:
        begun = _read(view, text.rstrip(_UNFINISHED + " "))
    if begun is None:
        return []
    plays = dict.fromkeys(filter(None, (_using(play, begun) for play in view.plays)))
    return sorted(plays, key=lambda play: (len(play.cards) != len(begun), play.strength))


def _read(view: View, text: str) -> Cards | None:
    try:
        return typed.take(text, view.hand, LADDER) if text else ()
    except Refusal:
        return None


def _using(play: Play, begun: Cards) -> Play | None:
    """``play`` with the cards already typed in place of its own of the same ranks."""
    if Counter(card.rank for card in begun) - Counter(card.rank for card in play.cards):
        return None
    rest = list(play.cards)
    for card in sorted(begun, key=lambda card: card not in rest):
        alike = [
            other
            for other in rest
            if (other.rank, other in RED_TENS) == (card.rank, card in RED_TENS)
        ]
        if not alike:
            # A bare "10" was read as a black one, but may yet become a red one.
            return None if card in RED_TENS else play
        rest.remove(card if card in alike else alike[-1])
    return classify([*begun, *rest])
