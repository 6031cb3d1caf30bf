"""What a game supplies to be shown. The rest of a table's messages is the same for every game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic

from bot.store.deals import Finished
from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen
from engine.cards import Cards
from engine.game import Action, D, V
from images.canvas import Look


class GameScreens(ABC, Generic[D, V]):
    """Screens of a live deal are made from a view. Only a finished deal is shown whole."""

    @abstractmethod
    def table(self, reader: Reader, table: TableView[V], note: str) -> Screen:
        """The public message of a live deal."""

    @abstractmethod
    def panel(self, reader: Reader, table: TableView[V], choice: str = "") -> Screen:
        """A seat's private message. ``choice`` is the first half of a two-tap move."""

    @abstractmethod
    def hand(self, view: V) -> Cards: ...

    def worth(self, before: V, view: V) -> Worth:
        """What a change is worth to a seat that neither moved nor is to move."""
        return Worth.SPARE

    def choices(self, say: Say, table: TableView[V]) -> list[Button]:
        """Controls that work during and between deals."""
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

    def guide(self, look: Look) -> Picture | None:
        """The picture of ``/rules``."""
        return None

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        """A player's feats in this game, for ``/stats``."""
        return ""


AnyScreens = GameScreens[Any, Any]
