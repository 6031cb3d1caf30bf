"""The banner over a result: a jackpot, a new title, or a feat at the cards."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from images.canvas import FULL, MARGIN, MIDDLE, RIGHT, WIDTH, Canvas, Look
from images.lettering import Name
from images.palette import BRASS, GOLD, RED, SHADE, WHITE, WINE
from images.pen import Pen, circle, star
from images.sprite import Sprite
from images.standing import medal

ROW, _EMBLEM = 116, 88


class Honour(NamedTuple):
    name: Name
    kind: str
    headline: str
    rank: int | None
    """The new title's rank, or None for a jackpot."""


class Fanfare(NamedTuple):
    name: Name
    headline: str


@cache
def burst(side: int) -> Sprite:
    """A starburst, to be laid on a red ground."""
    pen, middle = Pen((side, side), RED), (side / 2, side / 2)
    for colour, share in ((GOLD, 0.49), (RED, 0.3), (WHITE, 0.2)):
        pen.shape(star(10, 0.55), colour, middle, side * share)
    return pen.sprite()


@cache
def _coins() -> Sprite:
    pen = Pen((_EMBLEM, _EMBLEM), SHADE)
    for x, y, radius in ((24, 60, 23), (64, 60, 23), (44, 34, 31)):
        pen.shape(circle(x, y, radius), BRASS)
        pen.shape(circle(x, y, radius - 4), GOLD)
        pen.shape(star(), WINE, (x, y), radius * 0.6)
    return pen.sprite()


def banner(look: Look, rows: Sequence[Honour | Fanfare]) -> bytes:
    canvas = Canvas(look, 8 + ROW * len(rows))
    for at, row in enumerate(rows):
        if isinstance(row, Fanfare):
            _fanfare(canvas, row, 8 + ROW * at)
        else:
            _honour(canvas, row, 8 + ROW * at)
    return canvas.png()


def _honour(canvas: Canvas, honour: Honour, top: int) -> None:
    (name, kind, headline, rank), left = honour, MARGIN + _EMBLEM + 36
    canvas.plate(MARGIN, top, FULL, ROW - 8, edge=GOLD)
    canvas.paste(medal(_EMBLEM) if rank else _coins(), MARGIN + 18, top + 10)
    if rank:
        canvas.text(str(rank), MARGIN + 18 + _EMBLEM // 2, top + 54, 34, GOLD, WINE, "centre")
    used = canvas.tag(kind, RIGHT - 16, top + 31, align="right")
    canvas.name(name, left, top + 31, RIGHT - 32 - used - left)
    canvas.text(headline, left, top + 75, 42, GOLD, width=RIGHT - 20 - left)


def _fanfare(canvas: Canvas, fanfare: Fanfare, top: int) -> None:
    inset = MARGIN + 14
    room = WIDTH - 2 * (inset + _EMBLEM + 8)
    canvas.plate(MARGIN, top, FULL, ROW - 8, RED, edge=GOLD)
    for x in (inset, WIDTH - inset - _EMBLEM):
        canvas.paste(burst(_EMBLEM), x, top + 10)
    canvas.text(fanfare.name.inline, MIDDLE, top + 24, 26, WHITE, RED, "centre", room)
    canvas.text(fanfare.headline, MIDDLE, top + 70, 50, GOLD, RED, "centre", room)
