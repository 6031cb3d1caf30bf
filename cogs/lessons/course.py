"""A game's lessons as data: small deals, and for each turn a text and the move that it teaches."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple

from bot.texts import Say
from cogs.table.presses import Solo
from cogs.table.screens.buttons import MovePress
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Row
from engine.cards import BY_CODE, Cards
from engine.game import Action, D, Level

ME = 0
"""The learner's seat."""
BASE = 10


class Scene(NamedTuple, Generic[D]):
    start: D
    turns: Mapping[str, str | None]
    """By the key of its text, each move that is taught. None shows how the deal ends."""


class LessonStep(NamedTuple, Generic[D]):
    part: str
    text: str
    deal: D
    move: Action | None

    def taught(self) -> D:
        """The position after the move that it teaches."""
        return self.deal.apply(self.move) if self.move else self.deal


class _Seat(NamedTuple):
    name: str
    level: Level | None


def seated(reader: Reader, name: str, seats: int) -> Reader:
    """The reader of a deal with one person, in the first seat, and computers in the others."""
    computers = (_Seat(str(seat), Level.EASY) for seat in range(1, seats))
    return reader.at([_Seat(name, None), *computers])


def dealt(*hands: str) -> tuple[Cards, ...]:
    return tuple(tuple(BY_CODE[code] for code in hand.split()) for hand in hands)


def action(seat: int, do: str, what: str = "") -> Action:
    """The deal reads ``what`` as cards or as an amount, as the verb needs."""
    return Action(seat, do, what or None, what or None)


def after(deal: D, moves: str) -> D:
    """Given as ``1 play 3H, 2 pass``."""
    for move in moves.split(","):
        seat, *rest = move.split(maxsplit=2)
        deal = deal.apply(action(int(seat), *rest))
    return deal


class Course(ABC, Generic[D]):
    game: str
    parts: ClassVar[Mapping[str, Sequence[Scene[Any]]]]
    """By the key of their titles."""
    real_games: ClassVar[Mapping[str, Solo]]
    """What the last step offers, by the key of each button's label."""

    @cached_property
    def steps(self) -> tuple[LessonStep[D], ...]:
        return tuple(
            step
            for part, scenes in self.parts.items()
            for scene in scenes
            for step in self._steps_of(part, scene)
        )

    def _steps_of(self, part: str, scene: Scene[D]) -> Iterator[LessonStep[D]]:
        deal = scene.start
        for text, move in scene.turns.items():
            if move is None:
                step = LessonStep(part, text, self.played_out(deal), None)
            else:
                taught = action(ME, *move.split(maxsplit=1))
                step = LessonStep(part, text, self.answered(deal), taught)
            yield step
            deal = step.taught()

    def answered(self, deal: D) -> D:
        """The others move, until the deal waits for the learner alone or is over."""
        while others := [seat for seat in deal.waiting if seat != ME]:
            deal = deal.apply(self.computer(deal.view(others[0])))
        return deal

    @abstractmethod
    def alike(self, moved: D, taught: D) -> bool:
        """Whether the last moves of two positions differ in nothing that a lesson is about."""

    @abstractmethod
    def computer(self, view: Any) -> Action:
        """A fixed rule, so that a change to the real computers cannot change a lesson."""

    @abstractmethod
    def played_out(self, deal: D) -> D:
        """The end that a position leads to."""

    @abstractmethod
    def picture(self, reader: Reader, deal: D) -> Picture | None:
        """As a real panel shows the position, or the result."""

    @abstractmethod
    def controls(self, say: Say, deal: D, move: MovePress) -> list[Row]: ...

    @abstractmethod
    def facts(self, reader: Reader, step: LessonStep[D]) -> Mapping[str, object]:
        """The figures that a step's text may give."""

    @abstractmethod
    def leads_to(self, reader: Reader, step: LessonStep[D], moved: D) -> tuple[D, str]:
        """For a move other than the one taught: the position to show, and what happened."""
