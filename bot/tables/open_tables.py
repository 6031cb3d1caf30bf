"""Keeps the open tables: one lock and one alarm each, and a transaction for every change."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from bot.base.tasks import Tasks
from bot.store.database import meta
from bot.store.database.transactions import Clock, Database, Tx, Unavailable
from bot.store.play.deals import Live
from bot.tables import arranging, automatic, dealing, mustering, seating, starting, storage
from bot.tables.chores import Chore, Job, question_of, time_limit
from bot.tables.model import Closure, Table, TableReason
from bot.tables.timer import Pause, Timer
from engine.game import AnyGame
from engine.refusal import Refusal

T = TypeVar("T")
Change = Callable[[Tx, Table], Table]
Heard = Callable[[Table, float], bool]
"""Whether a press at the table would have got through within the last so many seconds."""

RETRY_AFTER, PROBE_AFTER, LISTEN_AGAIN = 10, 5, 0.1
RESTART_SPACING = 0.025
_EARLY = 0.005
_CHANGES: dict[Job, Change] = {
    Job.TIME_OUT: dealing.time_out,
    Job.START: starting.count_down,
    Job.END_CALL: mustering.end_call,
    Job.FREE_PLACES: arranging.arrange,
    Job.EXPIRE: lambda _, table: seating.close(table, Closure.IDLE),
}

log = logging.getLogger(__name__)


class Watcher:
    """Told of what happens, after it is on disk. It must not block."""

    def changed(self, before: Table | None, table: Table) -> None:
        """``before`` is None for a table that has just opened."""

    def remind(self, table: Table) -> None:
        """Called when nobody at the table has moved for a while."""

    def restarted(self, table: Table) -> None:
        """Called when the table's clock runs again, towards a new deadline."""

    def last_call(self, table: Table) -> None:
        """A timeout is near. If the table cannot be shown, this is the time to pause it."""


