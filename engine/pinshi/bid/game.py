"""Grab the Bank as a table sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from engine.cards import Cards
from engine.fields import Chips, Fields
from engine.game import Action, Level, Opening
from engine.pinshi.bid import odds, stakes, values
from engine.pinshi.bid.round import SEEN, BidRound, Do
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.mode import PinShiMode, showdown
from engine.pinshi.round import LAST_SHOWS
from engine.pinshi.rules import Pay, Rules, Ties
from engine.refusal import Term
from engine.shuffle import Shuffle


class _Fields(Fields):
    chips: list[Chips]
    lot: Annotated[int, Field(ge=0, lt=stakes.LOTS)]
    jackpot: Chips


class GrabTheBank(PinShiMode[BidRound, BidView]):
    mode, record_formats = "bid", (2, 3)
    house_rules: ClassVar = {"ties": tuple(Ties), "pay": tuple(Pay)}
    recorded_rules = tuple(house_rules)
    stakes_to_sit = stakes.LEAST_STACK
    verbs = Do

    def begin(self, opening: Opening) -> BidRound:
        # In practice, someone may sit with less than the least.
        least, most = stakes.LEAST_STACK * opening.base, stakes.MOST_STACK * opening.base
        stacks = tuple(max(least, min(most, chips)) for chips in opening.chips)
        lot, rules = opening.lot % stakes.LOTS, Rules.of(opening.rules)
        return BidRound.begin(opening.hands, opening.base, stacks, lot, opening.jackpot, rules)

    def holds(self, deal: BidRound) -> tuple[int, ...]:
        return deal.stacks

    def in_order(self, hand: Cards) -> Cards:
        return hand

    def with_jackpot(self, deal: BidRound, pool: int) -> BidRound:
        return replace(deal, jackpot=pool)

    def timeout(self, view: BidView) -> Action:
        if view.phase == Phase.BIDDING:
            return Action(view.me, Do.BID, amount=stakes.BIDS[0])
        if view.phase == Phase.BETTING:
            return Action(view.me, Do.BET, amount=stakes.BETS[0])
        return Action(view.me, Do.SHOW)

    def formality(self, view: BidView) -> bool:
        return view.phase == Phase.SHOWING

    def hurry(self, view: BidView) -> int | None:
        return LAST_SHOWS if view.banker is not None and view.splits[view.banker] else None

    def tips(self, view: BidView) -> tuple[str, ...]:
        return {Phase.BIDDING: ("bid",), Phase.BETTING: ("bid-bet",)}.get(view.phase, ())

    def computer(self, view: BidView, level: Level) -> Action:
        if view.phase == Phase.BIDDING:
            return Action(view.me, Do.BID, amount=odds.bid(view.hand, view.rules))
        if view.phase == Phase.BETTING:
            return Action(view.me, Do.BET, amount=odds.bet(view.hand, view.bankers_bid, view.rules))
        return Action(view.me, Do.SHOW)

    def standing(self, deal: BidRound, seat: int) -> Term:
        told = super().standing(deal, seat)
        return Term(told.key, {**told.facts, "value": values.name(deal.value(seat))})

    def load(self, fields: Mapping[str, Any], hands: tuple[Cards, ...], base: int) -> BidRound:
        own = _Fields.model_validate(fields)
        if len(own.chips) != len(hands):
            raise ValueError(f"chips: {len(own.chips)} stacks for {len(hands)} hands")
        least, most = stakes.LEAST_STACK, stakes.MOST_STACK
        for seat, stack in enumerate(own.chips):
            if not least * base <= stack <= most * base:
                raise ValueError(f"chips[{seat}]: a stack is {least} to {most} base stakes")
        return BidRound.begin(
            hands, base, tuple(own.chips), own.lot, own.jackpot, Rules.of(fields["rules"])
        )

    def check_shuffle(self, deal: BidRound, shuffle: Shuffle) -> None:
        for seat, hand in enumerate(shuffle.hands(len(deal.dealt), self.hand_size)):
            if hand[SEEN] != deal.dealt[seat][SEEN]:
                raise ValueError(f"shuffle: the seed and salt hide another card of seat {seat}")
        if shuffle.lot % stakes.LOTS != deal.lot:
            raise ValueError("shuffle: the seed and salt give another lot")

    def dump(self, deal: BidRound) -> dict[str, Any]:
        return {"chips": list(deal.stacks), "lot": deal.lot, "jackpot": deal.jackpot}

    def verdict(self, deal: BidRound) -> dict[str, Any]:
        return {"banker": deal.view(None).banker, **({} if deal.waiting else showdown(deal))}
