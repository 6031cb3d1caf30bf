"""The tables of a backup. Play went on after it was made, so its hands and seeds may be public."""

from dataclasses import replace
from typing import NamedTuple

from bot.store import messages, meta, roles
from bot.store.database import Tx
from bot.store.peers import ALL
from bot.tables import arranging, dealing, seating, storage
from bot.tables.model import Table, new_seed
from bot.tables.seat import Parting, Presence


class Reopened(NamedTuple):
    tables: int
    voided: int

    def __str__(self) -> str:
        return (
            f"Live deals voided: {self.voided}. Open tables, each with a new seed: {self.tables}."
        )


def reopen(tx: Tx) -> Reopened:
    """Put every table between deals, with a seed that nobody has seen."""
    found = storage.load(tx, ALL)
    # All holds go first, as someone who left one deal may sit at another table.
    rested = [_void(tx, table) if table.live else table for table in found]
    for table in rested:
        waiting = arranging.arrange(tx, table).unready()
        storage.save(tx, None, replace(waiting, seed=new_seed()))
    # Discord was not restored: its messages, roles and commands may all have changed since.
    messages.owe_all(tx)
    roles.doubt_all(tx)
    meta.put(tx, "commands", "")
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
