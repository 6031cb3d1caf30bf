"""A table to and from its rows."""

import logging
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter

from bot.store.chips import ledger
from bot.store.database.peers import Shards
from bot.store.database.transactions import Tx
from bot.store.play import deals, tables, waiting_list
from bot.store.play.deals import Finished
from bot.tables.model import Closure, Setup, Table
from bot.tables.values import made_of
from engine.games import modes_of
from engine.record import Illegal

_SETUP = TypeAdapter(Setup)
_stored = attrgetter(*Setup.__dataclass_fields__)
_DAMAGE = (ValueError, TypeError, KeyError, Illegal)

log = logging.getLogger(__name__)


def _setup(table: Setup) -> dict[str, Any]:
    return dict(zip(Setup.__dataclass_fields__, _stored(table), strict=True))


def save(tx: Tx, before: Table | None, table: Table) -> Table:
    """Store the table if it has changed. Most moves are stored only with their deal."""
    if table.closed or before is None or _stored(before) != _stored(table):
        deal = table.live or table.last
        state = _SETUP.dump_json(made_of(Setup, _setup(table))).decode()
        if table.closed:
            tables.close(tx, table.id, deal.id if deal else None, state)
        else:
            tables.save(tx, table.id, deal.id if deal else None, state)
            if before is None or before.users != table.users:
                tables.seat(tx, table.id, table.users)
                waiting_list.take_off(
                    tx, table.place.guild, [] if table.place.solo else table.users
                )
    return table


def load(tx: Tx, shards: Shards) -> list[Table]:
    """The open tables. A damaged one is closed and its deal voided, so that the rest can run."""
    loaded = []
    for row in tables.open_rows(tx, shards):
        try:
            loaded.append(_load(tx, row))
        except _DAMAGE as error:
            _give_up(tx, row, error)
    return loaded


def load_closed(tx: Tx, shards: Shards, within: float) -> list[Table]:
    """The tables that closed lately, and whose messages may not say so yet."""
    loaded = []
    for row in tables.closed_rows(tx, shards, within):
        with suppress(*_DAMAGE):
            loaded.append(_load(tx, row))
    return loaded


def _empty(row: tables.TableRow) -> Table:
    setup = _SETUP.validate_json(row.state)
    if setup.mode not in modes_of(setup.game_name):
        raise KeyError("mode")
    return Table(**_setup(setup))


def _load(tx: Tx, row: tables.TableRow) -> Table:
    table = _empty(row)
    if row.deal is None:
        return table
    live = deals.live(tx, row.deal)
    if live is None:
        return replace(table, last=_if_sound(deals.finished(tx, table.place.guild, row.deal)))
    if not live.deal.waiting or len(live.deal.dealt) != len(table.seats):
        raise ValueError("the deal does not fit its table")
    return replace(table, live=live)


def _if_sound(last: Finished | None) -> Finished | None:
    """A table can go on without its last result."""
    with suppress(*_DAMAGE):
        return last if last and last.deal else None
    return None


def _give_up(tx: Tx, row: tables.TableRow, error: Exception) -> None:
    # Not the error's own words, which may quote a hand or the seed of another deal.
    cause = (
        f"move {error.at + 1} is illegal ({error.refusal.reason})"
        if isinstance(error, Illegal)
        else f"its rows cannot be read ({type(error).__name__})"
    )
    log.error("Table %d was closed, and any live deal voided (deal %s): %s", *row[:2], cause)
    if row.deal:
        ledger.release(tx, row.deal)
        deals.void_damaged(tx, row.deal)
    try:
        save(tx, None, replace(_empty(row), closing=Closure.DAMAGED))
    except _DAMAGE:
        tables.delete(tx, row.id)
