"""The jack, queen and king, after the Chinese stage: a scholar, an empress and an emperor."""

from engine.cards import JACK, QUEEN
from images.palette import BRASS, GOLD, INK, PAPER, RED, SKIN, Colour
from images.pen import Pen, Point, circle, curve, mirrored

# Outlines are centred on the face, whose radius is 1.
_ROBE = mirrored([(0, 0.9), *curve((0.6, 0.9), (1.5, 1.1), (1.85, 1.7), (1.85, 3.1)), (0, 3.1)])
_COLLAR = mirrored([(0, 1.9), (0.5, 0.85), (0.95, 1.05), (0, 2.6)])
_CROWN = mirrored([(0, -2.35), (0.42, -1.45), (1.2, -2.05), (0.98, -0.6), (0, -0.6)])
_BEARD = mirrored(
    [(0, 0.62), *curve((0.5, 0.62), (0.8, 0.5), (0.9, 0.3), (0.98, 0.1)), (0.7, 1.2), (0, 2.1)]
)
_MOUSTACHE = mirrored(
    [(0, 0.25), *curve((0.3, 0.25), (0.6, 0.3), (0.7, 0.5), (0.8, 0.7)), (0, 0.45)]
)
_FRINGE = mirrored(
    [
        (0, -1.15),
        *curve((0.7, -1.1), (1.1, -0.8), (1.1, -0.3), (1.0, 0.1)),
        (0.6, -0.42),
        (0, -0.75),
    ]
)
_TIARA = mirrored(
    [(0, -2.2), (0.3, -1.55), (0.75, -1.95), (0.8, -1.3), (1.35, -1.4), (0.95, -0.7), (0, -1.0)]
)
_CAP = mirrored(
    [
        (0, -1.95),
        *curve((0.4, -1.95), (0.75, -1.9), (0.7, -1.4), (0.7, -1.25)),
        (1.0, -1.1),
        (1.02, -0.45),
        (0, -0.45),
    ]
)
_WINGS = mirrored(
    [(0, -1.0), *curve((0.9, -1.0), (2.0, -1.7), (2.0, -0.3), (0.9, -0.8)), (0, -0.8)]
)


def emblem(pen: Pen, rank: int, at: Point, size: float) -> None:
    """The headwear alone, for the strip that shows in a fanned hand."""
    for outline in {JACK: (_WINGS, _CAP), QUEEN: (_TIARA,)}.get(rank, (_CROWN,)):
        pen.shape(outline, BRASS, at, size)


def figure(pen: Pen, rank: int, robe: Colour, at: Point, size: float) -> None:
    def paint(outline: list[Point], fill: Colour) -> None:
        pen.shape(outline, fill, at, size)

    def both(x: float, y: float, radius: float, fill: Colour) -> None:
        for side in (-x, x):
            paint(circle(side, y, radius), fill)

    if rank == QUEEN:
        both(0.85, 0.35, 0.62, INK)
    paint(_ROBE, robe)
    paint(_COLLAR, PAPER if rank == JACK else GOLD)
    paint(circle(0, 0, 1.07), INK)
    paint(circle(0, 0, 0.98), SKIN)
    both(0.38, -0.02, 0.12, INK)
    if rank == JACK:
        paint(_WINGS, INK)
        paint(_CAP, INK)
        paint(circle(0, -0.85, 0.24), GOLD)
        paint(list(curve((-0.32, 0.42), (-0.2, 0.75), (0.2, 0.75), (0.32, 0.42))), RED)
    elif rank == QUEEN:
        paint(_FRINGE, INK)
        paint(_TIARA, BRASS)
        paint(circle(0, -1.35, 0.24), robe)
        both(1.15, 0.75, 0.17, GOLD)
        paint(circle(0, 0.52, 0.17), RED)
    else:
        paint(_BEARD, INK)
        paint(_MOUSTACHE, INK)
        paint(_CROWN, BRASS)
        paint(circle(0, -1.1, 0.26), robe)
        both(0.62, -1.0, 0.14, GOLD)
