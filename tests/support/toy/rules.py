"""Each seat holds one card, and stays or folds. The highest that stayed wins a stake from each."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.game import Action, Game, Settlement, Verb
from engine.refusal import MoveReason, Refusal, Term


class Do(Verb):
    STAY = "stay"
    FOLD = "fold"


class View(NamedTuple):
    seat: int | None
    hand: tuple


@dataclass(frozen=True)
class Deal:
    base: int
    dealt: tuple
    actions: tuple = ()

    @property
    def step(self):
        return len(self.actions)

    @property
    def waiting(self):
        return (self.step,) if self.step < len(self.dealt) else ()

    def apply(self, action):
        if (action.seat,) != self.waiting:
            raise Refusal(MoveReason.DEAL_OVER)
        return replace(self, actions=(*self.actions, Action(action.seat, action.do)))

    def view(self, seat):
        return View(seat, () if seat is None else self.dealt[seat])


class HighCard(Game):
    name, seats, hand_size, stakes_to_sit = "highcard", range(2, 4), 1, 1
    verbs, has_levels = Do, False
    lasting_choices = frozenset(["always"])

    def begin(self, opening):
        return Deal(opening.base, opening.hands)

    def holds(self, deal):
        return (deal.base,) * len(deal.dealt)

    def settle(self, deal):
        seats = range(len(deal.dealt))
        stayed = [action.seat for action in deal.actions if action.do == Do.STAY]
        winner = max(stayed, key=lambda seat: deal.dealt[seat], default=None)
        gains = [-deal.base * (seat in stayed) for seat in seats]
        if stayed:
            gains[winner] += deal.base * len(stayed)
        nothing = (0,) * len(seats)
        return Settlement(tuple(gains), nothing, nothing, ((),) * len(seats), None)

    def timeout(self, view):
        return Action(view.seat, Do.FOLD)

    stand_in = timeout

    def premove(self, view, choices):
        return Action(view.seat, Do.STAY) if choices.get("always") else None

    def computer(self, view, level):
        return Action(view.seat, Do.STAY)

    def load(self, fields, hands, base):
        return Deal(base, hands)

    def dump(self, deal):
        return {}

    def standing(self, deal, seat):
        return Term("highcard-standing", {"card": deal.dealt[seat][0].symbol})

    def verdict(self, deal):
        return {}
