"""Cards as people type them, read against their own hand."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import TEN, Card, Cards
from engine.refusal import MoveReason, Refusal, Term
from engine.typed.grammar import Want, wants_of
from engine.typed.tokens import MAX_LENGTH, plain, unreadable

__all__ = ["MAX_LENGTH", "Dialect", "plain", "take"]


class Dialect(NamedTuple):
    """What differs from game to game."""

    ladder: Sequence[int]
    """The ranks that a run climbs. Where the ace is lowest, it may be typed ``1``."""
    examples: Term


def take(asked: Cards | str, hand: Cards, dialect: Dialect) -> Cards:
    """The cards of ``hand`` that were asked for."""
    try:
        return _held(_read(asked, hand, dialect.ladder) if isinstance(asked, str) else asked, hand)
    except Refusal as refusal:
        refusal.facts["examples"] = dialect.examples
        raise


def _held(cards: Cards, hand: Cards) -> Cards:
    if not cards:
        raise Refusal(MoveReason.NO_CARDS)
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise Refusal(MoveReason.REPEATED, piece=card.symbol)
        if card not in hand:
            raise Refusal(MoveReason.NOT_HELD, piece=card.symbol)
    return cards


def _read(text: str, hand: Cards, ladder: Sequence[int]) -> Cards:
    if len(text) > MAX_LENGTH:
        raise unreadable(text)
    return _choose(wants_of(plain(text), hand, ladder), hand)


def _choose(wants: list[Want], hand: Cards) -> Cards:
    left = sorted(hand, key=lambda card: (card.rank == TEN and card.red, card.suit))
    chosen: list[Card] = []
    for want in sorted(wants, key=lambda want: (want.suit is None, want.red is None)):
        card = next(filter(want.fits, left), None)
        if card is None:
            again = not want.counted and any(map(want.fits, chosen))
            raise Refusal(MoveReason.REPEATED if again else MoveReason.NOT_HELD, piece=want.piece)
        left.remove(card)
        chosen.append(card)
    return tuple(chosen)
