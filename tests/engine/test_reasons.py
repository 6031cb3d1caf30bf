"""Each reason is checked against its position, by code that shares none of its workings."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from bot.texts import Say
from cogs.redten.advice import hint
from engine.cards import ACE
from engine.game import Action
from engine.redten import costs, tips
from engine.redten.computer import baseline, endings, hard, planner
from engine.redten.deal import Do, RedTenDeal
from engine.redten.plays import RED_TENS, Kind, classify, in_order, plays_in
from engine.redten.reasons import Because, Why, explain
from engine.redten.review import WORTH_MARKING
from engine.redten.scoring import reveal_factor
from tests.support.cards import ALL_READY, after, cards, endgame, shuffled

DEALS = 36
BOMBS = (Kind.THREE_BOMB, Kind.FOUR_BOMB)


def without(hand, play):
    return tuple(card for card in hand if not play or card not in play.cards)


@cache
def fewest(hand):
    firsts = (it for it in plays_in(hand) if hand[0].rank in {card.rank for card in it.cards})
    return 1 + min(fewest(without(hand, it)) for it in firsts) if hand else 0


def perfect(deal, seat):
    """The seat's gain when both sides see every card."""
    if deal.over:
        return deal.gains[seat]
    view = deal.view(deal.turn)
    moves = [Action(deal.turn, Do.PLAY, it.cards) for it in view.plays]
    moves += [Action(deal.turn, Do.PASS)] * bool(deal.top)
    best = max if (deal.turn in deal.reds) == (seat in deal.reds) else min
    return best(perfect(deal.apply(it), seat) for it in moves)


