"""Keeps on disk where each table's messages are, and which are still owed an update."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from bot.base.tasks import Tasks
from bot.store.database.transactions import Database, Tx, Unavailable
from bot.store.play import messages, tables
from bot.store.play.messages import Message, Role
from cogs.delivery.address import Address
from cogs.delivery.plan import Worth
from cogs.table.messages.context import MessageAtTable, Outdated
from cogs.table.messages.table import TableMessages

Rows = tuple[Message, ...]
_OWED = ""


class SavedMessages:
    """``finished`` is told of a closed table whose messages have nothing more to say."""

    def __init__(self, database: Database, finished: Callable[[TableMessages], object]) -> None:
        self._database, self._finished = database, finished
        self._known: dict[int, Rows] = {}
        self._unchecked: set[TableMessages] = set()
        self._unsaved: dict[int, Rows | None] = {}
        self._tasks, self._saving = Tasks(), asyncio.Lock()

    def restore(self, shown: TableMessages, rows: Rows) -> None:
        """Find a table's messages again, and mark those that a restart cut off. Nothing is sent."""
        self._known[shown.table.id] = rows
        for row in rows:
            address = Address(row.channel, row.id)
            if row.role == Role.OUTDATED:
                Outdated(shown.context, address)
            else:
                (shown.private_of(row.user, "en").dm if row.user else shown.main).address = address
        for message, role, user in _kept(shown):
            # Someone who has left was told so, unless their row says otherwise.
            gone = user is not None and bool(shown.table.former(user))
            shows = self._shows(shown, message)
            if shows != _phase(shown, role) and not (gone and shows):
                message.state = message.state.owing(Worth.ANY)

    def note(self, shown: TableMessages) -> None:
        """Look at a table's messages, once the change that is under way has reached them all."""
        if not self._unchecked:
            asyncio.get_running_loop().call_soon(self._check)
        self._unchecked.add(shown)

    async def close(self, everything: list[TableMessages]) -> None:
        self._unchecked.update(everything)
        self._check(stopping=True)
        await self._tasks.finish()

    def _check(self, *, stopping: bool = False) -> None:
        idle = not self._unsaved
        while self._unchecked:
            shown = self._unchecked.pop()
            table = shown.table.id
            if shown.table.closed and shown.at_rest:
                self._known.pop(table, None)
                self._unsaved[table] = None
                self._finished(shown)
            elif (rows := tuple(self._rows(shown, stopping))) != self._known.get(table, ()):
                self._unsaved[table] = self._known[table] = rows
        if idle and self._unsaved:
            self._tasks.start(self._save())

    def _shows(self, shown: TableMessages, message: MessageAtTable) -> str:
        rows, address = self._known.get(shown.table.id, ()), message.address
        return next((row.shows for row in rows if address and row.id == address.message), _OWED)

    def _rows(self, shown: TableMessages, stopping: bool) -> Iterator[Message]:
        for message, role, user in _kept(shown):
            if address := message.address:
                if message.at_rest:
                    shows = _phase(shown, role)
                else:
                    # An update that is merely on its way is not worth a write.
                    shows = _OWED if message.stalled or stopping else self._shows(shown, message)
                yield Message(shown.table.id, address.message, address.channel, role, user, shows)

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


def _kept(shown: TableMessages) -> Iterator[tuple[MessageAtTable, Role, int | None]]:
    """The messages that can be reached without a token."""
    yield shown.main, Role.TABLE, None
    for user, private in shown.private_to.items():
        yield private.dm, Role.DM, user
    for message in (shown.reminder, *shown.summonses, *shown.context.outdated):
        if not message.private:
            yield message, Role.OUTDATED, None


def _phase(shown: TableMessages, role: Role) -> str:
    """Roughly what a message shows, as each change is a write. Reminders mend what it misses."""
    table = shown.table
    if role == Role.OUTDATED:
        return _OWED
    if table.closed:
        return "closed"
    if role == Role.DM:
        return "open"
    return f"deal {table.dealt}" if table.live else f"{len(table.seats)} after deal {table.dealt}"
