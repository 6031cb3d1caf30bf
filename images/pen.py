"""Smooth shapes for sprites: drawn large, then reduced."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from images import palette
from images.palette import Colour
from images.sprite import Sprite

Point = tuple[float, float]
Box = tuple[float, float, float, float]

OVERSAMPLE = 4


def curve(*points: Point) -> Iterator[Point]:
    """Cubic Béziers, end to end: a start, then two handles and an end for each."""
    for start, end in pairwise(range(0, len(points), 3)):
        a, b, c, d = (complex(*point) for point in points[start : end + 1])
        for t in (step / 16 for step in range(17)):
            at = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
            yield at.real, at.imag


def mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


def circle(x: float, y: float, radius: float) -> list[Point]:
    angles = (step * math.tau / 48 for step in range(48))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def star(points: int = 5, waist: float = 0.45) -> list[Point]:
    corners = ((n * math.pi / points, waist if n % 2 else 1) for n in range(2 * points))
    return [(reach * math.sin(angle), -reach * math.cos(angle)) for angle, reach in corners]


class Pen:
    """Draws in design units, each ``unit`` pixels of the finished sprite."""

    def __init__(self, size: tuple[int, int], ground: Colour, unit: float = 1) -> None:
        self.scale = unit * OVERSAMPLE
        self.image = Image.new("RGB", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE), ground)
        self._draw = ImageDraw.Draw(self.image)

    def shape(
        self, outline: Sequence[Point], fill: Colour, at: Point = (0, 0), size: float = 1
    ) -> None:
        placed = ((at[0] + x * size, at[1] + y * size) for x, y in outline)
        self._draw.polygon([(x * self.scale, y * self.scale) for x, y in placed], fill)

    def stroke(self, path: Sequence[Point], ink: Colour, width: float) -> None:
        points = [(x * self.scale, y * self.scale) for x, y in path]
        self._draw.line(points, ink, round(width * self.scale), joint="curve")

    def box(
        self,
        box: Box,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 0,
    ) -> None:
        left, top, right, bottom = (round(side * self.scale) for side in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1),
            round(radius * self.scale),
            fill,
            edge,
            round(width * self.scale),
        )

    def sprite(self) -> Sprite:
        return Sprite(palette.indexed(self.finish()))

    def finish(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLE)
