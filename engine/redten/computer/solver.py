"""Perfect play with every hand face up. Hands are packed, and results are a red seat's stakes."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from engine.redten.computer import moves
from engine.redten.computer.burden import BITS, GUARDS
from engine.redten.computer.moves import PACKED
from engine.redten.plays import RED_HEIGHT, TEN_HEIGHT, Kind
from engine.redten.scoring import SEATS, score

RED_TEN = 1 << BITS * RED_HEIGHT
"""One red ten, packed. No card packs higher, so a hand holds one if it is at least this."""

AFTER = [tuple((seat + ahead) % SEATS for ahead in range(1, SEATS)) for seat in range(SEATS)]

_ANSWERS: list[list[bool]] = moves.ANSWERS.tolist()
_SIZE: list[int] = moves.CARDS.sum(1).tolist()
_TABLE_BYTES = 4 * moves.HEIGHTS
# Long plays and high ones are most often best, and a good first guess shortens the search.
_LIKELIEST = sorted(range(moves.PASS), key=lambda move: (-_SIZE[move], -moves.HEIGHT[move]))
_SHORT_STRAIGHTS = {
    move: int(moves.HEIGHT[move])
    for move in range(moves.PASS)
    if moves.KIND[move] == Kind.STRAIGHT and _SIZE[move] == 3
}


class FinishingOrder:
    """The seats that are out, and the least and the most that red can still score."""

    def __init__(self, reds: frozenset[int], order: tuple[int, ...], *, revealed: bool) -> None:
        self.red = [seat in reds for seat in range(SEATS)]
        left = [seat for seat in range(SEATS) if seat not in order]
        self.over = len({self.red[seat] for seat in left}) < 2
        self.then: dict[int, FinishingOrder] = {}
        self.least: int = score(order, reds, revealed=revealed)[min(reds)]
        self.most: int = self.least
        if not self.over:
            self.then = {seat: standing(reds, (*order, seat), revealed) for seat in left}
            self.least = min(it.least for it in self.then.values())
            self.most = max(it.most for it in self.then.values())
        self.rest = [tuple(other for other in after if other in left) for after in AFTER]


@cache
def standing(reds: frozenset[int], order: tuple[int, ...], revealed: bool, /) -> FinishingOrder:
    return FinishingOrder(reds, order, revealed=revealed)


class _Replies(dict[int, list[tuple[int, int]]]):
    """By hand: each of some moves that it holds, with the hand that the move leaves."""

    def __init__(self, among: list[int]) -> None:
        self._among = among

    def __missing__(self, hand: int) -> list[tuple[int, int]]:
        self[hand] = [(move, hand - PACKED[move]) for move in _held(hand, self._among)]
        return self[hand]


class _Outlines(dict[int, int]):
    """By hand: a character for each height, with room for the other three hands between its bits.

    It has the count of the height, and a mark if a straight starts there.
    """

    def __missing__(self, hand: int) -> int:
        marked = {_SHORT_STRAIGHTS[move] for move in _held(hand, _SHORT_STRAIGHTS)}
        if hand >= RED_TEN:  # It may stand in for a black one, so the heights near that all stay.
            marked |= {*range(TEN_HEIGHT - 2, TEN_HEIGHT + 3), RED_HEIGHT}
        outline = sum(0x10000 << 32 * height for height in marked)
        for height in range(moves.HEIGHTS):
            outline |= (0, 0x1, 0x10, 0x11, 0x100)[hand >> BITS * height & 7] << 32 * height
        self[hand] = outline
        return outline


def _held(hand: int, among: Iterable[int]) -> list[int]:
    # A column that is short borrows its guard bit.
    return [move for move in among if (hand | GUARDS) - PACKED[move] & GUARDS == GUARDS]


class Spent(Exception):
    """The search has tried as many plays as it was allowed."""


class Solver:
    """An alpha-beta search that remembers its work from one possible deal to the next."""

    def __init__(self, cards: int, shown: Sequence[bool]) -> None:
        self.tried = 0
        """How many plays the search has tried so far."""
        self.limit = math.inf
        held = _held(cards, _LIKELIEST)
        self._replies = {
            top: _Replies([move for move in held if _ANSWERS[top][move]])
            for top in (*held, moves.PASS)
        }
        self._held = held
        self._outlines = _Outlines()
        self._unshown = [seat for seat in range(SEATS) if not shown[seat]]
        self._hands = [0] * SEATS
        self._bounds: dict[tuple[object, ...], tuple[int, int]] = {}

    def result(
        self, hands: Sequence[int], now: FinishingOrder, seat: int, move: int, top: int, owner: int
    ) -> int:
        """A red seat's stakes after ``seat`` answers ``owner``'s ``top`` with ``move``."""
        self._hands[:] = hands
        if move != moves.PASS:
            return self._play(now, seat, move, hands[seat] - PACKED[move], now.least, now.most)
        if top not in self._replies:
            self._replies[top] = _Replies([it for it in self._held if _ANSWERS[top][it]])
        yet = [it for it in now.rest[seat] if (it - seat) % SEATS < (owner - seat) % SEATS]
        return self._answer(now, owner, top, yet, now.least, now.most)

    def _play(
        self, now: FinishingOrder, seat: int, move: int, left: int, low: int, high: int
    ) -> int:
        """Here and below, a result beyond ``low`` or ``high`` is returned as that bound."""
        if not left:
            now = now.then[seat]
            if now.most <= low:
                return low
            if now.least >= high:
                return high
            low, high = max(low, now.least), min(high, now.most)
            if low == high:
                return low
        self.tried += 1
        hands = self._hands
        hand, hands[seat] = hands[seat], left
        found = self._answer(now, seat, move, now.rest[seat], low, high)
        hands[seat] = hand
        return found

    def _answer(
        self, now: FinishingOrder, owner: int, top: int, yet: Sequence[int], low: int, high: int
    ) -> int:
        hands, replies = self._hands, self._replies[top]
        for seat in yet:
            for move, left in replies[hands[seat]]:
                found = self._play(now, seat, move, left, low, high)
                if now.red[seat]:
                    low = found
                else:
                    high = found
                if low == high:
                    return low
        if hands[owner]:
            return self._lead(now, owner, low, high)
        rest = now.rest[owner]
        if any(hands[seat] >= RED_TEN for seat in self._unshown):
            return self._lead(now, rest[0], low, high)
        # 接風
        return self._lead(now, next(it for it in rest if now.red[it] == now.red[owner]), low, high)

    def _lead(self, now: FinishingOrder, seat: int, low: int, high: int) -> int:
        hands, outline = self._hands, self._outlines
        table = outline[hands[0]] | outline[hands[1]] << 1
        table |= outline[hands[2]] << 2 | outline[hands[3]] << 3
        # Heights that nobody holds are dropped, so positions that differ only in them are one.
        key = (
            now,
            seat,
            table.to_bytes(_TABLE_BYTES, "little").decode("utf-32-le").replace("\0", ""),
        )
        least, most = self._bounds.get(key) or (now.least, now.most)
        if most <= low:
            return low
        if least >= high:
            return high
        if least == most:
            return least
        if self.tried > self.limit:
            raise Spent
        floor = low = max(low, least)
        ceiling = high = min(high, most)
        red = now.red[seat]
        for move, left in self._replies[moves.PASS][hands[seat]]:
            found = self._play(now, seat, move, left, low, high)
            if red:
                low = found
            else:
                high = found
            if low == high:
                break
        self._bounds[key] = found if found > floor else least, found if found < ceiling else most
        return found
