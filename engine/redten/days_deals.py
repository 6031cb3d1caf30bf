"""The day's deals: one seat against hard computers, and what a hard computer scores there."""

from engine.game import Level
from engine.redten.computer import hard
from engine.redten.deal import RedTenDeal
from engine.redten.game import RedTen
from engine.redten.scoring import SEATS
from engine.shuffle import Shuffle, digest

SEAT = 0
SALT = "daily"
FEWEST_CHOICES = 6

_GAME = RedTen()


def begin(seed: str) -> RedTenDeal:
    """The seed's deal, at a base of 1 so that scores are in stakes."""
    return RedTenDeal.begin(Shuffle(seed, SALT).hands(SEATS, _GAME.hand_size), 1)


def to_next_choice(deal: RedTenDeal) -> RedTenDeal:
    """Play on until the seat has something to decide, or the deal is over."""
    while deal.waiting:
        # The seat answers a reveal last, so that everyone meets the same position.
        view = deal.view(deal.waiting[-1])
        action = _GAME.only_move(view) if view.seat == SEAT else hard.choose(view)
        if action is None:
            break
        deal = deal.apply(action)
    return deal


def played_by(level: Level, seed: str) -> tuple[int, int]:
    """A computer's score from the seat, and the number of its choices."""
    deal, choices = to_next_choice(begin(seed)), 0
    while deal.waiting:
        deal = to_next_choice(deal.apply(_GAME.computer(deal.view(SEAT), level)))
        choices += 1
    return deal.gains[SEAT], choices


def choose(secret: str, count: int) -> list[tuple[str, int]]:
    """Seeds and their par, for deals in which the levels of computer score differently."""
    seed = secret
    chosen: list[tuple[str, int]] = []
    while len(chosen) < count:
        seed = digest(f"{secret}:{seed}")
        par, choices = played_by(Level.HARD, seed)
        others = (played_by(level, seed)[0] for level in (Level.EASY, Level.MEDIUM))
        if choices >= FEWEST_CHOICES and any(score != par for score in others):
            chosen.append((seed, par))
    return chosen
