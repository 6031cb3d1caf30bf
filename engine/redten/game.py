"""Red Ten as a table sees it."""

from collections.abc import Mapping
from typing import Any

from engine.cards import Cards, codes
from engine.fields import Fields, check_seat
from engine.game import Action, Choices, Cost, Game, Level, Opening, Settlement, places_gained
from engine.redten import costs, tips
from engine.redten.computer import baseline, hard, planner
from engine.redten.deal import Do, RedTenDeal
from engine.redten.plays import in_order
from engine.redten.scoring import SEATS, WORST_LOSS
from engine.redten.view import View
from engine.refusal import Term

AHEAD = "ahead"
"""A choice: the trick that a person passes for until it ends."""

_PLAYERS = {Level.EASY: baseline.choose, Level.MEDIUM: planner.choose, Level.HARD: hard.choose}


class _Fields(Fields):
    leader: int | None = None


class RedTen(Game[RedTenDeal, View]):
    name = "redten"
    seats = range(SEATS, SEATS + 1)
    hand_size = 13
    stakes_to_sit = WORST_LOSS
    verbs = Do
    has_levels = has_costs = True

    def begin(self, opening: Opening) -> RedTenDeal:
        return RedTenDeal.begin(opening.hands, opening.base, opening.heir)

    def holds(self, deal: RedTenDeal) -> tuple[int, ...]:
        # The same from every seat, or a balance would give the red side away.
        return (WORST_LOSS * deal.base,) * SEATS

    def in_order(self, hand: Cards) -> Cards:
        return in_order(hand)

    def settle(self, deal: RedTenDeal) -> Settlement:
        gains, nothing = deal.gains, (0,) * SEATS

        def feats(seat: int) -> tuple[str, ...]:
            done = {
                "first_out": seat == deal.order[0],
                "lone_win": deal.reds == {seat} and gains[seat] > 0,
                "reveal": seat in deal.showing,
            }
            return tuple(feat for feat in done if done[feat])

        def strength(seat: int) -> tuple[int, int]:
            return -len(deal.hands[seat]), -deal.order.index(seat) if seat in deal.order else 0

        seats = range(SEATS)
        places = places_gained([strength(seat) for seat in seats])
        return Settlement(gains, nothing, nothing, tuple(map(feats, seats)), deal.order[0], places)

    def timeout(self, view: View) -> Action:
        if view.asking:
            return Action(view.me, Do.READY)
        if view.top:
            return Action(view.me, Do.PASS)
        return Action(view.me, Do.PLAY, view.plays[0].cards)

    def premove(self, view: View, choices: Choices) -> Action | None:
        return Action(view.me, Do.PASS) if view.top and choices.get(AHEAD) == view.trick else None

    def only_move(self, view: View) -> Action | None:
        if view.asking and not view.own_tens:
            return Action(view.me, Do.READY)
        return self.forced_pass(view)

    def forced_pass(self, view: View) -> Action | None:
        return Action(view.me, Do.PASS) if view.to_play and not view.plays else None

    def tips(self, view: View) -> list[str]:
        return tips.apt(view)

    def stand_in(self, view: View) -> Action:
        return planner.choose(view)

    def computer(self, view: View, level: Level) -> Action:
        return _PLAYERS[level](view)

    def thinks_long(self, view: View) -> bool:
        return hard.may_search(view) and hard.has_choice(view)

    def weigh(self, view: View) -> object:
        return costs.weigh(view)

    def cost(self, view: View, action: Action) -> Cost:
        return costs.cost(view, action)

    def load(self, fields: Mapping[str, Any], hands: tuple[Cards, ...], base: int) -> RedTenDeal:
        leader = _Fields.model_validate(fields).leader
        if leader is not None:
            check_seat("leader", leader, SEATS)
        return RedTenDeal.begin(hands, base, leader)

    def dump(self, deal: RedTenDeal) -> dict[str, Any]:
        return {"leader": deal.leader}

    def standing(self, deal: RedTenDeal, seat: int) -> Term:
        place = deal.order.index(seat) + 1 if seat in deal.order else 0
        side = "red" if seat in deal.reds else "black"
        return Term("redten-standing", {"side": side, "place": place})

    def verdict(self, deal: RedTenDeal) -> dict[str, Any]:
        held = {card for hand in deal.hands for card in hand}
        left = [codes(card for card in hand if card in held) for hand in deal.dealt]
        verdict = {"order": list(deal.order), "left": left}
        return {**verdict, "gains": list(deal.gains)} if deal.over else verdict
