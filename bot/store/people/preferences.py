"""A person's preferences and their DM channel, across all servers."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from cachetools import LRUCache

from bot.store.database.peers import News
from bot.store.database.transactions import DAY, Database, Tx, Unavailable
from engine.game import with_choice

REMEMBERED = 20_000
DM_RETRY = 7 * DAY


@dataclass(frozen=True, slots=True)
class Person:
    language: str | None = None
    dms: bool = True
    four_colour: bool = False
    dm_channel: int | None = None
    dm_refused_at: int | None = None
    auto_pass: bool = False
    """Pass without being asked when no play is legal."""
    choices: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The games' lasting choices. Read them with ``load``: ``People`` may remember older ones."""
    lessons: Mapping[str, int] = field(default_factory=dict, hash=False)
    """By game, the step of its lessons that they have reached, and when they last saw it."""
    tips_met: tuple[str, ...] | None = ()
    """The tips already shown, or None if tips are off. Like ``choices``, read by ``load``."""
    reminders: bool = False
    """Have a DM before a streak ends."""
    counter: bool = False
    """Keep the card counter on the panel."""

    @property
    def tips(self) -> bool:
        return self.tips_met is not None

    def dms_refused(self, now: float) -> bool:
        return self.dm_refused_at is not None and now < self.dm_refused_at + DM_RETRY


_NEWCOMER = Person()
_AS_JSON = ("choices", "lessons", "tips_met")


def load(tx: Tx, user: int) -> Person:
    row = tx.one("SELECT * FROM people WHERE user = ?", user)
    if not row:
        return Person()
    choices, lessons, met = map(json.loads, row[7:10])
    plain = row[1], bool(row[2]), bool(row[3]), row[4], row[5], bool(row[6])
    tips_met = None if met is None else tuple(met)
    return Person(*plain, choices, lessons, tips_met, bool(row[10]), bool(row[11]))


def _save(tx: Tx, user: int, person: Person) -> None:
    row = {name: json.dumps(it) if name in _AS_JSON else it for name, it in asdict(person).items()}
    tx.put("people", {"user": user}, **row)
    tx.announce(News.PERSON, user)


def choose(tx: Tx, user: int, name: str, choice: int | None) -> None:
    """Store one of a game's lasting choices for someone. None removes it."""
    person = load(tx, user)
    _save(tx, user, replace(person, choices=with_choice(person.choices, name, choice)))


def meet_tip(tx: Tx, user: int, tip: str) -> tuple[str, ...] | None:
    """Store that someone has seen a tip. Returns all their tips, or None if tips are off."""
    person = load(tx, user)
    if person.tips_met is not None and tip not in person.tips_met:
        _save(tx, user, person := replace(person, tips_met=(*person.tips_met, tip)))
    return person.tips_met


class People:
    """A cache of people's preferences, as every answer needs its reader's."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Person] = LRUCache(REMEMBERED)

    def peek(self, user: int) -> Person:
        """Someone's cached preferences, or the defaults if they have not been seen lately."""
        return self._known.get(user, _NEWCOMER)

    async def get(self, user: int) -> Person:
        if user not in self._known:
            self._known.setdefault(user, await self._database.read(lambda tx: load(tx, user)))
        return self._known[user]

    async def change(self, user: int, **changes: Any) -> Person:
        def apply(tx: Tx) -> Person:
            person = replace(load(tx, user), **changes)
            _save(tx, user, person)
            return person

        person = self._known[user] = await self._database.write(apply)
        return person

    async def learn(self, user: int, **changes: Any) -> None:
        """Note what Discord said, in memory at least, so that it is not asked again."""
        try:
            await self.change(user, **changes)
        except Unavailable:
            self._known[user] = replace(self.peek(user), **changes)

    async def reload(self, user: int) -> bool:
        """Reread someone whom another process changed. Returns whether the cached copy differed."""
        if (known := self._known.get(user)) is None:
            return False
        person = self._known[user] = await self._database.read(lambda tx: load(tx, user))
        return person != known

    def drop_all_but(self, users: Collection[int]) -> None:
        for user in self._known.keys() - users:
            self.drop(user)

    def drop(self, user: int) -> None:
        self._known.pop(user, None)
