"""The card art. All that matters sits in the left strip, which shows when cards overlap."""

from enum import IntEnum
from functools import cache

from PIL import Image, ImageDraw

from engine.cards import ACE, JACK, RANK_NAMES, TEN, Card, Suit
from images import courts, palette
from images.lettering import font
from images.palette import BLUE, CREAM, EDGE, FOIL, GOLD, GREEN, INK, PAPER, RED, WINE, Colour
from images.pen import Pen, Point, circle, curve, mirrored, star
from images.sprite import Sprite

WIDTH, HEIGHT, STRIP, CORNER = 112, 156, 48, 10

_HEART = mirrored(
    list(curve((0, -0.5), (0.2, -1.15), (1, -1.05), (1, -0.35), (1, 0.2), (0.3, 0.55), (0, 1)))
)
_STEM = mirrored([(0, 0), *curve((0.06, 0.1), (0.08, 0.6), (0.2, 0.85), (0.42, 1)), (0, 1)])
_PIPS: dict[Suit, list[list[Point]]] = {
    Suit.HEARTS: [_HEART],
    Suit.SPADES: [[(x * 0.94, -y * 0.86 - 0.18) for x, y in _HEART], _STEM],
    Suit.DIAMONDS: [mirrored([(0, -1.05), (0.4, -0.48), (0.84, 0), (0.4, 0.48), (0, 1.05)])],
    Suit.CLUBS: [
        *(circle(x, y, 0.44) for x, y in ((0, -0.56), (-0.54, 0.2), (0.54, 0.2))),
        circle(0, 0, 0.24),
        _STEM,
    ],
}
_FOUR_COLOURS = {Suit.SPADES: INK, Suit.HEARTS: RED, Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}


class Size(IntEnum):
    """A card's width in pixels."""

    LARGE = WIDTH
    MEDIUM = 84
    SMALL = 64
    ICON = 26

    @property
    def box(self) -> tuple[int, int]:
        return int(self), HEIGHT * self // WIDTH

    @property
    def strip(self) -> int:
        return STRIP * self // WIDTH


def pip(pen: Pen, suit: Suit, ink: Colour, at: Point, size: float) -> None:
    for outline in _PIPS[suit]:
        pen.shape(outline, ink, at, size)


def _blank(size: Size, paper: Colour, edge: Colour, width: float) -> Pen:
    pen = Pen(size.box, edge, size / WIDTH)
    pen.box((0, 0, WIDTH, HEIGHT), CORNER, paper, edge, width)
    return pen


def _rank(pen: Pen, rank: int, ink: Colour) -> None:
    letters = font(round(52 * pen.scale), "ranks")
    glyphs = Image.new("L", (round(80 * pen.scale), round(60 * pen.scale)))
    ImageDraw.Draw(glyphs).text((0, 47 * pen.scale), RANK_NAMES[rank], 255, letters, anchor="ls")
    left, _, right, _ = glyphs.getbbox() or (0, 0, 1, 1)
    # "10" and the wide letters are narrowed to fit the strip.
    width = min(right - left, round((39 if rank == TEN else 35) * pen.scale))
    glyphs = glyphs.resize((width, glyphs.height), box=(left, 0, right, glyphs.height))
    pen.image.paste(ink, (round(25.5 * pen.scale - width / 2), round(pen.scale)), glyphs)


def paint(card: Card, size: Size, *, four_colour: bool, starred: bool) -> Image.Image:
    ink = _FOUR_COLOURS[card.suit] if four_colour else RED if card.red else INK
    if starred:
        pen = _blank(size, FOIL, palette.BRASS, 3)
        pen.shape(star(12, 0.8), PAPER, (77, 112), 31)
        pip(pen, card.suit, ink, (77, 113), 18)
        pen.shape(star(), RED, (25.5, 126), 18)
    elif card.rank >= JACK:
        pen = _blank(size, CREAM, EDGE, 1.6)
        courts.figure(
            pen, card.rank, BLUE if ink == INK and not four_colour else ink, (77, 96), 16.2
        )
        pen.box((46, 146, 107, 149), 1, palette.BRASS)
        courts.emblem(pen, card.rank, (25, 144), 12)
    else:
        pen = _blank(size, PAPER, EDGE, 1.6)
        if card.rank == ACE:
            pen.shape(star(16, 0.88), GOLD, (78, 116), 29)
            pen.shape(circle(0, 0, 1), PAPER, (78, 116), 23)
        pip(pen, card.suit, ink, (78, 116), 16 if card.rank == ACE else 26)
    _rank(pen, card.rank, ink)
    pip(pen, card.suit, ink, (25.5, 78), 17)
    return pen.finish()


@cache
def front(card: Card, size: Size, four_colour: bool, starred: bool, dim: bool) -> Sprite:
    """A card as palette entries. A starred one is a red ten in the game where that matters."""
    if dim:
        bright = front(card, size, four_colour, starred, False).entries
        return Sprite(palette.dimming()[bright], outline(size))
    painted = paint(card, size, four_colour=four_colour, starred=starred)
    return Sprite(palette.indexed(painted), outline(size))


@cache
def back(size: Size) -> Sprite:
    pen = _blank(size, PAPER, EDGE, 1.6)
    pen.box((6, 6, WIDTH - 6, HEIGHT - 6), 6, WINE)
    pen.box((13, 13, WIDTH - 13, HEIGHT - 13), 3, None, GOLD, 2)
    # An old coin, round with a square hole.
    middle = WIDTH / 2, HEIGHT / 2
    for radius, colour in ((29, GOLD), (26, WINE), (23, GOLD)):
        pen.shape(circle(0, 0, 1), colour, middle, radius)
    pen.shape([(-1, -1), (1, -1), (1, 1), (-1, 1)], WINE, middle, 8)
    for y in (31, HEIGHT - 31):
        pip(pen, Suit.DIAMONDS, GOLD, (middle[0], y), 8)
    return Sprite(palette.indexed(pen.finish()), outline(size))


@cache
def outline(size: Size) -> Image.Image:
    mask = Image.new("1", size.box)
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1), CORNER * size // WIDTH, 1
    )
    return mask
