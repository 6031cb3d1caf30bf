"""The shuffle's commitment, which players know as its seal."""

from typing import Any

from bot.store.play.deals import Finished
from bot.tables.dealing import UNSEALED
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens import buttons
from cogs.ui.reader import Reader
from cogs.ui.screen import Screen, lines, small

FINGERPRINT = 8


def line(say: Say, table: TableView[Any]) -> str:
    return say("seal-short" if table.live else "seal-next", seal=table.commitment[:FINGERPRINT])


def whole(reader: Reader, table: TableView[Any]) -> Screen:
    say, reader = reader.say, reader.at(table.seats)
    if table.live and table.place.solo and table.dealt == 1 and not table.capped:
        return Screen(say("seal-not-yet"))
    seats = say.listing(f"{at + 1} {reader.name(at)}" for at in range(len(table.seats)))
    text = say("seal-explained", seal=table.commitment, seats=seats)
    return Screen(text, rows=[[buttons.details(say, table.last.id)] if table.last else []])


def checked(say: Say, done: Finished) -> str:
    """Say how a deal's shuffle was checked. Reading the deal's record is what checked it."""
    if done.day is not None:
        return say("seal-day")
    if done.shuffle.salt.startswith(UNSEALED):
        return say("seal-none")
    return say("seal-checks", seal=done.shuffle.commitment[:FINGERPRINT])


def opened(say: Say, done: Finished) -> str:
    shuffle = done.shuffle
    proof = say("seal-proof", seal=shuffle.commitment, seed=shuffle.seed, salt=shuffle.salt)
    return lines(checked(say, done), small(proof))
