"""A round of Grab the Bank: everyone bids on four cards, the others bet, and all turn the fifth."""

import re
from dataclasses import dataclass, replace
from typing import Self

from engine import typed
from engine.amounts import read_amount
from engine.cards import Card, Cards
from engine.game import Action, Verb
from engine.pinshi import hands
from engine.pinshi.bid import stakes, values
from engine.pinshi.bid.view import BidView, Phase
from engine.pinshi.round import PinShiReason, answered, lay_down
from engine.pinshi.rules import TRADITIONAL, Rules, Strength
from engine.pinshi.view import Split
from engine.refusal import MoveReason, Reason, Refusal

SEEN = 4
_NO_BID = re.compile("不搶|不抢|不要|過|过|pass|no|none|no bid")
_TIMES = re.compile(r"^(?:[x×*]|bid|bet|搶|抢) ?| ?(?:(?<![a-z])x|×|倍|times)$")


class Do(Verb):
    BID = "bid"
    BET = "bet"
    SHOW = "show"


class BidReason(Reason):
    ALREADY_BID = "no-bid-already"
    STILL_BIDDING = "no-bid-still-bidding"
    NO_SUCH_BID = "no-bid-out-of-range"
    NO_SUCH_BET = "no-bid-bet-out-of-range"
    FIFTH_HIDDEN = "no-bid-still-betting"


