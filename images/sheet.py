"""Sprites in, PNG out. A move changes little of a picture, so most of its bands are reused."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from images import png
from images.sprite import Sprite

Laid = tuple[int, int, int, "Sprite | Group"]
"""A sprite's top, its turn to be laid, its left, and itself."""
Placed = tuple[tuple["Sprite | Group", int, int], ...]

_TURN = itemgetter(1)


class Group:
    """Sprites that are laid as one."""

    __slots__ = ("_laid", "height", "top")

    def __init__(self, laid: list[Laid]) -> None:
        self._laid = laid
        self.top: int = min(laid)[0]
        self.height: int = max([top + sprite.height for top, _, _, sprite in laid]) - self.top

    def lay(self, sheet: NDArray[np.uint8], x: int, y: int) -> None:
        for top, _, left, sprite in self._laid:
            sprite.lay(sheet, x + left, y + top - self.top)


def encode(width: int, height: int, ground: int, laid: list[Laid], *, reuse: bool) -> bytes:
    band = _kept_band if reuse else _band
    return png.joined(width, height, [band(width, ground, *cut) for cut in _cuts(height, laid)])


def _band(width: int, ground: int, height: int, placed: Placed) -> png.Band:
    rows = png.blank(width, height, ground)
    sheet = rows[:, 1:]
    for sprite, x, y in placed:
        sprite.lay(sheet, x, y)
    return png.band(rows)


_kept_band = lru_cache(maxsize=4096)(_band)


def _cuts(height: int, laid: list[Laid]) -> Iterator[tuple[int, Placed]]:
    """Each band's height and sprites. A picture is cut between rows that no sprite joins."""
    laid, first, start, reach = sorted(laid), 0, 0, 1

    def placed(some: list[Laid]) -> Placed:
        some.sort(key=_TURN)
        return tuple([(sprite, x, y - start) for y, _, x, sprite in some])

    for at, (top, _, _, sprite) in enumerate(laid):
        if at and reach <= top < height:
            yield top - start, placed(laid[first:at])
            first, start = at, top
        if top + sprite.height > reach:
            reach = top + sprite.height
    yield height - start, placed(laid[first:])
