"""The tables of a backup. Play went on after it was made, so its hands and seeds may be public."""

from dataclasses import replace
from typing import NamedTuple

from bot.store import messages
from bot.store.database import Tx
from bot.tables import arranging, dealing, seating, storage
from bot.tables.model import Table, new_seed
from bot.tables.seat import Parting, Presence


class Reopened(NamedTuple):
    tables: int
    voided: int


def reopen(tx: Tx) -> Reopened:
    """Put every table between deals, with a seed that nobody has seen."""
    found = storage.load(tx)
    # All holds go first, as someone who left one deal may sit at another table.
    rested = [_void(tx, table) if table.live else table for table in found]
    for table in rested:
        waiting = arranging.arrange(tx, table).unready()
        storage.save(tx, None, replace(waiting, seed=new_seed()))
    messages.owe_all(tx)
    return Reopened(
        sum(not table.closed for table in rested), sum(bool(table.live) for table in found)
    )


def _void(tx: Tx, table: Table) -> Table:
    if table.reservation:
        return dealing.deal_again(tx, table)
    table, left = dealing.void(tx, table), {}
    for at, seat in enumerate(table.seats):
        if seat.user and (seat.parting or seat.presence == Presence.LEFT):
            left[seat.user] = seat.parting or Parting.LEFT
        else:
            choices = table.game.lasting(seat.choices)
            table = seating.resume(table, at).with_seat(at, choices=choices)
    return arranging.part(tx, table, left)
