"""The player, which mirrors ``network.run``, and the critic, which sees every hand."""

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from engine.redten.scoring import SEATS


class Player(nn.Module):
    def __init__(self, position_size: int, move_size: int) -> None:
        super().__init__()
        self.position = nn.Linear(position_size, 384)
        self.narrow = nn.Linear(384, 256)
        self.deepen = nn.Linear(256, 256)
        self.move = nn.Linear(move_size, 96)
        self.from_move = nn.Linear(96, 128)
        self.from_position = nn.Linear(256, 128)
        self.weigh = nn.Linear(128, 64)
        self.score = nn.Linear(64, 1)
        # Trained to name the red seats, which teaches the layers above to read partners.
        self.sides = nn.Linear(256, SEATS)

    def forward(self, positions: Tensor, moves: Tensor, row: Tensor) -> tuple[Tensor, Tensor]:
        position = relu(self.narrow(relu(self.position(_padded(positions)))))
        position = position + relu(self.deepen(position))
        context = self.from_position(position).index_select(0, _padded(row))
        both = relu(self.from_move(relu(self.move(_padded(moves)))) + context)
        scores = self.score(relu(self.weigh(both)))
        return scores[: len(row), 0].float(), self.sides(position)[: len(positions)].float()


class Critic(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(size, 320),
            nn.ReLU(),
            nn.Linear(320, 160),
            nn.ReLU(),
            nn.Linear(160, 96),
            nn.ReLU(),
            nn.Linear(96, 1),
        )

    def forward(self, open_hands: Tensor) -> Tensor:
        values: Tensor = self.layers(_padded(open_hands))
        return values[: len(open_hands), 0].float()


def _padded(rows: Tensor) -> Tensor:
    """Round the row count up: bfloat16 kernels are compiled afresh for each new shape."""
    grain = max(32, 1 << max(0, len(rows).bit_length() - 3))
    return torch.cat([rows, rows.new_zeros(-len(rows) % grain, *rows.shape[1:])])
