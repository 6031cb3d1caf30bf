"""The ways in which the cards that a seat cannot see may lie."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from engine.cards import DECK
from engine.redten.computer.burden import pack
from engine.redten.computer.solver import RED_TEN
from engine.redten.scoring import SEATS
from engine.redten.view import View

Lie = tuple[int, ...]
"""Each seat's packed hand."""


class Lies:
    def __init__(self, view: View) -> None:
        played = {card for turn in view.history if turn.play for card in turn.play.cards}
        placed = [set(tens) - played for tens in view.shown]
        placed[view.me] = set(view.hand)
        seen = played.union(*placed)
        self._view = view
        self._placed = list(map(pack, placed))
        self._unseen = sorted(pack([card]) for card in DECK if card not in seen)
        self._room = [count - len(cards) for count, cards in zip(view.counts, placed, strict=True)]
        self.cards = sum(self._placed) + sum(self._unseen)
        self.known = sum(self._room) == len(self._unseen)
        """False in a deal that did not use the whole deck."""

    def reds(self, lie: Lie) -> frozenset[int]:
        return frozenset(at for at in range(SEATS) if self._view.tens[at] or lie[at] >= RED_TEN)

    def every(self) -> list[tuple[Lie, int]]:
        """Each with the number of ways in which suits make it, shuffled alike every time."""
        ways = Counter(self._dealt(self._unseen, 0))
        found = [(lie, count) for lie, count in ways.items() if self._possible(lie)]
        random.Random(self.cards).shuffle(found)
        return found

    def drawn(self) -> Iterator[tuple[Lie, int]]:
        """An endless sample, the same every time."""
        dice, unseen = random.Random(self.cards), list(self._unseen)
        while True:
            dice.shuffle(unseen)
            cards = iter(unseen)
            lie = tuple(
                placed + sum(next(cards) for _ in range(room))
                for placed, room in zip(self._placed, self._room, strict=True)
            )
            if self._possible(lie):
                yield lie, 1

    def _dealt(self, cards: list[int], seat: int) -> Iterator[Lie]:
        if sum(self._room[seat + 1 :]) == 0:
            yield self._placed[seat] + sum(cards), *self._placed[seat + 1 :]
            return
        for taken in combinations(cards, self._room[seat]):
            rest, hand = list(cards), self._placed[seat] + sum(taken)
            for card in taken:
                rest.remove(card)
            for others in self._dealt(rest, seat + 1):
                yield hand, *others

    def _possible(self, lie: Lie) -> bool:
        """Whoever reveals shows every red ten that they hold."""
        return not any(
            shown and hand // RED_TEN > placed // RED_TEN
            for shown, hand, placed in zip(self._view.shown, lie, self._placed, strict=True)
        )
