"""Among other people, help from the computer is never secret."""

from collections.abc import Sequence

from bot.store.play.deals import Player
from bot.tables.seat import Seat
from cogs.ui.reader import Reader
from cogs.ui.screen import small

NAMED, SMALL_TABLE = 2, 4
"""More than NAMED people, at a table of more than SMALL_TABLE, are listed by seat number."""


def line(reader: Reader, seats: Sequence[Seat | Player]) -> str:
    """Who has had help in a deal. It does not say what the help was."""
    helped = [at for at, seat in enumerate(seats) if seat.helped]
    among_people = sum(not seat.level for seat in seats) > 1
    if not (helped and among_people):
        return ""
    if len(helped) > NAMED and len(seats) > SMALL_TABLE:
        numbers = reader.say.listing(str(at + 1) for at in helped)
        return small(reader.say("had-help-seats", seats=numbers))
    return small(reader.say("had-help", names=reader.listing(helped)))
