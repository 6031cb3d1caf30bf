"""A person or a computer at a table, and what outlasts their seat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum, auto
from typing import Any

from engine.game import CLASSIC, Action, Choices, Level

BARRED_FOR = 30 * 60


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
    """They have not accepted the raised stake, or the changed mode or rules."""


class Parting(StrEnum):
    """Why someone is no longer at the table."""

    LEFT = "left"
    AWAY = "away"
    POOR = "poor"
    UNASKED = "unasked"
    REMOVED = "removed"
    GONE = "gone"
    """They are no longer in the server."""
    WITHDRAWN = "withdrawn"
    """Their reserved seat was taken from them."""
    BANNED = "banned"


@dataclass(frozen=True, slots=True)
class Tally:
    """Someone's part in a match."""

    points: int = 0
    best: int = 0
    """The most that they won in one deal."""
    feats: Mapping[str, int] = field(default_factory=dict)
    places: int = 0
    """The seats ranked behind them, summed over their deals. It breaks ties."""


@dataclass(frozen=True, kw_only=True)
class Scorer:
    """What a table remembers of a person or a computer, with a seat or after it."""

    level: Level | None = None
    played: bool = False
    """Has finished a deal here."""
    score: int = 0
    """For the whole evening."""
    tally: Tally | None = None
    matches_won: tuple[int, ...] = ()
    """The numbers of the matches that they won at this table."""

    @property
    def listed(self) -> bool:
        """Whether they have played. In a table of an earlier release, only a score shows that."""
        return bool(self.played or self.score or self.tally)

    def carried(self) -> dict[str, Any]:
        return {it.name: getattr(self, it.name) for it in fields(Scorer)}


@dataclass(frozen=True)
class Seat(Scorer):
    """A person or a computer at a table. A person keeps this value on the bench too."""

    user: int | None
    name: str
    """For a computer, its number."""
    chips: int
    """A computer's stack; for a person, their free chips when last looked up."""
    language: str = "en"
    won: int | None = None
    """What they won in the table's last deal, or None if they were not in it."""
    heir: bool = False
    """Carries something over from the last deal, such as the lead."""
    last_seat: int | None = None
    """Their seat in the table's last deal, if they have stayed seated since."""
    novice: bool = False
    """Has never finished a deal of this game in this server."""
    tips_met: tuple[str, ...] | None = None
    """The tips that they have seen, or None while their tips are off."""
    presence: Presence = Presence.HERE
    missed: int = 0
    timed_out: Action | None = None
    """The move that the clock last made for them, until they act."""
    sat_out: int = 0
    """The deals dealt without them since they went away."""
    heard: bool = True
    """Has pressed or typed something since their last deal began."""
    silent: bool = False
    """Has pressed and typed nothing since a move was last made for them."""
    played_for: int = 0
    """Their moves in this deal that were left to the clock or the computer."""
    helped: bool = False
    """Has taken a hint in this deal, or asked the computer to play it."""
    came: bool = False
    """Has taken their reserved seat at some time."""
    auto_pass: bool = False
    choices: Choices = field(default_factory=dict)
    accepted: int = 0
    """The highest stake that they have pressed to accept."""
    mode: str = CLASSIC
    """The variant that they joined at or have since accepted. Empty after a change of game."""
    declined: bool = False
    """Has said no to the raised stake or the changed game."""
    capped: bool = False
    """Has won all that a day allows in deals with computers."""
    offers: Mapping[str, int] = field(default_factory=dict)
    """What they could claim, if they are short of chips."""
    ready: bool = False
    """Has pressed for a match's next deal."""
    ticket: int = 0
    """Rises with each person seated, so the lowest has sat longest."""
    came_at: int = 0
    """When they came to the table, in Unix seconds."""
    kept_until: int | None = None
    """On the bench and unable to play: when the place is given up, in Unix seconds."""
    parting: Parting | None = None
    """Why they must go when the deal ends, if they must."""
    banned_until: int | None = None
    """When their ban ends, if they are going because of a ban that has an end."""

    @property
    def attended(self) -> bool:
        """A person is deciding this seat's moves."""
        return self.user is not None and self.presence == Presence.HERE

    def next_tip(self, apt: Iterable[str]) -> str | None:
        met = self.tips_met
        return None if met is None else next((tip for tip in apt if tip not in met), None)

    @property
    def staying(self) -> bool:
        return self.presence in (Presence.HERE, Presence.AUTOPLAY)


@dataclass(frozen=True)
class Former(Scorer):
    """Someone who sat here. What is theirs waits for their return, and for the summary."""

    user: int | None
    """None for a computer, and for someone who has been forgotten."""
    name: str | None
    why: Parting
    at: int = 0
    """When they went, in Unix seconds."""
    banned_until: int | None = None
    code: str | None = None
    """The one-way code of someone forgotten, for as long as it keeps them out."""

    @property
    def barred_until(self) -> int:
        return self.at + BARRED_FOR if self.why == Parting.REMOVED else 0
