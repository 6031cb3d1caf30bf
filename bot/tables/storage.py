"""A table to and from its rows."""

from typing import Any

from pydantic import TypeAdapter

from bot.store import deals, tables
from bot.store.database import Tx
from bot.tables.model import Setup, Table
from bot.trouble import Trouble
from engine.record import Illegal

_SETUP = TypeAdapter(Setup)


def _setup(table: Setup) -> dict[str, Any]:
    return {name: getattr(table, name) for name in Setup.__dataclass_fields__}


def save(tx: Tx, before: Table | None, table: Table) -> Table:
    """Most moves change nothing here: they are stored with their deal."""
    if table.closed:
        tables.delete(tx, table.id)
    elif before is None or _setup(before) != _setup(table):
        deal = table.live or table.last
        state = _SETUP.dump_json(_SETUP.validate_python(_setup(table))).decode()
        tables.save(tx, table.id, deal.id if deal else None, state, table.users)
    return table


def load(tx: Tx) -> list[Table]:
    try:
        return [_load(tx, deal, state) for deal, state in tables.load(tx)]
    except (ValueError, Illegal):
        # Not the error itself, which may quote a live deal.
        raise Trouble(
            "The database is damaged: a table cannot be read. Restore a backup."
        ) from None


def _load(tx: Tx, deal: int | None, state: str) -> Table:
    setup = _SETUP.validate_json(state)
    live = deals.live(tx, deal) if deal else None
    last = deals.finished(tx, setup.place.guild, deal) if deal else None
    return Table(**_setup(setup), live=live, last=last)
