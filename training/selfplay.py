"""Plays a batch of deals and works out how much each decision helped."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from engine.redten.computer import moves
from engine.redten.computer.burden import measure
from engine.redten.computer.moves import Flags, Floats, Ints
from engine.redten.scoring import SEATS
from training import features
from training.arena import Arena
from training.features import Sight, join, steps
from training.models import Player

MIXED_SHARE = 0.25
"""Deals with baseline seats, so that the player also meets people who play plainly."""
REVEAL_EXPLORATION = 0.15
TRACE_DECAY = 0.85

_burden = measure(None)


@dataclass(slots=True)
class Decisions:
    """One decision in each of several deals. ``row`` maps each candidate move to its decision."""

    deal: Ints
    seat: Ints
    asking: bool
    positions: Tensor
    moves: Tensor
    row: Tensor
    chosen: Tensor
    log_chance: Tensor
    open_hands: Tensor
    sides: Tensor
    scale: Floats
    """Turns the critic's output into a red player's gain in stakes."""
    value: Floats
    advantage: Floats
    target: Floats


def _tensor(values: Floats) -> Tensor:
    return torch.from_numpy(values).bfloat16()


def log_softmax(scores: Tensor, row: Tensor, rows: int) -> Tensor:
    peak = torch.full((rows,), -torch.inf).scatter_reduce(0, row, scores.detach(), "amax")
    shifted = scores - peak[row]
    return shifted - torch.zeros(rows).index_add(0, row, shifted.exp()).log()[row]


def open_features(arena: Arena, sight: Sight, plain: Flags) -> Floats:
    """The critic's input: every hand, the sides, and which seats are baselines."""
    hands = arena.hands[sight.deal[:, None], sight.around]
    red = sight.from_here(arena.red[sight.deal])
    costs = features.burdens(hands.reshape(-1, moves.HEIGHTS), _burden).reshape(-1, SEATS, 2)
    return join(
        features.table_features(sight),
        steps(hands, 4),
        costs / 4,
        steps(costs[..., 1].astype(np.int64), 4),
        hands.sum(2) / 6,
        red,
        red == red[:, :1],
        red.sum(1) == 1,
        arena.tens_public(sight.deal),
        sight.from_here(plain[sight.deal]),
    )


def _stake(arena: Arena, deal: Ints) -> Floats:
    """Roughly how much larger than usual a red player's result will be."""
    lone = np.where(arena.red[deal].sum(1) == 1, 4.5, 1)
    return (lone * np.where(arena.shown[deal].sum(1) == 2, 2.5, 1)).astype(np.float32)


class Batch:
    def __init__(self, player: Player, critic: nn.Module, deals: int, rng: np.random.Generator):
        self.player, self.critic, self.rng = player, critic, rng
        self.arena = Arena(deals, rng)
        self.plain = (rng.random((deals, 1)) < MIXED_SHARE) & (rng.random((deals, SEATS)) < 0.6)
        self.decisions: list[Decisions] = []

    def play(self) -> list[Decisions]:
        arena = self.arena
        self._ask()
        while len(deal := arena.live()):
            seat, legal = arena.turn[deal], arena.legal(deal)
            move, plain = legal.argmax(1), self.plain[deal, seat]
            move[plain] = arena.baseline(deal[plain])
            free = ~plain & (legal.sum(1) > 1)
            if free.any():
                move[free] = self._decide(arena.sight(deal[free], seat[free]), legal[free])
            arena.move(deal, move)
        self._credit()
        return self.decisions

    def _ask(self) -> None:
        """Each holder answers; the first answers again if only the second revealed."""
        arena = self.arena
        luck = arena.red * (1 + self.rng.random(arena.red.shape))
        first, second = luck.argsort(1)[:, :-3:-1].T
        every = np.arange(len(first))
        for round_, seats in enumerate((first, second, first)):
            asked = arena.red[every, seats] & ~self.plain[every, seats]
            if round_ == 2:
                asked &= (arena.shown[every, first] == 0) & (arena.shown[every, second] > 0)
            deal = np.flatnonzero(asked)
            if len(deal):
                legal = np.tile(np.arange(moves.MOVES) >= moves.READY, (len(deal), 1))
                move = self._decide(arena.sight(deal, seats[deal], asking=True), legal)
                showing = deal[move == moves.REVEAL]
                arena.reveal(showing, seats[showing])

    def _decide(self, sight: Sight, legal: Flags) -> Ints:
        rows, asking = len(legal), bool(sight.asking[0])
        row, move = np.nonzero(legal)
        positions = _tensor(features.position_features(sight, _burden))
        candidates = _tensor(features.move_features(sight, row, move, _burden))
        open_hands = _tensor(open_features(self.arena, sight, self.plain))
        index = torch.from_numpy(row)
        scores, _ = self.player(positions, candidates, index)
        if asking:
            # These scores are expected gains, not odds: take the better, and now and then not.
            noise = (
                10 * self.rng.random(len(row)) * (self.rng.random(rows) < REVEAL_EXPLORATION)[row]
            )
        else:
            noise = self.rng.gumbel(size=len(row))
        ranked = np.lexsort((-(scores.numpy() + noise), row))
        chosen = ranked[np.searchsorted(row, np.arange(rows))]
        red = self.arena.red[sight.deal]
        scale = _stake(self.arena, sight.deal) * np.where(red[np.arange(rows), sight.seat], 1, -1)
        value = self.critic(open_hands).numpy() * scale
        self.decisions.append(
            Decisions(
                sight.deal,
                sight.seat,
                asking,
                positions,
                candidates,
                index,
                torch.from_numpy(chosen),
                log_softmax(scores, index, rows)[chosen],
                open_hands,
                torch.from_numpy(sight.from_here(red)).float(),
                scale.astype(np.float32),
                value,
                advantage=np.zeros(rows, np.float32),
                target=np.zeros(rows, np.float32),
            )
        )
        return move[chosen]

    def _credit(self) -> None:
        """Generalised advantage estimation. One number, the red side's gain, prices all seats."""
        arena = self.arena
        outcome = arena.gains()[np.arange(len(arena.red)), arena.red.argmax(1)].astype(np.float32)
        pure = ~self.plain.any(1)
        for step in reversed(self.decisions):
            deal = step.deal
            red, lone = arena.red[deal, step.seat], arena.red[deal].sum(1) == 1
            gain = outcome[deal] - step.value
            # A seat may discount only the stakes that it can see, or it would misjudge the odds.
            weight = 1 / step.scale * np.where(lone & ~red, 1.5, 1)
            if step.asking:
                # Reveals are judged against good players only.
                step.advantage[:] = np.where(pure[deal], gain * weight, np.nan)
            else:
                step.advantage[:] = gain * weight * np.where(lone & ~red, 2, 1)
            step.target[:] = outcome[deal] / step.scale
            outcome[deal] = step.value + TRACE_DECAY * gain
