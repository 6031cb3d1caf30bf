"""Starting times, as people type them."""

from datetime import datetime

import pytest

from bot.store.servers.calendar import Calendar
from bot.tournaments.times.moments import read_moment, written
from engine.refusal import Refusal

TAIPEI, NEW_YORK = Calendar("Asia/Taipei"), Calendar("America/New_York")
WEDNESDAY = "2026-12-30 19:00"


def read(text, now=WEDNESDAY, calendar=TAIPEI):
    """The moment, or the refusal's reason and facts."""
    try:
        moment = read_moment(text, calendar, calendar.moment(datetime.fromisoformat(now)))
    except Refusal as it:
        return it.reason.removeprefix("no-tournament-"), *it.facts.values()
    return written(moment, calendar)


MEANT = [
    ("2026-12-30 20:30", "20:30|２０：３０|8:30pm|8.30 P.M.|2030|20h30| 20 : 30 |晚上8點半"),
    ("2026-12-30 20:30", "今晚八点三十|20.30|20。30|20:30:00|PM8:30|今天晚上8點30分|830pm|8:30p"),
    ("2026-12-30 20:30", "tonight 8:30|8:30 tonight|half past eight tonight|today at 8:30"),
    ("2026-12-30 20:30", "this evening at eight thirty|晚上 8 點 半|二十点三十分|今晚8点半开始"),
    ("2026-12-30 20:30", "in 90 minutes|in 1.5 hours|in an hour and a half|1h 30m|in 1h30|+90m"),
    ("2026-12-30 20:30", "一个半小时后|1個半鐘頭之後|九十分鐘後|1小时30分钟后"),
    ("2026-12-30 20:30", "20点30分|in one and a half hours"),
    ("2026-12-30 20:00", "8pm|8 PM|20|20:00|晚上八點|20點整|下午20:00|at 8pm|8 o'clock tonight"),
    ("2026-12-30 20:00", "今晚8点|今天8点|Wed 8pm|週三晚上8點|in an hour|1 hour from now|過一小時"),
    ("2026-12-30 20:00", "12:00 UTC|9pm GMT+9|<t:1798632000:F>|8 in the evening|8 at night|晚8点"),
    ("2026-12-30 20:00", "20h"),
    ("2026-12-30 20:15", "今天8:15|晚上八点一刻|quarter past 8 pm|今晚8點15"),
    ("2026-12-30 20:05", "晚上八点零五分|晚上8点05|今晚八点五分"),
    ("2026-12-30 19:45", "晚上七点三刻|a quarter to 8 tonight|今晚差一刻八点|晚上8点差15分"),
    ("2026-12-30 19:45", "三刻钟后"),
    ("2026-12-30 19:30", "半小時後|半个小时以后|in half an hour|30 mins|in thirty minutes|30分後"),
    ("2026-12-31 00:00", "12am|0:00|24:00|晚上12點|0點|midnight|今晚12点|midnight tonight|午夜"),
    ("2026-12-31 00:00", "零点"),
    ("2026-12-31 01:00", "晚上1點|凌晨1点|今晚1点|1am tonight|明天凌晨一點|今晚凌晨1点|半夜1点"),
    ("2026-12-31 08:30", "08:30|8:30am|08點30|早上8点半|明早8:30|tomorrow morning 8:30"),
    ("2026-12-31 12:00", "12pm|12:00|中午12點|noon|12 noon|明天中午|tomorrow at noon"),
    ("2026-12-31 12:00", "Noon tomorrow"),
    ("2026-12-31 20:00", "明天8pm|明天晚上8點|明晚八点|tmr 8pm|8pm tomorrow|tomorrow night at 8"),
    ("2026-12-31 20:00", "12/31 8pm|31/12 20:00|31號晚上8點|明天 周四 20:00|20:00 明天"),
    ("2026-12-31 20:00", "the 31st 8pm"),
    ("2027-01-01 20:00", "Friday 8pm|FRI 20:00|8pm on Friday|this Fri, 8 p.m.|friday night at 8"),
    ("2027-01-01 20:00", "週五晚上8點|周五20点|星期五 20:00|禮拜五晚上八點|这周五晚8点|周5 20:00"),
    ("2027-01-01 20:00", "後天晚上8點|day after tomorrow 8pm|1/1 8pm|in 2 days at 8pm"),
    ("2027-01-01 20:00", "周五二十点|每週五晚上8點|every Friday 8pm|本週五的晚上8點|Fri - 8pm"),
    ("2027-01-01 20:00", "兩天後晚上8點|Fri@8pm"),
    ("2027-01-01 19:00", "in 2 days|两天后|48小時後"),
    ("2027-01-02 00:00", "Friday midnight|週五晚上12點|Fri 24:00|Sat 12am"),
    ("2027-01-03 15:00", "週日下午3點|星期天下午三点|礼拜天15:00|Sun 3pm|周日 15:00"),
    ("2027-01-04 20:00", "next Monday 8pm|Mon 8pm|下週一晚上8點|周一20:00"),
    ("2027-01-06 18:00", "Wed 6pm|next Wed 6pm|周三下午6点"),
    ("2027-01-08 20:00", "2027-01-08 20:00|2027/1/8 8pm|2027-01-08T20:00|Jan 8 8pm|8pm Jan 8"),
    ("2027-01-08 20:00", "8 Jan 20:00|20:00 8 January|January 8th, 2027 at 8pm|8th of Jan 8 pm"),
    ("2027-01-08 20:00", "1月8日晚上8點|一月八号晚上八点|2027年1月8日 20:00|1 月 8 日 20:00"),
    ("2027-01-08 20:00", "下周五20:00|下個禮拜五晚上8點|Friday next week 8pm|Fri Jan 8 8pm"),
    ("2027-01-08 20:00", "週五 2027-01-08 20:00 (Asia/Taipei)|1/8 Fri 8pm|下个月8号晚上8点"),
    ("2027-01-08 20:00", "1月8日（五）20:00|明年1月8日20:00|1月8日 星期五 晚上8點|8 jan 8 pm"),
    ("2027-01-08 20:00", "8号20点|1月8 20:00"),
    ("2027-01-08 20:00", "2027-01-08T12:00:00Z|2027-01-08T21:00+09:00"),
    ("2027-01-06 20:00", "一周后晚上8点|in a week at 8pm"),
    ("2027-01-08 10:00", "2027-01-08 10:00"),
    ("2027-01-16 20:00", "下下周六晚上8点|一月十六日二十点"),
    ("2027-02-28 19:00", "in 60 days|Feb 28 7pm"),
]
REFUSED = [
    ("time", "|25:00|24:30|20:60|20am|0pm|中午10點|soon|8:3|Feb 30 8pm|13/13 8pm|1 2|8pm EST"),
    ("time", f"Mon Jan 8 8pm|today tomorrow 8pm|8pm 9pm|晚上|in 2|am|8pm UTC+99|{'9' * 6000}"),
    ("time-of-day", "tomorrow|tonight|Fri|明天|下周六|2027-01-08|Jan 8|1月8日|明天晚上"),
    ("time-past", "今晚6点|today 6pm|today 19:00|今天6:15|Dec 30 6pm|昨天20:00|这周一20:00"),
    ("time-past", "2020-01-01 20:00|in 0 minutes|0001-01-02 20:00"),
    ("time-too-far", "in 61 days|Feb 28 7:01pm|Dec 29 8pm|2030-01-01 20:00|in 99999999999 days"),
    ("two-times", "8|8點|八点半|8点30|7:45|明天8:30|Fri 8|1/2|1/2 8pm|next Friday 8pm|周五零点"),
]


