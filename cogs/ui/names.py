"""Users' text stays text: it cannot ping, link, format or reorder what is around it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Protocol

from bot.texts import Say
from engine.game import Level
from images.lettering import Name

LONGEST = 40
"""Of an escaped name, in UTF-16 units. Six of them must fit one message several times over."""

SHORT = 14

_HIDDEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]", re.MULTILINE)
_LINKING = re.compile(r"(?<=[@:.])(?=\S)")
_LIKE_A_CARD = re.compile("(?=[♠♥♣♦])")
_STACKED = re.compile(r"([\u0300-\u036f]{2})[\u0300-\u036f]+")


class Named(Protocol):
    """A seat, at a table or in a finished deal."""

    @property
    def name(self) -> str | None: ...

    @property
    def level(self) -> Level | None: ...


def clean(text: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    visible = "".join(char for char in text if unicodedata.category(char) not in _HIDDEN)
    return _STACKED.sub(r"\1", visible).strip()


def escape_lines(text: str) -> str:
    """Plain text that may hold names, such as a picture's description. Cards stay cards."""
    return _LINKING.sub("\u200b", _MARKUP.sub(r"\\\g<0>", text))


def _escape(text: str) -> str:
    return _LIKE_A_CARD.sub("\u200b", escape_lines(text))


@lru_cache(maxsize=8192)
def escape(text: str) -> str:
    text = clean(text)
    while len(_escape(text).encode("utf-16-le")) > 2 * LONGEST:
        text = text.removesuffix("…")[:-1] + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{_escape(text)}\u2069"
    return _escape(text)


def clipped(text: str, most: int) -> str:
    """Discord counts in UTF-16 units."""
    if 2 * len(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")


def width(text: str) -> int:
    """In Latin letters."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def brief_name(say: Say, given: str) -> str:
    """A person without a seat, in a table's message."""
    return written(shortened(name_of(say, given)))


def few_names(say: Say, given: Sequence[str], most: int) -> str:
    """The first ``most`` of them, and how many others there are."""
    named = say.listing(brief_name(say, it) for it in given[:most])
    return named if len(given) <= most else f"{named} +{len(given) - most}"


@lru_cache(maxsize=8192)
def shortened(name: Name) -> Name:
    """Half a line on a phone. A table's pictures and their descriptions have more of it."""
    widths = accumulate(map(width, name.text))
    fits = sum(so_far <= SHORT for so_far in widths)
    return name if fits == len(name.text) else name._replace(text=name.text[: fits - 1] + "…")


def written(name: Name) -> str:
    """A name in a message."""
    text = f"🤖 {name.text}" if name.computer else escape(name.text)
    return f"{name.label} · {text}" if name.alike and name.text != name.label else text


def _name(say: Say, number: int, given: str | None, computer: bool) -> Name:
    label = say("seat", number=number)
    text = say("computer", number=given) if computer else clean(given or "")
    return Name(text or label, label, computer)


@lru_cache(maxsize=8192)
def _names(say: Say, seats: tuple[tuple[str | None, bool], ...]) -> tuple[Name, ...]:
    names = [_name(say, at + 1, *seat) for at, seat in enumerate(seats)]
    # A name may also copy how another looks once that has its label, so look again.
    while True:
        looks = [name.likeness for name in names]
        marked = [
            name._replace(alike=True) if looks.count(look) > 1 else name
            for name, look in zip(names, looks, strict=True)
        ]
        if marked == names:
            return tuple(names)
        names = marked


def names_of(say: Say, seats: Sequence[Named]) -> tuple[Name, ...]:
    return _names(say, tuple([(seat.name, bool(seat.level)) for seat in seats]))


def name_of(say: Say, given: str) -> Name:
    """A person away from any table."""
    return Name(clean(given) or say("player"), say("player"))
