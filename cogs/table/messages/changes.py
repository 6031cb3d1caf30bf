"""Whose panel a change alters, and what showing it to them is worth."""

from typing import NamedTuple

from bot.tables.chores import paused
from bot.tables.model import Table
from cogs.delivery.plan import Worth
from cogs.table.screens.interface import AnyScreens


class PanelChange(NamedTuple):
    """A change to a table, as it bears on one person's panel."""

    worth: Worth
    new_deal: bool = False
    new_hand: bool = False
    new_question: bool = False
    """They are asked for a move, or a deal has begun or ended."""


def panel_changes(game: AnyScreens, before: Table, table: Table) -> dict[int, PanelChange]:
    """How each user's panel changes. It leaves out everyone for whom nothing has changed."""
    if before.live and table.live:
        return {**_on_bench(before, table), **_in_play(game, before, table)}
    people = {seat.user for it in (before, table) for seat in (*it.seats, *it.bench) if seat.user}
    if table.live:
        dealt = {
            user: PanelChange(Worth.ANY, True, bool(table.live.view(table.find(user)).hand), True)
            for user in people
            if table.dealt_in(user)
        }
        return dict.fromkeys(people, PanelChange(Worth.FREE)) | _on_bench(before, table) | dealt
    if before.live:
        return dict.fromkeys(people, PanelChange(Worth.ANY, new_question=True))
    return _out_of_play(people, before, table)


def _out_of_play(people: set[int], before: Table, table: Table) -> dict[int, PanelChange]:
    """The changes for people in no deal. Only news about themselves is worth a counted request."""

    def same_for(user: int) -> bool:
        if user not in before.users or user not in table.users or before.variant != table.variant:
            return False
        was, now = before.hindrance(before.person(user)), table.hindrance(table.person(user))
        return was == now and (before.find(user) is None) == (table.find(user) is None)

    return {user: PanelChange(Worth.FREE if same_for(user) else Worth.ANY) for user in people}


def _on_bench(before: Table, table: Table) -> dict[int, PanelChange]:
    people = {seat.user for seat in (*before.bench, *table.bench) if seat.user}
    return {} if before.bench == table.bench else _out_of_play(people, before, table)


def _in_play(game: AnyScreens, before: Table, table: Table) -> dict[int, PanelChange]:
    was, now = before.dealing(), table.dealing()
    old, deal, pause_changed = was.deal, now.deal, paused(before) != paused(table)
    concerned = {action.seat for action in deal.actions[len(old.actions) :]}
    asked = deal.waiting if deal.step != old.step else ()
    concerned.update(asked)
    watching = Worth.NOTHING if deal is old else game.worth(was.view(None), now.view(None))
    if [it.helped for it in before.seats] != [it.helped for it in table.seats]:
        watching = max(watching, Worth.FREE)
    if before.hints_off != table.hints_off:
        concerned.update(deal.waiting)
    found = {}
    for at, seat in enumerate(table.seats):
        altered = pause_changed or (seat is not before.seats[at] and seat != before.seats[at])
        worth = Worth.ANY if at in concerned or altered else watching
        if seat.user and worth:
            new_hand = worth == Worth.ANY and len(now.view(at).hand) > len(was.view(at).hand)
            found[seat.user] = PanelChange(worth, new_hand=new_hand, new_question=at in asked)
    return found
