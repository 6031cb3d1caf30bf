"""Short ways to write cards and deals."""

from pathlib import Path

import pytest

from engine.cards import BY_CODE, DECK
from engine.game import Action
from engine.redten.deal import RedTenDeal
from engine.shuffle import Shuffle, digest

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared folder is absent")


def cards(text):
    return tuple(BY_CODE[code] for code in text.split())


def filled(*hands, size=13):
    """Hands that begin with the given cards, made up to size from the rest of the deck."""
    given = [cards(hand) for hand in hands]
    spare = iter(card for card in DECK if not any(card in hand for hand in given))
    return tuple((*hand, *(next(spare) for _ in range(size - len(hand)))) for hand in given)


def shuffled(number, seats=4, size=13):
    return Shuffle(digest("tests"), str(number)).hands(seats, size)


def after(deal, script):
    """Apply actions such as ``0 play 3H, 1 pass``."""
    for step in filter(None, map(str.strip, script.split(","))):
        seat, do, *rest = step.split(maxsplit=2)
        text = rest[0] if rest else None
        deal = deal.apply(Action(int(seat), do, text, text))
    return deal


ALL_READY = "0 ready, 1 ready, 2 ready, 3 ready,"


def endgame(*hands, leader=0):
    """A Red Ten deal of short hands. They must hold both red tens."""
    return RedTenDeal.begin(tuple(map(cards, hands)), base=10, leader=leader)
