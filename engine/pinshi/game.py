"""Pin Shi as a table sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from engine.cards import Cards
from engine.fields import Chips, Fields, check_seat
from engine.game import Action, Level, Opening
from engine.pinshi.hands import TOP_MULTIPLIER
from engine.pinshi.mode import WILLING, PinShiMode, showdown
from engine.pinshi.round import LAST_SHOWS, Do, Round
from engine.pinshi.rules import Bank, Rules, Ties
from engine.pinshi.succession import succession
from engine.pinshi.view import View


class _Fields(Fields):
    chips: list[Chips]
    banker: int
    jackpot: Chips


class PinShi(PinShiMode[Round, View]):
    record_formats = 1, 3
    house_rules: ClassVar = {"bank": tuple(Bank), "ties": tuple(Ties)}
    recorded_rules = ("ties",)
    stakes_to_sit = TOP_MULTIPLIER
    verbs = Do
    skill = False
    solo_choices = ((WILLING, 0),)  # A banker among computers has nothing to decide.

    def begin(self, opening: Opening) -> Round:
        seats, rules = succession(opening).seats, Rules.of(opening.rules)
        banker = seats[opening.lot % len(seats)]
        return Round.begin(
            opening.hands, opening.base, opening.chips, banker, opening.jackpot, rules
        )

    def holds(self, deal: Round) -> tuple[int, ...]:
        holds = [TOP_MULTIPLIER * limit for limit in deal.limits]
        holds[deal.banker] = sum(holds)
        return tuple(holds)

    def with_jackpot(self, deal: Round, pool: int) -> Round:
        return replace(deal, jackpot=pool)

    def heir(self, deal: Round) -> int | None:
        return None if deal.banker_changes else deal.banker

    def timeout(self, view: View) -> Action:
        if view.betting:
            return Action(view.me, Do.BET, amount=view.bet_range[0])
        return Action(view.me, Do.SHOW)

    def only_move(self, view: View) -> Action | None:
        fixed = not view.betting or len(set(view.bet_range)) == 1
        return self.timeout(view) if fixed else None

    def formality(self, view: View) -> bool:
        return not view.betting

    def hurry(self, view: View) -> int | None:
        return LAST_SHOWS if view.splits[view.banker] else None

    def tips(self, view: View) -> list[str]:
        return ["bet" if view.betting else "show"]

    def computer(self, view: View, level: Level) -> Action:
        if not view.betting:
            return Action(view.me, Do.SHOW)
        # Bets are blind and the odds even, so no size is better. This one keeps a table lively.
        least, most = view.bet_range
        return Action(view.me, Do.BET, amount=max(least, most // 4 // view.base * view.base))

    def load(self, fields: Mapping[str, Any], hands: tuple[Cards, ...], base: int) -> Round:
        own = _Fields.model_validate(fields)
        if len(own.chips) != len(hands):
            raise ValueError(f"chips: {len(own.chips)} balances for {len(hands)} hands")
        check_seat("banker", own.banker, len(hands))
        return Round.begin(
            hands, base, tuple(own.chips), own.banker, own.jackpot, Rules.of(fields["rules"])
        )

    def dump(self, deal: Round) -> dict[str, Any]:
        return {"chips": list(deal.chips), "banker": deal.banker, "jackpot": deal.jackpot}

    def verdict(self, deal: Round) -> dict[str, Any]:
        ended = {} if deal.waiting else {**showdown(deal), "banker_changes": deal.banker_changes}
        return {"limits": list(deal.limits), **ended}