class Position:
    """With all hands open. A method is named for the reason whose words it checks."""

    def __init__(self, deal, action, because):
        self.deal, self.action, self.count = deal, action, because.count
        self.ranks, self.me = because.ranks, action.seat
        self.view, self.hand = deal.view(self.me), deal.hands[self.me]
        self.play = classify(action.cards) if action.cards else None
        self.rest, self.legal = without(self.hand, self.play), self.view.plays
        self.others = [at % 4 for at in range(self.me + 1, self.me + 4) if deal.hands[at % 4]]
        self.next_holds = len(deal.hands[self.others[0]])
        self.singles = [it for it in self.legal if it.kind == Kind.SINGLE]

    def partner(self, seat):
        known = self.view.reds is not None
        return known and (seat in self.deal.reds) == (self.me in self.deal.reds)

    def answers(self, play):
        unseen = in_order(card for seat in self.others for card in self.deal.hands[seat])
        most = max(len(self.deal.hands[seat]) for seat in self.others)
        return {it.kind for it in plays_in(unseen) if it.beats(play) and len(it.cards) <= most}

    def parts(self, play):
        left = without(self.hand, play)
        bombs = [it for it in plays_in(self.hand) if it.kind >= Kind.THREE_BOMB]
        return fewest(left) >= fewest(self.hand) or any(
            it.strength not in {own.strength for own in plays_in(left)} for it in bombs
        )

    def high(self, play):
        return play.kind >= Kind.THREE_BOMB or play.cards[0].rank in (ACE, 2) or play.reds == 1

    def has_group(self, hand):
        return any(tuple(card.rank for card in it.cards) == self.ranks for it in plays_in(hand))

    @property
    def solved(self):
        return endings.outcomes(self.view)

    @property
    def could_feed(self):
        return not self.deal.top and self.partner(self.others[0]) and self.next_holds == 1

    def judgement(self):
        return True

    def nothing_to_reveal(self):
        return self.me not in self.deal.reds

    def cannot_beat(self):
        return not self.legal

    def reveal_risks(self):
        factors = [reveal_factor(it, revealed=True) for it in (1, -1)]
        return self.action.do == Do.READY and factors == [2, 4]

    def short_hand(self):
        return self.action.do == Do.REVEAL and fewest(self.hand) == self.count <= 6

    def both_tens(self):
        return self.action.do == Do.REVEAL and self.deal.reds == {self.me}

    def wins(self):
        small = sum(map(len, self.deal.hands)) <= 7
        really = not small or perfect(self.deal.apply(self.action), self.me) > 0
        return really and all(it > 0 for it in self.solved[self.play])

    def never_worse(self):
        own, every = self.solved[self.play], self.solved.values()
        return all(a >= b for other in every for a, b in zip(own, other, strict=True))

    def best_overall(self):
        return all(sum(self.solved[self.play]) >= sum(it) for it in self.solved.values())

    def all_alike(self):
        return all(it == self.solved[self.play] for it in self.solved.values())

    def goes_out(self):
        return not self.rest

    def out_scores_less(self):
        return sum(self.solved[classify(self.hand)]) < sum(self.solved[self.play])

    def stays_to_help(self):
        could_go = any(not without(self.hand, it) for it in self.legal)
        return could_go and self.rest and self.deal.reds != {self.me}

    def feeds(self):
        return self.feeds_as_well() and self.play == self.singles[0]

    def feeds_as_well(self):
        hungry = any(self.partner(at) and len(self.deal.hands[at]) == 1 for at in self.others)
        level = self.answers(self.play) and all(
            classify([card]).beats(self.play) == classify([card]).beats(self.singles[0])
            for seat in self.others
            for card in self.deal.hands[seat]
        )
        return hungry and not self.deal.top and self.play.kind == Kind.SINGLE and level

    def feed_scores_less(self):
        return self.could_feed and sum(self.solved[self.singles[0]]) < sum(self.solved[self.play])

    def feed_too_high(self):
        last = classify(self.deal.hands[self.others[0]])
        return self.could_feed and not any(last.beats(it) for it in self.singles)

    def feed_breaks(self):
        fed = without(self.hand, self.singles[0])
        return self.could_feed and self.has_group(self.rest) and not self.has_group(fed)

    def feed_next(self):
        return self.could_feed and self.unbeatable()

    def feed_later(self):
        return self.could_feed and self.rest[0].rank == self.hand[0].rank

    def sheds_first(self):
        return self.could_feed and self.rest and len(self.play.cards) == self.count > 1

    def partner_winning(self):
        return not self.play and self.partner(self.deal.top.seat)

    def partner_to_come(self):
        waiting = set(self.others) - self.deal.passed - {self.deal.top.seat}
        return not self.play and any(map(self.partner, waiting))

    def partner_at_risk(self):
        top = self.deal.top
        waiting = [at for at in set(self.others) - self.deal.passed if not self.partner(at)]
        return self.play and self.partner(top.seat) and waiting and self.answers(top.play)

    def saves_bomb(self):
        return not self.play and all(it.kind in BOMBS for it in self.legal)

    def saves_high(self):
        return not self.play and all(map(self.high, self.legal))

    def all_break(self):
        return not self.play and all(map(self.parts, self.legal))

    def all_dear(self):
        return not self.play and all(self.high(it) or self.parts(it) for it in self.legal)

    def _next_may_go_out(self):
        return self.next_holds == 1 and not self.partner(self.others[0])

    def denies_next(self):
        named = (self.count == 2) == (self.play.kind == Kind.PAIR)
        return self._next_may_go_out() and not self.deal.top and len(self.play.cards) > 1 and named

    def blocks_next(self):
        return self._next_may_go_out() and self.play.cards == self.singles[-1].cards

    def stops(self):
        owner, reds = self.deal.top.seat, self.deal.reds
        opposed = (owner in reds) != (self.me in reds)
        return self.play and opposed and len(self.deal.hands[owner]) == self.count

    def then_out(self):
        return self.one_more() and self.unbeatable()

    def one_more(self):
        return classify(self.rest)

    def unbeatable(self):
        return self.rest and not self.answers(self.play)

    def top_of_kind(self):
        return self.answers(self.play) <= {*BOMBS, *[Kind.RED_TENS] * self.count}

    def keeps_whole(self):
        parted = any(not self.has_group(without(self.hand, it)) for it in self.legal)
        return len(self.ranks) > 1 and self.has_group(self.rest) and parted

    def plays_whole(self):
        return tuple(card.rank for card in self.play.cards) == self.ranks

    def keeps_tens(self):
        return set(RED_TENS) <= set(self.rest)

    def keeps_stronger(self):
        return self.has_group(self.rest)

    def loose(self):
        card, *others = self.play.cards
        return (
            not others
            and not any(classify([card, *it.cards]) for it in plays_in(self.rest))
            and all(card not in it.cards for it in plays_in(self.hand) if len(it.cards) > 1)
        )

    def cheapest(self):
        return len(self.legal) > 1 and not any(self.play.beats(it) for it in self.legal)

    def lowest(self):
        return not self.deal.top and self.play.cards[0].rank == self.hand[0].rank

    def longest(self):
        return len(self.play.cards) == self.count == max(len(it.cards) for it in self.legal)

    def fewest_plays(self):
        lefts = [fewest(without(self.hand, it)) for it in self.legal]
        return fewest(self.rest) == self.count == min(lefts)


@pytest.fixture(scope="module")
def hints():
    """For every turn of deals that the three levels play."""
    found = []
    for number in range(DEALS):
        deal, player = RedTenDeal.begin(shuffled(number), 1), (hard, planner, baseline)[number % 3]
        while deal.waiting:
            view = deal.view(deal.waiting[0])
            advice = hard.choose(view)
            found.append((deal, advice, explain(view, advice)))
            deal = deal.apply(advice if player is hard else player.choose(view))
    return found


