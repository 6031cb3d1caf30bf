"""A table whose seats are reserved. It deals by itself, for points, and reports each result.

A seat whose person has not come is marked as left, so that they are free to be at another table.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.people import bans
from bot.store.play import reports, tables
from bot.store.servers import guilds
from bot.store.servers.guilds import Computers
from bot.tables import arranging, dealing, seating
from bot.tables.model import Closure, Match, Place, Table, TableReason, Terms, new_seed
from bot.tables.seat import Parting, Presence, Seat
from engine.game import AnyGame, Level
from engine.refusal import Refusal


def open_table(
    tx: Tx,
    reservation: str,
    place: Place,
    game: AnyGame,
    match: Match,
    players: Sequence[Member | None],
    *,
    stack: int,
    language: str,
) -> Table:
    """``players`` are by seat, with None for a computer. Each has the ``stack`` in every deal."""
    if tables.in_channel(tx, place.channel):
        raise Refusal(TableReason.CHANNEL_TAKEN)
    rules = guilds.rules(tx, place.guild)
    table = Table(
        id=tables.create(tx, place.guild, place.channel),
        place=place,
        game_name=game.name,
        mode=game.mode,
        opener_language=language,
        terms=Terms(1, rules.turn_seconds, rules.language, Computers.ALLOWED, 1, 1),
        seed=new_seed(),
        match=match,
        reservation=reservation,
    )
    for player in players:
        if player:
            own = seating.seat_for(tx, table, player, language)
            seat = replace(own, chips=stack, presence=Presence.LEFT)
        else:
            seat = Seat(None, arranging.computer_name(table), stack, level=Level.HARD)
        table = replace(table, seats=(*table.seats, seat))
    return table


def turn_up(tx: Tx, table: Table, member: Member, language: str, salt: str) -> Table:
    """Take one's seat, or take it back. Between deals, that also asks for the next one."""
    seating.admit(tx, table, member)
    seat = table.seats[table.find(member.user) or 0]
    if not seat.attended:
        table = seating.join(tx, table, member, language)
    table = seating.update(tx, table, member.user, member.name if member.named_there else None)
    table = table.with_person(member.user, language=language, came=True)
    if table.live or table.between_rounds:
        return table
    table = replace(table.with_person(member.user, ready=True), salt=salt)
    return start(tx, table) if table.all_ready else table


def start(tx: Tx, table: Table) -> Table:
    """Deal, unless the first deal is due and nobody has come."""
    table = arranging.heed_bans(tx, table)
    if not (table.dealt or table.people or any(it.came for it in table.seats)):
        reports.file(tx, table.reservation or "", ())
        return seating.close(table, Closure.EMPTY)
    return dealing.deal(tx, table.unready(), table.salt or f"{dealing.UNSEALED}{tx.now}")


def release(tx: Tx, table: Table, users: Sequence[int]) -> Table:
    """A computer takes each seat for good. Only someone banned may finish the live deal first."""
    banned = bans.users(tx, table.place.guild)
    for user in users:
        if user in table.users and user not in banned:
            table = seating.leave(tx, table, user)
        table = seating.remove(tx, table, user, Parting.WITHDRAWN)
    return table


def move_to(tx: Tx, table: Table, thread: int) -> Table:
    """Go on in another thread, with any live deal as it stands."""
    if tables.in_channel(tx, thread) not in (0, table.id):
        raise Refusal(TableReason.CHANNEL_TAKEN)
    tables.move(tx, table.id, thread)
    return replace(table, place=replace(table.place, channel=thread), displaced=False)


def close(tx: Tx, table: Table) -> Table:
    """Close the table at once. A deal that is cut short counts for nothing."""
    table = replace(table, closing=Closure.FINISHED)
    return dealing.void(tx, table) if table.live else table
