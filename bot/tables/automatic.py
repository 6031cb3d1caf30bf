"""Moves that nobody is asked for: a computer's, a stand-in's, and those that decide nothing."""

from bot.tables.model import Table
from engine.game import Action, Deal
from engine.shuffle import digest

# In multiples of the pace.
REPLIES = 1 / 3
THOUGHT = 1.5, 4


def delay(table: Table, at: int) -> float | None:
    """How long the table waits before moving for a seat, in paces. None if a person must move."""
    seat, game = table.seats[at], table.game
    if seat.level:
        return REPLIES if table.alone else 1
    if not seat.attended:
        return 1
    if not (seat.choices or seat.auto_pass or table.alone):
        return None
    view = table.dealing().view(at)
    if game.premove(view, seat.choices) or (table.alone and game.only_move(view)):
        return 1
    return _thought(table) if seat.auto_pass and game.forced_pass(view) else None


def _thought(table: Table) -> float:
    """A delay that others cannot tell from a person's, and that a restart does not change."""
    least, most = THOUGHT
    share = int(digest(f"{table.seed}:thought:{table.dealing().deal.step}")[:4], 16) / 16**4
    return least + (most - least) * share


def _move(table: Table, deal: Deal, at: int) -> Action:
    seat, game, view = table.seats[at], table.game, deal.view(at)
    if seat.level:
        return game.computer(view, seat.level)
    return game.premove(view, seat.choices) or game.only_move(view) or game.stand_in(view)


def moves(table: Table, at: int) -> list[Action]:
    """The move to make for a seat. If one person plays alone, the computers' replies follow it."""
    deal = table.dealing().deal
    action = _move(table, deal, at)
    return [action, *replies(table, deal.apply(action))] if table.alone else [action]


def computers_to_move(table: Table, deal: Deal) -> list[int]:
    return [at for at in deal.waiting if table.seats[at].level]


def replies(table: Table, deal: Deal) -> list[Action]:
    """The computers' moves, until only people are waited for."""
    actions = []
    while computers := computers_to_move(table, deal):
        actions.append(_move(table, deal, computers[0]))
        deal = deal.apply(actions[-1])
    return actions


def play_out(table: Table) -> list[Action]:
    deal, actions = table.dealing().deal, []
    while deal.waiting:
        actions.append(_move(table, deal, deal.waiting[0]))
        deal = deal.apply(actions[-1])
    return actions
