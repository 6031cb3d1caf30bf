"""The shipped fonts, and text as sprites."""

from functools import cache, lru_cache
from importlib.resources import as_file, files
from typing import NamedTuple, Protocol

from PIL import Image, ImageDraw, ImageFont

from engine.refusal import Term
from images import palette
from images.palette import Colour

_FONTS = files("images").joinpath("fonts")


class Words(Protocol):
    """The reader's language, which the caller supplies."""

    def __call__(self, key: str, /, **facts: object) -> str: ...

    def term(self, term: Term) -> str: ...


class Name(NamedTuple):
    text: str
    label: str
    """The seat's label, drawn when the font cannot draw the name."""
    computer: bool = False

    @property
    def drawn(self) -> str:
        return self.text if self.text.strip() and can_draw(self.text) else self.label


@cache
def font(size: int, name: str = "text") -> ImageFont.FreeTypeFont:
    with as_file(_FONTS.joinpath(f"{name}.otf")) as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _characters() -> frozenset[str]:
    return frozenset(_FONTS.joinpath("text.txt").read_text("utf-8")) - {"\n"}


def can_draw(text: str) -> bool:
    return _characters().issuperset(text)


def _fit(text: str, size: int, width: int) -> tuple[str, int]:
    """Shrink a little, then cut."""
    smallest = min(size, 20)
    while size > smallest and font(size).getlength(text) > width:
        size -= 2
    while len(text) > 1 and font(size).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=4096)
def line(text: str, size: int, ink: Colour, ground: Colour, width: int) -> tuple[Image.Image, int]:
    """A line no wider than ``width``, and its top relative to its middle."""
    text, size = _fit(text, size, width)
    left, top, right, bottom = map(int, font(size).getbbox(text, anchor="ls"))
    coverage = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(coverage).text((-left, -top), text, 255, font(size), anchor="ls")
    return coverage.point(palette.blend(ground, ink)), top + size * 3 // 8
