"""Time zones as people type them: ``Asia/Taipei``, ``taipei``, ``台北``, ``UTC+8``."""

import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from engine.refusal import Reason, Refusal
from engine.typed import plain

MAX_LENGTH = 64
COMMON = ("UTC", "Asia/Taipei", "Asia/Shanghai", "Asia/Hong_Kong", "Asia/Singapore")
OFFERED = (
    *COMMON,
    *("Asia/Kuala_Lumpur", "Asia/Tokyo", "Asia/Bangkok", "Asia/Kolkata", "Asia/Dubai"),
    *("Australia/Sydney", "Pacific/Auckland", "Europe/London", "Europe/Berlin", "Europe/Athens"),
    *("Europe/Moscow", "America/Sao_Paulo", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles"),
)
"""In a menu, where none can be typed."""

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([01]?[0-9])(?::?([03]0|45))?")
_CHINESE_OFFSET = re.compile(r"([东東西])(.{1,2})[区區]")
_HOURS = {it: str(at) for at, it in enumerate([*"一二三四五六七八九十", "十一", "十二"], start=1)}
_LEGACY = re.compile(r"(Brazil|Canada|Chile|Mexico|US|Etc)/.*|Australia/(North|South|West)")
# Everyday names. One that stands under several zones has several readings.
_ALSO = {
    "UTC": "gmt z",
    "Asia/Shanghai": "beijing china cst 北京 中国 中國",
    "Asia/Taipei": "taiwan cst 臺北 台灣 臺灣 台湾 中原",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "myt malaysia 馬來西亞 马来西亚",
    "Asia/Tokyo": "jst japan 日本",
    "Asia/Seoul": "kst korea 韓國 韩国",
    "Asia/Kolkata": "ist india 印度",
    "Asia/Jerusalem": "ist",
    "Europe/Dublin": "ist",
    "Europe/London": "bst uk britain 英國 英国",
    "Europe/Lisbon": "wet",
    "Europe/Berlin": "cet cest centraleuropean 中歐 中欧",
    "Europe/Athens": "eet eest easterneuropean",
    "America/New_York": "est edt et eastern 美東 美东 美國東部 美国东部",
    "America/Chicago": "cst cdt ct central 美中 美國中部 美国中部",
    "America/Denver": "mst mdt mt mountain",
    "America/Phoenix": "mst arizona",
    "America/Los_Angeles": "pst pdt pt pacific 美西 太平洋 美國西部 美国西部",
    "America/Anchorage": "akst akdt alaska",
    "America/Halifax": "ast adt atlantic",
    "America/Puerto_Rico": "ast",
    "Pacific/Honolulu": "hst hawaii",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst nzdt",
}


class ZoneReason(Reason):
    UNKNOWN = "no-such-zone"
    AMBIGUOUS = "no-zone-ambiguous"


def _folded(text: str) -> str:
    text = re.sub(r"[\s_]", "", plain(text).casefold().replace("−", "-"))
    return re.sub(r"(standard|daylight|summer)?time$|(標準|标准)?(時間|时间)$", "", text)


def _clocks(zone: str) -> object:
    """The zone's winter and summer offsets, which are equal for two names of one place."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2026, it, 1)) for it in (1, 7))  # noqa: DTZ001


@cache
def names() -> dict[str, list[str]]:
    """The zones that each zone, city or everyday name may mean. The first call takes 0.1 s."""
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    found: dict[str, list[str]] = {}
    cities = [Locale.parse(locale).time_zones for locale in ("zh_Hant", "zh_Hans")]
    for zone in (it for it in zones if "/" in it and not _LEGACY.fullmatch(it)):
        local = (it.get(zone, {}).get("city", "") for it in cities)
        for name in map(_folded, (zone.rpartition("/")[2], *local)):
            known = found.setdefault(name, []) if name else [zone]
            if zone not in known and all(_clocks(zone) != _clocks(it) for it in known):
                known.append(zone)
    found |= {_folded(zone): [zone] for zone in zones}
    for name in " ".join(_ALSO.values()).split():
        found[name] = [zone for zone, also in _ALSO.items() if name in also.split()]
    # The tz database's GMT+8 is eight hours behind.
    return {name: zones for name, zones in found.items() if not _OFFSET.fullmatch(name)}


def readings(text: str) -> list[str]:
    folded = _folded(text) if len(text) <= MAX_LENGTH else ""
    if chinese := _CHINESE_OFFSET.fullmatch(folded):
        side, hours = chinese.groups()
        folded = ("-" if side == "西" else "+") + _HOURS.get(hours, hours)
    if offset := _OFFSET.fullmatch(folded):
        sign, hours, minutes = offset.groups("00")
        if not (int(hours) or int(minutes)):
            return ["UTC"]
        return [f"UTC{sign}{hours:0>2}:{minutes}"] if int(hours) <= 14 else []
    return names().get(folded, [])


def read(text: str) -> str:
    match readings(text):
        case [zone]:
            return zone
        case []:
            raise Refusal(ZoneReason.UNKNOWN, piece=text[:MAX_LENGTH])
        case several:
            zones = ", ".join(f"`{zone}`" for zone in several)
            raise Refusal(ZoneReason.AMBIGUOUS, piece=text, zones=zones)


def like(text: str) -> list[str]:
    if not (folded := _folded(text[:MAX_LENGTH])):
        return list(COMMON)
    similar = (zone for name, zones in names().items() if folded in name for zone in zones)
    return list(dict.fromkeys((*readings(text), *similar)))
