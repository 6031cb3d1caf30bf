"""What the modes of Pin Shi share: each ends with every seat compared with one banker."""

from typing import Any, Protocol, TypeVar

from engine.game import Action, Deal, Game, HouseRules, Settlement, V, places_gained
from engine.pinshi import hands
from engine.pinshi.rules import Rules, Strength, Ties
from engine.refusal import Term

WILLING = "willing"
"""A choice: 0 for someone who does not want to bank."""


class BankedRound(Deal, Protocol):
    @property
    def banker(self) -> int: ...

    @property
    def gains(self) -> tuple[int, ...]: ...

    @property
    def prizes(self) -> tuple[int, ...]: ...

    @property
    def rules(self) -> Rules: ...

    def value(self, seat: int) -> int: ...

    def strength(self, seat: int) -> Strength: ...

    def wager(self, seat: int) -> int: ...

    def factor(self, seat: int) -> int: ...


R = TypeVar("R", bound=BankedRound)


class PinShiMode(Game[R, V]):
    name = "pinshi"
    seats = range(2, 7)
    hand_size = 5
    has_levels = False
    lasting_choices = frozenset([WILLING])

    def in_force(self, chosen: HouseRules, *, computers: bool) -> HouseRules:
        # A banker who won ties would have an edge that could be milked from the house.
        if computers and chosen.get("ties") == Ties.BANKER:
            chosen = {**chosen, "ties": Ties.CLUBS}
        return self.varied(chosen)

    def meaning(self, rule: str, choice: str) -> Term:
        told, rules = super().meaning(rule, choice), Rules.of({rule: choice})
        nine, ten = rules.multipliers[hands.DOUBLE_TEN - 1 : hands.DOUBLE_TEN + 1]
        figures = {"suits": rules.suit_order, "nine": nine, "ten": ten}
        return Term(told.key, {**told.facts, **figures, "top": rules.multipliers[-1]})

    def rules_of(self, deal: R) -> HouseRules:
        return self.varied(deal.rules.chosen)

    def stand_in(self, view: V) -> Action:
        return self.timeout(view)

    def heir(self, deal: R) -> int | None:
        """The seat that keeps the bank."""
        return None

    def settle(self, deal: R) -> Settlement:
        seats = range(len(deal.dealt))
        feats = tuple(
            (f"value_{deal.value(at)}", *["banked"] * (at == deal.banker)) for at in seats
        )
        bets = tuple(map(deal.wager, seats))
        places = places_gained([deal.strength(at) for at in seats])
        return Settlement(deal.gains, deal.prizes, bets, feats, self.heir(deal), places)

    def standing(self, deal: R, seat: int) -> Term:
        worth = Term("pinshi-value", {"value": deal.value(seat)})
        if seat == deal.banker:
            return Term("pinshi-standing-banker", {"value": worth})
        factor = deal.factor(seat)
        facts = {"value": worth, "bet": deal.wager(seat), "times": abs(factor)}
        return Term("pinshi-standing-won" if factor > 0 else "pinshi-standing-lost", facts)


def showdown(deal: BankedRound) -> dict[str, Any]:
    """A finished round's fields of ``paizhuo replay --json``."""
    return {
        "values": [deal.value(seat) for seat in range(len(deal.dealt))],
        "specials": [hands.special(hand) for hand in deal.dealt],
        "gains": list(deal.gains),
        "prizes": list(deal.prizes),
    }