@dataclass(slots=True)
class _Slot:
    table: Table
    timer: Timer
    alarm: asyncio.TimerHandle | None = None
    weighed: Live | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class OpenTables:
    def __init__(self, database: Database, clock: Clock, pace: float) -> None:
        self._watchers: Sequence[Watcher] = ()
        self._heard_within: Heard | None = None
        self._database, self._clock, self._pace = database, clock, pace
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, int] = {}
        self._by_user: dict[int, int] = {}
        self._tasks = Tasks()
        self._all_paused: set[Pause] = set()
        self._running = False

    async def load(self, watchers: Sequence[Watcher], heard_within: Heard | None = None) -> None:
        """Take up the stored tables. From now on the ``watchers`` are told of each, in order."""
        self._watchers, self._heard_within = watchers, heard_within
        for table in await self._database.write(lambda tx: storage.load(tx, self._database.shards)):
            self._slots[table.id] = _Slot(table, Timer(self._clock))
            self._index(None, table)

    def start(self) -> None:
        """Start every clock afresh, so that a restart costs nobody a turn."""
        if not self._running:
            self._running = True
            for number, slot in enumerate(self._slots.values()):
                # Spaced out, or hundreds of tables would all speak in the same second.
                slot.timer.restart(number * RESTART_SPACING)
                self.weigh_ahead(slot.table.id)
                self._arm(slot)

    async def stop(self) -> None:
        self._running = False
        for slot in self._slots.values():
            self._arm(slot)
        await self._tasks.finish()

    def pause(self, table_id: int, cause: Pause) -> None:
        """Nobody at this table is reminded, timed out or found idle until ``resume``."""
        if slot := self._slots.get(table_id):
            slot.timer.pause(cause)
            self._arm(slot)

    def resume(self, table_id: int, cause: Pause) -> None:
        slot = self._slots.get(table_id)
        if slot and cause in slot.timer.pauses:
            slot.timer.resume(cause, afresh=bool(slot.table.live or time_limit(slot.table)))
            self._restarted(slot)

    def pause_all(self, cause: Pause, why: str) -> None:
        if cause not in self._all_paused:
            log.warning("Every table's clock has stopped, as %s", why)
            self._all_paused.add(cause)
            for table_id in self._slots:
                self.pause(table_id, cause)

    def resume_all(self, cause: Pause, why: str) -> None:
        if cause in self._all_paused:
            log.warning("The clocks run again, as %s", why)
            self._all_paused.remove(cause)
            for table_id in list(self._slots):
                self.resume(table_id, cause)

    def restart_turn(self, table_id: int) -> None:
        """Give the turn its full time again, as when a player's press has been lost."""
        if slot := self._slots.get(table_id):
            slot.timer.restart()
            self._restarted(slot)

    def _restarted(self, slot: _Slot) -> None:
        self._arm(slot)
        for watcher in () if slot.timer.pauses else self._watchers:
            watcher.restarted(slot.table)

    def await_database(self, cause: object) -> None:
        """Stop every clock until the database takes a write again. The log says each once."""
        if Pause.UNSTORED not in self._all_paused:
            self.pause_all(Pause.UNSTORED, f"the database is unavailable: {cause}")
            self._probe_soon()

    def _probe_soon(self) -> None:
        asyncio.get_running_loop().call_later(PROBE_AFTER, lambda: self._tasks.start(self._probe()))

    async def _probe(self) -> None:
        try:
            await self._database.write(lambda tx: meta.put(tx, "probed", str(tx.now)))
        except Unavailable:
            self._probe_soon()
        else:
            self.resume_all(Pause.UNSTORED, "the database is back")

    @property
    def all(self) -> list[Table]:
        return [slot.table for slot in self._slots.values()]

    def get(self, table_id: int) -> Table | None:
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    def in_channel(self, channel: int) -> Table | None:
        return self.get(self._by_channel.get(channel, 0))

    def of_user(self, user: int) -> Table | None:
        return self.get(self._by_user.get(user, 0))

    def deadline(self, table: Table) -> int | None:
        slot = self._slots.get(table.id)
        limit = time_limit(table)
        return slot.timer.deadline(limit) if slot and limit else None

    def weigh_ahead(self, table_id: int) -> None:
        """Work out, while people think, what their moves would cost.

        Call it once any answer has gone. A move that comes first works its cost out by itself.
        """
        slot = self._slots.get(table_id)
        if slot and (live := slot.table.live) and live is not slot.weighed:
            game, slot.weighed = slot.table.game, live
            for at in live.deal.waiting if game.has_costs else ():
                if slot.table.seats[at].attended and not game.only_move(view := live.view(at)):
                    self._tasks.start(_think(game, view, partial(game.weigh, view)))

    async def open(self, make: Callable[[Tx], Table]) -> Table:
        table, later = await self._database.write(lambda tx: _store(tx, None, make(tx)))
        later = await self._played_on(later)
        slot = self._slots[table.id] = _Slot(table, Timer(self._clock))
        for cause in self._all_paused:
            slot.timer.pause(cause)
        self._publish(slot, None)
        return table if later is table else self._replace(slot, later)

    async def change(self, table_id: int, change: Change) -> Table:
        """Make a change whole and durable, or raise and leave the table as it was."""
        slot = self._slots.get(table_id)
        if slot is None:
            raise Refusal(TableReason.TABLE_GONE)
        if not self._database.reachable:  # A change whose commit is in doubt may hold the lock.
            raise Unavailable("it is out of reach")
        async with slot.lock:
            return await self._commit(slot, change)

    async def change_each(self, wanted: Callable[[Table], bool], change: Change) -> None:
        for table in filter(wanted, self.all):
            try:
                await self.change(table.id, change)
            except (Refusal, Unavailable) as error:
                # It has closed since; or its timers will see it to its end.
                log.debug("Table %d was passed over: %s", table.id, error)
            except Exception:
                log.exception("A change to table %d failed", table.id)

    async def _commit(self, slot: _Slot, change: Change) -> Table:
        before = slot.table
        if before.closed:
            raise Refusal(TableReason.TABLE_GONE)
        table, later = await self._database.write(partial(_apply, change, before))
        later = await self._played_on(later)
        if later is not table and not before.live:
            self._replace(slot, table)  # Watchers see each deal begin, even one that is now over.
        return self._replace(slot, later)

    async def _played_on(self, table: Table) -> Table:
        """After the rest of a lone person's replies, from the first that takes long thought."""
        if automatic.plays_on(table):
            with suppress(Exception):  # The table's alarm tries again, and reports any failure.
                actions = await asyncio.to_thread(automatic.to_next_decision, table)
                change = partial(dealing.move_for, actions=actions, all_gone=False)
                _, table = await self._database.write(partial(_apply, change, table))
        return table

    def _replace(self, slot: _Slot, table: Table) -> Table:
        before, slot.table = slot.table, table
        if question_of(table) != question_of(before):
            slot.timer.restart()
        elif table.live is not before.live:
            slot.timer.moved()
        self._publish(slot, before)
        return table

    def _publish(self, slot: _Slot, before: Table | None) -> None:
        self._index(before, slot.table)
        self._arm(slot)
        for watcher in self._watchers:
            try:
                watcher.changed(before, slot.table)
            except Exception:
                # The change is on disk, so its maker must not be told that it failed.
                log.exception("Table %d could not be shown", slot.table.id)

    def _index(self, before: Table | None, table: Table) -> None:
        for user in before.users if before else ():
            del self._by_user[user]
        self._by_user.update(dict.fromkeys(table.users, table.id))
        if table.closed:
            del self._slots[table.id]
        if table.place.solo:
            return
        if before:
            del self._by_channel[before.place.channel]
        if not table.closed:
            self._by_channel[table.place.channel] = table.id

    def _next(self, slot: _Slot) -> tuple[Chore, float] | None:
        running = self._running and not slot.table.closed
        return slot.timer.next(slot.table, self._pace) if running else None

    def _arm(self, slot: _Slot, at_least: float = 0) -> None:
        if slot.alarm:
            slot.alarm.cancel()
        if coming := self._next(slot):
            slot.alarm = asyncio.get_running_loop().call_later(
                max(at_least, coming[1]), lambda: self._tasks.start(self._ring(slot))
            )

    async def _ring(self, slot: _Slot) -> None:
        async with slot.lock:
            # Someone may have moved while the alarm waited for the lock.
            coming = self._next(slot)
            if coming is None or coming[1] > _EARLY:
                self._arm(slot)
                return
            chore, heard = coming[0], self._heard_within
            # A connection can die in silence, so nobody loses by a deadline until it shows life.
            if chore.job.ends_a_wait and heard and not heard(slot.table, -coming[1]):
                self._arm(slot, LISTEN_AGAIN)
                return
            try:
                await self._do(slot, chore)
                self.weigh_ahead(slot.table.id)
            except Unavailable as error:
                self.await_database(error)
                self._arm(slot, RETRY_AFTER)
            except Exception:
                log.exception("Table %d failed at %s, and will retry", slot.table.id, chore.job)
                self._arm(slot, RETRY_AFTER)

    async def _do(self, slot: _Slot, chore: Chore) -> None:
        table = slot.table
        if chore.job in (Job.REMIND, Job.LAST_CALL):
            # An empty write shows whether a move could be stored.
            await self._database.write(lambda _: None)
            slot.timer.done.add(chore.job)
            self._arm(slot)
            for watcher in self._watchers:
                (watcher.remind if chore.job == Job.REMIND else watcher.last_call)(table)
        elif chore.job in _CHANGES:
            await self._commit(slot, _CHANGES[chore.job])
        else:
            # Outside the transaction, so that thinking delays no other table's.
            if all_gone := chore.job != Job.MOVE:
                actions = await asyncio.to_thread(automatic.play_out, table)
            else:
                view = table.dealing().view(chore.seat)
                move = partial(automatic.move, table, view, chore.seat)
                actions = [await _think(table.game, view, move)]
            await self._commit(slot, partial(dealing.move_for, actions=actions, all_gone=all_gone))


async def _think(game: AnyGame, view: Any, work: Callable[[], T]) -> T:
    """Only long thought goes to a thread, as the crossing costs more than a short one."""
    return await asyncio.to_thread(work) if game.thinks_long(view) else work()


def _apply(change: Change, before: Table, tx: Tx) -> tuple[Table, Table]:
    """The whole of one change's transaction."""
    return _store(tx, before, change(tx, before))


def _store(tx: Tx, before: Table | None, changed: Table) -> tuple[Table, Table]:
    """Returns the table after the change, and after any replies that came with it.

    Someone alone with computers never waits, so that one tap brings one screen.
    """
    table = later = arranging.arrange(tx, changed)
    if table.live and (replies := automatic.to_next_decision(table, quickly=True)):
        later = arranging.arrange(tx, dealing.move_for(tx, table, replies, all_gone=False))
    return table, storage.save(tx, before, later)
