"""Whose panel a change alters, and what showing it to them is worth."""

from typing import NamedTuple

from bot.tables.model import Table
from cogs.delivery.plan import Worth
from cogs.table.game import AnyScreens


class News(NamedTuple):
    worth: Worth
    new_deal: bool = False
    new_hand: bool = False
    new_question: bool = False
    """They are asked for a move, or a deal has begun or ended."""


def news(game: AnyScreens, before: Table, table: Table) -> dict[int, News]:
    """By user. It leaves out everyone for whom nothing has changed."""
    if before.live and table.live:
        return _in_play(game, before, table)
    people = {seat.user for seat in (*before.seats, *table.seats) if seat.user}
    if table.live:
        return {
            user: News(Worth.ANY, True, _holds_cards(game, table, user), True) for user in people
        }
    staying = () if before.live else table.users
    return {
        user: News(Worth.FREE if user in staying else Worth.ANY, new_question=bool(before.live))
        for user in people
    }


def _in_play(game: AnyScreens, before: Table, table: Table) -> dict[int, News]:
    old, deal = before.dealing().deal, table.dealing().deal
    concerned = {action.seat for action in deal.actions[len(old.actions) :]}
    asked = deal.waiting if deal.step != old.step else ()
    concerned.update(asked)
    watching = Worth.NOTHING if deal is old else game.worth(old.view(None), deal.view(None))
    found = {}
    for at, seat in enumerate(table.seats):
        worth = Worth.ANY if at in concerned or seat != before.seats[at] else watching
        if seat.user and worth:
            dealt = worth == Worth.ANY and not game.hand(old.view(at))
            new_hand = dealt and bool(game.hand(deal.view(at)))
            found[seat.user] = News(worth, new_hand=new_hand, new_question=at in asked)
    return found


def _holds_cards(game: AnyScreens, table: Table, user: int) -> bool:
    at = table.find(user)
    return at is not None and bool(game.hand(table.dealing().deal.view(at)))
