"""Starting a deal: who is dealt in, and, in a match, when everyone is ready for it."""

from dataclasses import replace

from bot.store.database.transactions import Tx
from bot.tables import arranging, dealing, matches, reserved, seating
from bot.tables.model import Table, TableReason
from bot.tables.seat import Hindrance, Presence
from engine.game import Level
from engine.refusal import Refusal

SOLO_SEATS = 4


def start(tx: Tx, table: Table, user: int, salt: str) -> Table:
    """Deal at once, without waiting for the others in a match to be ready."""
    return _deal(tx, table, _prepared(tx, table, user, fill=False), salt, fill=False)


def ask_for_next(tx: Tx, table: Table, user: int, salt: str, *, fill: bool = False) -> Table:
    """In a match, wait for the others or for the countdown, so that they can read the result.

    With ``fill``, computers take every seat that no person can.
    """
    prepared = _prepared(tx, table, user, fill=fill).with_person(user, ready=True)
    reading = [it for it in prepared.seats if it.user and not (it.ready or prepared.hindrance(it))]
    if table.match and table.dealt and reading:
        _lineup(prepared, fill=fill)
        return replace(prepared, salt=salt)
    return _deal(tx, table, prepared, salt, fill=fill)


def count_down(tx: Tx, table: Table) -> Table:
    """Deal when the countdown ends. If that is no longer possible, wait for a press again."""
    if table.reservation:
        return reserved.start(tx, table)
    try:
        return _deal(tx, table, arranging.arrange(tx, table), table.salt or "", fill=False)
    except Refusal:
        return table.unready()


def start_solo(tx: Tx, table: Table, salt: str, level: Level = Level.HARD) -> Table:
    """A new solo table deals at once, unless it must first say that chips will not move."""
    (person,) = table.people
    seat = replace(person, choices=dict(table.game.solo_choices))
    table = replace(table, seats=(seat,), bench=())
    while table.room and len(table.seats) < SOLO_SEATS:
        table = seating.add_computer(table, level)
    table = arranging.arrange(tx, table)
    if table.capped and level == Level.HARD:
        return table
    return dealing.deal(tx, table, dealing.UNSEALED + salt)


def _prepared(tx: Tx, table: Table, user: int, *, fill: bool) -> Table:
    table.between_deals()
    table.unreserved()
    if table.yet_to_come:
        raise Refusal(TableReason.AWAITING)
    # Whoever asks for a deal is back.
    back = table.with_person(user, **seating.ATTENDING)
    table = arranging.arrange(tx, back)
    table = _filled(table) if fill else table
    own = table.person(user)
    stake = table.stake_for(own)
    if table.hindrance(own) == Hindrance.POOR:
        seating.check_chips(table, stake * table.game.stakes_to_sit, own.chips)
    if own.mode != table.variant:
        raise Refusal(TableReason.MODE_UNASKED)
    if table.hindrance(own) == Hindrance.UNASKED:
        raise Refusal(TableReason.UNASKED, stake=stake)
    return table


def _filled(table: Table) -> Table:
    while table.room:
        table = seating.add_computer(table, Level.HARD)
    return table


def _lineup(table: Table, *, fill: bool) -> Table:
    """The table with only those seated who can play, or a refusal that names what is missing."""
    lineup = table
    while hindered := lineup.hindered:
        for at in (at for at, why in hindered.items() if why == Hindrance.AWAY):
            lineup = lineup.with_seat(at, presence=Presence.AWAY)
        lineup = arranging.to_bench(lineup, hindered, first=True)
        lineup = _filled(lineup) if fill else lineup
    missing = max(lineup.game.seats[0] - len(lineup.seats), lineup.deserted)
    if missing <= 0:
        return lineup
    for at, why in table.hindered.items():
        seat = table.seats[at]
        if why == Hindrance.POOR:
            raise Refusal(TableReason.OTHERS_POOR, name=seat.name, missing=table.need - seat.chips)
        unasked = TableReason.OTHERS_DECLINED if seat.declined else TableReason.OTHERS_UNASKED
        raise Refusal(TableReason.OTHERS_AWAY if why == Hindrance.AWAY else unasked, name=seat.name)
    raise Refusal(TableReason.TOO_FEW, missing=missing)


def _deal(tx: Tx, shown: Table, prepared: Table, salt: str, *, fill: bool) -> Table:
    lineup = _lineup(prepared, fill=fill)
    if shown.practice and shown.capped and not lineup.practice:
        # The table said that no chips would move. Since then the day has turned, or whoever had
        # reached the cap is to sit out. So it says that first.
        return lineup.unready()
    return dealing.deal(tx, matches.before_deal(lineup.unready()), salt)
