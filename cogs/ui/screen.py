"""A message as a value: text, a picture and controls. Equal screens need no edit."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ButtonStyle

from cogs.ui.names import escape_lines, width
from cogs.ui.press import Press
from engine.cards import Card

MAX_OPTIONS = 25

# Characters that a line on a phone is sure to hold, and its height in pixels.
_NORMAL, _SMALL = (31, 22), (35, 18)
_BUTTONS, _BUTTON_PADDING = (34, 40), 4
_TAG = re.compile("<[^>]+>")


class Button(NamedTuple):
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    card: Card | None = None
    """Shown as its emoji."""


class Option(NamedTuple):
    label: str
    value: str
    card: Card | None = None


class Select(NamedTuple):
    prompt: str
    press: Press
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1


Row = list[Button] | list[Select]


@dataclass(frozen=True, slots=True, repr=False)  # No repr, here or below: it may show a hand.
class Picture:
    """Drawn only when it is sent."""

    alt: str
    """All that it shows, in words."""
    draw: Callable[..., bytes]
    subject: tuple[object, ...] = field(hash=False)


class Screen(NamedTuple):
    """From the top: ``banner``, ``text``, ``picture``, ``cue``, ``tip``, ``rows``, ``footer``."""

    text: str = ""
    picture: Picture | None = None
    rows: Sequence[Row] = ()
    file: tuple[str, bytes] | None = None
    mentions: tuple[int, ...] = ()
    cue: str = ""
    """What needs saying now, next to the controls."""
    tip: str = ""
    """Gives way to a note, so that a refusal makes the screen little taller."""
    footer: str = ""
    your_move: bool = False
    banner: Picture | None = None
    """Announces an honour."""

    def __repr__(self) -> str:
        return "Screen(…)"

    def noting(self, note: str) -> "Screen":
        return self._replace(tip=note) if note else self

    def text_only(self) -> "Screen":
        """For a channel where files cannot be sent."""
        banner, picture = (escape_lines(it.alt) if it else "" for it in (self.banner, self.picture))
        text = lines(banner, self.text, picture)
        return self._replace(text=text, picture=None, file=None, banner=None)


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    found: list[str] = []
    for part in filter(None, parts):
        found += [part] if isinstance(part, str) else filter(None, part)
    return "\n".join(found)


def small(text: str) -> str:
    return text and "-# " + "\n-# ".join(text.splitlines())


def within(room: int, *parts: str) -> list[str]:
    """Blank the parts that do not fit in ``room`` pixels of a phone. Earlier ones go in first."""
    kept = []
    for part in parts:
        height = sum(map(_height, part.splitlines()))
        kept.append(part if height <= room else "")
        room -= height if height <= room else 0
    return kept


def overflow(buttons: Iterable[Button]) -> int:
    """The pixels that a row takes beyond its first line on a phone."""
    columns = sum(width(button.label) + _BUTTON_PADDING for button in buttons)
    most, pitch = _BUTTONS
    return pitch * (math.ceil(columns / most) - 1)


def _height(line: str) -> int:
    columns, pitch = _SMALL if line.startswith("-# ") else _NORMAL
    shown = _TAG.sub("x" * 14, line.removeprefix("-# ")).replace("**", "")
    return pitch * math.ceil(width(shown) / columns)
