"""Puts a table in order after any change: its terms, who sits, who waits, and who hosts.

So a change only says what it is about, and no path can leave a seat free while someone waits.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from statistics import median

from bot.store.chips import accounts, computer_winnings
from bot.store.database.transactions import Tx
from bot.store.people import bans
from bot.store.servers import guilds
from bot.store.servers.guilds import Computers
from bot.tables.model import NO_SERVER, Closure, Muster, Place, Table, Terms
from bot.tables.seat import Former, Hindrance, Parting, Presence, Seat
from bot.tables.values import altered
from engine.game import Level

KEPT_FOR = 10 * 60
"""How long a place is kept for someone who cannot be dealt in."""
FORMERS_KEPT = 30
"""How many leavers who never played are remembered. Those who played stay, for the standings."""
MOST_BACKING = 10**15
"""The largest stack of a computer, whose losses the house must be able to pay."""

_PARTINGS = {why: Parting[why.name] for why in Hindrance}


def arrange(tx: Tx, table: Table) -> Table:
    return _without_spent_codes(tx, table if table.closed else _in_order(tx, table))


def _in_order(tx: Tx, table: Table) -> Table:
    if table.live is None:
        table = heed_bans(tx, table)
    if table.reservation:
        return table
    if table.live is None:
        table = _seat_the_line(_with_terms(tx, recount(tx, table)))
    table = _pass_the_host(_keep_places(tx, table))
    if table.called and not table.yet_to_come:
        table = replace(table, muster=Muster())
    if table.live is None and not (table.people or table.called):
        lapsed = table.formers and table.formers[-1].why in _PARTINGS.values()
        return replace(table, closing=Closure.IDLE if lapsed else Closure.EMPTY)
    return table


def heed_bans(tx: Tx, table: Table) -> Table:
    """Unseat banned people: at once, or when the deal that they are in ends."""
    banned, leaving = bans.users(tx, table.place.guild), {}

    def marked(seat: Seat) -> Seat:
        if seat.user and seat.user in banned:
            # A host's removal stands, in case the ban is lifted first.
            why = Parting.REMOVED if seat.parting == Parting.REMOVED else Parting.BANNED
            if not (table.live and seat in table.seats):
                leaving[seat.user] = why
            return replace(seat, parting=why, banned_until=banned[seat.user])
        pardoned = seat.parting == Parting.BANNED and not table.reservation
        return replace(seat, parting=None, banned_until=None) if pardoned else seat

    seats, bench = tuple(map(marked, table.seats)), tuple(map(marked, table.bench))
    told = altered(table, seats=seats, bench=bench)
    return part(tx, told, leaving) if leaving else told


def _without_spent_codes(tx: Tx, table: Table) -> Table:
    """A forgotten person's code lasts as long as their removal, or the match that they were in."""
    if not any(it.code for it in table.formers):
        return table

    def bars(former: Former) -> bool:
        in_match = bool(former.tally) and table.in_mid_match
        barred = in_match or tx.now < former.barred_until
        return barred and not (table.closed or table.reservation)

    kept = (it if bars(it) else replace(it, code=None) for it in table.formers)
    return replace(table, formers=tuple(it for it in kept if it.listed or it.user or it.code))


def terms_at(tx: Tx, place: Place, game: str) -> Terms:
    rules = guilds.rules(tx, place.guild)
    lowest, highest = guilds.stakes(tx, place.guild, game, place.channel, place.parent)
    computers = Computers.PRACTICE if place.guild == NO_SERVER else rules.computers
    calls = rules.call_role is not None
    return Terms(lowest, rules.turn_seconds, rules.language, computers, lowest, highest, calls)


def _with_terms(tx: Tx, table: Table) -> Table:
    """The table with its terms brought up to date with the server's settings."""
    terms = terms_at(tx, table.place, table.game_name)
    if terms.computers == Computers.FORBIDDEN:
        table = dismiss(table, table.computers)
    return restaked(altered(table, terms=terms))


def dismiss(table: Table, computers: Sequence[int]) -> Table:
    """Computers give up these seats, and keep their places in the standings."""
    going = (table.seats[at] for at in computers)
    gone = (Former(None, it.name, Parting.LEFT, **it.carried()) for it in going if it.listed)
    seats = tuple(seat for at, seat in enumerate(table.seats) if at not in computers)
    return replace(table, seats=seats, formers=(*gone, *table.formers))


def computer_name(table: Table) -> str:
    taken = {seat.name for seat in table.seats if seat.level}
    return next(name for name in map(str, count(1)) if name not in taken)


def _matched(before: Table, table: Table) -> Table:
    """Solo computers match chips that come from elsewhere, or their stacks would cap every bet."""
    pairs = zip(before.seats, table.seats, strict=True)
    if table.place.solo and any(now.chips > was.chips for was, now in pairs):
        for at in table.computers:
            table = table.with_seat(at, chips=max(table.seats[at].chips, backing(table)))
    return table


