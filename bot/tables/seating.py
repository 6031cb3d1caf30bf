"""Opening and closing a table, sitting down and standing up."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from statistics import median

from bot.store import accounts, deals, guilds, people, standings, tables
from bot.store.accounts import Member
from bot.store.database import Tx
from bot.store.guilds import Computers
from bot.tables.model import (
    Closure,
    Former,
    Parting,
    Place,
    Presence,
    Seat,
    Table,
    TableReason,
    Terms,
    new_seed,
)
from engine.game import Level
from engine.refusal import Refusal

FORMERS_KEPT = 30


def _terms(tx: Tx, place: Place, game: str) -> Terms:
    rules = guilds.rules(tx, place.guild)
    base = guilds.stake(tx, place.guild, game, place.channel, place.parent)
    return Terms(base, rules.turn_seconds, rules.language, rules.computers)


def open_table(tx: Tx, place: Place, game: str, opener: Member, language: str) -> Table:
    if tables.in_channel(tx, place.channel):
        raise Refusal(TableReason.CHANNEL_TAKEN)
    number = tables.create(tx, place.channel)
    terms = _terms(tx, place, game)
    table = Table(
        id=number,
        place=place,
        game_name=game,
        opener_language=language,
        terms=terms,
        seed=new_seed(),
    )
    return join(tx, table, opener, language)


def refresh(tx: Tx, table: Table) -> Table:
    """Between deals, catch up with the server's settings and with everyone's chips."""
    if table.live:
        return table
    terms = _terms(tx, table.place, table.game_name)
    seats = [
        replace(seat, chips=accounts.look(tx, table.place.guild, seat.user).free)
        if seat.user
        else seat
        for seat in table.seats
        if seat.user or terms.computers != Computers.FORBIDDEN
    ]
    table = replace(table, terms=terms, seats=tuple(seats))
    for at, seat in enumerate(seats):
        if seat.level and seat.chips < table.need:
            table = table.with_seat(at, chips=_backing(table))
    return table


def forget(tx: Tx, table: Table, user: int) -> Table:
    """Drop the name of someone who has been forgotten."""
    last = table.last and deals.finished(tx, table.place.guild, table.last.id)
    return replace(table, last=last, formers=_without(table, user))


def _without(table: Table, user: int) -> tuple[Former, ...]:
    return tuple(former for former in table.formers if former.user != user)


def heard_from(tx: Tx, table: Table, user: int, name: str | None) -> Table:
    """A seated person has pressed or typed something, under ``name`` if it was in the server."""
    at = table.seat_of(user)
    if name and table.live:
        deals.rename(tx, table.live.id, at, name)
    auto_pass = people.load(tx, user).auto_pass
    return table.with_seat(at, name=name or table.seats[at].name, silent=False, auto_pass=auto_pass)


def _backing(table: Table) -> int:
    balances = [seat.chips for seat in table.seats if seat.user]
    return max(table.need, int(median(balances or [0])))


def check_chips(table: Table, chips: int) -> None:
    if chips < table.need:
        need, guild = table.need, table.place.guild
        raise Refusal(
            TableReason.TOO_POOR, need=need, chips=chips, missing=need - chips, guild=guild
        )


def join(tx: Tx, table: Table, member: Member, language: str) -> Table:
    seated_at, own = tables.seat_of(tx, member.user), table.find(member.user)
    if seated_at not in (0, table.id):
        raise Refusal(TableReason.SEATED_ELSEWHERE)
    if own is not None:
        if table.seats[own].attended:
            raise Refusal(TableReason.SEATED_HERE)
        return resume(table, own)
    table.between_deals()
    table = refresh(tx, table)
    seats = list(table.seats)
    computers = [at for at, seat in enumerate(seats) if seat.level]
    if not table.room and not computers:
        raise Refusal(TableReason.FULL, seats=len(seats))
    account = accounts.ensure(tx, member)
    check_chips(table, account.free)
    novice = not standings.tallies(tx, account.id, table.game_name)
    former, auto_pass = table.former(member.user), people.load(tx, member.user).auto_pass
    seat = Seat(member.user, member.name, account.free, language)
    seat = replace(seat, score=former.score if former else 0, novice=novice, auto_pass=auto_pass)
    if table.room:
        seats.append(seat)
    else:
        seats[computers[0]] = seat
    return replace(table, seats=tuple(seats), formers=_without(table, member.user))


def resume(table: Table, at: int) -> Table:
    """The person at this seat is back in charge of it."""
    return table.with_seat(at, presence=Presence.HERE, missed=0)


def choose(table: Table, at: int, name: str, choice: int | None) -> Table:
    """Tell the game something beforehand. None takes it back."""
    others = {key: value for key, value in table.seats[at].choices.items() if key != name}
    return table.with_seat(at, choices=others if choice is None else {**others, name: choice})


def leave(table: Table, user: int) -> Table:
    at = table.seat_of(user)
    if table.live:
        return table.with_seat(at, presence=Presence.LEFT)
    return unseat(table, {at: Parting.LEFT})


def unseat(table: Table, leaving: Mapping[int, Parting]) -> Table:
    """Free people's seats, between deals. With nobody left, the table closes."""
    gone = (
        Former(seat.user, seat.name, seat.score, leaving[at])
        for at, seat in enumerate(table.seats)
        if seat.user and at in leaving
    )
    seats = tuple(seat for at, seat in enumerate(table.seats) if at not in leaving)
    table = replace(table, seats=seats, formers=(*table.formers, *gone)[-FORMERS_KEPT:])
    return close(table, Closure.EMPTY) if table.deserted else table


def add_computer(table: Table, level: Level) -> Table:
    table.between_deals()
    if table.terms.computers == Computers.FORBIDDEN:
        raise Refusal(TableReason.NO_COMPUTERS)
    if not table.room:
        raise Refusal(TableReason.FULL, seats=len(table.seats))
    taken = {seat.name for seat in table.seats if seat.level}
    name = next(name for name in map(str, count(1)) if name not in taken)
    level = level if table.game.has_levels else Level.HARD
    return replace(table, seats=(*table.seats, Seat(None, name, _backing(table), level=level)))


def remove_computers(table: Table) -> Table:
    table.between_deals()
    return replace(table, seats=tuple(seat for seat in table.seats if seat.user))


def autoplay(table: Table, at: int) -> Table:
    table.dealing()
    return table.with_seat(at, presence=Presence.AUTOPLAY)


def close(table: Table, why: Closure) -> Table:
    """Close the table, once any live deal has ended."""
    return replace(table, closing=table.closing or why)


def abandon(table: Table) -> Table:
    """The channel is gone: any live deal is played out and settled."""
    seats = tuple(replace(seat, presence=Presence.LEFT) for seat in table.seats)
    return replace(table, seats=seats, closing=Closure.LOST)
