"""``python -m training``: proximal policy optimisation, with a critic that sees every hand."""

import argparse
import gc
import math
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from engine.redten.computer.moves import PASS
from training import features, models
from training.arena import Arena
from training.selfplay import Batch, Decisions, log_softmax, open_features

WEIGHTS = Path("engine/redten/computer/weights.npz")
DEALS = 2048
CHUNKS = 24
CLIP = 0.2


def build(rng: np.random.Generator) -> tuple[models.Player, nn.Module]:
    arena, one = Arena(1, rng), np.array([0])
    sight = arena.sight(one, one)
    position = features.position_features(sight)
    move = features.move_features(sight, one, np.array([PASS]))
    open_hands = open_features(arena, sight, arena.red)
    return models.Player(position.shape[1], move.shape[1]), models.Critic(open_hands.shape[1])


class Lessons:
    """A batch's decisions, pooled so that any of them can be drawn together."""

    def __init__(self, steps: list[Decisions]) -> None:
        def pool(name: str) -> Tensor:
            return torch.cat([torch.as_tensor(getattr(step, name)) for step in steps])

        self.positions, self.moves = pool("positions"), pool("moves")
        self.open_hands, self.sides = pool("open_hands"), pool("sides")
        self.log_chance = pool("log_chance")
        self.advantage, self.target = pool("advantage"), pool("target")
        self.asking = torch.cat([torch.full((len(step.deal),), step.asking) for step in steps])
        counts = [torch.bincount(step.row) for step in steps]
        self.choice = torch.cat(
            [step.chosen - _starts(count) for step, count in zip(steps, counts, strict=True)]
        )
        self.count = torch.cat(counts)
        self.start = _starts(self.count)

    def loss(self, player: models.Player, critic: nn.Module, at: Tensor, daring: float) -> Tensor:
        count = self.count[at]
        row, start = torch.repeat_interleave(count), _starts(count)
        candidates = torch.arange(len(row)) + (self.start[at] - start)[row]
        scores, sides = player(
            self.positions.index_select(0, at), self.moves.index_select(0, candidates), row
        )
        chosen = start + self.choice[at]
        advantage = self.advantage[at].nan_to_num()
        playing, judged = ~self.asking[at], self.asking[at] & ~self.advantage[at].isnan()

        log_chance = log_softmax(scores, row, len(at))
        ratio = (log_chance[chosen] - self.log_chance[at]).clamp(max=5).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chance.exp() * log_chance * playing[row]).sum() / len(at)
        reveal_error = (scores[chosen] - advantage).square() * judged
        value = critic(self.open_hands.index_select(0, at))
        loss: Tensor = (
            -(gain * playing).mean()
            - daring * entropy
            + 0.5 * reveal_error.mean()
            + 0.1 * binary_cross_entropy_with_logits(sides, self.sides[at])
            + (value - self.target[at]).square().mean()
        )
        return loss


def _starts(counts: Tensor) -> Tensor:
    return counts.cumsum(0) - counts


def save(player: models.Player, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    state = player.state_dict()
    weights = {name: state[name].half().numpy() for name in state if not name.startswith("sides")}
    np.savez_compressed(path, **weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batches", type=int, default=1100, help=f"of {DEALS} deals each")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()

    torch.set_num_threads(1)
    gc.disable()  # It would keep walking the millions of remembered hands.
    torch.manual_seed(args.seed)
    rng = np.random.default_rng(args.seed)
    player, critic = build(rng)
    optimiser = torch.optim.Adam([*player.parameters(), *critic.parameters()], fused=True)
    began = time.monotonic()
    for batch in range(1, args.batches + 1):
        left = (1 + math.cos(math.pi * batch / args.batches)) / 2
        optimiser.param_groups[0]["lr"] = 2e-5 + 8e-4 * left
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            lessons = Lessons(Batch(player, critic, DEALS, rng).play())
        for at in torch.randperm(len(lessons.count)).chunk(CHUNKS):
            with torch.autocast("cpu", torch.bfloat16):
                loss = lessons.loss(player, critic, at, daring=0.004 + 0.026 * left)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            for model in (player, critic):
                nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
        if batch % 50 == 0:
            save(player, args.checkpoints / f"{batch}.npz")
            print(f"batch {batch} of {args.batches}: {time.monotonic() - began:.0f} s", flush=True)
    save(player, args.out)


if __name__ == "__main__":
    main()
