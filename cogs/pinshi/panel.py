"""What the panels of both modes have."""

from typing import Any

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens.buttons import MovePress
from cogs.ui.screen import Button, Option, Row, Select
from engine.cards import Cards
from engine.pinshi.round import Do
from images.canvas import signed


def balance(say: Say, table: TableView[Any]) -> str:
    if table.reservation:
        return say("pinshi-points", points=signed(table.seat.score))
    return say("pinshi-balance", chips=table.seat.chips)


def showing(say: Say, hand: Cards, move: MovePress) -> list[Row]:
    cards = tuple(Option(card.symbol, card.code) for card in hand)
    three = Select(say("select-three"), move(Do.SHOW, "picked"), cards, 3, 3)
    return [[Button(say("button-show"), move(Do.SHOW, ""), ButtonStyle.primary)], [three]]
