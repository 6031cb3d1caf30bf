"""A time of day, as people type one in English or Chinese."""

import re
from datetime import time

from bot.tournaments.model import TournamentReason
from engine import typed
from engine.numerals import read_number
from engine.refusal import Refusal

LONGEST = 24
_NUMBER = "[0-9]{1,2}|[零〇一二兩两三四五六七八九十]{1,3}"
_TIME = re.compile(
    "(?:今天)?(?:(?P<night>今?[晚夜][上间間裡里]?)|(?P<later>下午|傍晚|pm)|(?P<noon>中午)"
    "|(?P<earlier>[上早][午上晨]|凌晨|am))?"
    f"(?P<hour>{_NUMBER})"
    f"(?:[:.。h]?(?P<minute>[0-9]{{2}})(?::00)?|[點点時时](?P<spoken>{_NUMBER}|半)?)?"
    r"[分整鐘钟]?(?:(?P<half>[ap])\.?m?\.?)?"
)
_AROUND_NOON = {11: 11, 12: 12, 1: 13, 2: 14, 13: 13, 14: 14}


def read_time(text: str) -> time:
    """Written like 8:30 or 08, with no word for the half of the day, it is on the 24-hour clock."""
    match = len(text) <= LONGEST and _TIME.fullmatch("".join(typed.plain(text).lower().split()))
    unreadable = Refusal(TournamentReason.TIME, piece=text[:LONGEST])
    if not match:
        raise unreadable
    spoken = "30" if match["spoken"] == "半" else match["spoken"]
    said, minute = (read_number(it or "0") for it in (match["hour"], match["minute"] or spoken))
    if said is None or minute is None or minute > 59 or said * 60 + minute > 24 * 60:
        raise unreadable
    if (hour := _hour(int(said), match)) is None:
        raise unreadable
    return time(hour, int(minute))


def _hour(said: int, match: re.Match[str]) -> int | None:
    """The hour on the 24-hour clock, or None if it does not go with the words around it."""
    later = match["half"] == "p" or match["night"] or match["later"] or match["noon"]
    if match["half"] == "a" or match["earlier"]:
        return None if later or said > 12 else said % 12
    if match["noon"]:
        return _AROUND_NOON.get(said)
    if match["night"] and (said < 5 or said in (12, 24)):
        return said % 12
    if later:
        return None if said in (0, 24) else said % 12 + 12
    if 1 <= said <= 12 and not (match["minute"] or match["hour"].startswith("0")):
        raise Refusal(TournamentReason.WHICH_HALF, hour=said)
    return said % 24
