"""A table for people from the waiting list. Each is seated only by their own press."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.play import tables, waiting_list
from bot.tables import arranging, seating, starting
from bot.tables.model import Closure, Muster, Place, Table, TableReason, new_seed
from engine.game import AnyGame
from engine.refusal import Refusal


def open_table(
    tx: Tx, place: Place, game: AnyGame, users: Sequence[int], *, with_computers: bool
) -> Table:
    """It takes them off the list. Refuses if one of them has come off it meanwhile."""
    wishes = [it for it in waiting_list.wishes(tx, place.guild) if it.user in users]
    if sum(it.takes(game.label) for it in wishes) < len(users):
        raise Refusal(TableReason.STALE)
    if tables.in_channel(tx, place.channel):
        raise Refusal(TableReason.STALE)
    waiting_list.take_off(tx, place.guild, users)
    table = seating.empty(tx, place, game.name, game.mode, wishes[0].language)
    called = tuple(
        seating.seat_for(tx, table, Member(place.guild, it.user, it.name), it.language)
        for it in wishes
    )
    number = tables.create(tx, place.guild, place.channel)
    return replace(table, id=number, seed=new_seed(), muster=Muster(called, with_computers))


def came(tx: Tx, table: Table, user: int, salt: str) -> Table:
    """After someone has joined. When the last of those called does, the cards are dealt."""
    if table.yet_to_come or not (table.muster and table.called):
        return table
    order, fill = [it.user for it in table.called], table.muster.with_computers
    table = arranging.arrange(tx, table)
    # The seats are in the order that was shown with the seal.
    seats = sorted(table.seats, key=lambda it: order.index(it.user) if it.user else len(order))
    table = replace(table, seats=tuple(seats))
    with suppress(Refusal):  # The lobby then says what stands in the way.
        if len(table.users) == len(order):
            return starting.ask_for_next(tx, table, user, salt, fill=fill)
    return table


def end_call(_: Tx, table: Table) -> Table:
    table = replace(table, muster=Muster())
    return table if table.people else seating.close(table, Closure.NOBODY_CAME)
