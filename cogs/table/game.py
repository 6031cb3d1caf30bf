"""How a game looks in Discord. The rest of a table's messages is the same for every game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from bot.store.deals import Finished
from bot.tables.model import Seat, Table
from bot.texts import Say
from cogs.ui.names import names_of, written
from cogs.ui.screen import Button, Picture, Screen
from engine.cards import Cards
from engine.game import Action, D, V
from images.canvas import Look
from images.lettering import Name


@dataclass(frozen=True, slots=True)
class Reader:
    """Who a screen is for, and what they call the seats."""

    say: Say
    four_colour: bool = False
    names: tuple[Name, ...] = ()

    def at(self, seated: Table | Finished) -> "Reader":
        seats = seated.seats if isinstance(seated, Table) else seated.players
        return Reader(self.say, self.four_colour, names_of(self.say, seats))

    @property
    def look(self) -> Look:
        return Look(self.say, self.four_colour)

    def name(self, seat: int) -> str:
        return written(self.names[seat])

    def listing(self, seats: Sequence[int]) -> str:
        return self.say.listing(map(self.name, seats))


class Face(ABC, Generic[D, V]):
    """Screens of a live deal are made from a view. Only a finished deal is shown whole."""

    long_deals = False
    """A deal has moves enough to pay for a few edits of DMs that nobody is playing from."""

    @abstractmethod
    def table(self, reader: Reader, table: Table, view: V, note: str) -> Screen:
        """The public message of a live deal."""

    @abstractmethod
    def panel(self, reader: Reader, table: Table, view: V, choice: str = "") -> Screen:
        """A seat's private message. ``choice`` is the first half of a two-tap move."""

    @abstractmethod
    def hand(self, view: V) -> Cards: ...

    @abstractmethod
    def news_for_all(self, before: V, view: V) -> bool:
        """Whether every panel must show this change, given an onlooker's views."""

    def preferences(self, say: Say, table: Table, seat: Seat | None) -> list[Button]:
        """Controls that work during and between deals. With no seat, for the public message."""
        return []

    @abstractmethod
    def result(self, reader: Reader, done: Finished, deal: D, note: str) -> Screen:
        """The picture of a finished deal, and the lines that explain its score."""

    @abstractmethod
    def position(self, reader: Reader, done: Finished, deal: D, note: str) -> Screen:
        """One position of a finished deal, with all hands open."""

    def second_opinions(self, positions: Sequence[D]) -> dict[int, Action]:
        """By the number of the move, what the strongest computer would have done instead."""
        return {}

    @abstractmethod
    def guide(self, look: Look) -> Picture: ...

    @abstractmethod
    def record(self, say: Say, tallies: Counter[str]) -> str:
        """A player's feats in this game, for ``/stats``."""