@dataclass(frozen=True, slots=True, repr=False)
class BidRound:
    base: int
    dealt: tuple[Cards, ...]
    """Each hand's last card is the hidden one."""
    stacks: tuple[int, ...]
    lot: int
    jackpot: int
    bids: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    splits: tuple[Split | None, ...]
    rules: Rules
    actions: tuple[Action, ...] = ()

    @classmethod
    def begin(
        cls,
        dealt: tuple[Cards, ...],
        base: int,
        stacks: tuple[int, ...],
        lot: int,
        jackpot: int,
        rules: Rules = TRADITIONAL,
    ) -> Self:
        dealt = tuple((*sorted(hand[:SEEN]), hand[SEEN]) for hand in dealt)
        nothing = (None,) * len(dealt)
        return cls(base, dealt, stacks, lot, jackpot, nothing, nothing, nothing, rules)

    @property
    def step(self) -> Phase:
        if None in self.bids:
            return Phase.BIDDING
        return Phase.BETTING if None in self.bets else Phase.SHOWING

    @property
    def waiting(self) -> tuple[int, ...]:
        answers = (self.bids, self.bets, self.splits)[self.step]
        return tuple(seat for seat, answer in enumerate(answers) if answer is None)

    @property
    def banker(self) -> int:
        """The highest bidder, by lot among equals. It is final only once every bid is in."""
        tied = stakes.highest_bidders(self.bids)
        return tied[self.lot % len(tied)]

    @property
    def multiple(self) -> int:
        return stakes.multiple(self.bids[self.banker] or 0)

    def value(self, seat: int) -> int:
        return values.value(self.dealt[seat])

    def decider(self, seat: int) -> Card:
        return values.decider(self.dealt[seat], self.rules)

    def strength(self, seat: int) -> Strength:
        return values.strength(self.dealt[seat], self.rules)

    def wager(self, seat: int) -> int:
        """The chips that the winner's multiplier applies to."""
        return self.base * self.multiple * (self.bets[seat] or 0)

    def factor(self, seat: int) -> int:
        """How many times its wager a seat wins from the banker; negative for a loss."""
        own, banker, times = self.strength(seat), self.strength(self.banker), self.rules.multipliers
        return times[own.value] if self.rules.beats_banker(own, banker) else -times[banker.value]

    @property
    def owed(self) -> list[int]:
        """The gains if stacks were endless."""
        owed = [self.wager(seat) * self.factor(seat) for seat in range(len(self.dealt))]
        owed[self.banker] = -sum(owed)
        return owed

    @property
    def dues(self) -> list[int]:
        """What is owed to each of the others, within their own stack."""
        return stakes.capped(self.owed, self.stacks, self.banker)

    @property
    def scaling(self) -> stakes.Scaling | None:
        return stakes.scaling(self.dues, self.stacks[self.banker])

    @property
    def gains(self) -> tuple[int, ...]:
        return stakes.payments(self.owed, self.stacks, self.banker)

    @property
    def prizes(self) -> tuple[int, ...]:
        return hands.prizes(self.dealt, self.jackpot)

    def view(self, seat: int | None) -> BidView:
        phase, secret = self.step, self.step == Phase.BIDDING
        hand = () if seat is None else self.dealt[seat]
        shown = zip(self.splits, self.dealt, strict=True)
        return BidView(
            seat=seat,
            hand=hand if phase == Phase.SHOWING else hand[:SEEN],
            base=self.base,
            stacks=self.stacks,
            phase=phase,
            bids=tuple(None if secret and at != seat else it for at, it in enumerate(self.bids)),
            banker=None if secret else self.banker,
            bets=self.bets,
            splits=self.splits,
            fifths=tuple(cards[SEEN] if split else None for split, cards in shown),
            waiting=self.waiting,
            rules=self.rules,
        )

    def apply(self, action: Action) -> Self:
        if not self.waiting:
            raise Refusal(MoveReason.DEAL_OVER)
        if action.do == Do.BID:
            return self._bid(action.seat, action.amount)
        if action.do not in (Do.BET, Do.SHOW):
            raise Refusal(MoveReason.OTHER_GAME)
        if self.step == Phase.BIDDING:
            raise Refusal(BidReason.STILL_BIDDING)
        if action.do == Do.BET:
            return self._bet(action.seat, action.amount)
        return self._show(action.seat, action.cards)

    def _bid(self, seat: int, asked: int | str | None) -> Self:
        if self.bids[seat] is not None:
            raise Refusal(BidReason.ALREADY_BID)
        bid = _times(asked, stakes.BIDS, BidReason.NO_SUCH_BID)
        made = Action(seat, Do.BID, amount=bid)
        after = replace(self, bids=answered(self.bids, seat, bid), actions=(*self.actions, made))
        if after.step == Phase.BIDDING:
            return after
        return replace(after, bets=answered(self.bets, after.banker, 0))

    def _bet(self, seat: int, asked: int | str | None) -> Self:
        if seat == self.banker:
            raise Refusal(PinShiReason.BANKER_BETS)
        if self.bets[seat] is not None:
            raise Refusal(PinShiReason.ALREADY_BET)
        bet = _times(asked, stakes.BETS, BidReason.NO_SUCH_BET)
        made = Action(seat, Do.BET, amount=bet)
        return replace(self, bets=answered(self.bets, seat, bet), actions=(*self.actions, made))

    def _show(self, seat: int, asked: Cards | str | None) -> Self:
        # Before the cards are read: "you do not hold that" would leak the fifth.
        if self.step == Phase.BETTING:
            raise Refusal(BidReason.FIFTH_HIDDEN)
        if self.splits[seat] is not None:
            raise Refusal(PinShiReason.ALREADY_SHOWN)
        split = lay_down(self.dealt[seat], asked)
        made = Action(seat, Do.SHOW, None if asked is None else split.three)
        return replace(
            self, splits=answered(self.splits, seat, split), actions=(*self.actions, made)
        )


def _times(asked: int | str | None, allowed: range, otherwise: Reason) -> int:
    """A bid or a bet, also as people type one: ``3``, ``×3``, ``三倍``, ``max``, ``不搶``."""
    if isinstance(asked, str):
        text = " ".join(typed.plain(asked).lower().split())
        asked = (
            0
            if _NO_BID.fullmatch(text)
            else read_amount(_TIMES.sub("", text), allowed[0], allowed[-1])
        )
    if asked is None or asked not in allowed:
        raise Refusal(otherwise, least=allowed[0], most=allowed[-1])
    return asked
