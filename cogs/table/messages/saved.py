"""Keeps on disk where each table's messages are, and which are still owed an update."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from bot.base.tasks import Tasks
from bot.store import messages, tables
from bot.store.database import Database, Tx, Unavailable
from bot.store.messages import Message, Role
from cogs.delivery.address import Address
from cogs.delivery.plan import Worth
from cogs.table.messages.context import Outdated, VenueMessage
from cogs.table.messages.table import Display

Rows = tuple[Message, ...]
_OWED = ""


class Register:
    """``finished`` is told of a closed table whose messages have nothing more to say."""

    def __init__(self, database: Database, finished: Callable[[Display], object]) -> None:
        self._database, self._finished = database, finished
        self._known: dict[int, Rows] = {}
        self._unchecked: set[Display] = set()
        self._unsaved: dict[int, Rows | None] = {}
        self._tasks, self._saving = Tasks(), asyncio.Lock()

    def restore(self, display: Display, rows: Rows) -> None:
        """Find a table's messages again, and mark those that a restart cut off. Nothing is sent."""
        self._known[display.table.id] = rows
        for row in rows:
            address = Address(row.channel, row.id)
            if row.role == Role.OUTDATED:
                Outdated(display.venue, address)
            else:
                (
                    display.guest(row.user, "en").dm if row.user else display.message
                ).address = address
        for message, role, user in _kept(display):
            # Someone who has left was told so, unless their row says otherwise.
            gone = user is not None and bool(display.table.former(user))
            shows = self._shows(display, message)
            if shows != _phase(display, role) and not (gone and shows):
                message.state = message.state.owing(Worth.ANY)

    def note(self, display: Display) -> None:
        """Look at a table's messages, once the change that is under way has reached them all."""
        if not self._unchecked:
            asyncio.get_running_loop().call_soon(self._check)
        self._unchecked.add(display)

    async def close(self, displays: list[Display]) -> None:
        self._unchecked.update(displays)
        self._check(stopping=True)
        await self._tasks.finish()

    def _check(self, *, stopping: bool = False) -> None:
        idle = not self._unsaved
        while self._unchecked:
            display = self._unchecked.pop()
            table = display.table.id
            if display.table.closed and display.at_rest:
                self._known.pop(table, None)
                self._unsaved[table] = None
                self._finished(display)
            elif (rows := tuple(self._rows(display, stopping))) != self._known.get(table, ()):
                self._unsaved[table] = self._known[table] = rows
        if idle and self._unsaved:
            self._tasks.start(self._save())

    def _shows(self, display: Display, message: VenueMessage) -> str:
        rows, address = self._known.get(display.table.id, ()), message.address
        return next((row.shows for row in rows if address and row.id == address.message), _OWED)

    def _rows(self, display: Display, stopping: bool) -> Iterator[Message]:
        for message, role, user in _kept(display):
            if address := message.address:
                if message.at_rest:
                    shows = _phase(display, role)
                else:
                    # An update that is merely on its way is not worth a write.
                    shows = _OWED if message.stalled or stopping else self._shows(display, message)
                yield Message(display.table.id, address.message, address.channel, role, user, shows)

    async def _save(self) -> None:
        async with self._saving:
            batch, self._unsaved = self._unsaved, {}
            # At worst, a restart sends these messages again.
            with suppress(Unavailable):
                await self._database.write(partial(_write, batch))


def _write(batch: dict[int, Rows | None], tx: Tx) -> None:
    for table, rows in batch.items():
        messages.save(tx, table, rows or ())
        if rows is None:
            tables.drop_closed(tx, table)


def _kept(display: Display) -> Iterator[tuple[VenueMessage, Role, int | None]]:
    """The messages that can be reached without a token."""
    yield display.message, Role.TABLE, None
    for user, guest in display.guests.items():
        yield guest.dm, Role.DM, user
    for message in (display.reminder, display.summons, *display.venue.outdated):
        if not message.private:
            yield message, Role.OUTDATED, None


def _phase(display: Display, role: Role) -> str:
    """Coarse, as each change of it is a write. In a deal, the reminder mends what it misses."""
    table = display.table
    if role == Role.OUTDATED:
        return _OWED
    if table.closed:
        return "closed"
    if role == Role.DM:
        return "open"
    return f"deal {table.dealt}" if table.live else f"{len(table.seats)} after deal {table.dealt}"
