"""Small pictures that are drawn once, and then laid on many canvases."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image


class Sprite:
    """Palette entries. With a ``mask``, what lies outside it is see-through."""

    __slots__ = ("_holes", "entries", "height", "width")

    def __init__(self, entries: Image.Image | NDArray[np.uint8], mask: Image.Image | None = None):
        self.entries = np.asarray(entries)
        self.height: int = self.entries.shape[0]
        self.width: int = self.entries.shape[1]
        self._holes = np.nonzero(~np.asarray(mask)) if mask else None

    def lay(self, sheet: NDArray[np.uint8], x: int, y: int) -> None:
        place = sheet[y : y + self.height, x : x + self.width]
        if x < 0 or y < 0 or place.shape != self.entries.shape:
            self._lay_clipped(sheet, x, y)
        elif self._holes:
            beneath = place[self._holes]
            place[...] = self.entries
            place[self._holes] = beneath
        else:
            place[...] = self.entries

    def _lay_clipped(self, sheet: NDArray[np.uint8], x: int, y: int) -> None:
        inside = self.entries[max(0, -y) :, max(0, -x) :]
        place = sheet[max(0, y) :, max(0, x) :][: inside.shape[0], : inside.shape[1]]
        place[...] = inside[: place.shape[0], : place.shape[1]]
