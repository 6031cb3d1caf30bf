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
    "(?:(?P<night>今?[晚夜][上間间裡里]?)|(?P<later>下午|傍晚)|(?P<noon>中午)|(?P<earlier>[上早][午上晨]|凌晨))?"
    f"(?P<hour>{_NUMBER})(?:[:.h點点時时]?(?P<minute>[0-9]{{2}})|[點点時时](?P<spoken>{_NUMBER}|半)?)?"
    r"[分整鐘钟]?(?:(?P<half>[ap])\.?m?\.?)?"
)


def read_time(text: str) -> time:
    """With minutes and no word for the half of the day, it is on the 24-hour clock."""
    match = len(text) <= LONGEST and _TIME.fullmatch("".join(typed.plain(text).lower().split()))
    if not match:
        raise Refusal(TournamentReason.TIME, piece=text[:LONGEST])
    spoken = "30" if match["spoken"] == "半" else match["spoken"]
    hour, minute = (read_number(it or "0") for it in (match["hour"], match["minute"] or spoken))
    later = match["half"] == "p" or match["night"] or match["later"] or match["noon"]
    earlier = match["half"] == "a" or match["earlier"]
    if (
        hour is None
        or minute is None
        or hour * 60 + minute > 24 * 60
        or minute > 59
        or (earlier and (later or hour > 12))
    ):
        raise Refusal(TournamentReason.TIME, piece=text[:LONGEST])
    if not (later or earlier or match["minute"] or hour > 12 or hour == 0):
        raise Refusal(TournamentReason.WHICH_HALF, hour=int(hour))
    if match["night"] and (hour < 5 or hour == 12):
        hour %= 12
    elif (later or earlier) and hour <= 12 and not (match["noon"] and hour == 11):
        hour = hour % 12 + 12 * bool(later)
    return time(int(hour) % 24, int(minute))
