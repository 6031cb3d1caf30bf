"""A message as a value: text, a picture and controls. Equal screens need no edit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from discord import ButtonStyle

from cogs.ui.names import escape_lines
from cogs.ui.press import Press
from engine.cards import Card

MAX_OPTIONS = 25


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


@dataclass(frozen=True, slots=True, repr=False)
class Screen:
    """From the top: ``text``, ``picture``, ``cue``, ``tip``, ``rows``, ``footer``."""

    text: str = ""
    picture: Picture | None = None
    rows: list[Row] = field(default_factory=list)
    file: tuple[str, bytes] | None = None
    mentions: tuple[int, ...] = ()
    cue: str = ""
    """What needs saying now, next to the controls."""
    tip: str = ""
    """Gives way to a note, so that a refusal makes the screen little taller."""
    footer: str = ""
    your_move: bool = False

    def noting(self, note: str) -> Self:
        return replace(self, tip=note) if note else self

    def text_only(self) -> Self:
        """For a channel where files cannot be sent."""
        text = lines(self.text, escape_lines(self.picture.alt) if self.picture else "")
        return replace(self, text=text, picture=None, file=None)


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    groups = ([part] if isinstance(part, str) else part for part in parts if part)
    return "\n".join(line for group in groups for line in group if line)


def small(text: str) -> str:
    return lines(f"-# {line}" for line in text.splitlines())
