"""The end of a match: the first three on their steps, the others, and the best moments."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look, brief
from images.lettering import Name
from images.palette import BRASS, CORAL, FELT, GOLD, MINT, MIST, NIGHT, SHADE, WHITE
from images.pen import Pen, circle
from images.sprite import Sprite

_STEP, _FLOOR, _ROW, _MOMENT = 221, HEADER + 316, 54, 44
_HEIGHTS = {1: 170, 2: 130, 3: 96}


class Finisher(NamedTuple):
    place: int
    name: Name
    score: int


@cache
def _crown() -> Sprite:
    pen = Pen((72, 48), FELT)
    pen.shape([(8, 46), (4, 12), (22, 28), (36, 6), (50, 28), (68, 12), (64, 46)], GOLD)
    for x, y in ((5, 10), (36, 5), (67, 10)):
        pen.shape(circle(x, y, 4.5), GOLD)
    pen.box((8, 39, 64, 47), 2, BRASS)
    return pen.sprite()


def podium(
    look: Look, title: str, note: str, finishers: Sequence[Finisher], moments: Sequence[str]
) -> bytes:
    """``finishers`` are in order. Those who share a place stand equally high."""
    others = finishers[3:]
    canvas = Canvas(look, _FLOOR + 22 + len(others) * _ROW + len(moments) * _MOMENT)
    canvas.header(title, note)
    for finisher, middle in zip(finishers, (MIDDLE, MIDDLE - 233, MIDDLE + 233), strict=False):
        _step(canvas, finisher, middle)
    y = _FLOOR + 10
    for place, name, score in others:
        canvas.plate(MARGIN, y, FULL, _ROW - 6)
        canvas.text(str(place), MARGIN + 28, y + 24, 28, MIST, align="centre")
        canvas.name(name, MARGIN + 60, y + 24, 420)
        canvas.gain(score, RIGHT - 16, y + 24, 180, 32)
        y += _ROW
    for row, moment in enumerate(moments):
        canvas.text(f"★ {moment}", MARGIN + 8, y + 24 + row * _MOMENT, 28, GOLD, FELT)
    return canvas.png()


def _step(canvas: Canvas, finisher: Finisher, middle: int) -> None:
    place, name, score = finisher
    top, first = _FLOOR - _HEIGHTS[place], place == 1
    fill, ink = (GOLD, NIGHT) if first else (SHADE, WHITE)
    canvas.plate(middle - _STEP // 2, top, _STEP, _HEIGHTS[place], fill)
    canvas.text(str(place), middle, top + _HEIGHTS[place] // 2, 68, ink, fill, "centre")
    colour = MINT if score > 0 else CORAL if score < 0 else MIST
    canvas.tag(brief(score), middle, top - 26, SHADE, colour, "centre", FELT, _STEP)
    canvas.text(name.drawn, middle, top - 68, 32, GOLD if first else WHITE, FELT, "centre", _STEP)
    if first:
        canvas.paste(_crown(), middle - 36, top - 140)
