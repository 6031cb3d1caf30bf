"""The middle level: split the hand into cheap plays, and keep to that plan. It never reveals."""

from engine.game import Action
from engine.redten.computer.burden import burden, pack
from engine.redten.deal import Do
from engine.redten.plays import Kind, Play
from engine.redten.view import View

_NEARLY_OUT = 3


def choose(view: View) -> Action:
    if view.asking:
        return Action(view.me, Do.READY)
    play = _lead(view) if view.top is None else _follow(view, view.top.seat)
    return Action(view.me, Do.PLAY, play.cards) if play else Action(view.me, Do.PASS)


def _after(view: View, play: Play) -> tuple[float, int]:
    return burden(pack(view.hand) - pack(play.cards))


def _lead(view: View) -> Play:
    partners = view.partners
    rival_counts = {view.counts[seat] for seat in view.following if seat not in partners}
    partner_counts = {view.counts[seat] for seat in view.following if seat in partners}

    def price(play: Play) -> float:
        cost, plays_left = _after(view, play)
        if not plays_left:
            return -100
        # A play as long as someone's whole hand may let them out.
        if play.kind <= Kind.PAIR and len(play.cards) in rival_counts:
            cost += 1.2 - play.height / 8
        elif play.kind <= Kind.PAIR and len(play.cards) in partner_counts:
            cost -= 0.5
        return cost + 0.2 * plays_left

    return min(view.plays, key=price)


def _follow(view: View, owner: int) -> Play | None:
    plays = view.plays
    if not plays:
        return None
    if view.way_out:
        return view.way_out
    best = min(plays, key=lambda play: _after(view, play))
    cost, plays_left = _after(view, best)
    harm = cost - burden(pack(view.hand))[0]
    if owner in view.partners:
        return best if harm < -0.7 else None
    urgent = plays_left <= 2 or 0 < view.counts[owner] <= _NEARLY_OUT
    return best if harm < (1.5 if urgent else 0.45) else None
