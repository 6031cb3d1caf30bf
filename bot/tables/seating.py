"""Opening and closing a table, and what one person does to come and go."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.store.chips import accounts, totals
from bot.store.chips.accounts import Member
from bot.store.database.transactions import Tx
from bot.store.people import bans, forgotten, preferences
from bot.store.play import deals, tables
from bot.store.servers import guilds
from bot.store.servers.guilds import Computers
from bot.tables import arranging
from bot.tables.model import Closure, Match, Place, Table, TableReason, new_seed
from bot.tables.seat import Former, Hindrance, Parting, Presence, Seat
from engine.game import CLASSIC, Level, with_choice
from engine.refusal import Refusal

LONGEST_LINE = 12
ATTENDING: dict[str, Any] = {
    "presence": Presence.HERE,
    "missed": 0,
    "timed_out": None,
    "sat_out": 0,
    "heard": True,
    "silent": False,
}
"""What changes in the seat of someone who is back."""


class TablePlan(NamedTuple):
    """The table that someone asks for."""

    game: str
    stake: int | None = None
    deals: int | None = None
    mode: str = CLASSIC
    practice: bool = False
    """It is against easier computers, so its opener needs no chips."""


def empty(tx: Tx, place: Place, game: str, mode: str, language: str) -> Table:
    """A table on the server's terms, which is not stored yet."""
    return Table(
        id=0,
        place=place,
        game_name=game,
        mode=mode,
        chosen_rules=guilds.house_rules(tx, place.guild, game),
        opener_language=language,
        terms=arranging.terms_at(tx, place, game),
        seed="",
    )


def planned(tx: Tx, place: Place, plan: TablePlan, opener: Member, language: str) -> Table:
    """The empty table, or a refusal. Nothing is written, so this can be asked beforehand."""
    if plan.deals is not None:
        guilds.check_bounds("deals", plan.deals)
    table = empty(tx, place, plan.game, plan.mode, language)
    table = replace(table, host=opener.user, match=Match(plan.deals) if plan.deals else None)
    if plan.stake is not None:
        stake = raised(plan.stake, table.terms.lowest, table.terms.highest)
        table = arranging.restaked(replace(table, stake=stake))
    if place.solo and table.terms.computers == Computers.FORBIDDEN:
        raise Refusal(TableReason.NO_COMPUTERS)
    admit(tx, table, opener, practice=plan.practice)
    return table


def open_table(tx: Tx, place: Place, plan: TablePlan, opener: Member, language: str) -> Table:
    if not place.solo and tables.in_channel(tx, place.channel):
        raise Refusal(TableReason.CHANNEL_TAKEN, **plan._asdict())
    table = planned(tx, place, plan, opener, language)
    number = tables.create(tx, place.guild, None if place.solo else place.channel)
    table = replace(table, id=number, seed=new_seed())
    return _get_in_line(tx, table, opener, language, table.asked)


def raised(stake: int, least: int, most: int) -> int | None:
    """Check a stake. The base stake gives None, so that the table follows the admins' changes."""
    if not least <= stake <= most:
        raise Refusal(TableReason.STAKE, least=least, most=most)
    return stake if stake > least else None


def check_chips(table: Table, need: int, chips: int) -> None:
    if chips < need:
        facts = {"need": need, "chips": chips, "missing": need - chips, "guild": table.place.guild}
        raise Refusal(TableReason.TOO_POOR, **facts)


def admit(tx: Tx, table: Table, member: Member, *, practice: bool = False) -> None:
    """Refuses a newcomer whom the table would not take. Nothing is written."""
    if not table.dealt_in(member.user):
        bans.check(tx, member.guild, member.user)
    if table.reservation and table.find(member.user) is not None:
        return
    table.unreserved()
    if table.place.solo and member.user != table.host:
        raise Refusal(TableReason.SOLO)
    if table.closing:
        raise Refusal(TableReason.CLOSING)
    if table.called and all(it.user != member.user for it in table.called):
        raise Refusal(TableReason.SEATS_KEPT)
    _check_unbarred(tx, table, member)
    if len(table.bench) >= LONGEST_LINE:
        raise Refusal(TableReason.LINE_FULL, count=LONGEST_LINE)
    free = accounts.look(tx, member.guild, member.user).free
    if not (table.place.solo and (practice or table.terms.computers == Computers.PRACTICE)):
        check_chips(table, table.newcomers_stake * table.game.stakes_to_sit, free)


