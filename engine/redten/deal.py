"""A Red Ten deal, from the reveal to the last side out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from engine import typed
from engine.cards import Card, Cards, Suit, symbols
from engine.game import Action, Verb
from engine.redten.plays import DIALECT, RED_TENS, classify, in_order
from engine.redten.scoring import SEATS, score
from engine.redten.view import Turn, View
from engine.refusal import MoveReason, Reason, Refusal

FIRST_LEAD = Card(3, Suit.HEARTS)
EVERYONE = frozenset(range(SEATS))


class Do(Verb):
    READY = "ready"
    REVEAL = "reveal"
    PLAY = "play"
    PASS = "pass"


class RedTenReason(Reason):
    STILL_ASKING = "no-redten-still-asking"
    ASKING_OVER = "no-redten-asking-over"
    ANSWERED = "no-redten-answered"
    NO_RED_TEN = "no-redten-no-red-ten"
    NOT_YOUR_TURN = "no-redten-not-your-turn"
    MUST_LEAD = "no-redten-must-lead"
    NOT_A_PLAY = "no-redten-not-a-play"
    TOO_WEAK = "no-redten-too-weak"
    WRONG_KIND = "no-redten-wrong-kind"


@dataclass(frozen=True, slots=True, repr=False)
class RedTenDeal:
    base: int
    dealt: tuple[Cards, ...]
    leader: int | None
    reds: frozenset[int]
    hands: tuple[Cards, ...]
    turn: int
    unanswered: frozenset[int] = EVERYONE
    showing: frozenset[int] = frozenset()
    top: Turn | None = None
    passed: frozenset[int] = frozenset()
    order: tuple[int, ...] = ()
    history: tuple[Turn, ...] = ()
    actions: tuple[Action, ...] = ()
    step: int = 0
    trick: int = 0

    @classmethod
    def begin(cls, hands: tuple[Cards, ...], base: int, leader: int | None = None) -> Self:
        """With no ``leader``, the holder of 3♥ leads."""
        holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
        reds = frozenset(holder[ten] for ten in RED_TENS)
        turn = holder[FIRST_LEAD] if leader is None else leader
        return cls(base, hands, leader, reds, tuple(map(in_order, hands)), turn)

    @property
    def over(self) -> bool:
        return self.reds.issubset(self.order) or (EVERYONE - self.reds).issubset(self.order)

    @property
    def revealed(self) -> bool:
        return self.showing == self.reds

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.unanswered:
            return tuple(sorted(self.unanswered))
        return () if self.over else (self.turn,)

    @property
    def gains(self) -> tuple[int, ...]:
        stakes = score(self.order, self.reds, revealed=self.revealed)
        return tuple(self.base * gain for gain in stakes)

    def view(self, seat: int | None) -> View:
        tens = tuple(self._public_tens(other) for other in range(SEATS))
        return View(
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            base=self.base,
            asking=bool(self.unanswered),
            waiting=self.waiting,
            turn=self.turn,
            counts=tuple(map(len, self.hands)),
            shown=tuple(own if other in self.showing else () for other, own in enumerate(tens)),
            tens=tens,
            top=self.top,
            passed=self.passed,
            order=self.order,
            history=self.history,
            trick=self.trick,
        )

    def apply(self, action: Action) -> Self:
        if self.over:
            raise Refusal(MoveReason.DEAL_OVER)
        if action.do in (Do.READY, Do.REVEAL):
            return self._answer(action.seat, Do(action.do))
        if action.do not in (Do.PLAY, Do.PASS):
            raise Refusal(MoveReason.OTHER_GAME)
        if self.unanswered:
            raise Refusal(RedTenReason.STILL_ASKING)
        if action.seat != self.turn:
            raise Refusal(RedTenReason.NOT_YOUR_TURN)
        return self._pass() if action.do == Do.PASS else self._play(action.cards or ())

    def _answer(self, seat: int, do: Do) -> Self:
        if not self.unanswered:
            raise Refusal(RedTenReason.ASKING_OVER)
        if seat not in self.unanswered:
            raise Refusal(RedTenReason.ANSWERED)
        actions = (*self.actions, Action(seat, do))
        if do == Do.READY:
            unanswered = self.unanswered - {seat}
            step = self.step if unanswered else self.step + 1
            return replace(self, actions=actions, unanswered=unanswered, step=step)
        if seat not in self.reds:
            raise Refusal(RedTenReason.NO_RED_TEN)
        showing = self.showing | {seat}
        # The others answer afresh, so that a partner may follow.
        unanswered = frozenset() if showing == self.reds else EVERYONE - showing
        return replace(
            self, actions=actions, showing=showing, unanswered=unanswered, step=self.step + 1
        )

    def _play(self, asked: Cards | str) -> Self:
        seat = self.turn
        cards = typed.take(asked, self.hands[seat], DIALECT)
        play = classify(cards)
        if play is None:
            raise Refusal(RedTenReason.NOT_A_PLAY, cards=symbols(in_order(cards)))
        if self.top and (last := self.top.play) and not play.beats(last):
            alike = (play.kind, len(play.cards)) == (last.kind, len(last.cards))
            raise Refusal(
                RedTenReason.TOO_WEAK if alike else RedTenReason.WRONG_KIND,
                play=play.term,
                last=last.term,
            )
        hand = tuple(card for card in self.hands[seat] if card not in cards)
        turn = Turn(seat, play, self.top)
        return replace(
            self,
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            order=self.order if hand else (*self.order, seat),
            top=turn,
            passed=frozenset(),
            turn=self._next(seat),
            history=(*self.history, turn),
            actions=(*self.actions, Action(seat, Do.PLAY, play.cards)),
            step=self.step + 1,
        )

    def _pass(self) -> Self:
        if self.top is None:
            raise Refusal(RedTenReason.MUST_LEAD)
        seat, owner = self.turn, self.top.seat
        passed = self.passed | {seat}
        deal = replace(
            self,
            passed=passed,
            turn=self._next(seat),
            history=(*self.history, Turn(seat, None, self.top)),
            actions=(*self.actions, Action(seat, Do.PASS)),
            step=self.step + 1,
        )
        if EVERYONE - passed - {owner, *self.order}:
            return deal
        return replace(
            deal, top=None, passed=frozenset(), turn=self._lead_after(owner), trick=self.trick + 1
        )

    def _lead_after(self, owner: int) -> int:
        if self.hands[owner]:
            return owner
        # 接風: the lead may go to a partner only when that gives no secret away.
        if sum(len(self._public_tens(seat)) for seat in self.reds) < len(RED_TENS):
            return self._next(owner)
        return self._next(owner, lambda seat: (seat in self.reds) == (owner in self.reds))

    def _next(self, seat: int, wanted: Callable[[int], bool] = lambda _: True) -> int:
        following = ((seat + ahead) % SEATS for ahead in range(1, SEATS))
        return next(other for other in following if self.hands[other] and wanted(other))

    def _public_tens(self, seat: int) -> Cards:
        if seat not in self.reds:
            return ()
        return tuple(
            ten
            for ten in RED_TENS
            if ten in self.dealt[seat] and (seat in self.showing or ten not in self.hands[seat])
        )
