"""The easy level, and the yardstick for the others: always the lowest play."""

from engine.game import Action
from engine.redten.deal import Do
from engine.redten.plays import Play
from engine.redten.view import View


def lead_order(play: Play) -> tuple[int, int, int, int]:
    return play.height, -len(play.cards), play.kind, play.reds


def choose(view: View) -> Action:
    if view.asking:
        return Action(view.me, Do.READY)
    plays = view.plays
    if view.top is None:
        return Action(view.me, Do.PLAY, min(plays, key=lead_order).cards)
    if not plays or view.top.seat in view.partners:
        return Action(view.me, Do.PASS)
    return Action(view.me, Do.PLAY, plays[0].cards)
