"""Every move that suits do not tell apart, numbered, as arrays for the network."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Cards
from engine.redten.computer.burden import BITS
from engine.redten.plays import RED_HEIGHT, SOLO_HEIGHT, Kind, Play, plays_in

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

HEIGHTS = RED_HEIGHT + 1
PLAYS = plays_in(DECK)
PASS, READY, REVEAL = range(len(PLAYS), len(PLAYS) + 3)
MOVES = REVEAL + 1
KINDS = len(Kind) + 3

_NUMBER = {play.strength: number for number, play in enumerate(PLAYS)}
_PLACE_VALUE = 1 << BITS * np.arange(HEIGHTS, dtype=np.int64)


@lru_cache(maxsize=4096)
def number(play: Play | None) -> int:
    return PASS if play is None else _NUMBER[play.strength]


def columns(cards: Cards) -> Ints:
    """How many of the cards stand at each height."""
    heights = np.array([SOLO_HEIGHT[card] for card in cards], dtype=np.int64)
    return np.bincount(heights, minlength=HEIGHTS)


def packed(hands: Ints) -> Ints:
    return hands @ _PLACE_VALUE


WHOLE_DECK = columns(DECK)
CARDS: Ints = np.array([columns(play.cards) for play in PLAYS] + [columns(())] * 3)
KIND: Ints = np.array([play.kind for play in PLAYS] + list(range(len(Kind), KINDS)))
HEIGHT: Ints = np.array([play.height for play in PLAYS] + [-1] * 3)

ANSWERS: Flags = np.zeros((MOVES, MOVES), dtype=bool)
"""``ANSWERS[top, move]``: the rules allow ``move`` on ``top``. A top of PASS is a free lead."""
ANSWERS[:PASS, :PASS] = [[play.beats(top) for play in PLAYS] for top in PLAYS]
ANSWERS[:PASS, PASS] = ANSWERS[PASS, :PASS] = True

PACKED: list[int] = packed(CARDS).tolist()
