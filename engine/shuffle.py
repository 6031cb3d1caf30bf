"""The committed shuffle: a deck that follows from a seed and a salt, and from nothing else."""

from dataclasses import dataclass
from hashlib import sha256

from engine.cards import DECK, Cards


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True, repr=False)  # No repr: a live seed must not reach a log.
class Shuffle:
    seed: str
    salt: str

    @property
    def commitment(self) -> str:
        return digest(self.seed)

    @property
    def lot(self) -> int:
        """A number for drawing lots, as much out of the host's hands as the cards are."""
        return int(digest(f"{self.seed}:{self.salt}:lot"), 16)

    def hands(self, seats: int, size: int) -> tuple[Cards, ...]:
        deck = sorted(DECK, key=lambda card: digest(f"{self.seed}:{self.salt}:{card.code}"))
        return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(seats))
