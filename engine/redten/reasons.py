"""Why a move is advised: a fact of the seat's view that holds for it, and not for some other move.

Nothing here knows how the computer chooses, so a reason is never a guess at what it thinks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import RANK_NAMES
from engine.game import Action
from engine.redten.computer import endings
from engine.redten.computer.endings import Move
from engine.redten.deal import Do
from engine.redten.outlook import Outlook
from engine.redten.plays import ACE_HEIGHT, RED_TENS, Kind, Play, classify
from engine.redten.view import View
from engine.refusal import Term

NEARLY_OUT = 3
"""An opponent with at most this many cards is worth stopping."""
SHORT_HAND = 6
"""A hand that can be played out in at most this many plays is a reason to reveal."""


class Why(StrEnum):
    """A value is the key of its text. The day's attempts store it, so it must not change."""

    JUDGEMENT = "why-judgement"
    NOTHING_TO_REVEAL = "why-nothing-to-reveal"
    CANNOT_BEAT = "why-cannot-beat"

    REVEAL_RISKS = "why-reveal-risks"
    SHORT_HAND = "why-short-hand"
    BOTH_TENS = "why-both-tens"

    WINS = "why-wins"
    NEVER_WORSE = "why-never-worse"
    BEST_OVERALL = "why-best-overall"
    ALL_ALIKE = "why-all-alike"

    GOES_OUT = "why-goes-out"
    OUT_SCORES_LESS = "why-out-scores-less"
    STAYS_TO_HELP = "why-stays-to-help"

    FEEDS = "why-feeds"
    FEEDS_AS_WELL = "why-feeds-as-well"
    FEED_SCORES_LESS = "why-feed-scores-less"
    FEED_TOO_HIGH = "why-feed-too-high"
    FEED_BREAKS = "why-feed-breaks"
    FEED_NEXT = "why-feed-next"
    FEED_LATER = "why-feed-later"
    SHEDS_FIRST = "why-sheds-first"

    PARTNER_WINNING = "why-partner-winning"
    PARTNER_TO_COME = "why-partner-to-come"
    SAVES_BOMB = "why-saves-bomb"
    SAVES_HIGH = "why-saves-high"
    ALL_BREAK = "why-all-break"
    ALL_DEAR = "why-all-dear"

    PARTNER_AT_RISK = "why-partner-at-risk"
    DENIES_NEXT = "why-denies-next"
    BLOCKS_NEXT = "why-blocks-next"
    STOPS = "why-stops"
    THEN_OUT = "why-then-out"
    ONE_MORE = "why-one-more"
    UNBEATABLE = "why-unbeatable"
    TOP_OF_KIND = "why-top-of-kind"
    KEEPS_WHOLE = "why-keeps-whole"
    PLAYS_WHOLE = "why-plays-whole"
    KEEPS_TENS = "why-keeps-tens"
    KEEPS_STRONGER = "why-keeps-stronger"
    LOOSE = "why-loose"
    CHEAPEST = "why-cheapest"
    LOWEST = "why-lowest"
    LONGEST = "why-longest"
    FEWEST_PLAYS = "why-fewest-plays"


@dataclass(frozen=True, slots=True)
class Because:
    why: Why
    count: int = 0
    """The number of cards or plays that it speaks of."""
    ranks: tuple[int, ...] = ()
    """Of the cards that it speaks of."""

    @property
    def term(self) -> Term:
        cards = "-".join(RANK_NAMES[rank] for rank in self.ranks)
        return Term(self.why, {"count": self.count, "cards": cards})


def move_of(action: Action) -> Move:
    return classify(action.cards) if isinstance(action.cards, tuple) else None


def explain(view: View, advice: Action, instead_of: Action | None = None) -> Because:
    """The reason for ``advice``, against one other move or else against them all."""
    if view.asking:
        return _of_answer(view, advice)
    outlook, move = Outlook(view), move_of(advice)
    others = [move_of(instead_of)] if instead_of else outlook.moves
    # As the view lists them, whichever suits were played.
    move, *others = (outlook.listed(it) for it in (move, *others))
    rivals = [it for it in others if it != move]
    if not rivals:
        return Because(Why.GOES_OUT if move else Why.CANNOT_BEAT)
    for fact in _facts(outlook, move, rivals):
        if _worth_saying(outlook, move, fact) and not all(
            _true_too(outlook, fact, rival, move) for rival in rivals
        ):
            return fact
    solved = endings.outcomes(view)
    return Because(Why.ALL_ALIKE if solved and len({*solved.values()}) == 1 else Why.JUDGEMENT)


