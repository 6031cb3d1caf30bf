"""The banner over a result: a jackpot, or a new title."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from images.canvas import FULL, MARGIN, RIGHT, Canvas, Look
from images.lettering import Name
from images.palette import BRASS, GOLD, SHADE, WINE
from images.pen import Pen, circle, star
from images.sprite import Sprite
from images.standing import medal

ROW, _EMBLEM = 116, 88


class Honour(NamedTuple):
    name: Name
    kind: str
    headline: str
    rank: int | None
    """Of a title. A jackpot has none."""


@cache
def _coins() -> Sprite:
    pen = Pen((_EMBLEM, _EMBLEM), SHADE)
    for x, y, radius in ((24, 60, 23), (64, 60, 23), (44, 34, 31)):
        pen.shape(circle(x, y, radius), BRASS)
        pen.shape(circle(x, y, radius - 4), GOLD)
        pen.shape(star(), WINE, (x, y), radius * 0.6)
    return pen.sprite()


def banner(look: Look, honours: Sequence[Honour]) -> bytes:
    canvas = Canvas(look, 8 + ROW * len(honours))
    for row, (name, kind, headline, rank) in enumerate(honours):
        top, left = 8 + ROW * row, MARGIN + _EMBLEM + 36
        canvas.plate(MARGIN, top, FULL, ROW - 8, edge=GOLD)
        canvas.paste(medal(_EMBLEM) if rank else _coins(), MARGIN + 18, top + 10)
        if rank:
            canvas.text(str(rank), MARGIN + 18 + _EMBLEM // 2, top + 54, 34, GOLD, WINE, "centre")
        used = canvas.tag(kind, RIGHT - 16, top + 31, align="right")
        canvas.name(name, left, top + 31, RIGHT - 32 - used - left)
        canvas.text(headline, left, top + 75, 42, GOLD, width=RIGHT - 20 - left)
    return canvas.png()
