"""What a game supplies to be shown. The rest of a table's messages is the same for every game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen
from engine.cards import Cards
from engine.game import Action, D, HouseRules, SeatView, V
from engine.refusal import Term
from images.canvas import Look


class Opinion(NamedTuple):
    """What the strongest computer would have done instead."""

    advice: Action
    thousandths: int = 0
    """The cost of the move that was made."""
    why: Term | None = None


class GameScreens(ABC, Generic[D, V]):
    """Screens of a live deal are made from a view. Only a finished deal is shown whole."""

    highlights: ClassVar[dict[str, str]] = {}
    """The feats that a podium names, each with the key of its text."""

    starred: Cards = ()
    """The cards that pictures mark as special."""
    short_deals = False
    """Whether the game's deals last well under a minute."""
    has_lessons = False
    panel_room = 182
    """Pixels that a panel's words and controls are padded to, on a phone."""
    table_room, most_panel_room = 190, 243
    """The pixels that words and controls may take under the tallest picture of a live deal."""
    solo_room = 225
    """Pixels for the words and controls of a solo result that shows every hand."""

    # A live deal

    @abstractmethod
    def table(self, reader: Reader, table: TableView[V], note: str) -> Screen:
        """The public message. The table's own buttons follow its last row."""

    @abstractmethod
    def panel(self, reader: Reader, table: TableView[V], note: str, choice: str) -> Screen:
        """A seat's private message. ``choice`` is the first half of a two-tap move."""

    def hand(self, table: TableView[V]) -> Cards:
        """What the viewer may see of their own hand."""
        view = table.live and table.live.view
        return view.hand if isinstance(view, SeatView) else ()

    def worth(self, before: V, view: V) -> Worth:
        """What a change is worth to a seat that neither moved nor is to move."""
        return Worth.SPARE

    def more(self, say: Say, table: TableView[V]) -> list[Row]:
        """A seat's rarer controls, in a deal or between deals."""
        return []

    def notes(self, reader: Reader, table: TableView[V]) -> Screen:
        """What a player might have jotted down in a deal: a ``banner`` and a ``tip`` for More."""
        return Screen()

    # A finished deal

    @abstractmethod
    def result(self, result: Result[D]) -> Screen:
        """For everyone: the picture, and what it cannot say."""

    @abstractmethod
    def own_result(self, result: Result[D], seat: int) -> Screen:
        """Why one seat won or lost what it did."""

    def arithmetic(self, result: Result[D]) -> str:
        """Everybody's sums."""
        return self.result(result).cue

    def fanfare(self, result: Result[D], seat: int) -> str:
        """The name of a seat's feat, if it deserves a banner."""
        return ""

    def prize_name(self, result: Result[D], seat: int) -> str:
        """What won a seat its share of the jackpot."""
        return ""

    def next_up(self, reader: Reader, table: TableView[V], last: Result[D]) -> str:
        """Who has the lead or the bank in the next deal, and why."""
        return ""

    def again(self, say: Say, table: TableView[V], last: Result[D]) -> list[Button]:
        """Buttons that start the next deal and also make the seat's first move."""
        return []

    def position(
        self, result: Result[D], deal: D, note: str, made: Action, advice: Action | None
    ) -> Picture | None:
        """``deal`` is the position before the move ``made``, shown with all hands open."""
        return None

    def second_opinions(self, positions: Sequence[D], moves: Collection[int]) -> dict[int, Opinion]:
        """The computer's opinions by move number, for a reader who cares about these ``moves``."""
        return {}

    # Elsewhere

    def rule_facts(self, say: Say, rules: HouseRules) -> Mapping[str, object]:
        """What the text of ``/rules`` leaves to the rules in force."""
        return {}

    def guide(self, look: Look, rules: HouseRules) -> Picture | None:
        """The picture of ``/rules``."""
        return None

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        """A player's feats in this game, for ``/stats``."""
        return ""


AnyScreens = GameScreens[Any, Any]
ScreensByMode = Mapping[str, AnyScreens]
"""Each game's screens, by the label of its mode."""
