"""What the network is told of a view, and of each move.

It is plain Python, as numpy takes longer to start on a few numbers than this takes to finish.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import sqrt

import numpy as np

from engine.redten.computer import moves
from engine.redten.computer.burden import BITS, GUARDS, burden, pack
from engine.redten.computer.moves import CARDS, HEIGHT, HEIGHTS, KIND, PACKED, Floats
from engine.redten.plays import RED_HEIGHT, SOLO_HEIGHT, Kind
from engine.redten.scoring import SEATS
from engine.redten.view import View

SAME_KIND = moves.ANSWERS & (KIND[:, None] == KIND)
BOMBS = moves.ANSWERS & (KIND >= Kind.THREE_BOMB) & (KIND <= Kind.RED_TENS)
# Letting a low play stand, or spending a high one, says the most about sides.
POWER = np.where(KIND <= Kind.STRAIGHT, (HEIGHT + 1) / HEIGHTS, 1.0).astype(np.float32)
REFUSAL = np.where(KIND <= Kind.PAIR, KIND * HEIGHTS + HEIGHT, 2 * HEIGHTS + (KIND > Kind.STRAIGHT))
SHAPES = np.column_stack(
    [
        KIND[:, None] == np.arange(moves.KINDS),
        HEIGHT[:, None] >= np.arange(HEIGHTS),
        CARDS.sum(1) / 6,
        CARDS[:, RED_HEIGHT],
    ]
).astype(np.float32)

_SHAPES: list[list[float]] = SHAPES.tolist()
_POWER: list[float] = POWER.tolist()
# For each move, its answers of one sort as the bits of a number.
_ALIKE, _BOMBS = (
    [sum(1 << at for at in np.flatnonzero(row).tolist()) for row in it] for it in (SAME_KIND, BOMBS)
)
_STEPS = {
    size: [[float(count > at) for at in range(size)] for count in range(HEIGHTS + 1)]
    for size in (2, 4, 8, 13)
}


def _one_hot(value: int | None, size: int) -> list[float]:
    return [float(value == at) for at in range(size)]


def _steps(counts: Iterable[int], size: int) -> Iterable[float]:
    return chain.from_iterable(map(_STEPS[size].__getitem__, counts))


def _columns(packed: int) -> list[int]:
    return [packed >> at & 7 for at in range(0, BITS * HEIGHTS, BITS)]


def known_tens(view: View) -> list[int]:
    """The red tens that the viewer can place with each seat, itself first."""
    own = len({*view.own_tens, *view.tens[view.me]})
    return [own, *(len(view.tens[(view.me + ahead) % SEATS]) for ahead in range(1, SEATS))]


def of_position(view: View) -> Floats:
    """Seats are in their order of play, starting with the viewer."""
    me, top, tens = view.me, view.top, known_tens(view)
    around = [(me + ahead) % SEATS for ahead in range(SEATS)]
    places = (view.order.index(it) if it in view.order else None for it in around)
    played, answers, refused, led = _conduct(view)
    known, red = sum(tens) == 2, [it > 0 for it in tens]
    parts: tuple[Iterable[float], ...] = (
        _SHAPES[moves.number(top and top.play)],
        _one_hot((top.seat - me) % SEATS if top else None, SEATS),
        _one_hot((view.turn - me) % SEATS, SEATS),
        [it in view.passed for it in around],
        *(_one_hot(it, 2) for it in places),
        [*(len(view.shown[it]) for it in around), view.revealed, view.asking],
        _steps(_columns(hand := pack(view.hand)), 4),
        _steps(_columns(pack(view.unseen)), 4),
        [it / 4 for it in burden(hand)],
        [count / 2 for own in played for count in own],
        _steps((max(0, 13 - sum(own)) for own in played), 13),
        _steps(tens, 2),
        [known, *(known and it == red[0] for it in red)],
        [(known or it) and it != red[0] for it in red],
        [sqrt(it) / 2 for it in answers],
        *([0.0] * lowest + [1.0] * (HEIGHTS - lowest) for own in refused[1:] for lowest in own[:2]),
        [count / 2 for own in refused[1:] for count in own[2:]],
        [count / 2 for own in led for count in own[: Kind.THREE_BOMB]],
    )
    return np.fromiter(chain(*parts), np.float32)


def _conduct(view: View) -> tuple[list[list[int]], list[float], list[list[int]], list[list[int]]]:
    """What each seat has been seen to do.

    That is its cards by height, its answers to each seat, what it passed on (the lowest single
    and pair, and how many straights and bombs), and its leads by kind.
    """
    played, led = ([[0] * size for _ in range(SEATS)] for size in (HEIGHTS, len(Kind)))
    answers, refused = [0.0] * SEATS * SEATS * 4, [[HEIGHTS, HEIGHTS, 0, 0] for _ in range(SEATS)]
    me = view.me
    for at, play, over in view.history:
        seat = (at - me) % SEATS
        for card in play.cards if play else ():
            played[seat][SOLO_HEIGHT[card]] += 1
        if over and (top := over.play):
            cell = 4 * (SEATS * seat + (over.seat - me) % SEATS) + 2 * (play is not None)
            power = _POWER[moves.number(play or top)]
            answers[cell] += 1
            answers[cell + 1] += power if play else 1 - power
            if not play and top.kind <= Kind.PAIR:
                refused[seat][top.kind] = min(refused[seat][top.kind], top.height)
            elif not play:
                refused[seat][2 + (top.kind > Kind.STRAIGHT)] += 1
        elif play:
            led[seat][play.kind] += 1
    return played, answers, refused, led


def of_moves(view: View, candidates: Sequence[int]) -> Floats:
    """A row for each: the move, the hand that it leaves, and what may beat it."""
    hand, unseen = pack(view.hand), pack(view.unseen) | GUARDS
    # A column that is short borrows its guard bit.
    threats = sum(1 << at for at, cards in enumerate(PACKED) if unseen - cards & GUARDS == GUARDS)
    before = burden(hand)[0]
    row: list[float] = []
    for move in candidates:
        cost, plays = burden(left := hand - PACKED[move])
        alike, bombs = (threats & _ALIKE[move]).bit_count(), (threats & _BOMBS[move]).bit_count()
        row += _SHAPES[move]
        row += _steps(_columns(left), 4)
        row += cost / 3, cost - before, *_STEPS[8][plays]
        row += sqrt(alike) / 2, alike == 0, sqrt(bombs) / 2, alike + bombs == 0
    return np.fromiter(row, np.float32).reshape(len(candidates), -1)
