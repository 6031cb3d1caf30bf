"""What the network is told, for thousands of seats at once. A test holds it to the engine's."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.redten.computer import moves
from engine.redten.computer.burden import GUARDS, Burden, burden
from engine.redten.computer.features import BOMBS, POWER, REFUSAL, SAME_KIND, SHAPES
from engine.redten.computer.moves import CARDS, HEIGHTS, KIND, PASS, Flags, Floats, Ints
from engine.redten.plays import RED_HEIGHT, Kind
from engine.redten.scoring import SEATS

_ALIKE, _BOMBS = (it.T.astype(np.float32) for it in (SAME_KIND, BOMBS))
_PACKED = np.array(moves.PACKED)
_AROUND: Ints = (np.arange(SEATS)[:, None] + np.arange(SEATS)) % SEATS


def join(*parts: NDArray[Any]) -> Floats:
    return np.concatenate([part.reshape(len(part), -1) for part in parts], 1, dtype=np.float32)


def one_hot(values: Ints, size: int) -> Flags:
    return np.equal(values[..., None], np.arange(size))


def steps(values: Ints, size: int) -> Flags:
    return values[..., None] > np.arange(size)


def within(hands: Ints) -> Flags:
    """For each hand, the moves whose cards it holds."""
    # A column that is short borrows its guard bit.
    left = (moves.packed(hands) | GUARDS)[:, None] - _PACKED
    held: Flags = left & GUARDS == GUARDS
    return held


def burdens(hands: Ints, measure: Burden) -> Floats:
    pairs = map(measure, moves.packed(hands).tolist())
    return np.fromiter(chain.from_iterable(pairs), np.float32).reshape(-1, 2)


class Memory:
    """What everyone has seen each seat do, for each of several deals."""

    def __init__(self, deals: int) -> None:
        self.played = np.zeros((deals, SEATS, HEIGHTS), np.int64)
        self.answers = np.zeros((deals, SEATS, SEATS, 4), np.float32)
        self.refused = np.zeros((deals, SEATS, 2 * HEIGHTS + 2), np.int64)
        self.led = np.zeros((deals, SEATS, moves.KINDS), np.int64)

    def note(self, deal: Ints, seat: Ints, move: Ints, top: Ints, owner: Ints) -> None:
        """In each ``deal``, ``seat`` answered ``owner``'s ``top`` with ``move``."""
        leads, passes = top == PASS, move == PASS
        beats = ~leads & ~passes
        answer = [passes, passes * (1 - POWER[top]), beats, beats * POWER[move]]
        np.add.at(self.played, (deal, seat), CARDS[move])
        np.add.at(self.answers, (deal, seat, owner), np.stack(answer, 1, dtype=np.float32))
        np.add.at(self.refused, (deal, seat, REFUSAL[top]), passes.astype(np.int64))
        np.add.at(self.led, (deal, seat, KIND[move]), leads.astype(np.int64))


@dataclass(frozen=True, slots=True)
class Sight:
    """Views as arrays, a row each. ``deal`` is the row's place in ``memory``."""

    memory: Memory
    deal: Ints
    seat: Ints
    hand: Ints
    asking: Flags
    turn: Ints
    shown: Ints
    top: Ints
    owner: Ints
    passed: Flags
    place: Ints
    """By seat: 1 for the first out, 0 while still in."""

    @property
    def around(self) -> Ints:
        """The seats in order of play, starting with the viewer."""
        return _AROUND[self.seat]

    @property
    def unseen(self) -> Ints:
        played: Ints = self.memory.played[self.deal].sum(1)
        return moves.WHOLE_DECK - played - self.hand

    def from_here(self, by_seat: NDArray[Any]) -> NDArray[Any]:
        return by_seat[np.arange(len(by_seat))[:, None], self.around]

    def known_tens(self) -> Ints:
        """The red tens that the viewer can place with each seat, itself first."""
        played = self.from_here(self.memory.played[self.deal, :, RED_HEIGHT])
        tens: Ints = np.maximum(played, self.from_here(self.shown))
        tens[:, 0] = played[:, 0] + self.hand[:, RED_HEIGHT]
        return tens


def table_features(sight: Sight) -> Floats:
    """The state of the trick, the finishing places and the reveal."""
    following = (sight.top != PASS)[:, None]
    return join(
        SHAPES[sight.top],
        one_hot((sight.owner - sight.seat) % SEATS, SEATS) & following,
        one_hot((sight.turn - sight.seat) % SEATS, SEATS),
        sight.from_here(sight.passed),
        one_hot(sight.from_here(sight.place) - 1, 2),
        sight.from_here(sight.shown),
        sight.shown.sum(1) == 2,
        sight.asking,
    )


def position_features(sight: Sight, measure: Burden = burden) -> Floats:
    memory, around = sight.memory, sight.around
    rows = sight.deal[:, None]
    played = memory.played[rows, around]
    refused = memory.refused[rows, around[:, 1:]]
    by_height = refused[..., : 2 * HEIGHTS].reshape(len(rows), SEATS - 1, 2, HEIGHTS)
    tens = sight.known_tens()
    red = tens > 0
    sides_known = (tens.sum(1) == 2)[:, None]
    return join(
        table_features(sight),
        steps(sight.hand, 4),
        steps(sight.unseen, 4),
        burdens(sight.hand, measure) / 4,
        played / 2,
        steps(13 - played.sum(2), 13),
        steps(tens, 2),
        sides_known,
        sides_known & (red == red[:, :1]),
        (sides_known | red) & (red != red[:, :1]),
        np.sqrt(memory.answers[rows[..., None], around[:, :, None], around[:, None, :]]) / 2,
        by_height.cumsum(3) > 0,
        refused[..., 2 * HEIGHTS :] / 2,
        memory.led[rows, around, : Kind.THREE_BOMB] / 2,
    )


def move_features(sight: Sight, row: Ints, move: Ints, measure: Burden = burden) -> Floats:
    """For each candidate ``move`` of the viewer in ``row``: it, and the hand that it leaves."""
    left = sight.hand[row] - CARDS[move]
    cost, plays = burdens(left, measure).T
    threats = within(sight.unseen).astype(np.float32)
    alike, bombs = (threats @ _ALIKE)[row, move], (threats @ _BOMBS)[row, move]
    return join(
        SHAPES[move],
        steps(left, 4),
        cost / 3,
        cost - burdens(sight.hand, measure)[row, 0],
        steps(plays.astype(np.int64), 8),
        np.sqrt(alike) / 2,
        alike == 0,
        np.sqrt(bombs) / 2,
        alike + bombs == 0,
    )
