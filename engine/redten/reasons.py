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
        if any(fact not in _facts(outlook, rival, [move]) for rival in rivals):
            return fact
    solved = endings.outcomes(view)
    return Because(Why.ALL_ALIKE if solved and len({*solved.values()}) == 1 else Why.JUDGEMENT)


def by_the_book(view: View, action: Action) -> bool:
    """Whether it is a move that a beginner is told to make."""
    if view.asking:
        return action.do == Do.READY
    taught = {Why.PARTNER_WINNING, Why.GOES_OUT, Why.FEEDS, Why.DENIES_NEXT, Why.LOWEST}
    outlook = Outlook(view)
    return any(it.why in taught for it in _facts(outlook, outlook.listed(move_of(action)), []))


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
    if move:
        yield from _for_the_lead(at, move)
    if group := _kept_whole(at, move, rivals):
        yield Because(Why.KEEPS_WHOLE, ranks=_ranks(group))
    yield from _for_shedding(at, move) if move else _for_passing(at)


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
        yield Because(Why.FEEDS)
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


def _for_the_lead(at: Outlook, move: Play) -> Iterator[Because]:
    answers, left = at.answers(move), at.plays_after(move)
    if left == 1:
        yield Because(Why.ONE_MORE if answers else Why.THEN_OUT)
    if left and not answers:
        yield Because(Why.UNBEATABLE)
    elif at.view.top and move.kind < Kind.THREE_BOMB and answers:
        kinds = {it.kind for it in answers}
        if move.kind not in kinds:
            yield Because(Why.TOP_OF_KIND, len(RED_TENS) * (Kind.RED_TENS in kinds))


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
    if all(it.kind in (Kind.THREE_BOMB, Kind.FOUR_BOMB) for it in view.plays):
        yield Because(Why.SAVES_BOMB)
    elif all(breaking):
        yield Because(Why.ALL_BREAK)
    elif all(high):
        yield Because(Why.SAVES_HIGH)
    elif all(map(any, zip(high, breaking, strict=True))):
        yield Because(Why.ALL_DEAR)
    if any(view.counts[seat] >= at.cards_to_beat for seat in view.partners & at.yet_to_answer):
        yield Because(Why.PARTNER_TO_COME)


def _for_shedding(at: Outlook, move: Play) -> Iterator[Because]:
    view = at.view
    modest = move.kind < Kind.THREE_BOMB and move.height < ACE_HEIGHT
    if not view.top and modest and move.height == view.plays[0].height and not at.broken_by(move):
        yield Because(Why.LOWEST)
    if modest and move == at.lowest_loose:
        yield Because(Why.LOOSE)
    if view.top and view.top.seat not in view.partners and move == view.plays[0] != view.plays[-1]:
        yield Because(Why.CHEAPEST)
    if not view.top and len(move.cards) == max(len(it.cards) for it in view.plays):
        yield Because(Why.LONGEST, len(move.cards))
    if 0 < (left := at.plays_after(move)) == min(map(at.plays_after, at.moves)):
        yield Because(Why.FEWEST_PLAYS, left)


def _ranks(play: Play) -> tuple[int, ...]:
    return tuple(card.rank for card in play.cards)
