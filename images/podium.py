"""The end of a match: the first three on their steps, the others, and the best moments."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from images.canvas import FULL, HEADER, MARGIN, MIDDLE, RIGHT, Canvas, Look, brief
from images.lettering import Name, wrapped
from images.palette import BRASS, CORAL, FELT, GOLD, MINT, MIST, NIGHT, SHADE, SLATE, WHITE, Colour
from images.pen import Pen, circle
from images.sprite import Sprite

_STEP, _FLOOR, _ROW, _MOMENT, _RUN_ON = 221, HEADER + 316, 54, 44, 32
_TOLD_AT = MARGIN + 44
_HEIGHTS = {1: 170, 2: 130, 3: 96}


class Finisher(NamedTuple):
    place: int
    name: Name
    score: int
    withdrew: bool = False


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
    """``finishers`` are in order. Equals stand equally high, and one who withdrew has no step."""
    on_steps = [it for it in finishers[:3] if not it.withdrew]
    others = [it for at, it in enumerate(finishers) if at >= 3 or it.withdrew]
    told = [wrapped(moment, RIGHT - _TOLD_AT) for moment in moments]
    heights = [_MOMENT + _RUN_ON * (len(lines) - 1) for lines in told]
    y = (_FLOOR if on_steps else HEADER) + 10
    canvas = Canvas(look, y + 12 + len(others) * _ROW + sum(heights))
    canvas.header(title, note)
    for finisher, middle in zip(on_steps, (MIDDLE, MIDDLE - 233, MIDDLE + 233), strict=False):
        _step(canvas, finisher, middle)
    for finisher in others:
        canvas.plate(MARGIN, y, FULL, _ROW - 6)
        canvas.text(str(finisher.place), MARGIN + 28, y + 24, 28, MIST, align="centre")
        named(canvas, finisher, MARGIN + 60, y + 24, 420, WHITE)
        canvas.gain(finisher.score, RIGHT - 16, y + 24, 180, 32)
        y += _ROW
    for lines, height in zip(told, heights, strict=True):
        canvas.text("★", MARGIN + 8, y + 24, 28, GOLD, FELT)
        size = 28 if len(lines) == 1 else 24
        for row, line in enumerate(lines):
            middle = y + 24 + row * _RUN_ON
            canvas.text(line, _TOLD_AT, middle, size, GOLD, FELT, width=RIGHT - _TOLD_AT)
        y += height
    return canvas.png()


def named(canvas: Canvas, finisher: Finisher, x: int, y: int, width: int, ink: Colour) -> None:
    """Draws a finisher's name in a row, and says after it if they withdrew."""
    if finisher.withdrew:
        word = canvas.look.say("pic-withdrew")
        width -= 12 + canvas.tag(word, x + width, y, SLATE, WHITE, "right")
    canvas.name(finisher.name, x, y, width, MIST if finisher.withdrew else ink)


def _step(canvas: Canvas, finisher: Finisher, middle: int) -> None:
    place, name, score, _ = finisher
    top, first = _FLOOR - _HEIGHTS[place], place == 1
    fill, ink = (GOLD, NIGHT) if first else (SHADE, WHITE)
    canvas.plate(middle - _STEP // 2, top, _STEP, _HEIGHTS[place], fill)
    canvas.text(str(place), middle, top + _HEIGHTS[place] // 2, 68, ink, fill, "centre")
    colour = MINT if score > 0 else CORAL if score < 0 else MIST
    canvas.tag(
        brief(score, canvas.look.say), middle, top - 26, SHADE, colour, "centre", FELT, _STEP
    )
    canvas.text(name.inline, middle, top - 68, 32, GOLD if first else WHITE, FELT, "centre", _STEP)
    if first:
        canvas.paste(_crown(), middle - 36, top - 140)
