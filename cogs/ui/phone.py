"""How tall a message's words and controls are on a phone 360 pixels wide. These are estimates."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

WIDTH = 235
"""Pixels inside a message's container."""
LINE, SMALL_LINE, HEADING = 22, 19, 34
BUTTONS, SELECT = 38, 46
"""The heights of rows of controls."""

_BLANK = "\u200b"  # Discord trims ordinary spaces.
_PADDING, _EMOJI, _GAP = 26, 24, 8
_WIDTHS = {
    **dict.fromkeys(" .,:;!'·ijl", 4.2),
    **dict.fromkeys("()-/Ifrt", 6.0),
    **dict.fromkeys("cksvxyz", 8.0),
    **dict.fromkeys("MWmw", 14.0),
}
_TAG = re.compile("<[^>]+>")
# A line may break at a space, or beside any Chinese character.
_WORD = re.compile("[^ \u2e80-\uffef]+ ?|.")


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    return sum(_WIDTHS.get(char) or _usual_width(char) for char in text if char not in "*`\\")


def _usual_width(char: str) -> float:
    if unicodedata.east_asian_width(char) not in "WF":
        return 9.6
    return 21 if unicodedata.category(char) == "So" else 16


def _wrapped(widths: Iterable[float], room: float) -> int:
    """The number of lines."""
    count, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            count, used = count + 1, 0
        used += width
    return count


@lru_cache(maxsize=4096)
def _line_height(line: str) -> int:
    if line.startswith("## "):
        return HEADING
    pitch, scale = (SMALL_LINE, 0.875) if line.startswith("-# ") else (LINE, 1)
    words = _WORD.findall(_TAG.sub("in 1 minute", line.removeprefix("-# ")))
    return pitch * _wrapped((scale * _width(word) for word in words), WIDTH + _width(" "))


def text_height(text: str) -> int:
    return sum(map(_line_height, text.splitlines()))


def button_lines(labels: Iterable[tuple[str, bool]]) -> int:
    """Given each button's label, and whether it has an emoji."""
    widths = (0.9 * _width(label) + _PADDING + _EMOJI * emoji + _GAP for label, emoji in labels)
    return _wrapped(widths, WIDTH + _GAP)


@lru_cache(maxsize=256)
def filler(height: int) -> str:
    """Blank lines, as near to ``height`` as the two sizes of line allow."""
    counts = product(range(max(0, height) // SMALL_LINE + 2), repeat=2)
    normal, small = min(counts, key=lambda it: abs(it[0] * LINE + it[1] * SMALL_LINE - height))
    return "\n".join([_BLANK] * normal + [f"-# {_BLANK}"] * small)
