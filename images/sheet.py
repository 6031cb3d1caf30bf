"""Sprites in, PNG out. A move changes little of a picture, so most of its bands are reused."""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from images import png
from images.sprite import Sprite

Laid = tuple[int, int, int, Sprite]
"""A sprite's top, its turn to be laid, its left, and itself."""
Placed = tuple[tuple[Sprite, int, int], ...]

_TURN = itemgetter(1)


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

    def placed(group: list[Laid]) -> Placed:
        return tuple([(sprite, x, y - start) for y, _, x, sprite in sorted(group, key=_TURN)])

    for at, (top, _, _, sprite) in enumerate(laid):
        if at and reach <= top < height:
            yield top - start, placed(laid[first:at])
            first, start = at, top
        if top + sprite.height > reach:
            reach = top + sprite.height
    yield height - start, placed(laid[first:])
