"""A Pin Shi round: everyone bets, everyone shows, and each is compared with the banker."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from engine import typed
from engine.amounts import read_amount
from engine.cards import Card, Cards, symbols
from engine.game import Action, Verb
from engine.pinshi import bank, hands
from engine.pinshi.rules import TRADITIONAL, Rules, Strength
from engine.pinshi.view import Split, View
from engine.refusal import MoveReason, Reason, Refusal

LAST_SHOWS = 12
"""Seconds to show in, once the banker has."""

T = TypeVar("T")


class Do(Verb):
    BET = "bet"
    SHOW = "show"


class PinShiReason(Reason):
    NO_BIDS = "no-pinshi-no-bids"
    BANKER_BETS = "no-pinshi-banker-bets"
    ALREADY_BET = "no-pinshi-already-bet"
    NOT_AN_AMOUNT = "no-pinshi-not-an-amount"
    OUT_OF_RANGE = "no-pinshi-out-of-range"
    STILL_BETTING = "no-pinshi-still-betting"
    ALREADY_SHOWN = "no-pinshi-already-shown"
    NOT_THREE = "no-pinshi-not-three"
    WRONG_TOTAL = "no-pinshi-wrong-total"


@dataclass(frozen=True, repr=False)
class Round:
    base: int
    dealt: tuple[Cards, ...]
    chips: tuple[int, ...]
    banker: int
    jackpot: int
    limits: tuple[int, ...]
    bets: tuple[int | None, ...]
    splits: tuple[Split | None, ...]
    rules: Rules
    actions: tuple[Action, ...] = ()

    @classmethod
    def begin(
        cls,
        dealt: tuple[Cards, ...],
        base: int,
        chips: tuple[int, ...],
        banker: int,
        jackpot: int,
        rules: Rules = TRADITIONAL,
    ) -> Self:
        dealt = tuple(tuple(sorted(hand)) for hand in dealt)
        bets = tuple(0 if seat == banker else None for seat in range(len(dealt)))
        limits = bank.limits(chips, banker)
        return cls(base, dealt, chips, banker, jackpot, limits, bets, (None,) * len(dealt), rules)

    @property
    def betting(self) -> bool:
        return None in self.bets

    @cached_property
    def waiting(self) -> tuple[int, ...]:
        answers = self.bets if self.betting else self.splits
        return tuple(seat for seat, answer in enumerate(answers) if answer is None)

    @property
    def step(self) -> int:
        return 0 if self.betting else 1

    def value(self, seat: int) -> int:
        return hands.value(self.dealt[seat])

    def decider(self, seat: int) -> Card:
        return self.rules.highest(self.dealt[seat])

    def strength(self, seat: int) -> Strength:
        return self._strengths[seat]

    @cached_property
    def _strengths(self) -> list[Strength]:
        seats = range(len(self.dealt))
        return [self.rules.strength(self.value(seat), self.decider(seat)) for seat in seats]

    def wager(self, seat: int) -> int:
        return self.bets[seat] or 0

    def factor(self, seat: int) -> int:
        """How many times its bet a seat wins from the banker; negative for a loss."""
        own, banker = self.strength(seat), self.strength(self.banker)
        won = self.rules.beats_banker(own, banker)
        return hands.multiplier(own.value) if won else -hands.multiplier(banker.value)

    @cached_property
    def gains(self) -> tuple[int, ...]:
        gains = [(bet or 0) * self.factor(seat) for seat, bet in enumerate(self.bets)]
        gains[self.banker] = -sum(gains)
        return tuple(gains)

    @property
    def prizes(self) -> tuple[int, ...]:
        return hands.prizes(self.dealt, self.jackpot)

    @property
    def winning_double_tens(self) -> list[int]:
        """The seats whose 雙十 beat the banker, the best first."""
        seats = (at for at in range(len(self.dealt)) if self.factor(at) == hands.TOP_MULTIPLIER)
        return sorted(seats, key=self.strength, reverse=True)

    @property
    def banker_changes(self) -> bool:
        """Whether the banker loses the bank under the traditional rule."""
        return bool(self.winning_double_tens) or self.value(self.banker) == hands.NO_TEN

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            hand=() if seat is None or self.betting else self.dealt[seat],
            base=self.base,
            banker=self.banker,
            jackpot=self.jackpot,
            limits=self.limits,
            bets=self.bets,
            splits=self.splits,
            betting=self.betting,
            waiting=self.waiting,
        )

    def apply(self, action: Action) -> Self:
        if not self.waiting:
            raise Refusal(MoveReason.DEAL_OVER)
        if action.do == Do.BET:
            return self._bet(action.seat, action.amount)
        if action.do == Do.SHOW:
            return self._show(action.seat, action.cards)
        raise Refusal(PinShiReason.NO_BIDS if action.do == "bid" else MoveReason.OTHER_GAME)

    def _bet(self, seat: int, asked: int | str | None) -> Self:
        if seat == self.banker:
            raise Refusal(PinShiReason.BANKER_BETS)
        if self.bets[seat] is not None:
            raise Refusal(PinShiReason.ALREADY_BET)
        least, most = self.view(seat).bet_range
        amount = read_amount(asked, least, most) if isinstance(asked, str) else asked
        if amount is None:
            raise Refusal(PinShiReason.NOT_AN_AMOUNT, least=least, most=most)
        if not least <= amount <= most:
            choice = "some" if least < most else "none"
            raise Refusal(PinShiReason.OUT_OF_RANGE, least=least, most=most, choice=choice)
        return replace(
            self,
            bets=answered(self.bets, seat, amount),
            actions=(*self.actions, Action(seat, Do.BET, amount=amount)),
        )

    def _show(self, seat: int, asked: Cards | str | None) -> Self:
        # Before the cards are read: "you do not hold that" would leak the hand to a bettor.
        if self.betting:
            raise Refusal(PinShiReason.STILL_BETTING)
        if self.splits[seat] is not None:
            raise Refusal(PinShiReason.ALREADY_SHOWN)
        split = lay_down(self.dealt[seat], asked)
        return replace(
            self,
            splits=answered(self.splits, seat, split),
            actions=(*self.actions, Action(seat, Do.SHOW, None if asked is None else split.three)),
        )


def answered(answers: tuple[T | None, ...], seat: int, answer: T) -> tuple[T | None, ...]:
    return (*answers[:seat], answer, *answers[seat + 1 :])


def lay_down(hand: Cards, asked: Cards | str | None = None) -> Split:
    """Split a hand by the three cards asked for, or else by any three that make ten."""
    three = (hands.find_three(hand) or ()) if asked is None else _three(asked, hand)
    return Split(three, tuple(card for card in hand if card not in three))


def _three(asked: Cards | str, hand: Cards) -> Cards:
    three = tuple(sorted(typed.take(asked, hand, hands.DIALECT)))
    if len(three) != 3:
        raise Refusal(PinShiReason.NOT_THREE, count=len(three))
    if hands.points(three) % 10:
        raise Refusal(PinShiReason.WRONG_TOTAL, cards=symbols(three), total=hands.points(three))
    return three
