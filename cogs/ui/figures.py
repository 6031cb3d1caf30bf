"""Figures that are not whole numbers, as players read them."""

from bot.store.servers.calendar import date_of


def stakes(thousandths: float) -> str:
    return f"{thousandths / 1000:.2f}"


def tenths(count: int) -> str:
    return f"{count / 10:.1f}"


def month_name(day: int) -> str:
    return f"{date_of(day):%Y-%m}"
