"""Moves that nobody is asked for: a computer's, a stand-in's, and those that decide nothing."""

from typing import Any

from bot.tables.model import Table
from engine.game import Action, Deal
from engine.shuffle import digest

THOUGHT = 1.5, 4
"""In multiples of the pace."""


def delay(table: Table, at: int) -> float | None:
    """How long the table waits before moving for a seat, in paces. None if a person must move."""
    seat, game = table.seats[at], table.game
    if not seat.attended or _unasked(table, table.dealing().deal, at):
        return 1
    forced = seat.auto_pass and game.forced_pass(table.dealing().view(at))
    return _thought(table) if forced else None


def _unasked(table: Table, deal: Deal, at: int) -> bool:
    """Whether a seat is a computer's, or a person's who is there and has nothing to decide."""
    seat, game = table.seats[at], table.game
    if not (seat.attended and (seat.choices or table.alone)):
        return bool(seat.level)
    view = deal.view(at)
    return bool(game.premove(view, seat.choices) or (table.alone and game.only_move(view)))


def _thought(table: Table) -> float:
    """A delay that others cannot tell from a person's, and that a restart does not change."""
    least, most = THOUGHT
    share = int(digest(f"{table.seed}:thought:{table.dealing().deal.step}")[:4], 16) / 16**4
    return least + (most - least) * share


def move(table: Table, view: Any, at: int) -> Action:
    seat, game = table.seats[at], table.game
    if seat.level:
        return game.computer(view, seat.level)
    return game.premove(view, seat.choices) or game.only_move(view) or game.stand_in(view)


def _due(table: Table, deal: Deal) -> int | None:
    if not table.alone or table.deserted:
        return None
    return next((at for at in deal.waiting if _unasked(table, deal, at)), None)


def plays_on(table: Table) -> bool:
    """Whether one person is playing computers, with moves to be made before they are asked."""
    return bool(table.live) and _due(table, table.dealing().deal) is not None


def to_next_decision(table: Table, *, quickly: bool = False) -> list[Action]:
    """Those moves. ``quickly`` stops before the first that takes long thought."""
    deal, actions = table.dealing().deal, []
    while (at := _due(table, deal)) is not None:
        view = deal.view(at)
        if quickly and table.game.thinks_long(view):
            break
        actions.append(move(table, view, at))
        deal = deal.apply(actions[-1])
    return actions


def play_out(table: Table) -> list[Action]:
    deal, actions = table.dealing().deal, []
    while deal.waiting:
        actions.append(move(table, deal.view(deal.waiting[0]), deal.waiting[0]))
        deal = deal.apply(actions[-1])
    return actions
