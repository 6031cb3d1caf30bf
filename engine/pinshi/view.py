"""What one seat, or an onlooker, knows of a Pin Shi round."""

from dataclasses import dataclass

from engine.cards import Cards
from engine.game import SeatView
from engine.pinshi import hands


@dataclass(frozen=True, slots=True)
class Split:
    """A hand on the table. With 沒十 there is no three, and all five cards are the rest."""

    three: Cards
    rest: Cards

    @property
    def cards(self) -> Cards:
        return self.three + self.rest

    @property
    def value(self) -> int:
        return hands.value(self.cards)


@dataclass(frozen=True, slots=True, repr=False)
class View(SeatView):
    """The hand is empty until every bet is in."""

    base: int
    banker: int
    jackpot: int
    limits: tuple[int, ...]
    bets: tuple[int | None, ...]
    splits: tuple[Split | None, ...]
    betting: bool
    waiting: tuple[int, ...]

    @property
    def bet_range(self) -> tuple[int, int]:
        limit = self.limits[self.me]
        return min(self.base, limit), limit
