"""Time zones as people type them: ``Asia/Taipei``, ``taipei``, ``台北``, ``UTC+8``."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from engine.refusal import Reason, Refusal
from engine.typed import plain

MAX_LENGTH = 64
COMMON = ("UTC", "Asia/Taipei", "Asia/Shanghai", "Asia/Hong_Kong", "Asia/Singapore")

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([01]?[0-9])(?::?([03]0|45))?")
_ALSO = {
    "UTC": "gmt",
    "Asia/Shanghai": "beijing china 北京 中国 中國",
    "Asia/Taipei": "taiwan 臺北 台灣 臺灣 台湾",
}


class ZoneReason(Reason):
    UNKNOWN = "no-such-zone"


def _folded(text: str) -> str:
    return re.sub(r"[\s_]|time$|時間$|时间$", "", plain(text).casefold().replace("−", "-"))


@cache
def names() -> dict[str, str]:
    """Each zone by its name and by its city. Reading them takes a tenth of a second."""
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    found: dict[str, str] = {}
    cities = [Locale.parse(locale).time_zones for locale in ("zh_Hant", "zh_Hans")]
    for zone in zones:
        local = (it.get(zone, {}).get("city", "") for it in cities)
        for name in (zone.rpartition("/")[2], *local):
            found.setdefault(_folded(name), zone)
    found |= {_folded(zone): zone for zone in zones}
    found |= {name: zone for zone, also in _ALSO.items() for name in also.split()}
    # The tz database's GMT+8 is eight hours behind.
    return {name: zone for name, zone in found.items() if name and not _OFFSET.fullmatch(name)}


def find(text: str) -> str | None:
    folded = _folded(text) if len(text) <= MAX_LENGTH else ""
    if offset := _OFFSET.fullmatch(folded):
        sign, hours, minutes = offset.groups("00")
        if not (int(hours) or int(minutes)):
            return "UTC"
        return f"UTC{sign}{hours:0>2}:{minutes}" if int(hours) <= 14 else None
    return names().get(folded)


def read(text: str) -> str:
    if zone := find(text):
        return zone
    raise Refusal(ZoneReason.UNKNOWN, piece=text[:MAX_LENGTH])


def like(text: str) -> list[str]:
    if not (folded := _folded(text[:MAX_LENGTH])):
        return list(COMMON)
    similar = (zone for name, zone in names().items() if folded in name)
    return list(dict.fromkeys(filter(None, (find(text), *similar))))
