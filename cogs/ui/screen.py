"""A message as a value: text, a picture and controls. Equal screens need no edit."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

import discord
from discord import ButtonStyle

MAX_TEXT, MAX_ALT, MAX_OPTIONS, ROW = 2000, 1024, 25, 5

_CARD = "(?:10|[2-9JQKA])[♠♥♣♦]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")


def press_id(*parts: object) -> str:
    """A control's id: the name of its handler, then the handler's arguments."""
    return ":".join(map(str, parts))


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False

    def payload(self) -> dict[str, object]:
        return {
            "type": discord.ComponentType.button.value,
            "custom_id": self.id,
            "label": self.label,
            "style": self.style.value,
            "disabled": self.disabled,
        }


class Select(NamedTuple):
    prompt: str
    id: str
    options: tuple[tuple[str, str], ...]
    """Each a label and a value."""
    least: int = 1
    most: int = 1

    def payload(self) -> dict[str, object]:
        return {
            "type": discord.ComponentType.string_select.value,
            "custom_id": self.id,
            "placeholder": self.prompt,
            "options": [{"label": label, "value": value} for label, value in self.options],
            "min_values": self.least,
            "max_values": self.most,
        }


Row = list[Button] | list[Select]


class _Controls(discord.ui.View):
    """Only what is sent. Building the library's items cost a tenth of every move."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is never stored. Presses are routed by id, and so outlive a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        kind = discord.ComponentType.action_row.value
        rows = ([control.payload() for control in row] for row in self._rows if row)
        return [{"type": kind, "components": row} for row in rows]


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only when it is sent."""

    alt: str
    draw: Callable[..., bytes]
    subject: tuple[object, ...] = field(hash=False)
    spelled: str = ""
    """What the message must say for itself where pictures cannot be sent."""


@lru_cache(maxsize=32)  # A result goes to the table and to every panel at once.
def _png(picture: Picture) -> bytes:
    return picture.draw(*picture.subject)


def lines(*parts: str | Iterable[str] | None) -> str:
    """Join lines and groups of lines, leaving out the empty ones."""
    groups = ([part] if isinstance(part, str) else part for part in parts if part)
    return "\n".join(line for group in groups for line in group if line)


def small(text: str) -> str:
    return text and f"-# {text}"


@dataclass(frozen=True, slots=True)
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

    def as_new(self) -> dict[str, Any]:
        """Arguments for sending it."""
        return {**self._common(), "files": self._files(), "suppress_embeds": True}

    def as_edit(self, shown: "Screen | None" = None) -> dict[str, Any]:
        """Arguments for an edit. A picture that is already there is not uploaded again."""
        if shown and (shown.picture, shown.file) == (self.picture, self.file):
            return self._common()
        return {**self._common(), "attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.mentions]
        # Outside code, Discord turns suits into emoji, and the black ones vanish in its dark theme.
        text = _CARDS.sub(r"`\g<0>`", self.text)
        return {
            "content": text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 1] + "…",
            "view": _Controls(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }

    def _files(self) -> list[discord.File]:
        files = []
        if self.picture:
            png = io.BytesIO(_png(self.picture))
            files.append(discord.File(png, "paizhuo.png", description=self.picture.alt[:MAX_ALT]))
        if self.file:
            files.append(discord.File(io.BytesIO(self.file[1]), self.file[0]))
        return files
