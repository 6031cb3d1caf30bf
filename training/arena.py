"""Thousands of Red Ten deals played in step, as arrays. A test holds it to the engine."""

from copy import copy
from typing import Self, TypeVar

import numpy as np

from engine.cards import DECK
from engine.redten.computer import moves
from engine.redten.computer.baseline import lead_order
from engine.redten.computer.moves import CARDS, PASS, Flags, Ints
from engine.redten.deal import FIRST_LEAD
from engine.redten.plays import RED_HEIGHT, SOLO_HEIGHT
from engine.redten.scoring import SEATS, score
from training.features import Memory, Sight, one_hot, within

Held = TypeVar("Held")

_DECK_HEIGHTS = np.array([SOLO_HEIGHT[card] for card in DECK])
_BASELINE_LEADS = np.array(sorted(range(PASS), key=lambda move: lead_order(moves.PLAYS[move])))


class Arena:
    def __init__(self, deals: int, rng: np.random.Generator) -> None:
        self.decks = rng.permuted(np.tile(np.arange(len(DECK)), (deals, 1)), axis=1)
        heights = _DECK_HEIGHTS[self.decks].reshape(deals, SEATS, -1)
        self.hands: Ints = one_hot(heights, moves.HEIGHTS).sum(2)
        self.red: Flags = self.hands[..., RED_HEIGHT] > 0
        first_lead = (self.decks == DECK.index(FIRST_LEAD)).argmax(1) // heights.shape[2]
        # After a table's first deal the 大貢 leads, whatever they hold.
        self.turn = np.where(rng.random(deals) < 0.5, first_lead, rng.integers(SEATS, size=deals))
        self.memory = Memory(deals)
        self.shown = np.zeros((deals, SEATS), np.int64)
        self.top = np.full(deals, PASS)
        self.owner = np.zeros(deals, np.int64)
        self.passed = np.zeros((deals, SEATS), bool)
        self.place = np.zeros((deals, SEATS), np.int64)

    def fork(self, deal: Ints) -> Self:
        """A separate arena with these deals as they stand."""
        fork = _rows(self, deal)
        fork.memory = _rows(self.memory, deal)
        return fork

    def live(self) -> Ints:
        holding = self.place == 0
        return np.flatnonzero((holding & self.red).any(1) & (holding & ~self.red).any(1))

    def sight(self, deal: Ints, seat: Ints, *, asking: bool = False) -> Sight:
        return Sight(
            self.memory,
            deal,
            seat,
            self.hands[deal, seat],
            np.full(len(deal), asking),
            self.turn[deal],
            self.shown[deal],
            self.top[deal],
            self.owner[deal],
            self.passed[deal],
            self.place[deal],
        )

    def legal(self, deal: Ints) -> Flags:
        return within(self.hands[deal, self.turn[deal]]) & moves.ANSWERS[self.top[deal]]

    def reveal(self, deal: Ints, seat: Ints) -> None:
        self.shown[deal, seat] = self.hands[deal, seat, RED_HEIGHT]

    def tens_public(self, deal: Ints) -> Flags:
        tens = np.maximum(self.shown[deal], self.memory.played[deal, :, RED_HEIGHT])
        return np.equal(tens.sum(1), 2)

    def move(self, deal: Ints, move: Ints) -> None:
        seat, plays = self.turn[deal], move != PASS
        self.memory.note(deal, seat, move, self.top[deal], self.owner[deal])
        self.hands[deal, seat] -= CARDS[move]
        out = ~self.hands[deal, seat].any(1)
        self.place[deal[out], seat[out]] = self.place[deal[out]].max(1) + 1
        self.passed[deal, seat] = True
        self.passed[deal[plays]] = False
        self.top[deal[plays]], self.owner[deal[plays]] = move[plays], seat[plays]
        holding = self.place[deal] == 0
        self.turn[deal] = _first(holding, seat + 1)
        to_answer = holding & ~self.passed[deal] & ~one_hot(self.owner[deal], SEATS)
        self._new_trick(deal[~plays & ~to_answer.any(1)])

    def _new_trick(self, deal: Ints) -> None:
        owner = self.owner[deal]
        same_side = self.red[deal] == self.red[deal, owner][:, None]
        may_lead = (self.place[deal] == 0) & (same_side | ~self.tens_public(deal)[:, None])
        self.turn[deal] = _first(may_lead, owner)
        self.top[deal] = PASS
        self.passed[deal] = False

    def baseline(self, deal: Ints) -> Ints:
        """The baseline opponent's move in each deal."""
        seat, legal = self.turn[deal], self.legal(deal)
        knows = self.sight(deal, seat).known_tens().sum(1) == 2
        partner = knows & (self.red[deal, seat] == self.red[deal, self.owner[deal]])
        lead = _BASELINE_LEADS[legal[:, _BASELINE_LEADS].argmax(1)]
        return np.where(self.top[deal] == PASS, lead, np.where(partner, PASS, legal.argmax(1)))

    def gains(self) -> Ints:
        orders = np.where(self.place > 0, self.place, SEATS).argsort(1).tolist()
        return np.array(
            [
                score(order, np.flatnonzero(red).tolist(), revealed=shown == 2)
                for order, red, shown in zip(orders, self.red, self.shown.sum(1), strict=True)
            ]
        )


def _rows(whole: Held, rows: Ints) -> Held:
    part = copy(whole)
    vars(part).update(
        (name, it[rows]) for name, it in vars(whole).items() if isinstance(it, np.ndarray)
    )
    return part


def _first(allowed: Flags, start: Ints) -> Ints:
    """In each row, the first allowed seat from ``start`` on."""
    around = (start[:, None] + np.arange(SEATS)) % SEATS
    ahead: Ints = np.take_along_axis(allowed, around, 1).argmax(1)
    return (start + ahead) % SEATS
