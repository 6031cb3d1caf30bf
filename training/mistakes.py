"""Makes mistakes on purpose, and measures what each one lost by playing the deal out both ways."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.redten.computer import hard, moves, network
from engine.redten.computer.burden import measure
from engine.redten.computer.moves import READY, REVEAL, Flags, Floats, Ints
from engine.redten.scoring import SEATS
from training.arena import Arena
from training.features import move_features, position_features

Mistakes = dict[str, NDArray[Any]]
"""Columns with a row for each mistake."""

ANSWERS = 3
"""Each holder of a red ten answers, and the first answers again if only the second revealed."""
CARELESS_TURNS = 24
CARELESS_SHARE = 0.4
"""In half of the deals one seat errs this often at first, as weak players spoil their hands."""

_burden = measure(1 << 22)


class Decisions(NamedTuple):
    """The network's verdict on one decision in each of several deals."""

    deal: Ints
    seat: Ints
    legal: Flags
    judgement: network.Judgement
    ratings: Floats
    """By move. An illegal one has minus infinity."""

    @classmethod
    def of(cls, arena: Arena, deal: Ints, seat: Ints, *, asking: bool = False) -> "Decisions":
        answers = np.tile(np.arange(moves.MOVES) >= READY, (len(deal), 1))
        legal = answers if asking else arena.legal(deal)
        sight, (row, move) = arena.sight(deal, seat, asking=asking), legal.nonzero()
        told = position_features(sight, _burden), move_features(sight, row, move, _burden)
        judgement = network.run(network.shipped(), *told, row)
        ratings = np.full(legal.shape, -np.inf, np.float32)
        ratings[row, move] = judgement.scores
        ratings[:, REVEAL] -= hard.REVEAL_MARGIN
        return cls(deal, seat, legal, judgement, ratings)

    @property
    def best(self) -> Ints:
        return self.ratings.argmax(1)

    def another(self, rng: np.random.Generator) -> Ints:
        """A move other than the best, the nth best of them with odds of 1 in n."""
        ranks = (-self.ratings).argsort(1).argsort(1)
        odds = np.where(self.legal & (ranks > 0), -np.log(np.maximum(ranks, 1)), -np.inf)
        drawn: Ints = (odds + rng.gumbel(size=odds.shape)).argmax(1)
        return drawn

    def mistakes(self, arena: Arena, made: Ints, gains: Ints) -> Mistakes:
        rows = np.arange(len(made))
        candidate = self.legal.cumsum().reshape(self.legal.shape) - 1
        return {
            "deal": self.deal,
            "seat": self.seat,
            "best": self.best,
            "gap": self.ratings[rows, self.best] - self.ratings[rows, made],
            "position": self.judgement.positions.astype(np.float16),
            "better": self.judgement.moves[candidate[rows, self.best]].astype(np.float16),
            "worse": self.judgement.moves[candidate[rows, made]].astype(np.float16),
            "counts": arena.hands[self.deal].sum(2),
            "tens": arena.sight(self.deal, self.seat).known_tens(),
            "shown": arena.shown[self.deal].sum(1),
            "gain": gains[rows, self.seat],
        }


def sample(deals: int, rng: np.random.Generator) -> Mistakes:
    """One mistake at each decision of some deals that the network plays. ``loss`` is in stakes."""
    answered, played = Arena(deals, rng), Arena(deals, rng)
    found = [
        _priced(answered, list(_wrong_answers(answered, rng))),
        _priced(played, list(_wrong_plays(played, rng))),
    ]
    return joined(found)


def joined(parts: list[Mistakes]) -> Mistakes:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _priced(arena: Arena, steps: list[Mistakes]) -> Mistakes:
    found = joined(steps)
    found["loss"] = arena.gains()[found["deal"], found["seat"]] - found.pop("gain")
    return found


def _wrong_answers(arena: Arena, rng: np.random.Generator) -> Iterator[Mistakes]:
    for turn in range(ANSWERS):
        if asked := _asked(arena, turn):
            made, fork = asked.another(rng), arena.fork(asked.deal)
            _answer(fork, np.arange(len(made)), asked.seat, made)
            _ask(fork, since=turn + 1)
            yield asked.mistakes(arena, made, _play_out(fork))
            _answer(arena, asked.deal, asked.seat, asked.best)
    _play_out(arena)


def _wrong_plays(arena: Arena, rng: np.random.Generator) -> Iterator[Mistakes]:
    _ask(arena)
    careless = rng.integers(SEATS, size=len(arena.turn))
    until = rng.integers(-CARELESS_TURNS, CARELESS_TURNS, size=len(arena.turn))
    while len(deal := _to_next_choice(arena)):
        choice = Decisions.of(arena, deal, arena.turn[deal])
        made, early = choice.another(rng), until[deal] > 0
        if not early.all():
            late = Decisions.of(arena, deal[~early], choice.seat[~early])
            fork = arena.fork(late.deal)
            fork.move(np.arange(len(late.deal)), made[~early])
            yield late.mistakes(arena, made[~early], _play_out(fork))
        slips = early & (choice.seat == careless[deal]) & (rng.random(len(deal)) < CARELESS_SHARE)
        arena.move(deal, np.where(slips, made, choice.best))
        until -= 1


def _asked(arena: Arena, turn: int) -> Decisions | None:
    every = np.arange(len(arena.red))
    first, second = arena.red.argmax(1), SEATS - 1 - arena.red[:, ::-1].argmax(1)
    again = (arena.shown[every, first] == 0) & (arena.shown[every, second] > 0)
    seat, asked = ((first, first >= 0), (second, second > first), (first, again))[turn]
    return Decisions.of(arena, every[asked], seat[asked], asking=True) if asked.any() else None


def _answer(arena: Arena, deal: Ints, seat: Ints, answer: Ints) -> None:
    arena.reveal(deal[answer == REVEAL], seat[answer == REVEAL])


def _ask(arena: Arena, since: int = 0) -> None:
    for turn in range(since, ANSWERS):
        if asked := _asked(arena, turn):
            _answer(arena, asked.deal, asked.seat, asked.best)


def _to_next_choice(arena: Arena) -> Ints:
    """Make all forced moves, and return the deals that are not over."""
    while len(deal := arena.live()):
        legal = arena.legal(deal)
        if not (forced := legal.sum(1) == 1).any():
            break
        arena.move(deal[forced], legal[forced].argmax(1))
    return deal


def _play_out(arena: Arena) -> Ints:
    while len(deal := arena.live()):
        legal = arena.legal(deal)
        move, free = legal.argmax(1), legal.sum(1) > 1
        if free.any():
            move[free] = Decisions.of(arena, deal[free], arena.turn[deal[free]]).best
        arena.move(deal, move)
    return arena.gains()
