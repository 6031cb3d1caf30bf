"""The ways in which the cards that a seat cannot see may lie, and how likely each is."""

from functools import cache
from hashlib import shake_128

import numpy as np

from engine.redten.computer import moves
from engine.redten.computer.moves import HEIGHTS, Floats, Ints
from engine.redten.plays import ACE_HEIGHT, RED_HEIGHT, SOLO_HEIGHT, Kind
from engine.redten.scoring import SEATS
from engine.redten.view import View

PossibleDeal = tuple[int, ...]
"""Each seat's packed hand."""

_POOL = 384
_GOLDEN = (5**0.5 - 1) / 2


class PossibleDeals:
    def __init__(self, view: View) -> None:
        played = {card for turn in view.history if turn.play for card in turn.play.cards}
        placed = [tuple(ten for ten in tens if ten not in played) for tens in view.shown]
        placed[view.me] = view.hand
        self._view = view
        self._placed = np.array(list(map(moves.columns, placed)))
        left = moves.WHOLE_DECK - moves.columns(tuple(played))
        self._unseen = np.repeat(np.arange(HEIGHTS), left - self._placed.sum(0))
        self._room = tuple(np.subtract(view.counts, list(map(len, placed))).tolist())
        self.cards = int(moves.packed(left))
        """All that are still held, packed."""

    @property
    def known(self) -> bool:
        """False in a deal that did not use the whole deck."""
        return sum(self._room) == len(self._unseen)

    def any_unseen(self, low: int, high: int) -> bool:
        """Whether another seat may hold a card from one height to the other."""
        return bool(((low <= self._unseen) & (self._unseen <= high)).any())

    def every(self) -> list[PossibleDeal]:
        """Every possible deal of a few cards, shuffled so that a difference shows early."""
        return list(dict.fromkeys(_packed(self._hands(_every_holder(self._room)))))

    def likely(self, count: int) -> list[PossibleDeal]:
        """A sample, the same every time, in which each recurs as often as it is likely."""
        holders = np.repeat(np.arange(SEATS), self._room)[_shuffles(_POOL, len(self._unseen))]
        hands = self._hands(holders)
        odds = _log_odds(self._view)[np.arange(SEATS)[:, None], np.arange(HEIGHTS), hands]
        running = np.exp(odds.sum((1, 2), dtype=float)).cumsum()
        # Steps of the golden ratio spread evenly, wherever the sample is cut short.
        marks = np.arange(1, count + 1) * _GOLDEN % 1 * running[-1]
        return _packed(hands[running.searchsorted(marks)])

    def _hands(self, holders: Ints) -> Ints:
        """From who holds each unseen card: by possible deal and seat, the count of each height."""
        places = (np.arange(len(holders))[:, None] * SEATS + holders) * HEIGHTS + self._unseen
        counts = np.bincount(places.ravel(), minlength=len(holders) * SEATS * HEIGHTS)
        dealt = counts.reshape(-1, SEATS, HEIGHTS)
        # Whoever reveals shows every red ten that they hold.
        showing = [seat for seat, tens in enumerate(self._view.shown) if tens]
        hands: Ints = dealt[~dealt[:, showing, RED_HEIGHT].any(1)] + self._placed
        return hands


def _packed(hands: Ints) -> list[PossibleDeal]:
    return list(map(tuple, moves.packed(hands).tolist()))


def _shuffled(count: int, size: int) -> Ints:
    keys = shake_128(b"lies").digest(4 * count * size)
    return np.frombuffer(keys, "<u4").reshape(count, size).argsort(1, kind="stable")


_shuffles = cache(_shuffled)


def _every_holder(room: tuple[int, ...]) -> Ints:
    holders, left = np.zeros((1, 0), np.int64), np.array([room])
    for _ in range(sum(room)):
        row, seat = left.nonzero()
        holders = np.column_stack([holders[row], seat])
        left = left[row] - np.eye(SEATS, dtype=np.int64)[seat]
    mixed: Ints = holders[_shuffled(1, len(holders))[0]]
    return mixed


def _log_odds(view: View) -> Floats:
    """By seat, height and count: how well holding that fits what the seat has done."""
    odds = np.zeros((SEATS, HEIGHTS, 5), np.float32)

    def doubt(seat: int, heights: int | slice, count: int | slice, weight: float) -> None:
        odds[seat, heights, count] = np.minimum(odds[seat, heights, count], -weight)

    refused = np.zeros_like(odds)
    for seat, play, over in view.history:
        top = over and over.play
        if play is None:
            if top and top.kind <= Kind.PAIR:
                refused[seat, top.height + 1 :, len(top.cards)] = len(top.cards) / 2
            continue
        # People seldom break up a set, cut a straight short, or skip a lower play of the kind.
        split = 1.1 if play.kind in (Kind.SINGLE, Kind.STRAIGHT) else 3.5
        for card in play.cards:
            doubt(seat, SOLO_HEIGHT[card], slice(1, None), split)
        if play.kind == Kind.STRAIGHT:
            for end in (play.height - 1, play.height + len(play.cards)):
                if 0 <= end <= ACE_HEIGHT:
                    doubt(seat, end, 1, 1.1)
        elif play.kind <= Kind.PAIR:
            skipped = slice(top.height + 1 if top else 0, play.height)
            doubt(seat, skipped, len(play.cards), 0.6 * len(play.cards) if top else 1.1)
    # They keep their sets, and their last cards are high ones.
    height = np.arange(HEIGHTS)[:, None] * np.arange(5) / RED_HEIGHT
    kept = (0, 0, 0.5, 0.8, 0.8) + 1.5 * height / np.maximum(view.counts, 1)[:, None, None]
    return (odds - refused + kept).astype(np.float32)
