"""One palette for every picture, so that sprites are pasted and saved without conversion."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour = tuple[int, int, int]

FELT = (17, 94, 70)
SHADE = (11, 66, 50)
NIGHT = (8, 42, 34)
WHITE = (255, 255, 255)
MIST = (168, 208, 190)
GOLD = (244, 196, 78)
BRASS = (170, 120, 32)
MINT = (128, 236, 168)
CORAL = (255, 150, 136)

PAPER = (255, 253, 247)
CREAM = (250, 235, 200)
FOIL = (255, 216, 104)
EDGE = (132, 128, 120)
SKIN = (250, 208, 168)
INK = (26, 28, 38)
RED = (204, 24, 40)
BLUE = (20, 84, 204)
GREEN = (8, 122, 52)
WINE = (140, 26, 40)
SLATE = (104, 112, 124)

_INKS = (INK, RED, BLUE, GREEN)


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


def dimmed(colour: Colour) -> Colour:
    return mix(colour, NIGHT, 0.42)


def _ramps(pairs: list[tuple[Colour, Colour]], steps: int) -> list[Colour]:
    return [mix(under, over, step / steps) for under, over in pairs for step in range(steps + 1)]


# Every edge that is drawn runs between two colours, and gets a few shades between them.
_CARD_EDGES = [(paper, ink) for paper in (PAPER, CREAM) for ink in _INKS]
_CARD_EDGES += [(FOIL, RED), (FOIL, BLUE)]
_TEXT_EDGES = [(ground, ink) for ground in (FELT, SHADE) for ink in (WHITE, GOLD, MIST)]
_TEXT_EDGES += [(SHADE, MINT), (SHADE, CORAL), (GOLD, NIGHT), (RED, WHITE), (NIGHT, GOLD)]
_TEXT_EDGES += [(WINE, WHITE), (SLATE, WHITE), (RED, GOLD)]
_TRIM = [(FELT, SHADE), (SHADE, NIGHT), (EDGE, PAPER), (EDGE, FELT), (SKIN, INK), (WINE, GOLD)]
_TRIM += [(GOLD, BRASS), (SHADE, RED), (GOLD, BLUE), (GOLD, GREEN), (BRASS, CREAM), (SKIN, RED)]
_DIMMABLE = [*_ramps(_CARD_EDGES, 4), *_ramps([(FOIL, PAPER)], 3), GOLD, BRASS, SKIN, EDGE]
_BRIGHT = _ramps(_CARD_EDGES + _TEXT_EDGES, 6) + _ramps(_TRIM, 3)
COLOURS = list(dict.fromkeys([*_BRIGHT, *map(dimmed, _DIMMABLE)]))
BYTES = bytes(channel for colour in COLOURS for channel in colour)
_TABLE = np.array(COLOURS, dtype=np.float32)


def _nearest(colours: NDArray[np.generic]) -> NDArray[np.uint8]:
    distances = (_TABLE**2).sum(1) - 2 * colours.astype(np.float32) @ _TABLE.T
    nearest: NDArray[np.intp] = distances.argmin(1)
    return nearest.astype(np.uint8)


@cache
def index(colour: Colour) -> int:
    return int(_nearest(np.array([colour]))[0])


@cache
def blend(under: Colour, over: Colour) -> NDArray[np.uint8]:
    """For each of 256 coverages of ``over``, the palette entry to use."""
    return _nearest(np.array([mix(under, over, coverage / 255) for coverage in range(256)]))


@cache
def dimming() -> NDArray[np.uint8]:
    """For each palette entry, the one that shows it dimmed."""
    return _nearest(np.array(list(map(dimmed, COLOURS))))


def indexed(image: Image.Image) -> NDArray[np.uint8]:
    """An image as palette entries. Pillow's own mapping is coarser, and speckles edges."""
    pixels = np.asarray(image.convert("RGBX")).view(np.uint32).ravel()
    distinct, places = np.unique(pixels, return_inverse=True)
    entries = _nearest(distinct.view(np.uint8).reshape(-1, 4)[:, :3])[places]
    return entries.reshape(image.height, image.width)
