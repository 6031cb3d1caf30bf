"""The computer's advice and its reason, in words."""

from collections.abc import Collection, Sequence

from bot.texts import Say
from cogs.table.screens.interface import Opinion
from cogs.ui.screen import small
from engine.game import Action, Level
from engine.games import GAMES
from engine.redten import tips
from engine.redten.deal import RedTenDeal
from engine.redten.reasons import explain
from engine.redten.review import review
from engine.redten.view import View

_GAME = GAMES["redten"]


def hint(say: Say, view: View) -> tuple[Action, str]:
    action = _GAME.computer(view, Level.HARD)
    why = explain(view, action).term
    facts = {"action": _GAME.tell(action), "why": why}
    tip = tips.broken_by(view, action)
    return action, small(say("hint-exception", tip=tip, **facts) if tip else say("hint", **facts))


def second_opinions(positions: Sequence[RedTenDeal], moves: Collection[int]) -> dict[int, Opinion]:
    marks = review(positions, moves)
    return {it.move: Opinion(it.advice, it.thousandths, it.because.term) for it in marks}
