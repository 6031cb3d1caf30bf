"""Which tips for a newcomer are true of their turn."""

from engine.game import Action
from engine.redten.plays import ACE_HEIGHT, Kind
from engine.redten.view import View


def apt(view: View) -> list[str]:
    """The most pressing first: what to press, then what a deal seldom brings, then the rest."""
    if view.asking:
        return ["reveal" if view.may_reveal else "ready"]
    plays, top, reds = view.plays, view.top, view.reds
    alone, red = reds == frozenset([view.me]), bool(view.own_tens or view.tens[view.me])
    on_partner = bool(top and top.seat in view.partners)
    # Good players often shed a card on anything lower.
    play = top and top.play
    worth_sparing = play and (play.height >= ACE_HEIGHT or play.kind >= Kind.THREE_BOMB)
    after = view.following[0]
    rival_on_last = bool(reds) and after not in view.partners and view.counts[after] == 1
    holds = {
        "partner": on_partner and worth_sparing and plays and not view.way_out,
        "lead": not top,
        "follow": top and plays and not on_partner,
        "pass": top and not plays,
        "order": plays,
        "alone": alone and not view.order,
        "whole-side": not alone and (view.order or view.way_out),
        "last-card": not top and rival_on_last and any(len(it.cards) > 1 for it in plays),
        "find-partner": reds is None and red,
        "find-rivals": reds is None and not red,
        "bomb": not on_partner and any(Kind.THREE_BOMB <= it.kind < Kind.RED_TENS for it in plays),
        "red-ten": not on_partner and any(it.kind == Kind.SINGLE and it.reds for it in plays),
    }
    return [tip for tip, true in holds.items() if true]


def broken_by(view: View, action: Action) -> str | None:
    """The tip that advises against a move, if one does. A hint must then own up to it."""
    cards = len(action.cards or ())
    if cards and view.top and view.top.seat in view.partners:
        return "partner"
    return "last-card" if cards == 1 and "last-card" in apt(view) else None