@pytest.mark.parametrize(("meant", "typed"), MEANT)
def test_a_time_is_read_as_people_type_it(meant, typed):
    assert {it: read(it) for it in typed.split("|") if read(it) != meant} == {}


@pytest.mark.parametrize(("why", "typed"), REFUSED)
def test_what_is_not_one_moment_to_come_is_refused(why, typed):
    assert {it: read(it) for it in typed.split("|") if read(it)[0] != why} == {}


def test_both_readings_are_told():
    assert read("7:45") == ("two-times", "2026-12-30 19:45", "2026-12-31 07:45")
    assert read("1/2 8pm") == ("two-times", "2027-01-02 20:00", "2027-02-01 20:00")
    assert read("1/2") == ("two-times", "2027-01-02", "2027-02-01")


def test_a_reading_depends_on_the_time_now():
    assert read("7:45", "2026-12-30 06:00") == "2026-12-30 07:45"
    assert read("今晚1点", "2026-12-30 00:30") == "2026-12-30 01:00"
    assert read("今晚8点", "2026-12-30 00:30") == "2026-12-30 20:00"
    assert read("下周一20:00", "2027-01-03 12:00") == "2027-01-04 20:00"


def test_changes_of_the_clocks():
    spring, autumn = "2027-03-13 21:00", "2026-10-31 21:00"
    assert read("9pm", spring, NEW_YORK) == "2027-03-14 21:00"
    assert read("in 24 hours", spring, NEW_YORK) == "2027-03-14 22:00"
    assert read("2:30am", spring, NEW_YORK) == ("time-skipped",)
    why, *both = read("1:30am", autumn, NEW_YORK)
    assert why == "two-times"
    assert both == ["2026-11-01 01:30 UTC-0400", "2026-11-01 01:30 UTC-0500"]
    assert [read(it, autumn, NEW_YORK) for it in both] == both
