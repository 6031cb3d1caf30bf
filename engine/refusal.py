"""Saying no: a reason and its facts, for the caller to put into words."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Term(NamedTuple):
    """A fact that needs translating itself, such as the name of a play."""

    key: str
    facts: Mapping[str, object]


class Reason(StrEnum):
    """Each package lists its own reasons. A value is the key of the text that explains it."""


class Refusal(Exception):
    """The action was not taken, and nothing changed."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class MoveReason(Reason):
    """Reasons that hold in any game."""

    DEAL_OVER = "no-deal-over"
    OTHER_GAME = "no-other-game"
    UNREADABLE = "no-unreadable"
    NO_CARDS = "no-cards"
    NOT_HELD = "no-not-held"
    REPEATED = "no-repeated"
