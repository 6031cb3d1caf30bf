"""``python -m training.costs``: fits what a move loses to how the network rates it."""

import argparse
from pathlib import Path

import numpy as np

from engine.redten.computer import losses
from engine.redten.computer.moves import Floats, Ints
from training import mistakes
from training.features import join
from training.mistakes import Mistakes

DEALS = 2048
KINDS_OF_DEAL = 6
PENALTY = {"play": 3000, "ready": 10**6, "reveal": 10**6}
"""It keeps noise out of the weights. Answers are few and noisy, so they get little but FREE."""
FREE = 2
"""The first inputs, which make a power law of the gap, have no penalty."""
STEPS = 8
QUIET_SHARE = 2 / 3
"""Whoever never reveals plays for less. An average deal is this far on the way to theirs."""


def batch(folder: Path, seed: int, number: int) -> Mistakes:
    """It is kept in the folder, so that fitting again takes only a minute."""
    path = folder / f"mistakes-{seed}-{number}.npz"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(path, **mistakes.sample(DEALS, np.random.default_rng([seed, number])))
        print(f"Sampled batch {number + 1}", flush=True)
    return dict(np.load(path))


def kinds(tens: Ints, shown: Ints) -> Ints:
    return np.array(list(map(losses.kind_of_deal, tens.tolist(), shown.tolist())))


def scales(loss: Floats, tens: Ints, shown: Ints) -> Floats:
    """By kind of deal, the factor that brings its mean loss to that of an average deal."""
    kind = kinds(tens, shown)
    means = np.array([loss[kind == it].mean() if it in kind else 1 for it in range(KINDS_OF_DEAL)])
    if_quiet = kinds(tens, np.where(tens[:, 0], 0, shown))
    average = QUIET_SHARE * means[if_quiet].mean() + (1 - QUIET_SHARE) * loss.mean()
    return np.array(average / means, np.float32)


def fit(rows: Floats, loss: Floats, ridge: float) -> Floats:
    """Poisson regression by Newton's method. Its mean over the rows equals the mean loss."""
    centre, spread = rows.mean(0), rows.std(0) + 0.1
    centre[0], spread[0] = 0, 1
    rows = (rows - centre) / spread
    penalty = np.where(np.arange(len(centre)) < FREE, 0, ridge)
    weights = np.zeros(len(centre), np.float32)
    weights[0] = np.log(loss.mean())
    for _ in range(STEPS):
        expected = np.exp(rows @ weights)
        scaled = np.sqrt(expected)[:, None] * rows
        slope = rows.T @ (loss - expected) - penalty * weights
        weights += np.linalg.solve(scaled.T @ scaled + np.diag(penalty), slope)
    weights /= spread
    weights[0] -= weights @ centre
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batches", type=int, default=16, help="of about 68,000 mistakes each")
    parser.add_argument("--out", type=Path, default=Path("engine/redten/computer", losses.FILE))
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    args = parser.parse_args()

    every = mistakes.joined([batch(args.checkpoints, args.seed, it) for it in range(args.batches)])
    fitted = {}
    decisions = np.array(list(map(losses.decision, every["best"].tolist())))
    for name in losses.DECISIONS:
        some = {column: values[decisions == name] for column, values in every.items()}
        kind, loss = kinds(some["tens"], some["shown"]), some["loss"].astype("f4")
        shapes = list(map(losses.shape, some["gap"].tolist(), some["counts"].sum(1).tolist()))
        rows = join(np.array(shapes), some["position"], some["better"], some["worse"])
        scale = fitted[f"{name}.scale"] = scales(loss, some["tens"], some["shown"])
        fitted[name] = fit(rows, loss * scale[kind], PENALTY[name])
        estimated = losses.estimate(fitted[name], rows).mean()
        print(f"{name}: {len(loss):,} mistakes lost {loss.mean():.3f}, estimated {estimated:.3f}")
    np.savez_compressed(args.out, **fitted)


if __name__ == "__main__":
    main()
