"""The hard level: the network's judgement, corrected by search and by a partner's manners."""

from engine.game import Action
from engine.redten.computer import endings, network
from engine.redten.deal import Do
from engine.redten.view import View


def choose(view: View) -> Action:
    options = endings.options(view)
    if view.asking or len(options) == 1:
        return network.choose(view)
    rating = network.ratings(view, options)
    solved = endings.outcomes(view)

    def merit(at: int) -> tuple[int, bool, float]:
        play = options[at]
        out = play is not None and len(play.cards) == len(view.hand)
        return sum(solved[play]) if solved else 0, out, rating[at]

    best = options[max(range(len(options)), key=merit)]
    return Action(view.me, Do.PLAY, best.cards) if best else Action(view.me, Do.PASS)
