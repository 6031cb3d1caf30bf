"""The shipped fonts, and text as sprites. Only a name is ever cut: all else shrinks to fit."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import as_file, files
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from images import palette
from images.palette import Colour
from images.sprite import Sprite

_FONTS = files("images").joinpath("fonts")
_NARROWEST = 160
"""Pixels of a name that every picture has room for."""
_SMALL, _SHORTEST = 24, 4
"""A line shrinks to this size before its names are cut, and they keep this many characters."""
_OPEN, _CLOSE = "\u2068", "\u2069"
"""They mark a name within a line. No name holds them, and in a description they are not seen."""
_MARKS = re.compile(f"[{_OPEN}{_CLOSE}]")
_UNBROKEN = re.compile(r"[^ \u3000-\u9fff\uff00-\uffef]+ *|.")
"""A word or a figure, or else one character: Chinese may break anywhere."""


class Words(Protocol):
    """The reader's language, which the caller supplies."""

    def __call__(self, key: str, /, **facts: object) -> str: ...

    def __hash__(self) -> int: ...


class Name(NamedTuple):
    text: str
    label: str
    """The seat's label, drawn when the font cannot draw the name."""
    computer: bool = False
    alike: bool = False
    """Another seat's name looks the same."""

    @property
    def drawn(self) -> str:
        return unmarked(self.inline)

    @property
    def inline(self) -> str:
        """The name for a line of a picture, marked as the part that may be cut to fit."""
        label, own = _parts(self)
        return f"{label} · {own}" if label and own else label or own

    @property
    def unlabelled(self) -> str:
        """The name for a line that gives the seat's number. It is empty if it cannot be drawn."""
        return _parts(self)[1]

    @property
    def likeness(self) -> str:
        """Equal for names that could be taken for each other, even if cut to fit."""
        return fit(_cuttable(self.drawn.casefold()), 20, _NARROWEST)[0]


def unmarked(text: str) -> str:
    """A line without the marks that ``Name.inline`` puts around names."""
    return _MARKS.sub("", text)


def _cuttable(text: str) -> str:
    return f"{_OPEN}{text}{_CLOSE}" if len(text) > _SHORTEST else text


@lru_cache(maxsize=8192)
def _parts(name: Name) -> tuple[str, str]:
    """The seat's label if the name needs it, and what the font can draw of the name."""
    pieces = [(char, _stand_in(char)) for char in unicodedata.normalize("NFC", name.text)]
    text = "".join(piece for _, piece in pieces)
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if text in ("", name.label) or not can_draw(text):
        return name.label, ""
    lost = [char for char, piece in pieces if not piece]
    maimed = lost and sum(map(str.isalpha, lost)) >= sum(map(str.isalpha, text))
    # Only its number tells one computer from another.
    return name.label if maimed or name.alike else "", text if name.computer else _cuttable(text)


def _stand_in(char: str) -> str:
    """The nearest that the font has: M for 𝓜, Ｍ or Ⓜ, and L for Ł. It may be nothing."""
    if can_draw(char) and not char.isalnum():
        return char
    folded = unicodedata.normalize("NFKC", char)
    bare = "".join(c for c in unicodedata.normalize("NFKD", char) if not unicodedata.combining(c))
    # Other scripts are not romanised: their owners would not know their own names.
    latin = anyascii(char) if "LATIN" in unicodedata.name(folded[0], "").split() else ""
    return next(filter(can_draw, (folded, char, bare, latin)), "")


@cache
def font(size: int, name: str = "text") -> ImageFont.FreeTypeFont:
    with as_file(_FONTS.joinpath(f"{name}.otf")) as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _characters() -> frozenset[str]:
    return frozenset(_FONTS.joinpath("text.txt").read_text("utf-8")) - {"\n"}


def can_draw(text: str) -> bool:
    return _characters().issuperset(text)


class _Glyph(NamedTuple):
    coverage: NDArray[np.uint8]
    left: int
    top: int
    advance: int


@lru_cache(maxsize=8192)
def _glyph(char: str, size: int) -> _Glyph:
    """The font has no kerning, so a line is just its glyphs side by side."""
    left, top, right, bottom = map(int, font(size).getbbox(char, anchor="ls"))
    coverage = Image.new("L", (max(0, right - left), max(0, bottom - top)))
    ImageDraw.Draw(coverage).text((-left, -top), char, 255, font(size), anchor="ls")
    return _Glyph(np.asarray(coverage), left, top, round(font(size).getlength(char)))


def _length(text: str, size: int) -> int:
    return sum(_glyph(char, size).advance for char in text)


def fit(text: str, size: int, width: int) -> tuple[str, int]:
    """A line as it is drawn, and its size. It shrinks a little, cuts its names, then shrinks on."""
    parts = _MARKS.split(text)
    while size > 1 and _length("".join(parts), size) > width:
        names = [at for at in range(1, len(parts), 2) if len(parts[at]) > _SHORTEST]
        if size > _SMALL or not names:
            size -= 2 if size > _SMALL else 1
        else:
            at = max(names, key=lambda it: _length(parts[it], size))
            parts[at] = parts[at].removesuffix("…")[:-1].rstrip() + "…"
    return "".join(parts), size


def wrapped(text: str, width: int) -> list[str]:
    """A text in as few lines as can be read. No line breaks within a word or a figure."""
    if fit(text, _SMALL, width)[1] == _SMALL:
        return [text]
    lines = [""]
    for word in _UNBROKEN.findall(unmarked(text)):
        if lines[-1] and _length(lines[-1] + word.rstrip(), _SMALL) > width:
            lines.append("")
        lines[-1] += word
    return [it.strip() for it in lines]


@lru_cache(maxsize=4096)
def line(text: str, size: int, ink: Colour, ground: Colour, width: int) -> tuple[Sprite, int]:
    """A line no wider than ``width``, and its top relative to its middle."""
    text, size = fit(text, size, width)
    glyphs = [_glyph(char, size) for char in text or " "]
    starts = accumulate((it.advance for it in glyphs), initial=0)
    boxes = [(x + it.left, it.top, it.coverage) for x, it in zip(starts, glyphs, strict=False)]
    left, top = min(x for x, _, _ in boxes), min(y for _, y, _ in boxes)
    right = max(x + it.shape[1] for x, _, it in boxes)
    bottom = max(y + it.shape[0] for _, y, it in boxes)
    coverage = np.zeros((max(1, bottom - top), max(1, right - left)), np.uint8)
    for x, y, glyph in boxes:
        place = coverage[y - top : y - top + glyph.shape[0], x - left : x - left + glyph.shape[1]]
        np.maximum(place, glyph, out=place)
    return Sprite(palette.blend(ground, ink).take(coverage)), top + size * 3 // 8
