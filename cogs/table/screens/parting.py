"""What someone is told who has lost their place at a table, or is about to."""

from bot.store.people.bans import lasting
from bot.tables.seat import Former, Parting, Seat
from bot.texts import Say


def gone(say: Say, former: Former) -> str:
    if former.why == Parting.BANNED:
        return say("you-left-banned", lasting=lasting(former.banned_until))
    return say("you-left", why=former.why)


def going(say: Say, seat: Seat) -> str:
    if seat.parting == Parting.BANNED:
        return say("you-go-banned", lasting=lasting(seat.banned_until))
    return say("you-go-after", why=seat.parting)
