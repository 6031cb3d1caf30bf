"""The tables of a backup. Play went on after it was made, so its hands and seeds may be public."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

from bot.store.database import meta, restored
from bot.store.database.copying import NAMED_BY_BUTTONS
from bot.store.database.peers import ALL, Shards
from bot.store.database.transactions import Store, Tx
from bot.store.people import privacy
from bot.store.play import messages
from bot.store.servers import roles
from bot.tables import arranging, dealing, seating, storage
from bot.tables.model import Table, new_seed
from bot.tables.seat import Parting, Presence

SKIPPED = 10**7
"""How many ids to skip, as buttons in Discord name tables and deals from after the backup."""


class Reopened(NamedTuple):
    tables: int
    voided: int

    def __str__(self) -> str:
        return (
            f"Live deals voided: {self.voided}. Open tables, each with a new seed: {self.tables}."
        )


def reopen(tx: Tx, shards: Shards = ALL) -> Reopened:
    """Put every table between deals, with a seed that nobody has seen."""
    found = storage.load(tx, shards)
    # All holds go first, as someone who left one deal may sit at another table.
    rested = [_void(tx, table) if table.live else table for table in found]
    for table in rested:
        waiting = arranging.arrange(tx, table).unready()
        storage.save(tx, None, replace(waiting, seed=new_seed()))
    # Discord was not restored: its messages, roles and commands may all have changed since.
    messages.owe_all(tx)
    roles.doubt_all(tx)
    meta.put(tx, "commands", "")
    restored.clear(tx)
    still_open = sum(not table.closed for table in rested)
    return Reopened(still_open, voided=sum(bool(table.live) for table in found))


def skip_numbers(tx: Tx, store: Store) -> None:
    for table in NAMED_BY_BUTTONS:
        store.count_from(tx, table, store.last_id(tx, table) + SKIPPED)


def reopen_if_restored(tx: Tx, store: Store) -> Reopened | None:
    if not (shards := restored.marked(tx)):
        return None
    skip_numbers(tx, store)
    return reopen(tx, shards)


def forget_again(tx: Tx, users: Collection[int]) -> None:
    """Unseat and forget people whom a reopened backup has brought back."""
    for table in storage.load(tx, ALL):
        if going := dict.fromkeys((it for it in table.users if it in users), Parting.LEFT):
            storage.save(tx, table, arranging.arrange(tx, arranging.part(tx, table, going)))
    for user in users:
        privacy.forget(tx, user)
    for table in storage.load(tx, ALL):
        nameless = reduce(partial(seating.forget, tx), users, table)
        storage.save(tx, table, arranging.arrange(tx, nameless))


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
