"""A server's days, and time zones as people type them."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.servers.calendar import Calendar, date_of, month_of, week_of
from cogs.admin import zones
from engine.refusal import Refusal

HOUR = 3600
ZONES = ("UTC", "Asia/Taipei", "America/New_York", "Pacific/Kiritimati", "UTC-12:00", "UTC+05:45")


def at(text):
    return int(datetime.fromisoformat(text).timestamp())


def test_days_weeks_and_months_turn_at_the_zones_midnight():
    taipei, turn = Calendar("Asia/Taipei"), at("2027-02-01T00:00+08:00")
    sunday, monday = taipei.day(turn - 1), taipei.day(turn)
    assert (str(date_of(monday)), taipei.end(sunday)) == ("2027-02-01", turn)
    assert week_of(monday) == week_of(sunday) + 1 == week_of(monday + 6)
    assert month_of(monday) == range(monday, monday + 28)
    new_york = Calendar("America/New_York")
    short = new_york.day(at("2027-03-14T12:00Z"))
    assert new_york.end(short) - new_york.end(short - 1) == 23 * HOUR


def test_a_new_zone_starts_at_the_next_turn_with_a_long_day():
    now = at("2027-01-10T12:00Z")
    calendar = Calendar().moved_to("Asia/Taipei", now)
    today = calendar.day(now)
    assert calendar.end(today) == at("2027-01-11T00:00Z")
    assert calendar.end(today + 1) == at("2027-01-13T00:00+08:00")
    assert calendar.before(calendar.day(calendar.end(today + 1))) == today + 1


@given(st.lists(st.tuples(st.integers(0, 60), st.sampled_from(ZONES)), max_size=8))
def test_no_changes_of_zone_repeat_a_day_or_shorten_one(changes):
    calendar, now, began = Calendar(), at("2027-01-05T00:00Z"), at("2027-01-05T00:00Z")
    for hours, zone in [*changes, (120, "UTC")]:
        for _ in range(hours * 4):
            day, now = calendar.day(now), now + HOUR // 4
            assert (calendar.day(now) > day) == (now == calendar.end(day))
            if calendar.day(now) != day:
                assert calendar.before(calendar.day(now)) == day
                assert 24 * HOUR <= now - began <= 52 * HOUR
                began = now
        day, moved = calendar.day(now), calendar.moved_to(zone, now)
        assert (moved.day(now), moved.end(day)) == (day, calendar.end(day))
        calendar = moved


@pytest.mark.parametrize(
    ("zone", "typed"),
    [
        (
            "Asia/Taipei",
            ["Asia/Taipei", " asia/taipei ", "Taipei", "台北", "台灣時間", "Ｔａｉｐｅｉ"],
        ),
        ("Asia/Shanghai", ["上海", "北京时间", "Beijing time"]),
        ("America/New_York", ["new york", "紐約", "纽约", "EST", "Eastern Standard Time", "美东"]),
        ("America/Los_Angeles", ["PST", "pdt", "Pacific", "Pacific Time", "美西時間"]),
        ("America/Chicago", ["Central", "CT"]),
        ("UTC-05:00", ["西五区"]),
        ("UTC+08:00", ["UTC+8", "GMT+8", "gmt +08:00", "+0800", "＋８", "东八区", "東8區"]),
        ("UTC-03:30", ["UTC−3:30"]),
        ("UTC", ["utc", "GMT", "UTC+0"]),
        (
            None,
            ["", "West", "东20区", "UTC+19", "8", "../../etc/passwd", "Mars/Olympus", "x" * 6000],
        ),
    ],
)
def test_zones_as_typed(zone, typed):
    assert [zones.readings(text) for text in typed] == [[zone] if zone else []] * len(typed)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("CST", ["America/Chicago", "Asia/Shanghai"]), ("mst", ["America/Denver", "America/Phoenix"])],
)
def test_a_name_with_two_readings_is_refused_with_both(typed, offered):
    with pytest.raises(Refusal) as raised:
        zones.read(typed)
    assert all(zone in raised.value.facts["zones"] for zone in offered)
    assert set(offered) <= set(zones.like(typed))
