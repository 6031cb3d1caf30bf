"""The presses that a table's messages offer, in every game."""

from typing import Literal

from cogs.links import GameLabel, GameName, Variant
from cogs.ui.press import Count, Id, Press
from engine.game import Level


class ForTable(Press, key=""):
    table: Id


class Open(Press, key="open"):
    game: GameLabel
    stake: Id | None = None
    deals: Count | None = None


class Solo(Press, key="solo"):
    game: GameLabel
    level: Level | None = None
    """None keeps the computers of the presser's own solo table, or else means hard."""


class GiveUp(ForTable, key="give-up"):
    """The answer to whether to leave this table for another."""

    then: str = ""
    """The id of the press that was held back, with slashes for colons. Empty to stay."""


class OpenInThread(Open, key="thread"): ...


class Join(ForTable, key="join"):
    """Also to come back, and to accept a stake, a mode or rules."""

    stake: Id | None = None
    """The raised stake that its label named."""
    mode: Variant | None = None
    """The mode and rules that it was shown with."""
    game: GameName | None = None
    """The game of that mode."""


class Decline(ForTable, key="decline"):
    """No to a raised stake, or to a changed game."""


class SitOut(ForTable, key="away"): ...


class Manage(ForTable, key="manage"):
    """The host's controls."""

    do: Literal[
        "open",
        "stake",
        "staked",
        "rotate",
        "stay",
        "hints",
        "no_hints",
        "add",
        "dismiss",
        "remove",
        "mode",
        "match",
        "rule",
    ] = "open"
    seats: Count | None = None
    """For adding a computer: how many were taken, so that a double press adds one."""
    chosen: str = ""


class Leave(ForTable, key="leave"):
    sure: bool | None = None


class Close(ForTable, key="close"):
    sure: bool | None = None


class Repost(ForTable, key="repost"): ...


class CallPlayers(ForTable, key="call"): ...


class MyHand(ForTable, key="hand"): ...


class More(ForTable, key="more"): ...


class Other(ForTable, key="other"):
    """The menu of what More has no buttons for."""

    chosen: str = ""
    """The id of a press."""


class KeepOpen(ForTable, key="keep"):
    """Cancels a close that waits for the deal's end."""


class ShowScore(ForTable, key="score"): ...


class ShowSeal(ForTable, key="seal"): ...


class Autoplay(ForTable, key="autoplay"): ...


class TipsOff(ForTable, key="tips-off"): ...


class Start(ForTable, key="start"):
    dealt: Count


class StartWithComputers(ForTable, key="fill"):
    dealt: Count


class Move(ForTable, key="move"):
    deal: Id
    step: Count
    do: str
    what: str = ""
    """Cards or an amount as text. On a menu or a form, it only tells them apart."""
    chosen: str | None = None
