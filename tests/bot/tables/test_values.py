"""The quick copies of tables and seats are what the ordinary ones would be."""

from dataclasses import fields, replace

import pytest

from bot.tables.seat import Seat
from bot.tables.values import altered
from tests.support.parlour import ANN


def test_a_changed_copy_leaves_the_original_alone():
    seat = Seat(1, "Ann", 100)
    assert altered(seat, chips=5, heir=True) == replace(seat, chips=5, heir=True)
    assert seat == Seat(1, "Ann", 100)
    assert altered(seat, chips=100) is seat
    with pytest.raises(TypeError, match="chps"):
        altered(seat, chps=5)


async def test_a_view_has_each_of_its_fields_and_nothing_else_of_the_table(parlour):
    view = (await parlour.red_ten()).seen_by(ANN)
    assert vars(view).keys() == {field.name for field in fields(view)}