def _check_unbarred(tx: Tx, table: Table, member: Member) -> None:
    code = forgotten.code(tx, member.guild, member.user)
    for former in table.formers:
        # Starting afresh would wipe out a losing score.
        if former.code == code and former.tally and table.in_mid_match:
            raise Refusal(TableReason.FORGOTTEN_IN_MATCH)
        if (former.user == member.user or former.code == code) and tx.now < former.barred_until:
            raise Refusal(TableReason.REMOVED, when=str(former.barred_until))


def join(
    tx: Tx, table: Table, member: Member, language: str, accepted: int = 0, mode: str | None = None
) -> Table:
    """Get in line, which between deals leads straight to any free seat; or come back."""
    _check_free(tx, table, member.user)
    own = next((seat for seat in (*table.seats, *table.bench) if seat.user == member.user), None)
    if own:
        return _come_back(table, own, accepted, mode)
    admit(tx, table, member)
    return _get_in_line(tx, table, member, language, accepted)


def _get_in_line(tx: Tx, table: Table, member: Member, language: str, accepted: int) -> Table:
    _check_free(tx, table, member.user)
    former = table.former(member.user)
    carried = former.carried() if former else {}
    seat = replace(seat_for(tx, table, member, language), accepted=accepted, **carried)
    return replace(table, bench=(*table.bench, seat), formers=_without(table, former))


def seat_for(tx: Tx, table: Table, member: Member, language: str) -> Seat:
    account, person = accounts.ensure(tx, member), preferences.load(tx, member.user)
    return Seat(
        member.user,
        accounts.name_of(tx, account.id),
        account.free,
        language,
        novice=not totals.tallies(tx, account.id, table.game_name),
        auto_pass=person.auto_pass,
        tips_met=person.tips_met,
        choices=table.game.lasting(person.choices),
        mode=table.variant,
        came_at=tx.now,
    )


def _check_free(tx: Tx, table: Table, user: int) -> None:
    if tables.seat_of(tx, user) not in (0, table.id):
        raise Refusal(TableReason.SEATED_ELSEWHERE)


def _come_back(table: Table, own: Seat, accepted: int, mode: str | None) -> Table:
    if own.parting and own.presence == Presence.LEFT:
        raise Refusal(TableReason.NOT_SEATED)
    terms = max(own.accepted, accepted), table.variant if mode == table.variant else own.mode
    # Leaving and joining again must not be a way to autoplay unseen.
    stood_in = own.presence == Presence.LEFT and own.played_for and not table.reservation
    helped = own.helped or bool(stood_in)
    back = replace(own, **ATTENDING, accepted=terms[0], mode=terms[1], helped=helped)
    if own.attended and own.heard and terms == (own.accepted, own.mode):
        outdated = mode is not None and own.mode != table.variant
        raise Refusal(TableReason.STALE if outdated else TableReason.SEATED_HERE)
    if own in table.seats:
        return replace(table, seats=tuple(back if seat is own else seat for seat in table.seats))
    if own.presence == Presence.AWAY:
        # Anyone who got in line meanwhile stays ahead.
        return replace(table, bench=(*(seat for seat in table.bench if seat is not own), back))
    return replace(table, bench=tuple(back if seat is own else seat for seat in table.bench))


def resume(table: Table, at: int) -> Table:
    """Put the person at this seat back in charge of its moves."""
    return table.with_seat(at, **ATTENDING)


def heard_from(table: Table, user: int) -> Table:
    return table.with_person(user, heard=True, silent=False)


def update(tx: Tx, table: Table, user: int, name: str | None) -> Table:
    """Update a seat with the person's preferences, and their ``name`` in the table's server."""
    if name and table.live and (at := table.find(user)) is not None:
        deals.rename(tx, table.live.id, at, name)
    person, name = preferences.load(tx, user), name or table.person(user).name
    return table.with_person(user, name=name, auto_pass=person.auto_pass, tips_met=person.tips_met)


def choose(table: Table, user: int, name: str, choice: int | None) -> Table:
    """Tell the game something beforehand. None takes it back."""
    return table.with_person(user, choices=with_choice(table.person(user).choices, name, choice))


