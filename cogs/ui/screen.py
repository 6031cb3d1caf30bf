"""A message as a value: text, a picture and controls. Equal screens need no edit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ButtonStyle

from cogs.ui import phone
from cogs.ui.names import escape_lines
from cogs.ui.press import Press
from engine.cards import Card
from images.canvas import Look, Verdict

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
    about: str = ""
    """A second line, in small print."""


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

    def under(self, verdict: Verdict) -> "Picture":
        """With a band across its top that says how the reader fared."""
        subject = (
            it._replace(verdict=verdict) if isinstance(it, Look) else it for it in self.subject
        )
        return Picture(self.alt, self.draw, tuple(subject))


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
    """A second picture, such as one that announces an honour."""
    verdict: Verdict | None = None
    """Colours the edge of a person's own result."""
    room: int = 0
    """Words and controls are padded to this many pixels, so that edits do not move the buttons."""

    def __repr__(self) -> str:
        return "Screen(…)"

    @property
    def height(self) -> int:
        """Of its words and controls, on a phone."""
        words = lines(self.text, self.cue, self.tip, self.footer)
        return phone.text_height(words) + sum(map(_row_height, self.rows))

    def noting(self, note: str) -> "Screen":
        return self._replace(tip=note) if note else self

    def text_only(self) -> "Screen":
        """For a channel where files cannot be sent."""
        banner, picture = (escape_lines(it.alt) if it else "" for it in (self.banner, self.picture))
        text = lines(banner, self.text, picture)
        return self._replace(text=text, picture=None, file=None, banner=None, room=0)


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    found: list[str] = []
    for part in parts:
        if isinstance(part, str):
            found.append(part)
        elif part:
            found += part
    return "\n".join(filter(None, found))


def small(text: str) -> str:
    return text and "-# " + "\n-# ".join(text.splitlines())


def within(room: int, *parts: str) -> list[str]:
    """Blank the parts that do not fit in ``room`` pixels of a phone. Earlier ones go in first."""
    kept = []
    for part in parts:
        height = phone.text_height(part) if part else 0
        kept.append(part if height <= room else "")
        room -= height if height <= room else 0
    return kept


def overflow(buttons: Iterable[Button]) -> int:
    """The pixels that a row takes beyond its first line on a phone."""
    return phone.BUTTONS * (phone.button_lines((it.label, bool(it.card)) for it in buttons) - 1)


def _row_height(row: Row) -> int:
    buttons = [control for control in row if isinstance(control, Button)]
    return phone.BUTTONS + overflow(buttons) if buttons else phone.SELECT * len(row)
