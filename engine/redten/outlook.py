"""What a seat that is to play can work out from its view: of its hand, and of the other seats."""

from functools import cached_property

from engine.redten.computer import endings
from engine.redten.computer.burden import BITS, GUARDS, pack
from engine.redten.plays import Kind, Play, plays_in
from engine.redten.view import View


def _holds(hand: int, cards: int) -> bool:
    # A column that is short borrows its guard bit.
    return (hand | GUARDS) - cards & GUARDS == GUARDS


class Outlook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.moves = endings.options(view)
        self._hand = pack(view.hand)
        self.every_play = plays_in(view.hand)
        self._packed = {play: pack(play.cards) for play in self.every_play}
        self._fewest = {0: 0}

    def listed(self, move: Play | None) -> Play | None:
        """The legal move that differs from it by suits at most."""
        return move and next(it for it in self.view.plays if it.strength == move.strength)

    # The hand

    @cached_property
    def loose(self) -> list[Play]:
        """The legal singles whose card is part of no longer play, lowest first."""
        longer = [cards for play, cards in self._packed.items() if len(play.cards) > 1]
        singles = (it for it in self.view.plays if it.kind == Kind.SINGLE)
        return [it for it in singles if not any(_holds(own, self._packed[it]) for own in longer)]

    def plays_after(self, move: Play | None) -> int:
        """The fewest plays that the rest of the hand makes."""
        return self._plays_in(self._after(move))

    def leaves(self, move: Play | None, group: Play) -> bool:
        return self._has(self._after(move), group)

    def broken_by(self, move: Play) -> list[Play]:
        """The cards that are better kept together, and that the move parts. Strongest first."""
        wasteful = self.plays_after(move) >= self.plays_after(None)
        return [
            group
            for group in self._groups
            if (wasteful or group.kind >= Kind.THREE_BOMB)
            and not self.leaves(move, group)
            and not self._has(self._packed[move], group)
        ]

    @cached_property
    def _groups(self) -> list[Play]:
        """The bombs, and the pairs and straights of any shortest way to play the hand."""
        return [
            play
            for play in reversed(self._packed)
            if play.kind >= Kind.THREE_BOMB
            or (play.kind != Kind.SINGLE and self.plays_after(play) < self.plays_after(None))
        ]

    def _has(self, cards: int, group: Play) -> bool:
        """Whether the packed cards hold the group, with either colour of ten."""
        alike = (own for it, own in self._packed.items() if it.strength[:3] == group.strength[:3])
        return any(_holds(cards, own) for own in alike)

    def _after(self, move: Play | None) -> int:
        return self._hand - (self._packed[move] if move else 0)

    def _plays_in(self, hand: int) -> int:
        if hand not in self._fewest:
            lowest = 1 << ((hand & -hand).bit_length() - 1) // BITS * BITS
            firsts = (it for it in self._packed.values() if _holds(it, lowest) and _holds(hand, it))
            self._fewest[hand] = 1 + min(self._plays_in(hand - it) for it in firsts)
        return self._fewest[hand]

    # The other seats

    @property
    def next_seat(self) -> int:
        return self.view.following[0]

    @property
    def yet_to_answer(self) -> set[int]:
        view = self.view
        return {*view.following} - view.passed - {view.top.seat if view.top else view.me}

    @property
    def cards_to_beat(self) -> int:
        top = self.view.top
        return len(top.play.cards) if top and top.play else 0

    @cached_property
    def partner_may_be_beaten(self) -> bool:
        """A partner is winning the trick, and an opponent who has yet to answer may beat them."""
        view, top = self.view, self.view.top
        if not (top and top.play and top.seat in view.partners):
            return False
        most = max((view.counts[seat] for seat in self.yet_to_answer - view.partners), default=0)
        return any(len(it.cards) <= most for it in self.answers(top.play))

    def against_me(self, seat: int) -> bool:
        """Whether a seat is surely an opponent. Black knows so of any seat seen with a red ten."""
        view = self.view
        if view.reds is not None:
            return seat not in view.partners
        return bool(view.tens[seat]) and not view.own_tens

    @cached_property
    def feed(self) -> Play | None:
        """The lead that gives a partner with one card the best chance to go out."""
        view = self.view
        wanted = not view.top and any(view.counts[seat] == 1 for seat in view.partners)
        return view.plays[0] if wanted else None

    def feeds(self, move: Play) -> bool:
        """Whether it gives that partner a chance, and as good a one as any."""
        chances = self.singles_over(move)
        return bool(self.feed and chances and chances == self.singles_over(self.feed))

    def singles_over(self, move: Play) -> list[Play]:
        return [it for it in self.answers(move) if it.kind == Kind.SINGLE]

    def answers(self, move: Play) -> list[Play]:
        """The plays that beat it, and that another seat may hold."""
        return [it for it in self._unseen_plays if it.beats(move)]

    @cached_property
    def _unseen_plays(self) -> list[Play]:
        view = self.view
        most = max(view.counts[seat] for seat in view.following)
        return [it for it in plays_in(view.unseen) if len(it.cards) <= most]