OF_A_PLAY = (
    *("feeds", "feeds_as_well", "denies_next", "blocks_next", "then_out", "unbeatable"),
    *("top_of_kind", "loose", "cheapest", "plays_whole", "lowest", "longest", "sheds_first"),
)


def holds(deal, action, because):
    at, name = Position(deal, action, because), because.why.name.lower()
    return (at.play or name not in OF_A_PLAY) and getattr(at, name)()


def test_every_reason_is_true_of_its_position(hints):
    assert len(hints) > 2000
    for deal, advice, because in hints:
        assert holds(deal, advice, because), (because, deal.view(advice.seat).hand, advice)


def test_at_most_a_fifth_of_real_choices_are_left_to_judgement(hints):
    def has_choice(view):
        return view.may_reveal or len(view.plays) + bool(view.top) > 1

    given = Counter(it.why for deal, advice, it in hints if has_choice(deal.view(advice.seat)))
    assert given[Why.JUDGEMENT] <= given.total() / 5
    assert len(given) > 20


def with_unseen_cards_swapped(deal, seat, chance):
    shown = RED_TENS if deal.showing else ()
    unseen = [
        card
        for at, hand in enumerate(deal.hands)
        if at != seat
        for card in hand
        if card not in shown
    ]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def swapped(hands):
        return tuple(in_order(swap.get(card, card) for card in hand) for hand in hands)

    dealt = swapped(deal.dealt)
    reds = frozenset(at for at, hand in enumerate(dealt) if set(hand) & set(RED_TENS))
    return replace(deal, dealt=dealt, hands=swapped(deal.hands), reds=reds)


def test_a_hint_is_the_same_and_as_true_when_unseen_cards_are_swapped(hints):
    chance = random.Random(1)
    for deal, advice, because in hints[::5]:
        other = with_unseen_cards_swapped(deal, advice.seat, chance)
        view = other.view(advice.seat)
        if not other.over:
            assert (hard.choose(view), explain(view, advice)) == (advice, because)
            assert holds(other, advice, because), because


REVEALED = "0 reveal, 1 reveal,"


@pytest.mark.parametrize(
    ("hands", "script", "move", "because"),
    [
        ("3S 10H|5S 10D|6S|7S", f"{REVEALED} 0 play 3S", "", Because(Why.PARTNER_WINNING)),
        ("3S 10H|5S 10D|6S|7S", f"{ALL_READY} 0 play 3S", "", Because(Why.JUDGEMENT)),
        ("4S 4C 9S 10H|5S|6S 10D|7S", ALL_READY, "4S 4C", Because(Why.DENIES_NEXT, 2)),
        (
            "4S 10H JC JD KC|5S 6S 7S 9S QS|6C 10D|7C",
            f"{ALL_READY} 0 play 4S",
            "9S",
            Because(Why.KEEPS_WHOLE, ranks=(5, 6, 7)),
        ),
        ("3S 10H|5S 9S 10D|6S 8S|7S", f"{REVEALED} 0 play 3S", "5S", Because(Why.PARTNER_AT_RISK)),
        ("3S 10H|5S|6S 10D|7S", f"{ALL_READY} 0 play 10H", "", Because(Why.CANNOT_BEAT)),
        ("3S 4S 10H|5S|6S 10D|7S", f"{ALL_READY} 0 play 3S", "", Because(Why.STAYS_TO_HELP)),
        ("3S 8S 8C 10H|10D|6S|7S", REVEALED, "3S", Because(Why.FEEDS)),
        ("3S 8S 8C 10H|10D|6S|7S", REVEALED, "8S 8C", Because(Why.FEED_NEXT)),
        ("3S 8S KS 10H|10D|6S|7S", REVEALED, "8S", Because(Why.FEED_LATER)),
        ("3S 8S 8C 10H|10D|6S 9S|7S", REVEALED, "8S 8C", Because(Why.SHEDS_FIRST, 2)),
        (
            "3S 4S 5S 8S 10H|10D|6S|7S",
            REVEALED,
            "8S",
            Because(Why.FEED_BREAKS, ranks=(3, 4, 5)),
        ),
    ],
)
def test_the_reason_in_a_set_position(monkeypatch, hands, script, move, because):
    monkeypatch.setattr(endings, "outcomes", lambda _: None)  # These deals lack most of the deck.
    deal = after(endgame(*hands.split("|")), script)
    action = Action(deal.turn, Do.PLAY, cards(move)) if move else Action(deal.turn, Do.PASS)
    assert explain(deal.view(deal.turn), action) == because


