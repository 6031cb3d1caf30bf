"""Bets as people type them: ``$1,000``, ``一百块``, ``50%``, ``all in``, ``Limit 250``."""

import re

from engine.numerals import read_number
from engine.typed import plain

MAX_LENGTH = 64

_LEAST = "min minimum smallest least lowest 最小 最少 最低 下限"
_HALF = "half 一半 半"
_MOST = (
    "max maximum limit largest biggest most highest all all-in 最大 最多 最高 上限 "
    "梭哈 梭 全下 全押 全壓 全压 全部"
)
_SIZES = {
    word.replace("-", ""): size
    for size, words in enumerate((_LEAST, _HALF, _MOST))
    for word in words.split()
}
_WORD = "|".join("[ -]?".join(word) for word in sorted(_SIZES, key=len, reverse=True))
_LABEL = re.compile(rf"(?P<word>{_WORD})[ :·]*(?P<number>.*)")
_SIGN = r"(?:nt|us|hk|cn)? ?[$¥€£]|ntd?|twd|rmb|cny|usd"
_MONEY = re.compile(
    rf"(?:{_SIGN})? ?(?P<number>.+?) ?"
    rf"(?:{_SIGN}|[元圓圆]整?|[塊块][錢钱]?|[個个]?(?:籌碼|筹码)|chips?|dollars?)?"
)
_PERCENT = re.compile(r"(.+?) ?(?:%|percent)|百分之 ?(.+)")


def read_amount(text: str, least: int, most: int) -> int | None:
    """The whole number of chips that ``text`` names, if it names exactly one."""
    if len(text) > MAX_LENGTH:
        return None
    text = " ".join(plain(text).lower().replace("。", ".").split()).rstrip(".! ")
    if match := _LABEL.fullmatch(text):
        amount = (least, max(least, most // 2), most)[_SIZES[re.sub("[ -]", "", match["word"])]]
        # A label copied from an earlier round says one thing in words and another in figures.
        return amount if not match["number"] or _chips(match["number"]) == amount else None
    if match := _PERCENT.fullmatch(text):
        share = read_number(match[1] or match[2])
        return None if share is None else most * share // 100
    return _chips(text)


def _chips(text: str) -> int | None:
    match = _MONEY.fullmatch(text)
    number = read_number(match["number"]) if match else None
    return int(number) if number is not None and number.denominator == 1 else None
