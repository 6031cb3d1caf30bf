"""Controls that look and work the same in every game."""

from collections.abc import Callable, Mapping
from typing import Any

from discord import ButtonStyle

from bot.store.chips.ledger import Cause
from bot.tables.model import Closure, PublicTable
from bot.tables.seat import Hindrance, Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs import links
from cogs.table import presses
from cogs.ui.press import Press
from cogs.ui.screen import Button, Option, Select
from engine.games import GAMES

MovePress = Callable[[str, str], Press]
"""Makes a move's press from its verb, and its cards or amount."""


def move_press(table: TableView[Any], do: str, what: str = "") -> presses.Move:
    """The press for a move, which is valid for only one step of one deal."""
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
            say("button-open", game=say(f"game-{game}")), presses.Open(game), ButtonStyle.success
        )
        for game in GAMES
    ]


def join(say: Say, table: PublicTable, seat: Seat | None = None) -> Button:
    """The button to join. It names any raised stake or changed game, which a press accepts."""
    if table.reservation:
        return Button(say("button-here"), presses.Join(table.id), ButtonStyle.success)
    stake = table.stake_for(seat) if seat else table.newcomers_stake
    raised = stake if stake > table.terms.floor else None
    people = [seat] if seat else table.people
    mode = any(it.mode != table.variant for it in people)
    if mode and all(map(table.has_accepted_mode, people)):
        label = say("button-accept-rules", stake=raised or 0)
    elif mode:
        game = say(f"game-{table.game.label}")
        label = say("button-accept-mode", game=game, stake=raised or 0)
    elif raised:
        unasked = any(table.hindrance(it) == Hindrance.UNASKED for it in people)
        label = say("button-accept" if unasked else "button-join-at", stake=stake)
    else:
        label = say("button-here" if table.called else "button-join")
    press = presses.Join(table.id, raised, table.variant, table.game_name)
    return Button(label, press, ButtonStyle.success)


def claims(say: Say, guild: int, offers: Mapping[str, int]) -> list[Button]:
    return [
        Button(
            say("button-claim", cause=cause, amount=amount),
            links.ClaimRelief(guild) if cause == Cause.RELIEF else links.ClaimDaily(guild),
            ButtonStyle.success,
        )
        for cause, amount in offers.items()
    ]


def hint(say: Say, table: PublicTable, press: Press) -> list[Button]:
    return [Button(say("button-hint"), press)] if table.offers_hints else []


def leave(say: Say, table: PublicTable) -> Button:
    return Button(say("button-leave"), presses.Leave(table.id))


def day(say: Say, table: PublicTable) -> Button:
    return Button(say("button-day"), links.PlayDay(table.place.guild))


def keep_open(say: Say, table: PublicTable) -> list[Button]:
    keep = Button(say("button-keep-open"), presses.KeepOpen(table.id), ButtonStyle.success)
    return [keep] if table.closing == Closure.ASKED else []


def my_hand(say: Say, table: PublicTable) -> Button:
    return Button(say("button-hand"), presses.MyHand(table.id), ButtonStyle.success)


def host(say: Say, table: PublicTable) -> Button:
    return Button(say("button-host"), presses.Manage(table.id))


def more(say: Say, table: PublicTable) -> Button:
    return Button(say("button-more"), presses.More(table.id))


def rules(say: Say, table: PublicTable) -> Button:
    return Button(say("button-rules"), links.ShowRules(table.game.label, table.id))


def learn(say: Say, table: PublicTable) -> Button:
    return Button(say("button-learn"), links.Learn(table.game_name))


def learn_game(say: Say, game: str) -> Button:
    return Button(say("button-learn-game", game=say(f"game-{game}")), links.Learn(game))


def details(say: Say, deal: int) -> Button:
    return Button(say("button-details"), links.ViewDeal(deal))


def deal_menu(say: Say, labels: Mapping[int, str]) -> list[Select]:
    options = tuple(Option(label, str(deal)) for deal, label in labels.items())
    return [Select(say("select-deal"), links.ViewDeal(), options)] if options else []


def fill(say: Say, table: PublicTable) -> list[Button]:
    if not table.may_fill:
        return []
    press = presses.StartWithComputers(table.id, table.dealt)
    return [Button(say("button-fill"), press, ButtonStyle.primary)]


def call(say: Say, table: PublicTable) -> list[Button]:
    return [Button(say("button-call"), presses.CallPlayers(table.id))] if table.may_call else []


def back_on_list(say: Say, table: PublicTable) -> list[Button]:
    """For those who answered a call that others did not."""
    stood_up = table.muster and not (table.called or table.dealt)
    return [Button(say("button-back-on-list"), links.BackOnList(table.id))] if stood_up else []


def start(say: Say, table: PublicTable) -> list[Button]:
    """The button that deals, or that deals with computers if there are too few people."""
    if table.called:
        return []
    # Someone who only has to press something is not to be replaced by the first button in sight.
    if table.too_few:
        return fill(say, table)
    over = table.match and table.match.over
    label = say("button-rematch" if over else "button-next" if table.dealt else "button-start")
    return [Button(label, presses.Start(table.id, table.dealt), ButtonStyle.primary)]


def back_in_seat(say: Say, table: PublicTable) -> Button:
    return Button(say("button-back"), presses.Join(table.id), ButtonStyle.success)
