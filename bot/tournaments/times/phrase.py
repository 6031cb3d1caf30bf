"""Typed text in one spelling, from which each reader takes the part that it knows."""

import re

from engine import typed
from engine.numerals import read_number

NUMBER = "(?:[0-9]{1,2}|[零〇一二两三四五六七八九十廿]{1,3})"

_EDGE = "(?:(?<![a-z])|(?![a-z]))"
_ONE_SCRIPT = str.maketrans(
    "點時鐘週禮後個兩號間裡這過現頭鍾。–−,、()",
    "点时钟周礼后个两号间里这过现头钟.--    ",
)
_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: at for at, word in enumerate(_SMALL.split(), start=1)}
_VALUES |= {word: 10 * at for at, word in enumerate(_TENS.split(), start=2)}
_IN_WORDS = re.compile(
    rf"\b(?:({_TENS.replace(' ', '|')})[ -](?={'|'.join(_SMALL.split()[:9])}))?"
    rf"({'|'.join(_VALUES)})\b"
)
# Chinese needs no spaces, but one may be all that parts two numbers.
_IDLE_SPACE = re.compile(
    "(?<=[年月日号周期拜下个天点时分半午上晚]) | (?=[年月日号周个天点时分小后])| (?=:)|(?<=:) "
)


class Phrase:
    """Lower case, half width and simplified, with English numbers as figures."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"\(([一二三四五六日])\)", r"周\1", typed.plain(text))  # As in 1月8日(五).
        text = " ".join(text.lower().translate(_ONE_SCRIPT).split()).rstrip(".!")
        text = _IN_WORDS.sub(lambda it: str(_VALUES.get(it[1], 0) + _VALUES[it[2]]), text)
        self.rest = _IDLE_SPACE.sub("", text)

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first match, which is then no longer in the text. It never splits a word."""
        if match := re.search(f"{_EDGE}(?:{pattern}){_EDGE}", self.rest):
            self.rest = f"{self.rest[: match.start()]} {self.rest[match.end() :]}".strip()
        return match


def whole(text: str) -> int:
    """Raises ``ValueError`` for what only looks like a number, as all of the readers do."""
    number = read_number(text.lstrip("零〇") or "0")
    if number is None:
        raise ValueError(text)
    return int(number)
