"""Cards as people type them, read against their own hand."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.cards import ACE, RANK_NAMES, TEN, Card, Cards, Suit
from engine.refusal import MoveReason, Refusal

MAX_LENGTH = 200

_RANKS = (
    {name.lower(): rank for rank, name in RANK_NAMES.items()}
    | dict(zip("二三四五六七八九十", range(2, 11), strict=True))
    | {"t": TEN}
)
_SUITS = {
    name: suit
    for suit, names in {
        Suit.SPADES: "s ♠ ♤ 黑桃",
        Suit.HEARTS: "h ♥ ♡ ❤ 紅桃 红桃 紅心 红心",
        Suit.CLUBS: "c ♣ ♧ 梅花 草花",
        Suit.DIAMONDS: "d ♦ ♢ 方片 方塊 方块",
    }.items()
    for name in names.split()
}
_TOKEN = re.compile(
    rf"""(?P<gap>[\s,、]+)
    |(?P<suit>{"|".join(_SUITS)})
    |(?P<red>[r紅红]\s*(?:10|[t十]))
    |(?P<black>[b黑]\s*(?:10|[t十]))
    |(?P<rank>10|[1-9ajqkt二三四五六七八九十])
    |(?P<pair>一?[對对])
    |(?P<run>[-–—~〜到至])""",
    re.VERBOSE | re.IGNORECASE | re.UNICODE,
)
# Emoji selectors and zero-width characters ride along with pasted text.
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF])


@dataclass(slots=True)
class _Token:
    kind: str
    text: str
    start: int
    end: int


@dataclass(slots=True)
class _Want:
    """One card asked for, with the words that asked for it."""

    rank: int
    piece: str
    suit: Suit | None = None
    red: bool | None = None

    def fits(self, card: Card) -> bool:
        return (
            card.rank == self.rank
            and self.suit in (None, card.suit)
            and self.red in (None, card.red)
        )


def plain(text: str) -> str:
    """Fold full-width characters and drop invisible ones."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).strip()


def take(asked: Cards | str, hand: Cards, ladder: Sequence[int]) -> Cards:
    """The cards of ``hand`` that were asked for. Runs climb the ranks of ``ladder``."""
    cards = _read(asked, hand, ladder) if isinstance(asked, str) else asked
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
        raise _unreadable(text)
    text = plain(text)
    tokens = _tokens(text)
    wants = _ranks(tokens, ace_is_one=ladder[0] == ACE)
    _attach_suits(tokens, wants)
    return _choose([*wants.values(), *_implied(text, tokens, wants, ladder)], hand)


def _unreadable(piece: str) -> Refusal:
    return Refusal(MoveReason.UNREADABLE, piece=piece if len(piece) <= 20 else piece[:20] + "…")


def _tokens(text: str) -> list[_Token]:
    tokens, at = [], 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None:
            raise _unreadable(next(w[0] for w in re.finditer(r"[^\s,、]+", text) if w.end() > at))
        if match.lastgroup != "gap":
            tokens.append(_Token(str(match.lastgroup), match[0], at, match.end()))
        at = match.end()
    return tokens


def _ranks(tokens: list[_Token], *, ace_is_one: bool) -> dict[int, _Want]:
    """The ranks that are spelled out, by their place among the tokens."""
    wants = {}
    for index, token in enumerate(tokens):
        if token.kind in ("red", "black"):
            wants[index] = _Want(TEN, token.text, red=token.kind == "red")
        elif token.kind == "rank":
            rank = ACE if ace_is_one and token.text == "1" else _RANKS.get(token.text.lower())
            if rank is None:
                raise _unreadable(token.text)
            wants[index] = _Want(rank, token.text)
    return wants


def _attach_suits(tokens: list[_Token], wants: dict[int, _Want]) -> None:
    for index, token in enumerate(tokens):
        if token.kind != "suit":
            continue
        touches_earlier = index - 1 in wants and tokens[index - 1].end == token.start
        touches_later = index + 1 in wants and tokens[index + 1].start == token.end
        later = touches_later if touches_earlier != touches_later else tokens[0].kind == "suit"
        want = wants.get(index + 1 if later else index - 1)
        if want is None:
            raise _unreadable(token.text)
        want.piece = token.text + want.piece if later else want.piece + token.text
        if want.suit is not None:
            raise _unreadable(want.piece)
        want.suit = _SUITS[token.text.casefold()]


def _implied(
    text: str, tokens: list[_Token], wants: dict[int, _Want], ladder: Sequence[int]
) -> list[_Want]:
    """The second card of each pair and the inner cards of each run."""
    implied = []
    places = [index for index, token in enumerate(tokens) if token.kind != "suit"]
    before = {later: earlier for earlier, later in pairwise(places)}
    after = dict(pairwise(places))
    for index in places:
        token = tokens[index]
        if index in wants:
            continue
        first = index if token.kind == "pair" else before.get(index, index)
        last = after.get(index, index)
        piece = text[tokens[first].start : tokens[last].end]
        if last not in wants:
            raise _unreadable(piece)
        if token.kind == "pair":
            implied.append(_Want(wants[last].rank, piece, red=wants[last].red))
            continue
        if first not in wants:
            raise _unreadable(piece)
        low, high = ladder.index(wants[first].rank), ladder.index(wants[last].rank)
        if low >= high:
            raise _unreadable(piece)
        implied += [_Want(rank, f"{RANK_NAMES[rank]} ({piece})") for rank in ladder[low + 1 : high]]
    return implied


def _choose(wants: list[_Want], hand: Cards) -> Cards:
    left = sorted(hand, key=lambda card: (card.rank == TEN and card.red, card.suit))
    chosen: list[Card] = []
    for want in sorted(wants, key=lambda want: (want.suit is None, want.red is None)):
        card = next(filter(want.fits, left), None)
        if card is None:
            again = any(map(want.fits, chosen))
            raise Refusal(MoveReason.REPEATED if again else MoveReason.NOT_HELD, piece=want.piece)
        left.remove(card)
        chosen.append(card)
    return tuple(chosen)
