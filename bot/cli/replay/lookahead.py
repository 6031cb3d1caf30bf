"""A moving view of a long text, so that reading it takes the same memory at any length."""

import re
from typing import TextIO

_OVERLAP = 256
"""Kept when a search moves on, as its match may straddle two readings."""


class TooLong(Exception):
    pass


class Lookahead:
    """``text`` always reaches ``ahead`` characters past ``at``, or else to the end."""

    def __init__(self, source: TextIO, *, ahead: int, most: int) -> None:
        self.text, self.at, self.line, self.passed = "", 0, 1, 0
        self._source, self._ahead, self._most = source, ahead + _OVERLAP, most
        self._drained = False
        self.move_to(0)

    @property
    def ended(self) -> bool:
        return self.at == len(self.text)

    def line_of(self, position: int) -> int:
        return self.line + self.text.count("\n", self.at, position)

    def move_to(self, position: int) -> None:
        self.line, self.passed = self.line_of(position), self.passed + position - self.at
        self.at = position
        if self.passed > self._most:
            raise TooLong
        if len(self.text) - self.at < self._ahead and not self._drained:
            more = self._source.read(self._ahead)
            self.text, self.at = self.text[self.at :] + more, 0
            self._drained = len(more) < self._ahead

    def take(self, pattern: re.Pattern[str]) -> bool:
        """Move past ``pattern`` if it comes next."""
        found = pattern.match(self.text, self.at)
        if found:
            self.move_to(found.end())
        return bool(found)

    def seek(self, pattern: re.Pattern[str]) -> None:
        """Move to where ``pattern`` next begins, or to the end."""
        while not (found := pattern.search(self.text, self.at)) and not self._drained:
            self.move_to(len(self.text) - _OVERLAP)
        self.move_to(found.start() if found else len(self.text))
