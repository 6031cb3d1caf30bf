"""From typed text to the one moment that it means, or to a refusal that says why there is none."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bot.store.database.transactions import DAY
from bot.store.servers.calendar import Calendar
from bot.tournaments.model import TournamentReason
from bot.tournaments.times.days import Day, take_days
from bot.tournaments.times.hours import DAWN, MIDNIGHT, TimeOfDay, take_time
from bot.tournaments.times.phrase import Phrase
from bot.tournaments.times.waits import read_wait
from engine.refusal import Refusal

MOST_DAYS = 60
LONGEST, QUOTED = 100, 24
_OFFSET = "(?:utc|gmt|(?<=:[0-9]{2})(?:z|(?=[+][0-9]{2}:)))(?: ?([+-][0-9]{1,2})(?::?([0-9]{2}))?)?"


def read_moment(text: str, calendar: Calendar, now: int) -> int:
    found = readings(text, calendar, now)
    if len(found) > 1:
        raise _either([written(it, calendar) for it in found])
    return found[0]


def readings(text: str, calendar: Calendar, now: int) -> list[int]:
    """Each moment to come that the text may mean, in order. At least the first is near enough."""
    try:
        found = _moments(text, calendar, now)
    except (ValueError, OverflowError):
        raise Refusal(TournamentReason.TIME, piece=text[:QUOTED]) from None
    if not found:
        raise Refusal(TournamentReason.TIME_SKIPPED)
    if not (coming := sorted(it for it in found if it > now)):
        raise Refusal(TournamentReason.TIME_PAST, zone=calendar.zone, now=calendar.clock(now))
    if too_far(coming[0], now):
        raise Refusal(TournamentReason.TIME_TOO_FAR, days=MOST_DAYS)
    return coming


def too_far(moment: int, now: int) -> bool:
    return moment > now + MOST_DAYS * DAY


def written(moment: int, calendar: Calendar) -> str:
    """As text that has only this reading, even in the hour that comes twice."""
    local = calendar.local(moment)
    twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return f"{local:%Y-%m-%d %H:%M}" + f" UTC{local:%z}" * twice


def _either(texts: list[str]) -> Refusal:
    return Refusal(TournamentReason.TWO_TIMES, one=" / ".join(texts[:-1]), other=texts[-1])


def _moments(text: str, calendar: Calendar, now: int) -> set[int]:
    if len(text) > LONGEST:
        raise ValueError(len(text))
    if stamp := re.fullmatch("<t:([0-9]{1,11})(?::[a-zA-Z])?>", text.strip()):
        return {int(stamp[1])}
    # Discord may send a suggestion's label in place of its value, and that names the zone.
    phrase = Phrase(text.replace(f"({calendar.zone})", ""))
    if (wait := read_wait(phrase.rest)) is not None:
        return {now + wait}
    local = calendar.local(now)
    if offset := phrase.take(_OFFSET):
        local = local.astimezone(_zone_at(offset[1] or "+0", offset[2] or "0"))
    phrase.rest = re.sub("toni(?:ght|te)", "today night", phrase.rest)
    year_first = bool(re.search("[0-9]{4}[-/.]", phrase.rest))
    days = take_days(phrase, local.date())
    if clock := take_time(phrase, by_24_hours=year_first):
        return _on_days(days, clock, local) if days else _next(clock, local)
    if len(days) > 1:
        raise _either([str(it.first) for it in days])
    if days:
        raise Refusal(TournamentReason.NO_TIME_OF_DAY)
    raise ValueError(text)


def _zone_at(hours: str, minutes: str) -> tzinfo:
    return timezone(timedelta(hours=int(hours), minutes=int(hours[0] + minutes)))


def _next(clock: TimeOfDay, now: datetime) -> set[int]:
    each = [_on(Day(now.date(), every=1), it % MIDNIGHT, now) for it in clock.minutes]
    found = set[int]().union(*each)
    # At 6:00, 7:45 is the same on a 24-hour clock as it is to someone who means the next 7:45.
    return each[0] if clock.like_a_clock and min(found, default=0) in each[0] else found


def _on_days(days: list[Day], clock: TimeOfDay, now: datetime) -> set[int]:
    found = set()
    for day in days:
        for minutes in clock.minutes:
            moments = _on(day, minutes, now)
            if day == Day(now.date()) and minutes > MIDNIGHT and now.hour < DAWN:
                # Said in the small hours, "tonight" is the night that is not over yet.
                sooner = _on(day, minutes - MIDNIGHT, now)
                moments = {it for it in sooner if it > now.timestamp()} or moments
            found |= moments
    return found


def _on(day: Day, minutes: int, now: datetime) -> set[int]:
    """None if the clocks skip that time, and two if they go back over it."""
    shown = _shown(day.first, minutes)
    if day.every and max(_stamps(shown, now.tzinfo)) <= now.timestamp():
        shown += timedelta(day.every)
    stamps = _stamps(shown, now.tzinfo)
    return set(stamps) if stamps[0] <= stamps[1] else set()


def _shown(day: date, minutes: int) -> datetime:
    return datetime.combine(day, time()) + timedelta(minutes=minutes)


def _stamps(shown: datetime, zone: tzinfo | None) -> list[int]:
    """By the offsets before and after a change of the clocks. In a gap they are out of order."""
    return [int(shown.replace(tzinfo=zone or UTC, fold=it).timestamp()) for it in (0, 1)]
