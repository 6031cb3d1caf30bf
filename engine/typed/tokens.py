"""The vocabulary of typed cards."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from engine.cards import ACE, JACK, KING, QUEEN, RANK_NAMES, TEN, Suit
from engine.refusal import MoveReason, Refusal

MAX_LENGTH = 200


class TokenKind(StrEnum):
    """Tried in this order, so that the 三 of 三个 is a count and not a rank."""

    GAP = "gap"
    SINGLE = "single"
    PAIR = "pair"
    STRAIGHT = "straight"
    BOMB = "bomb"
    TWICE = "twice"
    COUNT = "count"
    SUIT = "suit"
    RED = "red"
    BLACK = "black"
    RANK = "rank"
    RUN = "run"


NAMES = (TokenKind.SINGLE, TokenKind.PAIR, TokenKind.STRAIGHT, TokenKind.BOMB)
CARDS = (TokenKind.RED, TokenKind.BLACK, TokenKind.RANK)

_NUMERALS = dict(zip("一二三四五六七八九", range(1, 10), strict=True))
_COUNTS = _NUMERALS | {str(n): n for n in range(1, 10)} | dict.fromkeys("兩两倆俩", 2) | {"仨": 3}
_RANKS = (
    {name.lower(): rank for rank, name in RANK_NAMES.items()}
    | {numeral: rank for numeral, rank in _NUMERALS.items() if rank != ACE}
    | dict.fromkeys("t0十", TEN)
    | dict.fromkeys("勾鉤鈎钩", JACK)
    | {"圈": QUEEN, "老k": KING, "尖": ACE, "1": ACE}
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
_TEN = r"\s*(?:10|[t0十])"
_PATTERNS = {
    TokenKind.GAP: r"[\s,、]+",
    TokenKind.SINGLE: "[單单][張张]?",
    TokenKind.PAIR: "一?[對对]子",
    TokenKind.STRAIGHT: "[順顺]子?",
    TokenKind.BOMB: "炸[彈弹]?",
    TokenKind.TWICE: "一?[對对]",
    TokenKind.COUNT: rf"[{''.join(_COUNTS)}]\s*[個个張张條条]|[兩两倆俩仨]",
    TokenKind.SUIT: "|".join(_SUITS),
    TokenKind.RED: "[r紅红]" + _TEN,
    TokenKind.BLACK: "[b黑]" + _TEN,
    # Longest first: "10" is always a ten, even where 1 is an ace.
    TokenKind.RANK: "|".join([r"老\s+k", *sorted(_RANKS, key=len, reverse=True)]),
    TokenKind.RUN: "[-–—~〜到至]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{_PATTERNS[kind]})" for kind in TokenKind), re.IGNORECASE)
# Emoji selectors and zero-width characters ride along with pasted text.
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF])


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int

    @property
    def rank(self) -> int:
        return _RANKS["".join(self.text.casefold().split())] if self.kind == TokenKind.RANK else TEN

    @property
    def suit(self) -> Suit:
        return _SUITS[self.text.casefold()]

    @property
    def times(self) -> int:
        return 2 if self.kind == TokenKind.TWICE else _COUNTS[self.text[0]]


def plain(text: str) -> str:
    """Fold full-width characters and drop invisible ones."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).strip()


def unreadable(piece: str, play: TokenKind | None = None) -> Refusal:
    """``play`` is what the piece was to be read as, if it has a name that its cards contradict."""
    piece = piece if len(piece) <= 20 else piece[:20] + "…"
    return Refusal(MoveReason.UNREADABLE, piece=piece, play=str(play or "any"))


def split(text: str) -> list[Token]:
    """The tokens of plain text, without the gaps."""
    tokens, at = [], 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if match is None:
            raise unreadable(next(w[0] for w in re.finditer(r"[^\s,、]+", text) if w.end() > at))
        if match.lastgroup != TokenKind.GAP:
            tokens.append(Token(TokenKind(str(match.lastgroup)), match[0], at, match.end()))
        at = match.end()
    return tokens
