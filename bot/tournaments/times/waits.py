"""A wait: ``in 2 hours``, ``1h 30m``, ``半小時後``."""

import re
from fractions import Fraction

from bot.store.database.transactions import DAY
from engine.numerals import read_number

_SECONDS = {
    "weeks?|wks?|w|周|星期|礼拜": 7 * DAY,
    "days?|d|天": DAY,
    "hours?|hrs?|h|小时|钟头": 3600,
    "刻钟?": 900,
    "minutes?|mins?|m|分钟?": 60,
}
_MARKED = re.compile(
    r"(?P<before>in|after|\+|再?过)?(?P<wait>.+?)(?P<after>fromnow|later|[之以]?后)?(?:开[始赛賽])?"
)
_PART = re.compile(
    r"(?:and|又|零)?"
    r"(?P<count>[0-9]+(?:\.[0-9]+)?|[一二两三四五六七八九十百]+|half(?:an?)?|半|an?(?=..))"
    rf"个?(?P<half>半|andahalf)?个?(?P<unit>{'|'.join(_SECONDS)})(?P<and_half>半|andahalf)?"
)
_HOURS_AND_MINUTES = re.compile("[0-9]+h[0-9]{2}")


def read_wait(text: str) -> int | None:
    """In seconds, if the whole text is a wait."""
    text = re.sub("(?:a)?quarter(?:of)?(?:an)?hour", "15m", text.replace(" ", ""))
    if not (marked := _MARKED.fullmatch(text)):
        return None
    rest, seconds = marked["wait"], Fraction()
    if re.fullmatch("[0-9]+h(?:[0-9]{2})?", rest) and not (marked["before"] or marked["after"]):
        return None  # 20h and 20h30 are times of day.
    rest += "m" * bool(_HOURS_AND_MINUTES.fullmatch(rest))
    while rest:
        if not (part := _PART.match(rest)) or (count := _count(part["count"])) is None:
            return None
        unit = next(it for names, it in _SECONDS.items() if re.fullmatch(names, part["unit"]))
        seconds += unit * (count + Fraction(bool(part["half"] or part["and_half"]), 2))
        rest = rest[part.end() :]
    return int(seconds)


def _count(text: str) -> Fraction | None:
    if text.startswith(("half", "半")):
        return Fraction(1, 2)
    return Fraction(1) if text in ("a", "an") else read_number(text)