def test_holding_back_from_going_out_or_feeding_is_always_explained(hints):
    """Whichever move is advised: the computer seldom holds back, so each is tried."""
    met = Counter()
    for deal, advice, _ in hints:
        at = Position(deal, advice, Because(Why.JUDGEMENT))
        if at.view.asking or deal.reds == {at.me}:
            continue
        moves = [Action(at.me, Do.PLAY, it.cards) for it in at.legal if without(at.hand, it)]
        if len(moves) < len(at.legal):
            # Alone on its side, a seat has no cause to stay in.
            helps = at.view.reds is None or any(map(at.partner, at.others))
            moves, wanted = moves * helps, ("OUT_", "STAYS_")
        else:
            others = moves[1:] * at.could_feed
            moves = [it for it in others if not holds(deal, it, Because(Why.FEEDS_AS_WELL))]
            wanted = "FEED_", "SHEDS_"
        for move in moves:
            because = explain(at.view, move)
            assert because.why.name.startswith(wanted), because
            assert holds(deal, move, because)
            met[wanted] += 1
    assert len(met) == 2


def test_a_straight_is_not_broken_by_a_ten_that_another_replaces():
    deal = after(endgame("9S 10D", "9C 10S JS 10H", "6S", "7S"), f"{ALL_READY} 0 play 9S")
    black_ten = Action(1, Do.PLAY, cards("10S"))
    assert explain(deal.view(1), Action(1, Do.PASS), black_ten).why != Why.KEEPS_WHOLE


@pytest.fixture(scope="module")
def rivals(hints):
    """Each hint's position, with its advice and the reason against each other move."""
    found = []
    for deal, advice, _ in hints:
        view, play = deal.view(advice.seat), classify(advice.cards or ())
        others = [Action(view.me, Do.PLAY, it.cards) for it in view.plays if it != play]
        others += [Action(view.me, Do.PASS)] * bool(play and view.top)
        found += [(deal, advice, made, explain(view, advice, made)) for made in others]
    return found


def test_a_reason_in_a_review_is_true_of_the_advice_and_false_of_the_move(rivals):
    assert len(rivals) > 5000
    wrong = Counter()
    for deal, advice, made, because in rivals:
        if because.why not in (Why.JUDGEMENT, Why.ALL_ALIKE):
            wrong[because.why, "untrue"] += not holds(deal, advice, because)
            wrong[because.why, "both"] += bool(holds(deal, made, because))
    assert +wrong == {}


def test_few_marks_are_left_to_judgement(rivals):
    given = Counter(
        because.why
        for deal, _, made, because in rivals
        if costs.cost(deal.view(made.seat), made).thousandths >= WORTH_MARKING
    )
    assert given[Why.JUDGEMENT] <= given.total() / 15
    assert not given[Why.ALL_ALIKE]


def test_a_pair_that_is_split_is_faulted_for_that():
    deal = after(endgame("4S 4H 9S KS 10H", "5S 6S", "6C 7S 10D", "7C 8C"), ALL_READY)
    pair, single = (Action(0, Do.PLAY, cards(it)) for it in ("4S 4H", "4S"))
    assert explain(deal.view(0), pair, single) == Because(Why.PLAYS_WHOLE, ranks=(4, 4))


def test_a_pass_that_saves_a_bomb_is_never_put_down_to_other_cards(hints):
    given = Counter()
    for deal, advice, _ in hints:
        view = deal.view(advice.seat)
        if view.top and view.plays and all(it.kind in BOMBS for it in view.plays):
            for bomb in (None, Action(view.me, Do.PLAY, view.plays[0].cards)):
                given[explain(view, Action(view.me, Do.PASS), bomb).why] += 1
    assert given[Why.SAVES_BOMB] > 50
    assert not given.keys() & {Why.KEEPS_WHOLE, Why.ALL_BREAK, Why.ALL_DEAR, Why.JUDGEMENT}


def test_only_the_lowest_single_is_called_the_lowest():
    deal = after(endgame("3S QS KS 10H", "2S", "10D", "2C"), "0 reveal, 2 reveal")
    view = replace(deal.view(0), history=())
    vars(view)["unseen"] = cards("2S 10D 2C")
    low, high = (explain(view, Action(0, Do.PLAY, cards(it))).why for it in ("3S", "QS"))
    assert (low, high) == (Why.FEEDS, Why.FEEDS_AS_WELL)


def test_a_hint_that_goes_against_a_tip_names_the_exception(hints):
    """The other tips state rules, and advise no move."""
    met, say = Counter(), Say()
    for deal, advice, _ in hints:
        view, played = deal.view(advice.seat), len(advice.cards or ())
        for tip, broken, words in (
            ("partner", played > 0, "even over your partner"),
            ("last-card", played == 1, "though the next player has one card"),
        ):
            if tip in tips.apt(view):
                met[tip, broken] += 1
                assert (words in hint(say, view)[1]) == broken
    assert met["last-card", True]
    assert met["partner", False] > 3 * met["partner", True], "it says usually"
    assert "hidden" not in say("tip-reveal").lower()
