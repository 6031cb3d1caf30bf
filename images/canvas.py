"""A sheet of felt on which cached sprites are laid."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVarTuple

import numpy as np

from engine.cards import Card, Cards
from images import deck, lettering, palette, sheet
from images.deck import Size
from images.lettering import Name, Words
from images.palette import CORAL, FELT, GOLD, MINT, MIST, NIGHT, SHADE, SLATE, WHITE, WINE, Colour
from images.pen import Pen, circle
from images.sheet import Group, Laid
from images.sprite import Sprite

WIDTH, MARGIN, HEADER = 720, 16, 60
MIDDLE, RIGHT, FULL = WIDTH // 2, WIDTH - MARGIN, WIDTH - 2 * MARGIN

Align = Literal["left", "centre", "right"]
Facts = TypeVarTuple("Facts")
_SHIFT = {"left": 0, "centre": 1, "right": 2}


class Verdict(Enum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    @classmethod
    def of(cls, won: int) -> "Verdict":
        return cls.WIN if won > 0 else cls.LOSS if won else cls.DRAW


_VERDICT_HEIGHT = 76
_VERDICT_COLOURS = {
    Verdict.WIN: (GOLD, NIGHT),
    Verdict.LOSS: (WINE, WHITE),
    Verdict.DRAW: (SLATE, WHITE),
}


class Look(NamedTuple):
    """How one reader wants a picture."""

    say: Words
    four_colour: bool = False
    verdict: Verdict | None = None
    """How the reader fared. It is drawn as a band above whatever a game draws."""


@lru_cache(maxsize=256)
def _plate(size: tuple[int, int], fill: Colour, ground: Colour, edge: Colour | None) -> Sprite:
    radius = min(16, size[0] // 2, size[1] // 2)
    # Only the corners need smoothing, so a small plate is drawn and its middle stretched.
    side = 2 * radius + 1
    pen = Pen((side, side), ground)
    pen.box((0, 0, side, side), radius, fill, edge, 4 if edge else 0)
    across, down = ([1] * radius + [length - 2 * radius] + [1] * radius for length in size)
    return Sprite(palette.indexed(pen.finish()).repeat(down, axis=0).repeat(across, axis=1))


@lru_cache(maxsize=8)
def _robot(ground: Colour) -> Sprite:
    pen = Pen((28, 28), ground)
    pen.box((1, 9, 27, 27), 6, MIST)
    pen.box((13, 3, 15, 10), 0, MIST)
    pen.shape(circle(14, 3, 3), MIST)
    for x in (9, 19):
        pen.shape(circle(x, 17, 3), ground)
    return pen.sprite()


@lru_cache(maxsize=32)
def _stripe(height: int, fill: Colour) -> Sprite:
    return Sprite(np.full((height, WIDTH), palette.index(fill), np.uint8))


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def brief(amount: int, say: Words) -> str:
    """A gain in four digits and a unit, from a million up. The message has the exact figure."""
    if abs(amount) < 10**6:
        return signed(amount)
    units, step = say("pic-units").split(), int(say("pic-unit-digits"))
    rounded = round(amount, 4 - len(str(abs(amount))))
    rank = min((len(str(abs(rounded))) - 1) // step, len(units))
    return f"{rounded / 10 ** (step * rank):+g}{units[rank - 1]}".replace("-", "−")


class Canvas:
    """Coordinates are pixels. Text is placed by the middle of its line."""

    def __init__(self, look: Look, height: int, starred: Cards = ()) -> None:
        self.look, self._starred = look, starred
        self._laid: list[Laid] = []
        self._top = 0
        if look.verdict:
            self._announce(look.verdict)
            self._top = _VERDICT_HEIGHT
        self._height = self._top + height

    def _announce(self, verdict: Verdict) -> None:
        fill, ink = _VERDICT_COLOURS[verdict]
        words = self.look.say("pic-verdict", verdict=verdict.value)
        self.band(0, _VERDICT_HEIGHT, fill)
        self.text(words, MIDDLE, _VERDICT_HEIGHT // 2, 52, ink, fill, "centre")

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        self._laid.append((self._top + y, len(self._laid), x, sprite))

    def part(self, draw: "Callable[[Canvas, *Facts], object]", y: int, *facts: *Facts) -> None:
        """What ``draw`` makes of these facts, from ``y`` down. It is worked out only once."""
        group = _part(self.look.say, self.look.four_colour, self._starred, draw, *facts)
        self._laid.append((self._top + y + group.top, len(self._laid), 0, group))

    def band(self, top: int, height: int, fill: Colour) -> None:
        self.paste(_stripe(height, fill), 0, top)

    def header(self, title: str, note: str = "") -> None:
        self.part(Canvas._header, 0, title, note)

    def _header(self, title: str, note: str) -> None:
        self.band(0, HEADER, NIGHT)
        self.band(HEADER - 2, 2, palette.BRASS)
        used = self.text(title, MARGIN + 4, 29, 32, GOLD, NIGHT, width=420 if note else 680)
        if note:
            self.text(note, RIGHT - 4, 29, 26, MIST, NIGHT, "right", 660 - used)

    def plate(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        fill: Colour = SHADE,
        ground: Colour = FELT,
        edge: Colour | None = None,
    ) -> None:
        self.paste(_plate((width, height), fill, ground, edge), x, y)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        ink: Colour = WHITE,
        ground: Colour = SHADE,
        align: Align = "left",
        width: int = WIDTH - 2 * MARGIN,
    ) -> int:
        """Draw a line of text, and return the width used."""
        sprite, top = lettering.line(text, size, ink, ground, width)
        self.paste(sprite, x - sprite.width * _SHIFT[align] // 2, y + top)
        return sprite.width

    def tag(
        self,
        text: str,
        x: int,
        y: int,
        fill: Colour = GOLD,
        ink: Colour = NIGHT,
        align: Align = "left",
        ground: Colour = SHADE,
        width: int = 260,
    ) -> int:
        """A word on a coloured pill. Returns the width used."""
        used = (lettering.line(text, 26, ink, fill, width - 24)[0].width + 25) // 2 * 2
        left = x - used * _SHIFT[align] // 2
        self.plate(left, y - 19, used, 38, fill, ground)
        self.text(text, left + used // 2, y, 26, ink, fill, "centre", width - 24)
        return used

    def name(self, name: Name, x: int, y: int, width: int, ink: Colour = WHITE) -> int:
        return self._name(name.inline, x, y, width, ink, robot=name.computer)

    def seat(self, seat: int, name: Name, x: int, y: int, width: int) -> None:
        """A name after its seat's number, which is what the shuffle deals to."""
        if name.unlabelled:  # Otherwise the seat's label stands for both.
            self.text(str(seat + 1), x + 7, y, 24, MIST, align="centre")
        self._name(name.unlabelled or name.label, x + 26, y, width - 26, WHITE, robot=name.computer)

    def _name(self, text: str, x: int, y: int, width: int, ink: Colour, *, robot: bool) -> int:
        indent = 34 if robot else 0
        if robot:
            self.paste(_robot(SHADE), x, y - 16)
        return indent + self.text(text, x + indent, y, 30, ink, width=width - indent)

    def gain(self, amount: int, x: int, y: int, width: int, size: int = 38) -> int:
        ink = MINT if amount > 0 else CORAL if amount < 0 else MIST
        return self.text(brief(amount, self.look.say), x, y, size, ink, SHADE, "right", width)

    def card(self, card: Card | None, x: int, y: int, size: Size, *, dim: bool = False) -> None:
        """Draw a card, or a card's back if it is None."""
        if card:
            starred = card in self._starred
            self.paste(deck.front(card, size, self.look.four_colour, starred, dim), x, y)
        else:
            self.paste(deck.back(size), x, y)

    def cards(
        self,
        cards: Sequence[Card | None],
        x: int,
        y: int,
        size: Size,
        width: int,
        align: Align = "left",
        dim: Collection[Card] = (),
    ) -> int:
        """A row that overlaps just enough to fit. Returns the width used."""
        if not cards:
            return 0
        pitch = min(size + 6, (width - size) // max(1, len(cards) - 1))
        if pitch < size * 3 // 4:
            pitch = min(pitch, size.strip)  # Whole strips, with no slivers of the art beside them.
        used = size + pitch * (len(cards) - 1)
        x -= used * _SHIFT[align] // 2
        for place, card in enumerate(cards):
            self.card(card, x + place * pitch, y, size, dim=card in dim)
        return used

    def png(self, *, reuse: bool = True) -> bytes:
        """Encode the picture. Without ``reuse``, a large one-off sprite stays out of the cache."""
        return sheet.encode(WIDTH, self._height, palette.index(FELT), self._laid, reuse=reuse)


@lru_cache(maxsize=8192)
def _part(
    say: Words, four_colour: bool, starred: Cards, draw: Callable[..., object], *facts: object
) -> Group:
    canvas = Canvas(Look(say, four_colour), 0, starred)
    draw(canvas, *facts)
    return Group(canvas._laid)


def hand(look: Look, cards: Sequence[Card], starred: Cards = ()) -> bytes:
    canvas = Canvas(look, 188, starred)
    canvas.cards(cards, MIDDLE, MARGIN, Size.LARGE, FULL, "centre")
    return canvas.png()
