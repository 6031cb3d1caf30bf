"""The legal plays that half-typed text could become."""

from collections import Counter

from engine import typed
from engine.cards import Cards
from engine.redten.plays import DIALECT, RED_TENS, Kind, Play, classify
from engine.redten.view import View
from engine.refusal import MoveReason, Refusal
from engine.typed import tokens

_HALF_WORDS = "一rbRB紅红黑方梅草老 "
_NAMED = {
    tokens.TokenKind.SINGLE: {Kind.SINGLE},
    tokens.TokenKind.PAIR: {Kind.PAIR, Kind.RED_TENS},
    tokens.TokenKind.STRAIGHT: {Kind.STRAIGHT},
    tokens.TokenKind.BOMB: {Kind.THREE_BOMB, Kind.FOUR_BOMB, Kind.RED_TENS},
}


def complete(view: View, text: str) -> list[Play]:
    """Weakest first, but the very cards that were typed lead if they are a legal play."""
    if len(text) > typed.MAX_LENGTH:
        return []
    text = typed.plain(text)
    text = text + "0" if text.endswith("1") else text.rstrip(_HALF_WORDS)
    try:
        words = tokens.split(text)
        begun = _begun(view.hand, text, words)
    except Refusal:
        return []
    using = filter(None, (_using(play, begun) for play in view.plays))
    plays = dict.fromkeys(play for play in using if not words or _announced(words[0], play))
    return sorted(plays, key=lambda play: (len(play.cards) != len(begun), play.strength))


def _begun(hand: Cards, text: str, words: list[tokens.Token]) -> Cards:
    """The cards so far, without words that still wait for theirs."""
    if not any(word.kind in tokens.CARDS for word in words):
        return ()
    try:
        return typed.take(text[words[0].start : words[-1].end], hand, DIALECT)
    except Refusal as refusal:
        if refusal.reason != MoveReason.UNREADABLE:
            raise
        if words[-1].kind not in tokens.CARDS:
            return _begun(hand, text, words[:-1])
        if words[0].kind in tokens.NAMES:
            return _begun(hand, text, words[1:])
        raise


def _announced(first: tokens.Token, play: Play) -> bool:
    """Whether ``play`` agrees with a name or a count at the start of the text."""
    if first.kind in (tokens.TokenKind.COUNT, tokens.TokenKind.TWICE):
        return sum(card.rank == play.cards[0].rank for card in play.cards) >= first.times
    return first.kind not in _NAMED or play.kind in _NAMED[first.kind]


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
