"""The time of day in a phrase: ``20:30``, ``half past 8``, ``晚上八点一刻``."""

import re
from enum import Enum
from typing import NamedTuple

from bot.tournaments.times.phrase import NUMBER, Phrase, whole

NOON, MIDNIGHT = 12 * 60, 24 * 60
DAWN = 5
"""Before this hour, it is still the night of the day before."""


class _Part(Enum):
    """Each is the words for it. Those that contain another's come first."""

    NOON = "(?:12 ?)?(?:noon|midday)|中午|正午"
    MIDNIGHT = "(?:12 ?)?midnight|午夜|半夜"
    LATER = r"(?:in the )?(?:afternoon|evening)|p\.? ?m\.?|(?<=[0-9])p|下午|午后|傍晚"
    NIGHT = "night|深夜|[晚夜][上间里晚]?"
    EARLIER = r"(?:in the )?morning|a\.? ?m\.?|(?<=[0-9])a|[上早][午上晨]|[凌清]晨|早"


_FILLER = (
    "at|on|@|around|about|sharp|o['’]? ?clock|start(?:s|ing)?|(?:^| )-"
    "|开[始赛賽]|左右|[准準]时|[的在于於]"
)
_PAST_OR_TO = "(half|(?:a )?quarter|[0-9]{1,2})(?: min(?:ute)?s?)? (past|after|to|till?|before)"
_SHORT_OF = f"差([一三]刻|{NUMBER}(?=分|$))分?"
_CLOCK = re.compile(
    f"(?P<hour>{NUMBER})"
    f"(?:[:.h]?(?P<minute>[0-9]{{2}})(?::00)?|(?P<unit>[点时h])(?P<spoken>[一三13]刻|半|{NUMBER})?)?"
    "分?[整钟]?"
)
_MINUTES = {"半": 30, "half": 30, "quarter": 15, "一刻": 15, "1刻": 15, "三刻": 45, "3刻": 45}
_AROUND_NOON = {11: 11, 12: 12, 1: 13, 2: 14, 13: 13, 14: 14}


class TimeOfDay(NamedTuple):
    minutes: list[int]
    """Each reading, from the start of the named day. Its night runs on past 24 hours."""
    like_a_clock: bool = False
    """Written as ``7:45``, so that the first reading is what a 24-hour clock would mean."""


def take_time(phrase: Phrase, *, by_24_hours: bool) -> TimeOfDay | None:
    """All that is left of the phrase must be a time of day, or else no more than a part of one."""
    shift = _take_shift(phrase)
    parts = set()
    while part := next((it for it in _Part if phrase.take(it.value)), None):
        parts.add(part)
    while phrase.take(_FILLER):
        pass
    if not (text := phrase.rest.replace(" ", "")):
        if _Part.MIDNIGHT in parts:
            return TimeOfDay([MIDNIGHT + shift])
        return TimeOfDay([NOON + shift]) if parts == {_Part.NOON} else None
    # Two figures with a space between are not one: 1 2 is not 12.
    if not (clock := _CLOCK.fullmatch(text)) or re.search(r"\d +\d(?!\d)", phrase.rest):
        raise ValueError(text)
    hour, minute = whole(clock["hour"]), _minutes(clock["minute"] or clock["spoken"] or "0")
    if minute > 59 or hour * 60 + minute > MIDNIGHT:
        raise ValueError(text)
    if parts:
        hours = [_hour_in(parts, hour)]
    elif clock["hour"] in ("零", "〇") or (hour == 0 and clock["unit"] == "点"):
        hours = [0, 24]  # 周五零点 is either end of Friday.
    elif (
        not 1 <= hour <= 12
        or clock["hour"].startswith("0")
        or (clock["minute"] and (hour == 12 or (by_24_hours and hour > 9)))
    ):
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return TimeOfDay([it * 60 + minute + shift for it in hours], bool(clock["minute"]))


def _take_shift(phrase: Phrase) -> int:
    """The minutes of "ten past" or of 差一刻."""
    if match := phrase.take(_PAST_OR_TO):
        return _minutes(match[1].removeprefix("a ")) * (1 if match[2] in ("past", "after") else -1)
    match = phrase.take(_SHORT_OF)
    return -_minutes(match[1]) if match else 0


def _minutes(text: str) -> int:
    return _MINUTES.get(text) or whole(text)


def _hour_in(parts: set[_Part], said: int) -> int:
    """On the 24-hour clock. Raises ``ValueError`` if it does not go with the words around it."""
    at_night = bool(parts & {_Part.NIGHT, _Part.MIDNIGHT})
    if _Part.EARLIER in parts:
        if said > 12 or parts & {_Part.LATER, _Part.NOON} or (at_night and said % 12 > DAWN):
            raise ValueError(said)
        return said % 12 + 24 * at_night
    if _Part.NOON in parts:
        if said not in _AROUND_NOON or at_night:
            raise ValueError(said)
        return _AROUND_NOON[said]
    if at_night and (said < DAWN or said in (12, 24)):
        return said % 12 + 24
    if said in (0, 24):
        raise ValueError(said)
    return said % 12 + 12
