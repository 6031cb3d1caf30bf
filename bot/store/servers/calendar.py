"""A server's days. Each is numbered by its date in the server's time zone, from 1970."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from bot.store.database.transactions import DAY

_EPOCH = date(1970, 1, 1)
_OFFSET = re.compile(r"UTC([+-])(\d\d):(\d\d)")
_ODD_DAYS_KEPT = 4


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


def week_of(day: int) -> int:
    # 1970 began on a Thursday, and weeks begin on Monday.
    return (day + 3) // 7


def days_of(week: int) -> range:
    return range(7 * week - 3, 7 * week + 4)


def month_of(day: int) -> range:
    first = date_of(day).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    return range((first - _EPOCH).days, (following - _EPOCH).days)


@cache
def _zone(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups()
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    return UTC if name == "UTC" else ZoneInfo(name)


@dataclass(frozen=True, slots=True)
class Calendar:
    zone: str = "UTC"
    """A name from the tz database, or an offset such as ``UTC+08:00``."""
    odd_days: tuple[tuple[int, int], ...] = ()
    """The days around a change of zone, which do not follow it: each number, and its end."""

    def day(self, now: int) -> int:
        for day, end in self.odd_days:
            if now < end:
                return day
        return (datetime.fromtimestamp(now, _zone(self.zone)).date() - _EPOCH).days

    def clock(self, now: int) -> str:
        return f"{datetime.fromtimestamp(now, _zone(self.zone)):%H:%M}"

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment, _zone(self.zone))

    def moment(self, local: datetime) -> int:
        """When a clock in the zone shows that. A time that it skips is taken an hour later."""
        return int(local.replace(tzinfo=_zone(self.zone)).timestamp())

    def during(self, day: int, clock: time) -> int:
        """The first moment of that day at which a clock in the zone shows this."""
        begins = self.end(self.before(day))
        dates = (self.local(begins) + timedelta(days) for days in (0, 1))
        moments = (self.moment(datetime.combine(it, clock)) for it in dates)
        return next(it for it in moments if it > begins)

    def end(self, day: int) -> int:
        return dict(self.odd_days).get(day) or self._midnight(day + 1)

    def times(self, days: range) -> range:
        """The seconds that those days cover."""
        return range(self.end(days.start - 1), self.end(days.stop - 1))

    def before(self, day: int) -> int:
        """The previous day's number. A change of time zone may have skipped one."""
        return next((odd for odd, end in self.odd_days if self.day(end) == day), day - 1)

    def moved_to(self, zone: str, now: int) -> "Calendar":
        """The calendar in a new zone. Today ends as promised, and tomorrow is never short."""
        if zone == self.zone:
            return self
        today, plain = self.day(now), Calendar(zone)
        turn = self.end(today)
        tomorrow = self.day(turn)
        end = plain.end(max(tomorrow, plain.day(turn + DAY - 1)))
        past = (odd for odd in self.odd_days if odd[0] < today)
        return Calendar(zone, (*past, (today, turn), (tomorrow, end))[-_ODD_DAYS_KEPT:])

    def _midnight(self, day: int) -> int:
        return int(datetime.combine(date_of(day), time(), _zone(self.zone)).timestamp())
