"""Controls that look and work the same in every game."""

from discord import ButtonStyle

from bot.store.guilds import Computers
from bot.tables.model import Presence, Seat, Table
from bot.texts import Say
from cogs.ui.screen import Button, Row, Select, press_id
from engine.game import Level
from engine.games import GAMES


def step_id(handler: str, table: Table, *rest: object) -> str:
    """The id of a control that holds for one step of one deal."""
    live = table.dealing()
    return press_id(handler, table.id, live.id, live.deal.step, *rest)


def move(
    label: str, table: Table, do: str, what: str = "", style: ButtonStyle = ButtonStyle.primary
) -> Button:
    return Button(label, step_id("move", table, do, what), style)


def open_tables(say: Say) -> list[Button]:
    return [
        Button(
            say("button-open", game=say(f"game-{game}")),
            press_id("open", game),
            ButtonStyle.success,
        )
        for game in GAMES
    ]


def join(say: Say, table: Table) -> Button:
    return Button(say("button-join"), press_id("join", table.id), ButtonStyle.success)


def leave(say: Say, table: Table) -> Button:
    return Button(say("button-leave"), press_id("leave", table.id))


def my_hand(say: Say, table: Table) -> Button:
    return Button(say("button-hand"), press_id("hand", table.id), ButtonStyle.success)


def rules(say: Say, table: Table) -> Button:
    return Button(say("button-rules"), press_id("rules", table.game_name))


def start(say: Say, table: Table) -> Button:
    label = say("button-next" if table.dealt else "button-start")
    return Button(label, press_id("start", table.id, table.dealt), ButtonStyle.primary)


def fill(say: Say, table: Table) -> list[Button]:
    if table.terms.computers == Computers.FORBIDDEN or not (table.room or table.short):
        return []
    return [
        Button(say("button-fill"), press_id("fill", table.id, table.dealt), ButtonStyle.primary)
    ]


def computers(say: Say, table: Table) -> list[Row]:
    """Adding and removing computers. A press names the seat it was for, so it adds just one."""
    buttons, adding = fill(say, table), press_id("computer", table.id, len(table.seats))
    may_add = bool(buttons and table.room)
    if may_add:
        buttons.append(Button(say("button-computer"), adding))
    if any(seat.level for seat in table.seats):
        buttons.append(Button(say("button-dismiss"), press_id("dismiss", table.id)))
    if not (may_add and table.game.has_levels):
        return [buttons]
    levels = tuple((say(f"choice-{level}"), level.value) for level in Level)
    return [buttons, [Select(say("select-level"), f"{adding}:level", levels)]]


def presence(say: Say, table: Table, seat: Seat) -> list[Button]:
    """Handing a live seat over, and taking it back."""
    if seat.attended:
        return [Button(say("button-autoplay"), press_id("autoplay", table.id)), leave(say, table)]
    back = Button(say("button-back"), press_id("join", table.id), ButtonStyle.success)
    return [back] if seat.presence == Presence.LEFT else [back, leave(say, table)]
