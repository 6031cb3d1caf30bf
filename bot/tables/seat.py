"""A person or a computer at a table, and what outlasts their seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from engine.game import CLASSIC, Choices, Level


class Presence(StrEnum):
    HERE = "here"
    AUTOPLAY = "autoplay"
    """Asked to be played for, and keeps the seat."""
    AWAY = "away"
    """Missed two turns, or asked to sit out. They are not dealt in until they return."""
    LEFT = "left"


class Hindrance(Enum):
    """Why someone cannot be dealt in."""

    AWAY = auto()
    POOR = auto()
    UNASKED = auto()
    """They have not accepted the raised stake, or the changed mode."""


class Parting(StrEnum):
    """Why someone is no longer at the table."""

    LEFT = "left"
    AWAY = "away"
    POOR = "poor"
    UNASKED = "unasked"
    REMOVED = "removed"
    GONE = "gone"
    """They are no longer in the server."""


@dataclass(frozen=True, slots=True)
class Tally:
    """Someone's part in a match."""

    points: int = 0
    best: int = 0
    """The most that they won in one deal."""
    feats: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Seat:
    """It goes with its person to the bench and back."""

    user: int | None
    name: str
    """For a computer, its number."""
    chips: int
    """A computer's stack; for a person, their free chips when last looked up."""
    language: str = "en"
    level: Level | None = None
    score: int = 0
    """For the whole evening."""
    won: int | None = None
    """In the table's last deal, if they were in it."""
    tally: Tally | None = None
    heir: bool = False
    """Carries something over from the last deal, such as the lead."""
    novice: bool = False
    presence: Presence = Presence.HERE
    missed: int = 0
    heard: bool = True
    """Has pressed or typed something since their last deal began."""
    silent: bool = False
    """Has pressed and typed nothing since a move was last made for them."""
    played_for: int = 0
    """Their moves in this deal that were left to the clock or the computer."""
    auto_pass: bool = False
    choices: Choices = field(default_factory=dict)
    accepted: int = 0
    """The highest stake that they have pressed to accept."""
    mode: str = CLASSIC
    """The mode that they joined at, or have since pressed to accept."""
    capped: bool = False
    """Has won all that a day allows in deals with computers."""
    offers: Mapping[str, int] = field(default_factory=dict)
    """What they could claim, if they are short of chips."""
    ready: bool = False
    """Has pressed for a match's next deal."""
    ticket: int = 0
    """Rises with each person seated, so the lowest has sat longest."""
    kept_until: int | None = None
    """On the bench and unable to play: when the place is given up, in Unix seconds."""
    parting: Parting | None = None
    """They go when the deal ends."""

    @property
    def attended(self) -> bool:
        """A person is deciding this seat's moves."""
        return self.user is not None and self.presence == Presence.HERE

    @property
    def staying(self) -> bool:
        return self.presence in (Presence.HERE, Presence.AUTOPLAY)


@dataclass(frozen=True, slots=True)
class Former:
    """Someone who sat here. What is theirs waits for their return, and for the summary."""

    user: int
    name: str
    score: int
    why: Parting
    choices: Choices = field(default_factory=dict)
    tally: Tally | None = None
    at: int = 0
    """When they went, in Unix seconds."""