def decline(table: Table, user: int) -> Table:
    if table.hindrance(table.person(user)) != Hindrance.UNASKED:
        raise Refusal(TableReason.STALE)
    return table.with_person(user, declined=True)


def sit_out(table: Table, user: int) -> Table:
    helped, at = table.dealt_in(user), table.find(user)
    table = table.with_person(user, presence=Presence.AWAY, helped=helped)
    stays_seated = table.live or table.reservation
    return table if stays_seated or at is None else arranging.to_bench(table, [at], first=True)


def stand_down(table: Table, user: int) -> Table:
    """Keep someone out of the next deal. They may finish a live one, unless it is for points."""
    if table.reservation:
        return table.with_person(user, presence=Presence.AWAY)
    return table if table.place.solo or table.dealt_in(user) else sit_out(table, user)


def autoplay(table: Table, at: int) -> Table:
    table.dealing()
    return table.with_seat(at, presence=Presence.AUTOPLAY, helped=True)


def take_hint(table: Table, user: int, deal: int) -> Table:
    """Mark the seat as helped. That is stored before the hint is shown, so no hint goes unseen."""
    table.for_hint(user)
    if table.dealing().id != deal:
        raise Refusal(TableReason.STALE)
    return table.with_person(user, helped=True)


def leave(tx: Tx, table: Table, user: int) -> Table:
    table.person(user)
    if table.dealt_in(user) or table.reservation:
        return table.with_person(user, presence=Presence.LEFT)
    return arranging.part(tx, table, {user: Parting.LEFT})


def move_away(tx: Tx, table: Table, user: int) -> Table:
    """Leave for another table, which nobody does in mid-deal without saying so."""
    if table.dealt_in(user):
        raise Refusal(TableReason.SEATED_ELSEWHERE)
    return leave(tx, table, user)


def remove(tx: Tx, table: Table, user: int, why: Parting) -> Table:
    """Take someone off the table. If they are in a live deal, they finish it first."""
    at = table.find(user)
    if at is None and user not in table.users:
        raise Refusal(TableReason.NOT_AT_TABLE)
    if table.live and at is not None:
        return table.with_seat(at, parting=why)
    return arranging.part(tx, table, {user: why})


def forget(tx: Tx, table: Table, user: int) -> Table:
    """Put a code in place of someone forgotten. ``arrange`` drops it unless it bars them."""
    if table.reservation:
        table = arranging.part(tx, table, {user: Parting.LEFT})
    if table.muster:
        called = tuple(it for it in table.called if it.user != user)
        table = replace(table, muster=replace(table.muster, called=called))
    last = table.last and deals.finished(tx, table.place.guild, table.last.id)
    former = table.former(user)
    code = forgotten.code(tx, table.place.guild, user)
    nameless = [replace(former, user=None, name=None, code=code)] if former else []
    return replace(table, last=last, formers=(*nameless, *_without(table, former)))


def _without(table: Table, former: Former | None) -> tuple[Former, ...]:
    return tuple(it for it in table.formers if it is not former)


def add_computer(table: Table, level: Level) -> Table:
    table.unreserved()
    table.between_deals()
    if table.called:
        raise Refusal(TableReason.AWAITING)
    if table.terms.computers == Computers.FORBIDDEN:
        raise Refusal(TableReason.NO_COMPUTERS)
    if not table.room:
        raise Refusal(TableReason.FULL, seats=len(table.seats))
    name = arranging.computer_name(table)
    level = level if table.game.has_levels else Level.HARD
    former = next((it for it in table.formers if it.level and it.name == name), None)
    carried: dict[str, Any] = {**(former.carried() if former else {}), "level": level}
    seats = (*table.seats, Seat(None, name, arranging.backing(table), **carried))
    return arranging.restaked(replace(table, seats=seats, formers=_without(table, former)))


def remove_computers(table: Table) -> Table:
    table.unreserved()
    table.between_deals()
    return arranging.dismiss(table, table.computers)


def close(table: Table, why: Closure, closer: str | None = None) -> Table:
    """Close the table, once any live deal has ended."""
    return table if table.closing else replace(table, closing=why, closer=closer)