def _worth_saying(at: Outlook, move: Move, fact: Because) -> bool:
    """Some facts are true of a move, and yet no good reason for it."""
    modest = bool(move and move.kind < Kind.THREE_BOMB and move.height < ACE_HEIGHT)
    match fact.why:
        case Why.LOWEST:
            return bool(move and modest and not at.broken_by(move))
        case Why.LOOSE:
            return modest and move == at.loose[0]
        case Why.TOP_OF_KIND:
            return bool(at.view.top and move and move.kind < Kind.THREE_BOMB)
        case Why.CHEAPEST:
            return move == at.view.plays[0]
        case Why.ONE_MORE | Why.FEWEST_PLAYS:
            return move is not None
    return True


def _true_too(at: Outlook, fact: Because, rival: Move, move: Move) -> bool:
    """Whether a reader would find the same words true of the rival move."""
    if fact.why in (Why.KEEPS_WHOLE, Why.KEEPS_STRONGER):
        return any(_ranks(it) == fact.ranks and at.leaves(rival, it) for it in at.every_play)
    return any(it.why == fact.why for it in _facts(at, rival, [move]))


def _of_answer(view: View, advice: Action) -> Because:
    if not view.own_tens:
        return Because(Why.NOTHING_TO_REVEAL)
    if advice.do == Do.READY:
        return Because(Why.REVEAL_RISKS)
    if (plays := Outlook(view).plays_after(None)) <= SHORT_HAND:
        return Because(Why.SHORT_HAND, plays)
    return Because(Why.BOTH_TENS if view.own_tens == RED_TENS else Why.JUDGEMENT)


def _facts(at: Outlook, move: Move, rivals: Sequence[Move]) -> Iterator[Because]:
    """All that speaks for the move, the weightiest first."""
    way_out = at.view.way_out
    if move and move == way_out:
        yield Because(Why.GOES_OUT)
    elif way_out and way_out in rivals:
        yield from _for_staying_in(at, move, way_out)
    elif move and at.feed and at.feed in rivals and not at.feeds(move):
        yield from _for_not_feeding(at, move, at.feed)
    solved = endings.outcomes(at.view) or {}
    if solved and min(solved[move]) > 0:
        yield Because(Why.WINS)
    yield from _of_others(at, move)
    if solved:
        possible = zip(solved[move], *solved.values(), strict=True)
        if all(own == max(every) for own, *every in possible):
            yield Because(Why.NEVER_WORSE)
        elif sum(solved[move]) == max(map(sum, solved.values())):
            yield Because(Why.BEST_OVERALL)
    yield from _for_the_lead(at, move)
    if not move and all(it.kind >= Kind.THREE_BOMB for it in at.view.plays):
        bombs = all(it.kind != Kind.RED_TENS for it in at.view.plays)
        yield Because(Why.SAVES_BOMB if bombs else Why.SAVES_HIGH)
    yield from _for_keeping_whole(at, move, rivals)
    yield from _for_shedding(at, move) if move else _for_passing(at)
    yield from _for_what_is_left(at, move, rivals)


def _scores_more(at: Outlook, move: Move, other: Move) -> bool:
    solved = endings.outcomes(at.view)
    return solved is not None and sum(solved[move]) > sum(solved[other])


def _for_staying_in(at: Outlook, move: Move, way_out: Play) -> Iterator[Because]:
    view = at.view
    if _scores_more(at, move, way_out):
        yield Because(Why.OUT_SCORES_LESS)
    elif view.reds is None or any(view.counts[seat] for seat in view.partners):
        yield Because(Why.STAYS_TO_HELP)


def _for_not_feeding(at: Outlook, move: Play, feed: Play) -> Iterator[Because]:
    if at.next_seat not in at.view.partners or at.view.counts[at.next_seat] > 1:
        return
    if _scores_more(at, move, feed):
        yield Because(Why.FEED_SCORES_LESS)
    if not at.singles_over(feed):
        yield Because(Why.FEED_TOO_HIGH)
    if not at.answers(move):
        yield Because(Why.FEED_NEXT)
    if group := _kept_whole(at, move, [feed]):
        yield Because(Why.FEED_BREAKS, ranks=_ranks(group))
    if len(move.cards) > 1:
        yield Because(Why.SHEDS_FIRST, len(move.cards))
    elif at.leaves(move, feed):
        yield Because(Why.FEED_LATER)


