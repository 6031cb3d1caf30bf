"""What the panels of both modes have."""

from typing import Any

from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens import buttons
from cogs.ui.screen import Option, Row, Select, small
from engine.pinshi.round import Do


def balance(say: Say, table: TableView[Any]) -> str:
    return small(say("pinshi-balance", chips=table.seat.chips))


def showing(say: Say, table: TableView[Any]) -> list[Row]:
    cards = tuple(Option(card.symbol, card.code, card) for card in table.deal.view.hand)
    three = Select(say("select-three"), buttons.move_press(table, Do.SHOW, "picked"), cards, 3, 3)
    return [[buttons.move(say("button-show"), table, Do.SHOW)], [three]]