def restaked(table: Table) -> Table:
    """Work out the stake for those now seated, and restock any computer whose stack is unfit."""
    table = altered(table, terms=replace(table.terms, base=table.stake_with(len(table.computers))))
    for at in table.computers:
        if not table.need <= table.seats[at].chips <= MOST_BACKING:
            table = table.with_seat(at, chips=backing(table))
    return table


def backing(table: Table) -> int:
    balances = [seat.chips for seat in table.seats if seat.user]
    return max(table.need, min(int(median(balances or [0])), MOST_BACKING))


def recount(tx: Tx, table: Table) -> Table:
    """Look up again the chips of everyone who is not in a deal."""
    if table.reservation:
        return table
    guild, most = table.place.guild, table.asked * table.game.stakes_to_sit
    idle = table.bench if table.live else (*table.seats, *table.bench)
    theirs = accounts.look_each(tx, guild, [seat.user for seat in idle if seat.user])

    def recounted(seat: Seat) -> Seat:
        if seat.user is None:
            return seat
        account = theirs[seat.user]
        offers = accounts.offers(tx, guild, seat.user) if account.free < most else {}
        capped = table.game.skill and computer_winnings.capped(tx, guild, account.id)
        named = {str(cause): amount for cause, amount in offers.items()}
        return altered(seat, chips=account.free, offers=named, capped=capped)

    seats = table.seats if table.live else tuple(map(recounted, table.seats))
    return _matched(table, altered(table, seats=seats, bench=tuple(map(recounted, table.bench))))


def _seat_the_line(table: Table) -> Table:
    """Give each person in line a free seat, or else a computer's."""
    while (table.room or table.computers) and table.line:
        first, seats = table.line[0], list(table.seats)
        ticket = 1 + max((seat.ticket for seat in seats), default=0)
        seated = replace(first, ticket=ticket, kept_until=None)
        at = len(seats) if table.room else table.computers[0]
        table = table if table.room else dismiss(table, [at])
        seats[at : at + 1] = [seated]
        bench = tuple(seat for seat in table.bench if seat is not first)
        table = restaked(replace(table, seats=tuple(seats), bench=bench))
    return table


def to_bench(table: Table, places: Iterable[int], *, first: bool) -> Table:
    """Take people out of their seats, to the front of the bench or to its end."""
    going = list(places)
    benched = [replace(table.seats[at], heir=False, last_seat=None, ready=False) for at in going]
    seats = tuple(seat for at, seat in enumerate(table.seats) if at not in going)
    bench = (*benched, *table.bench) if first else (*table.bench, *benched)
    return _seat_the_line(restaked(altered(table, seats=seats, bench=bench)))


def rotate(table: Table) -> Table:
    """Those who have sat longest make way for as many as are in line."""
    # Someone who has only just been seated has had no turn yet.
    people = [at for at, seat in enumerate(table.seats) if seat.user and seat.won is not None]
    longest = sorted(people, key=lambda at: table.seats[at].ticket)[: len(table.line)]
    return to_bench(table, longest, first=False)


def part(tx: Tx, table: Table, leaving: dict[int, Parting]) -> Table:
    """Take these users, who are in no live deal, off the table. Computers fill reserved seats."""
    gone = (
        Former(
            seat.user, seat.name, leaving[seat.user], tx.now, seat.banned_until, **seat.carried()
        )
        for seat in (*table.seats, *table.bench)
        if seat.user and seat.user in leaving
    )
    formers = (*table.formers, *gone)
    dropped = [it for it in formers if not it.listed][:-FORMERS_KEPT]
    if table.reservation:
        for at in (at for at, seat in enumerate(table.seats) if seat.user in leaving):
            seat = table.seats[at]
            taken = Seat(None, computer_name(table), seat.chips, heir=seat.heir, level=Level.HARD)
            table = replace(table, seats=(*table.seats[:at], taken, *table.seats[at + 1 :]))
    return altered(
        table,
        seats=tuple(seat for seat in table.seats if seat.user not in leaving),
        bench=tuple(seat for seat in table.bench if seat.user not in leaving),
        formers=tuple(it for it in formers if it not in dropped),
    )


def _keep_places(tx: Tx, table: Table) -> Table:
    lapsed = {}
    for seat in table.bench:
        why, user = table.hindrance(seat), seat.user or 0
        if why and seat.kept_until and seat.kept_until <= tx.now:
            lapsed[user] = _PARTINGS[why]
        elif bool(why) != bool(seat.kept_until):
            table = table.with_person(user, kept_until=tx.now + KEPT_FOR if why else None)
    return part(tx, table, lapsed) if lapsed else table


def _pass_the_host(table: Table) -> Table:
    """A host who is away keeps the role until a second deal is dealt without them."""
    people = table.people
    present = [seat.user for seat in people if seat.presence != Presence.AWAY and not seat.parting]
    candidates = present or [seat.user for seat in people]
    excused = any(it.user == table.host and it.sat_out <= 1 and not it.parting for it in people)
    if excused or table.host in candidates or not candidates:
        return table
    return replace(table, host=candidates[0])
