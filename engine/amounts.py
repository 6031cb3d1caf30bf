"""Chip amounts as people type them: ``1,000``, ``2k``, ``1.5萬``, ``max``."""

import re
from fractions import Fraction

from engine.typed import plain

_UNITS = {"": 1, "百": 10**2, "k": 10**3, "千": 10**3, "w": 10**4, "萬": 10**4, "万": 10**4}
_UNITS |= {"m": 10**6, "億": 10**8, "亿": 10**8}
# Commas only between thousands: "1,5" is one and a half to some, so it is not read as 15.
_AMOUNT = re.compile(
    rf"(?P<number>(?:[1-9][0-9]{{0,2}}(?:,[0-9]{{3}}){{1,6}}|[0-9]{{1,20}})(?:\.[0-9]{{1,9}})?)"
    rf"\s*(?P<unit>[{''.join(_UNITS)}]?)"
)
# "1.000" is a thousand to some and one to others.
_AMBIGUOUS = re.compile(r"[0-9]{1,3}\.[0-9]{3}")


def read_amount(text: str, least: int, most: int) -> int | None:
    """The whole number of chips that ``text`` names, if it names one."""
    text = plain(text).lower().replace("。", ".")
    if text in ("min", "最小", "最少"):
        return least
    if text in ("max", "最大", "最多", "上限"):
        return most
    if text in ("half", "一半"):
        return max(least, most // 2)
    match = _AMOUNT.fullmatch(text)
    if match is None or _AMBIGUOUS.fullmatch(text):
        return None
    amount = Fraction(match["number"].replace(",", "")) * _UNITS[match["unit"]]
    return int(amount) if amount.denominator == 1 else None