def _of_others(at: Outlook, move: Move) -> Iterator[Because]:
    """What the other seats' sides and cards left call for."""
    view, top = at.view, at.view.top
    if move is None:
        if top and top.seat in view.partners:
            yield Because(Why.PARTNER_WINNING)
        return
    if at.feeds(move):
        yield Because(Why.FEEDS if move == at.feed else Why.FEEDS_AS_WELL)
    if view.counts[at.next_seat] == 1 and at.next_seat not in view.partners:
        if not top and len(move.cards) > 1:
            yield Because(Why.DENIES_NEXT, len(move.cards) if move.kind == Kind.PAIR else 0)
        singles = [it.height for it in view.plays if it.kind == Kind.SINGLE]
        if move.kind == Kind.SINGLE and min(singles) < move.height == max(singles):
            yield Because(Why.BLOCKS_NEXT)
    if top and at.against_me(top.seat) and 0 < view.counts[top.seat] <= NEARLY_OUT:
        yield Because(Why.STOPS, view.counts[top.seat])
    if at.partner_may_be_beaten and at.plays_after(move) > 1:
        yield Because(Why.PARTNER_AT_RISK)


def _for_the_lead(at: Outlook, move: Move) -> Iterator[Because]:
    left, answers = at.plays_after(move), at.answers(move) if move else None
    if left == 1 and answers == []:
        yield Because(Why.THEN_OUT)
    if left == 1:
        yield Because(Why.ONE_MORE)
    if left and answers == []:
        yield Because(Why.UNBEATABLE)
    if answers is not None and all(it.kind >= Kind.THREE_BOMB for it in answers):
        by_tens = any(it.kind == Kind.RED_TENS for it in answers)
        yield Because(Why.TOP_OF_KIND, len(RED_TENS) * by_tens)


def _for_keeping_whole(at: Outlook, move: Move, rivals: Sequence[Move]) -> Iterator[Because]:
    if group := _kept_whole(at, move, rivals):
        tens = group.kind == Kind.RED_TENS
        yield Because(Why.KEEPS_TENS) if tens else Because(Why.KEEPS_WHOLE, ranks=_ranks(group))
    if move and len(rivals) == 1 and (other := rivals[0]) and move in at.broken_by(other):
        yield Because(Why.PLAYS_WHOLE, ranks=_ranks(move))


def _for_what_is_left(at: Outlook, move: Move, rivals: Sequence[Move]) -> Iterator[Because]:
    if 0 < (left := at.plays_after(move)) == min(map(at.plays_after, at.moves)):
        yield Because(Why.FEWEST_PLAYS, left)
    if len(rivals) == 1 and (spent := rivals[0]) and at.leaves(move, spent):
        high = spent.kind >= Kind.THREE_BOMB or spent.height >= ACE_HEIGHT
        if (move and spent.beats(move)) or (high and not (move and move.beats(spent))):
            yield Because(Why.KEEPS_STRONGER, ranks=_ranks(spent))


def _kept_whole(at: Outlook, move: Move, rivals: Sequence[Move]) -> Play | None:
    """Cards that it keeps together, and that each play which comes to mind first would part."""
    plays = [it for it in rivals if it]
    if move and len(rivals) > 1:
        plays = [it for it in plays if move.beats(it) and it.kind == move.kind]
    if not plays or (move and at.broken_by(move)):
        return None
    kept = (group for group in at.broken_by(plays[0]) if at.leaves(move, group))
    return next((it for it in kept if all(it in at.broken_by(play) for play in plays)), None)


def _for_passing(at: Outlook) -> Iterator[Because]:
    view = at.view
    high = [it.kind >= Kind.THREE_BOMB or it.height >= ACE_HEIGHT for it in view.plays]
    breaking = [bool(at.broken_by(it)) for it in view.plays]
    if all(breaking):
        yield Because(Why.ALL_BREAK)
    elif all(high):
        yield Because(Why.SAVES_HIGH)
    elif all(map(any, zip(high, breaking, strict=True))):
        yield Because(Why.ALL_DEAR)
    if any(view.counts[seat] >= at.cards_to_beat for seat in view.partners & at.yet_to_answer):
        yield Because(Why.PARTNER_TO_COME)


def _for_shedding(at: Outlook, move: Play) -> Iterator[Because]:
    view, lowest = at.view, at.view.plays[0]
    if not view.top and move.cards[0].rank == lowest.cards[0].rank:
        yield Because(Why.LOWEST)
    if move in at.loose:
        yield Because(Why.LOOSE)
    cheapest = not move.beats(lowest) and lowest != view.plays[-1]
    if view.top and view.top.seat not in view.partners and cheapest:
        yield Because(Why.CHEAPEST)
    if not view.top and len(move.cards) == max(len(it.cards) for it in view.plays):
        yield Because(Why.LONGEST, len(move.cards))


def _ranks(play: Play) -> tuple[int, ...]:
    return tuple(card.rank for card in play.cards)
