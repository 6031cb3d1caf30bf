"""Controls that look and work the same in every game."""

from typing import Any

from discord import ButtonStyle

from bot.store.guilds import Computers
from bot.tables.model import Outline, Presence, Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.ui.screen import Button, Row, Select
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
) -> Button:
    return Button(label, move_press(table, do, what), style)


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


def rules(say: Say, table: Outline) -> Button:
    return Button(say("button-rules"), presses.Rules(table.game_name))


def start(say: Say, table: Outline) -> Button:
    label = say("button-next" if table.dealt else "button-start")
    return Button(label, presses.Start(table.id, table.dealt), ButtonStyle.primary)


def fill(say: Say, table: Outline) -> list[Button]:
    if table.terms.computers == Computers.FORBIDDEN or not (table.room or table.short):
        return []
    return [
        Button(
            say("button-fill"),
            presses.StartWithComputers(table.id, table.dealt),
            ButtonStyle.primary,
        )
    ]


def computers(say: Say, table: Outline) -> list[Row]:
    """Adding and removing computers. A press names the seat it was for, so it adds just one."""
    buttons, adding = fill(say, table), presses.AddComputer(table.id, len(table.seats))
    may_add = bool(buttons and table.room)
    if may_add:
        buttons.append(Button(say("button-computer"), adding))
    if any(seat.level for seat in table.seats):
        buttons.append(Button(say("button-dismiss"), presses.RemoveComputers(table.id)))
    if not (may_add and table.game.has_levels):
        return [buttons]
    levels = tuple((say(f"choice-{level}"), level.value) for level in Level)
    return [
        buttons,
        [
            Select(
                say("select-level"),
                presses.AddComputer(table.id, len(table.seats), "level"),
                levels,
            )
        ],
    ]


def presence(say: Say, table: Outline, seat: Seat) -> list[Button]:
    """Handing a live seat over, and taking it back."""
    if seat.attended:
        return [Button(say("button-autoplay"), presses.Autoplay(table.id)), leave(say, table)]
    back = Button(say("button-back"), presses.Join(table.id), ButtonStyle.success)
    return [back] if seat.presence == Presence.LEFT else [back, leave(say, table)]
