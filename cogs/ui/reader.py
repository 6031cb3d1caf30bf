"""Who a screen is for, and what they call the seats."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.people.preferences import Person
from bot.texts import Say
from cogs.ui.names import Named, names_of, shortened, written
from images.canvas import Look
from images.lettering import Name


class Reader(NamedTuple):
    say: Say
    four_colour: bool = False
    names: tuple[Name, ...] = ()
    learning: frozenset[str] = frozenset()
    """The games whose lessons they have begun."""
    counter: bool = False

    @classmethod
    def of(cls, person: Person, locale: str) -> "Reader":
        say, learning = Say(person.language or locale), frozenset(person.lessons)
        return cls(say, person.four_colour, (), learning, person.counter)

    def at(self, seats: Sequence[Named]) -> "Reader":
        names = names_of(self.say, seats)
        return Reader(self.say, self.four_colour, names, self.learning, self.counter)

    @property
    def look(self) -> Look:
        return Look(self.say, self.four_colour)

    def name(self, seat: int) -> str:
        return written(shortened(self.names[seat]))

    def listing(self, seats: Sequence[int]) -> str:
        return self.say.listing(map(self.name, seats))
