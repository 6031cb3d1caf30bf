"""A message as a value: text, a picture and controls. Equal screens need no edit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from discord import ButtonStyle

from cogs.ui.press import Press

MAX_OPTIONS, ROW = 25, 5


class Button(NamedTuple):
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Select(NamedTuple):
    prompt: str
    press: Press
    options: tuple[tuple[str, str], ...]
    """Each a label and a value."""
    least: int = 1
    most: int = 1


Row = list[Button] | list[Select]


@dataclass(frozen=True, slots=True, repr=False)  # No repr, here or below: it may show a hand.
class Picture:
    """Drawn only when it is sent."""

    alt: str
    draw: Callable[..., bytes]
    subject: tuple[object, ...] = field(hash=False)
    spelled: str = ""
    """What the message must say for itself where pictures cannot be sent."""


@dataclass(frozen=True, slots=True, repr=False)
class Screen:
    text: str
    picture: Picture | None = None
    rows: list[Row] = field(default_factory=list)
    file: tuple[str, bytes] | None = None
    mentions: tuple[int, ...] = ()

    def noting(self, note: str) -> Self:
        return replace(self, text=lines(note and f"> {note}", self.text))

    def text_only(self) -> Self:
        text = lines(self.text, self.picture.spelled if self.picture else "")
        return replace(self, text=text, picture=None, file=None)


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    groups = ([part] if isinstance(part, str) else part for part in parts if part)
    return "\n".join(line for group in groups for line in group if line)


def small(text: str) -> str:
    return text and f"-# {text}"
