"""The presses by which one cog's screen leads into another cog."""

from collections.abc import Callable, Container
from typing import Annotated, Literal

from pydantic import AfterValidator

from cogs.ui.press import Count, Id, Press
from engine.games import GAMES, every_mode


def _one_of(offered: Callable[[], Container[str]]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in offered():
            raise ValueError("not on offer")
        return name

    return AfterValidator(check)


GameName = Annotated[str, _one_of(lambda: GAMES)]
GameLabel = Annotated[str, _one_of(every_mode)]
Variant = Annotated[
    str,
    _one_of(lambda: {it.variant(rules) for it in every_mode().values() for rules in it.rule_sets}),
]


class ShowRules(Press, key="rules"):
    """Without ``table`` or ``traditional``, it shows the rules that hold where it is pressed."""

    game: GameLabel
    table: Id | None = None
    traditional: bool | None = None


class Learn(Press, key="learn"):
    """A game's lessons, from the step that the person has reached."""

    game: GameName


class ListTables(Press, key="tables"):
    browses = True
    page: int | None = None
    """None when someone has tried to join where there is no table."""


class ViewDeal(Press, key="deal"):
    deal: Id | None = None
    chosen: Id = 0


class ClaimDaily(Press, key="daily"):
    guild: Id


class ClaimRelief(Press, key="relief"):
    guild: Id


class Replay(Press, key="replay"):
    browses = True
    deal: Id
    move: Count
    button: str
    """Keeps ids distinct when two buttons lead to one move. ``open`` sends a new message."""


class ShareBalance(Press, key="share-balance"):
    user: Id


class PlayDay(Press, key="day"):
    """The day's deals: begin, go on, or see the score."""

    guild: Id | None = None


class ShowSeasons(Press, key="seasons"):
    browses = True
    page: Count | None = None
    """None sends a new message."""


class ShowDayBoard(Press, key="day-board"):
    browses = True
    period: Literal["day", "month"]
    page: Count = 0


class BackOnList(Press, key="relist"):
    """Leave a table that the club has called, and wait for another."""

    table: Id


class SetUpClub(Press, key="club-setup"):
    pass
