"""A player's title, and their balance and accuracy over time."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.accuracy import OF_COMPUTERS
from engine.titles import LADDER, next_rung, title_of
from images.canvas import HEADER, MARGIN, RIGHT, WIDTH, Canvas, Look
from images.lettering import Name
from images.palette import BRASS, FELT, GOLD, MIST, NIGHT, SHADE, SLATE, WHITE, WINE
from images.pen import Pen, circle, star
from images.sprite import Sprite

_CHART = 420


@cache
def medal(side: int) -> Sprite:
    pen, middle = Pen((side, side), SHADE), side // 2
    pen.shape(star(len(LADDER), 0.87), GOLD, (middle, middle), middle - 1)
    for share, colour in ((0.78, BRASS), (0.74, GOLD), (0.7, WINE)):
        pen.shape(circle(middle, middle, share * middle), colour)
    return pen.sprite()


def title(look: Look, name: Name, chips: int) -> bytes:
    say, rank, goal = look.say, title_of(chips), next_rung(chips)
    canvas = Canvas(look, 328)
    canvas.plate(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 296, edge=BRASS)
    canvas.paste(medal(184), 40, 36)
    canvas.text(str(rank), 132, 128, 68, GOLD, WINE, "centre")
    canvas.name(name, 252, 66, 430, MIST)
    canvas.text(say("title", rank=rank), 252, 126, 56, GOLD, width=430)
    canvas.text(say("chips", chips=chips), 252, 188, 32, width=430)
    floor = LADDER[rank - 1] if rank > 1 else 0
    share = (chips - floor) / (goal - floor) if goal else 1
    canvas.plate(44, 234, 632, 20, NIGHT, SHADE)
    canvas.plate(48, 238, max(12, round(624 * share)), 12, GOLD, NIGHT)
    canvas.text(progress(look, chips), 44, 281, 24, MIST, width=632)
    return canvas.png()


def progress(look: Look, chips: int) -> str:
    goal = next_rung(chips)
    if goal is None:
        return look.say("title-top")
    return look.say(
        "title-next", missing=goal - chips, title=look.say("title", rank=title_of(goal))
    )


class Trend(NamedTuple):
    """A figure over time, from the date ``first`` to the date ``last``."""

    values: tuple[float, ...]
    first: str
    last: str


def charts(look: Look, name: Name, chips: Trend, accuracy: Trend | None) -> bytes:
    say = look.say
    canvas = Canvas(look, _CHART * (2 if accuracy else 1))
    if accuracy:
        canvas.header(name.inline, say("pic-accuracy", accuracy=round(accuracy.values[-1])))
        levels = {say("pic-level", level=level): it for level, it in OF_COMPUTERS.items()}
        _plot(canvas, 0, accuracy, levels)
    top = _CHART if accuracy else 0
    canvas.part(Canvas.header, top, name.inline, say("chips", chips=chips.values[-1]))
    _plot(canvas, top, chips, {})
    canvas.text(say("pic-high", chips=max(chips.values)), 40, top + HEADER + 38, 22, MIST)
    canvas.text(say("pic-low", chips=min(chips.values)), 40, top + HEADER + 289, 22, MIST)
    return canvas.png(reuse=False)


def _plot(canvas: Canvas, top: int, course: Trend, marks: Mapping[str, int]) -> None:
    """``marks`` are levels to compare with. Each is a line across, named on the right."""
    values = course.values if len(course.values) > 1 else course.values * 2
    low, high = min(*values, *marks.values()), max(*values, *marks.values())
    width, height, y = (500, 252, top + HEADER + 36) if marks else (656, 212, top + HEADER + 56)

    def level(value: float) -> float:
        return 8 + (height - 16) * ((high - value) / (high - low) if high > low else 0.5)

    points = [
        (8 + (width - 16) * at / (len(values) - 1), level(it)) for at, it in enumerate(values)
    ]
    canvas.plate(MARGIN, top + HEADER + 14, WIDTH - 2 * MARGIN, 296)
    pen = Pen((width, height), SHADE)
    pen.shape([*points, (width - 8, height), (8, height)], FELT)
    for label, mark in marks.items():
        pen.stroke([(8, level(mark)), (width, level(mark))], SLATE, 2)
        canvas.text(f"{label} {mark}", width + 42, y + round(level(mark)), 24, MIST, width=150)
    pen.stroke(points, GOLD, 4)
    pen.shape(circle(*points[-1], 7), WHITE)
    canvas.paste(pen.sprite(), 32, y)
    canvas.text(course.first, MARGIN + 8, top + 395, 22, MIST, FELT)
    canvas.text(course.last, width + 24 if marks else RIGHT - 8, top + 395, 22, MIST, FELT, "right")
