"""Controls that look and work the same in every game."""

from typing import Any

from discord import ButtonStyle

from bot.store.guilds import Computers
from bot.tables.model import Outline
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.ui.screen import Button, Option, Row, Select
from engine.cards import Card
from engine.game import Level
from engine.games import GAMES


def move_press(table: TableView[Any], do: str, what: str = "") -> presses.Move:
    """It holds for one step of one deal."""
    return presses.Move(table.id, table.deal.id, table.deal.step, do, what)


def move(
    label: str,
    table: TableView[Any],
    do: str,
    what: str = "",
    style: ButtonStyle = ButtonStyle.primary,
    card: Card | None = None,
) -> Button:
    return Button(label, move_press(table, do, what), style, card=card)


def open_tables(say: Say) -> list[Button]:
    return [
        Button(
            say("button-open", game=say(f"game-{game}")),
            presses.Open(game),
            ButtonStyle.success,
        )
        for game in GAMES
    ]


def join(say: Say, table: Outline) -> Button:
    return Button(say("button-join"), presses.Join(table.id), ButtonStyle.success)


def leave(say: Say, table: Outline) -> Button:
    return Button(say("button-leave"), presses.Leave(table.id))


def my_hand(say: Say, table: Outline) -> Button:
    return Button(say("button-hand"), presses.MyHand(table.id), ButtonStyle.success)


def more(say: Say, table: Outline) -> Button:
    return Button(say("button-more"), presses.More(table.id))


def rules(say: Say, table: Outline) -> Button:
    return Button(say("button-rules"), presses.Rules(table.game_name))


def details(say: Say, deal: int) -> Button:
    return Button(say("button-details"), presses.ViewDeal(deal))


def joinable(say: Say, table: Outline) -> list[Button]:
    seat_to_be_had = table.room or any(seat.level for seat in table.seats)
    return [join(say, table)] if seat_to_be_had else []


def fill(say: Say, table: Outline) -> list[Button]:
    if table.terms.computers == Computers.FORBIDDEN or not (table.room or table.short):
        return []
    press = presses.StartWithComputers(table.id, table.dealt)
    return [Button(say("button-fill"), press, ButtonStyle.primary)]


def start(say: Say, table: Outline) -> list[Button]:
    """Deal; with computers, if there are too few people to."""
    if table.missing:
        return fill(say, table)
    label = say("button-next" if table.dealt else "button-start")
    return [Button(label, presses.Start(table.id, table.dealt), ButtonStyle.primary)]


def computers(say: Say, table: Outline) -> list[Row]:
    """Adding and removing computers."""
    buttons, seats = fill(say, table), len(table.seats)
    may_add, levels = bool(buttons and table.room), table.game.has_levels
    if may_add and not levels:
        buttons.append(Button(say("button-computer"), presses.AddComputer(table.id, seats)))
    if any(seat.level for seat in table.seats):
        buttons.append(Button(say("button-dismiss"), presses.RemoveComputers(table.id)))
    if not (may_add and levels):
        return [buttons]
    options = tuple(Option(say(f"choice-{level}"), level.value) for level in Level)
    menu = Select(say("select-level"), presses.AddComputer(table.id, seats, "level"), options)
    return [buttons, [menu]]


def back_in_seat(say: Say, table: Outline) -> Button:
    return Button(say("button-back"), presses.Join(table.id), ButtonStyle.success)
