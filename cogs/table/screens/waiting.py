"""What is said of, and to, people who are not playing: those in line, away, broke or unasked."""

from typing import Any

from discord import ButtonStyle

from bot.tables.model import Closure, PublicTable
from bot.tables.seat import Hindrance, Presence
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.table.screens import buttons, house_rules
from cogs.ui.names import brief_name, few_names
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, lines, small

NAMED = 2


def _few(say: Say, names: list[str]) -> str:
    return few_names(say, names, NAMED)


def notices(say: Say, table: TableView[Any]) -> tuple[str, str]:
    """For everyone: who is in line, and who is sitting out."""
    line = table.line
    out = [seat.name for seat in table.bench if seat not in line]
    return (
        small(say("in-line", names=_few(say, [seat.name for seat in line]))) if line else "",
        small(say("sitting-out", names=_few(say, out))) if out else "",
    )


def about_closing(say: Say, table: PublicTable) -> str:
    if table.closing == Closure.ASKED and table.closer and not table.place.solo:
        return say("closing-by", name=brief_name(say, table.closer))
    return say("closing") if table.closing else ""


def timed_out(reader: Reader, table: TableView[Any]) -> str:
    """For someone whose time has run out: what was played for them, and what another miss costs."""
    say, seat = reader.say, table.seat
    if seat.timed_out is None:
        return ""
    told = table.game.tell(seat.timed_out)
    said = say("timed-out", move=say.term(told).strip())
    warning = say("next-miss-reserved" if table.reservation else "next-miss")
    return f"{said} {warning}" if seat.missed and seat.attended else said


def timeouts(reader: Reader, table: TableView[Any]) -> str:
    """Tell everyone whose time ran out. Once someone is away, the table says that instead."""
    late = [seat.name for seat in table.seats if seat.timed_out and seat.attended]
    return reader.say("timeouts", names=_few(reader.say, late)) if late else ""


def obstacles(reader: Reader, table: TableView[Any]) -> str:
    """Between deals: what stands between the table and a deal for chips."""
    say, hindered = reader.say, table.hindered
    if not hindered:
        return say("needs-players", missing=table.missing) if table.missing else ""
    (at, why), *others = hindered.items()
    names = _few(say, [table.seats[it].name for it in hindered if hindered[it] == why])
    if why == Hindrance.AWAY:
        return say("seems-away", names=names)
    if declined := [seat.name for seat in table.decliners if seat in table.seats]:
        return say("declined", names=_few(say, declined))
    if why == Hindrance.UNASKED and table.seats[at].mode != table.variant:
        if table.has_accepted_mode(table.seats[at]):
            return say("yet-to-accept-rules", names=names, varied=len(table.varied_rules))
        return say("yet-to-accept-mode", names=names)
    if why == Hindrance.UNASKED:
        return say("yet-to-accept", names=names, stake=table.terms.base)
    if others:
        return say("short-several", names=names, need=table.need)
    return say("short", name=reader.name(at), missing=table.need - table.seats[at].chips)


def about_computers(say: Say, table: TableView[Any]) -> str:
    """Said before a deal that computers may be in, if they change what it is played for."""
    if not (table.computers or table.room):
        return ""
    if table.capped:
        return say("practice-capped", names=_few(say, [seat.name for seat in table.capped]))
    if table.practice:
        return say("practice-next")
    lowered = table.stake_with(computers=1) < table.asked
    return say("computers-stake", base=table.terms.lowest) if lowered else ""


def _to_accept(say: Say, table: TableView[Any], stake: int) -> str:
    if table.seat.mode == table.variant:
        return say("you-must-accept", stake=stake)
    if table.has_accepted_mode(table.seat):
        asked = say("you-must-accept-rules", varied=len(table.varied_rules))
    else:
        asked = say("you-must-accept-mode", game=say(f"game-{table.game.label}"), need=table.need)
    return lines(asked, house_rules.explained(say, table.game, table.varied_rules))


def own(say: Say, table: TableView[Any]) -> tuple[str, list[Button]]:
    """Why the viewer will not be dealt in, and the way back. Nothing, if they will be."""
    if table.closing and table.benched:
        return about_closing(say, table), []
    seat = table.seat
    why, stake = table.hindrance(seat), table.stake_for(seat)
    kept = small(say("kept-until", when=str(seat.kept_until))) if seat.kept_until else ""
    # Someone who is reading this has only to press anything, and Next deal will do.
    if why == Hindrance.AWAY and (table.benched or seat.presence == Presence.AWAY):
        return lines(say("you-are-away"), kept), [buttons.back_in_seat(say, table)]
    if why == Hindrance.POOR:
        need = stake * table.game.stakes_to_sit
        told = say("you-are-short", need=need, chips=seat.chips)
        claims = buttons.claims(say, table.place.guild, seat.offers)
        return lines(told, "" if claims else say("offer-none"), kept), claims
    if why == Hindrance.UNASKED:
        accept = buttons.join(say, table, seat)._replace(style=ButtonStyle.primary)
        asked = _to_accept(say, table, stake)
        if seat.declined:
            return lines(asked, say("you-declined"), kept), [accept]
        decline = Button(say("button-decline"), presses.Decline(table.id))
        return lines(asked, kept), [accept, decline]
    if table.benched:
        place = say("you-are-in-line", place=table.line.index(seat) + 1)
        return lines(place, small(say("day-takes-no-seat"))), [buttons.day(say, table)]
    return "", []
