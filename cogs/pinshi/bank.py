"""Who banks the next classic round, and why."""

from collections.abc import Container
from dataclasses import replace

from bot.tables.dealing import opening
from bot.tables.seat import Hindrance
from bot.tables.seating import ATTENDING
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens import buttons, waiting
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import lines, small
from engine.pinshi import bank, hands
from engine.pinshi.mode import WILLING
from engine.pinshi.round import Round
from engine.pinshi.succession import Succession, Why, succession
from engine.pinshi.view import View
from engine.refusal import Term


def next_bankers(table: TableView[View], back: Container[int | None] = ()) -> Succession:
    """Who will be given the bank, if only the people in the seats ``back`` press something."""
    seats = (replace(it, **ATTENDING) if at in back else it for at, it in enumerate(table.seats))
    able = {at: seat for at, seat in enumerate(seats) if not table.hindrance(seat)}
    if len(able) < table.game.seats[0]:
        return Succession([], Why.TRADITION)
    found, places = succession(opening(table, list(able.values()), table.last)), list(able)
    return found._replace(seats=[places[at] for at in found.seats])


def opted_out(say: Say, table: TableView[View]) -> str:
    declined = table.me is not None and not table.seat.choices.get(WILLING, True)
    return small(say("bank-opted-out")) if declined else ""


def next_banker(reader: Reader, table: TableView[View], last: Result[Round]) -> str:
    """Say who banks next, and why. All readers see one name, though a press may change it."""
    say, (bankers, by) = reader.say, next_bankers(table)
    claim = _how_to_claim(say, table, bankers)
    if not bankers:
        return claim
    mine = bankers == [table.me]
    name = say("you") if mine else reader.name(bankers[0])
    aside = "" if mine else opted_out(say, table)
    if len(bankers) > 1:
        who = say("bank-by-lot")
    else:
        again = reader.names[bankers[0]].text == last.reader.names[last.deal.banker].text
        who = say("bank-again" if again else "bank-moves", name=name)
    if claim:
        return lines(who, claim)
    due = next_bankers(table, range(len(table.seats))).seats
    if skipped := [at for at in due if at not in bankers and _seems_away(table, at)]:
        reason = say("bank-passed-over", name=reader.name(skipped[0]))
    elif by != Why.TRADITION:
        reason = say("bank-by-house-rule", why=by)
    elif "bank" in table.house_rules:
        reason = say("bank-none-able")
    else:
        reason = _by_tradition(say, table, last.deal, bankers)
    return lines(who, small(reason), aside)


def _seems_away(table: TableView[View], at: int) -> bool:
    return table.seats[at].silent or table.hindered.get(at) == Hindrance.AWAY


def _how_to_claim(say: Say, table: TableView[View], bankers: list[int]) -> str:
    """Tell a reader who is passed over only for being silent which button claims the bank."""
    if table.me is None or table.me in bankers:
        return ""
    if_back = next_bankers(table, [table.me]).seats
    row = waiting.own(say, table)[1] or buttons.start(say, table)
    if table.me not in if_back or not row:
        return ""
    return say("bank-claim", button=row[0].label, rivals=len(if_back) - 1)


def _by_tradition(say: Say, table: TableView[View], deal: Round, bankers: list[int]) -> str:
    why = _why_the_bank_moves(table, deal, bankers)
    if why is None:
        return say("bank-stays")
    willing = table.seats[bankers[0]].choices.get(WILLING, True)
    cause = Term("bank-why", {"why": why})
    return say("bank-to-willing" if willing else "bank-to-unwilling", why=cause)


def _why_the_bank_moves(table: TableView[View], deal: Round, bankers: list[int]) -> str | None:
    if deal.banker_changes:
        return "no_ten" if hands.value(deal.dealt[deal.banker]) == hands.NO_TEN else "double_ten"
    heir = next((seat for seat in table.seats if seat.heir), None)
    if heir is None:
        return "left"
    if not bank.can_cover(heir.chips, table.terms.base, len(table.seats) - len(table.hindered)):
        return "short"
    return None if table.seats.index(heir) in bankers else "out"
