"""Among other people, help from the computer is never secret."""

from collections.abc import Sequence

from bot.store.deals import Player
from bot.tables.seat import Seat
from cogs.ui.reader import Reader
from cogs.ui.screen import small


def line(reader: Reader, seats: Sequence[Seat | Player]) -> str:
    """Who has had help in a deal. It names them all, and does not say what the help was."""
    helped = [at for at, seat in enumerate(seats) if seat.helped]
    among_people = sum(not seat.level for seat in seats) > 1
    named = helped and among_people and reader.listing(helped)
    return small(reader.say("had-help", names=named)) if named else ""
