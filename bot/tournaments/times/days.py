"""The day that a phrase names: ``tomorrow``, ``下周六``, ``Jan 8``."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from bot.tournaments.times.phrase import NUMBER, Phrase, whole

_FROM_TODAY = {
    "大后天": 3,
    "(?:the )?day after (?:tomorrow|tmrw?)|后[天日]|后(?=晚)": 2,
    "tomorrow|tomm?orr?ow|tmrw?|tmw|明[天日儿兒]?": 1,
    "today|this(?= (?:morning|afternoon|evening))|今[天日儿兒]?": 0,
    "yesterday|昨[天日]?": -1,
}
_WEEKDAYS = (
    "mon(?:day)?|[一1]",
    "tue(?:s|sday)?|[二2]",
    "wed(?:s|nesday)?|[三3]",
    "thu(?:rs?|rsday)?|[四4]",
    "fri(?:day)?|[五5]",
    "sat(?:urday)?|[六6]",
    "sun(?:day)?|[日天七7]",
)
_MONTHS = (
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?"
    " sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?"
)
_WEEKDAY = "|".join(it.partition("|[")[0] for it in _WEEKDAYS)
_MONTH = rf"(?P<month>{_MONTHS.replace(' ', '|')})\.?"
_NOT_A_TIME = r"(?![0-9:点时]|\.[0-9]| ?[ap]\.?m)"
_DAY = rf"(?:the )?(?<![0-9:])(?P<day>[0-9]{{1,2}}){_NOT_A_TIME}(?:st|nd|rd|th)?"
_YEAR = "(?: (?P<year>20[2-9][0-9]))?"
_DATES = (
    r"(?P<year>[0-9]{4})[-/.](?P<month>[0-9]{1,2})[-/.](?P<day>[0-9]{1,2})(?![0-9])[t日号]?",
    f"(?:(?P<year>[0-9]{{4}}|[今明])年)?(?P<month>{NUMBER})月(?P<day>{NUMBER})[日号]?",
    f"{_MONTH} ?{_DAY}{_YEAR}",
    f"{_DAY}[ -]?(?:of )?{_MONTH}{_YEAR}",
)
_EITHER_ORDER = (
    "(?<![0-9:])([0-9]{1,2})[-/]([0-9]{1,2})(?:[-/]([0-9]{4}|[0-9]{2}))?(?![0-9:]|[ap]m)[日号]?"
)


class Day(NamedTuple):
    """One reading. If the time has passed on ``first``, it is ``every`` days later, unless 0."""

    first: date
    every: int = 0


def take_days(phrase: Phrase, today: date) -> list[Day]:
    """Each reading, or none if no day is named. A day that is named twice must be the same."""
    named = [_dates(phrase, today), _weekdays(phrase, today), _near(phrase, today)]
    days, *others = [it for it in named if it] or [[]]
    for other in others:
        days = [it for it in days if any(_falls_on(it.first, also) for also in other)]
        if not days:
            raise ValueError(phrase.rest)
    return days


def _falls_on(day: date, other: Day) -> bool:
    return day.weekday() == other.first.weekday() if other.every else day == other.first


def _near(phrase: Phrase, today: date) -> list[Day]:
    if match := phrase.take(f"in ([0-9]+) days?|({NUMBER})天[之以]?后"):
        return [Day(today + timedelta(whole(match[1] or match[2])))]
    if match := phrase.take(f"in (a|[0-9]+) weeks?|({NUMBER})个?(?:周|星期|礼拜)[之以]?后"):
        return [Day(today + timedelta(weeks=whole(match[2] or match[1].replace("a", "1"))))]
    ahead = next((days for names, days in _FROM_TODAY.items() if phrase.take(names)), None)
    return [] if ahead is None else [Day(today + timedelta(ahead))]


def _weekdays(phrase: Phrase, today: date) -> list[Day]:
    if match := phrase.take(
        "(下{1,2}|[这本上]|每)?一?个?(?:周|星期|礼拜)([一二三四五六日天七1-7])"
    ):
        which = match[1] or "每"
        weeks = None if which == "每" else which.count("下") - which.count("上")
    elif match := phrase.take(rf"(?:(next|this coming|this|coming|every) )?({_WEEKDAY})s?\.?"):
        weeks = 1 if phrase.take("(?:of )?next week") else 0 if phrase.take("this week") else None
    else:
        return []
    weekday = next(at for at, it in enumerate(_WEEKDAYS) if re.fullmatch(it, match[2]))
    this_week = today + timedelta(weekday - today.weekday())
    following = this_week + timedelta(7)
    if weeks is not None:
        return [Day(this_week + timedelta(7 * weeks))]
    if match[1] == "next":  # To some the first that comes, and to others the one in next week.
        return [*[Day(this_week)] * (this_week > today), Day(following)]
    return [Day(this_week if this_week >= today else following, every=7)]


def _dates(phrase: Phrase, today: date) -> list[Day]:
    if match := next(filter(None, map(phrase.take, _DATES)), None):
        said = match["year"]
        year = said and (today.year + "今明".index(said) if said in "今明" else int(said))
        return [_dated(today, year or None, _month(match["month"]), whole(match["day"]))]
    if match := phrase.take(_EITHER_ORDER):
        one, other, days = int(match[1]), int(match[2]), set()
        year = 2000 + int(match[3][-2:]) if match[3] else None
        for month, day in ((one, other), (other, one)):
            with suppress(ValueError):
                days.add(_dated(today, year, month, day))
        if not days:
            raise ValueError(match[0])
        return sorted(days)
    of_month = (
        f"(?:([下这本])个?月)?(?<![周期拜])({NUMBER})[日号]|(?:the )?([0-9]{{1,2}})(?:st|nd|rd|th)"
    )
    if match := phrase.take(of_month):
        day = whole(match[2] or match[3])
        later = match[1] == "下" if match[1] else day < today.day
        year, month = divmod(today.year * 12 + today.month - 1 + later, 12)
        return [Day(date(year, month + 1, day))]
    return []


def _month(text: str) -> int:
    names = enumerate(_MONTHS.split(), start=1)
    return next((at for at, it in names if re.fullmatch(it, text)), 0) or whole(text)


def _dated(today: date, year: int | None, month: int, day: int) -> Day:
    return Day(date(year or today.year + ((month, day) < (today.month, today.day)), month, day))
