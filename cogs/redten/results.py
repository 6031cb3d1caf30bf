"""A finished Red Ten deal: who won, why, and each position on the way."""

from cogs.table.screens.result import ShownDeal
from cogs.ui.screen import Picture, Screen, lines, small
from engine.cards import Cards, symbols
from engine.game import Action
from engine.games import GAMES
from engine.redten import scoring
from engine.redten.deal import RedTenDeal
from engine.redten.plays import Kind, in_order
from engine.refusal import Term
from images import redten_results as pictures
from images.canvas import signed

# By the places that the red side took: what happened, and whether it happened to red or to black.
_STORIES = {
    (0, 1): ("top_two", True),
    (0, 2): ("first_third", True),
    (1, 3): ("first_third", False),
    (2, 3): ("top_two", False),
    (0, 3): ("first_last", True),
    (1, 2): ("first_last", False),
    (0,): ("alone_first", True),
    (1,): ("alone_between", True),
    (2,): ("alone_between", True),
    (3,): ("alone_last", True),
}


def public(result: ShownDeal[RedTenDeal]) -> Screen:
    reader, deal, title = result.reader, result.deal, _title(result)
    hands = (
        f"{_standing(result, seat)}: {symbols(in_order(deal.dealt[seat]))}"
        for seat in pictures.by_place(deal)
    )
    subject = (reader.look, deal, reader.names, title, result.note, result.totals, result.own)
    picture = Picture(lines(f"{title} · {result.note}", hands), pictures.result, subject)
    return Screen("", picture, cue=_why(result, None))


def own(result: ShownDeal[RedTenDeal], seat: int) -> Screen:
    reader, title = result.reader, _title(result)
    standings = (_standing(result, at) for at in pictures.by_place(result.deal))
    alt = lines(f"{title} · {result.note}", standings)
    subject = (reader.look, result.deal, reader.names, title, result.note, seat)
    return Screen(_why(result, seat), Picture(alt, pictures.places, subject))


def position(
    result: ShownDeal[RedTenDeal], deal: RedTenDeal, note: str, made: Action, advice: Action | None
) -> Picture:
    reader, say = result.reader, result.reader.say

    def shown(action: Action) -> Cards | str:
        return (
            action.cards
            if isinstance(action.cards, tuple)
            else say.term(GAMES["redten"].tell(action))
        )

    strips = [(say("pic-to-beat"), deal.top.play.cards)] if deal.top and deal.top.play else []
    moves = [(say("pic-move-made"), shown(made))]
    moves += [(say("pic-advice"), shown(advice))] if advice else []
    held = zip(reader.names, deal.hands, strict=True)
    alt = lines(f"{name.text}: {symbols(hand) or '—'}" for name, hand in held)
    subject = (reader.look, deal, reader.names, note, made.seat, (*strips, *moves))
    return Picture(alt, pictures.replay, subject)


def fanfare(result: ShownDeal[RedTenDeal], seat: int) -> str:
    """The banner's words for a lone win, or for bombs played by a seat that did not lose."""
    deal, say = result.deal, result.reader.say
    if deal.reds == {seat} and deal.gains[seat] > 0:
        return say("redten-fanfare", feat="lone_win", count=1)
    kinds = (turn.play.kind for turn in deal.history if turn.seat == seat and turn.play)
    bombs = [kind for kind in kinds if kind >= Kind.THREE_BOMB]
    if not bombs or deal.gains[seat] < 0:
        return ""
    feat = "red_tens" if Kind.RED_TENS in bombs else "bomb"
    return say("redten-fanfare", feat=feat, count=len(bombs))


def _title(result: ShownDeal[RedTenDeal]) -> str:
    stakes = scoring.red_stakes(result.deal.order, result.deal.reds)
    side = "red" if stakes > 0 else "black" if stakes else "none"
    return result.reader.say("redten-winner", side=side)


def _standing(result: ShownDeal[RedTenDeal], seat: int) -> str:
    say, deal = result.reader.say, result.deal
    facts = [say.term(GAMES["redten"].standing(deal, seat)), signed(deal.gains[seat])]
    facts += [say("pic-total", total=signed(result.totals[seat]))] if result.totals else []
    return f"{result.reader.names[seat].text} · {say.listing(facts)}"


def _why(result: ShownDeal[RedTenDeal], seat: int | None) -> str:
    """Explain the result to one seat, or else to everyone, with the sum behind the figure."""
    say, deal = result.reader.say, result.deal
    story, of_red = _STORIES[scoring.red_places(deal.order, deal.reds)]
    if seat is None:
        who = "red" if of_red else "black"
    else:
        who = "own" if of_red == (seat in deal.reds) else "other"
    if len(deal.reds) == 1:
        who = "you" if who == "own" else "lone"
    told = say("redten-why", story=story, who=Term("redten-who", {"who": who}))
    stakes = scoring.red_stakes(deal.order, deal.reds)
    if not stakes:
        return told
    factor = scoring.reveal_factor(stakes, revealed=deal.revealed)
    # A lone red's figure is three times a black's, so every sum starts from a black's.
    gain = min(map(abs, deal.gains))
    facts = {"stakes": gain // (factor * deal.base), "base": deal.base, "gain": gain}
    sums = (
        say("redten-sum-revealed", factor=factor, **facts)
        if deal.revealed
        else say("redten-sum", **facts)
    )
    one_shown = small(say("redten-one-shown")) if deal.showing and not deal.revealed else ""
    if len(deal.reds) > 1:
        return lines(say("redten-told", why=told, sums=sums), one_shown)
    payer = "black" if stakes > 0 else "red"
    side = "all" if seat is None else "red" if seat in deal.reds else "black"
    total = max(map(abs, deal.gains))
    return say("redten-told-alone", why=told, sums=sums, total=total, case=f"{side}_{payer}_pays")
