"""Who banks the next classic round, and why."""

from dataclasses import replace

from bot.tables.dealing import opening
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import lines, small
from engine.pinshi import bank, hands
from engine.pinshi.mode import WILLING
from engine.pinshi.round import Round
from engine.pinshi.succession import Succession, Why, succession
from engine.pinshi.view import View
from engine.refusal import Term


def next_bankers(table: TableView[View]) -> Succession:
    """Who will be given the bank, as the table stands."""
    places = [at for at in range(len(table.seats)) if at not in table.hindered or at == table.me]
    seats = [table.seats[at] for at in places]
    if len(seats) < table.game.seats[0]:
        return Succession([], Why.TRADITION)
    # Whoever reads this on their panel will have pressed something by the next deal.
    present = [replace(it, silent=False) if it.user == table.user else it for it in seats]
    found = succession(opening(table, present, table.last))
    return found._replace(seats=[places[at] for at in found.seats])


def opted_out(say: Say, table: TableView[View]) -> str:
    declined = table.me is not None and not table.seat.choices.get(WILLING, True)
    return small(say("bank-opted-out")) if declined else ""


def next_banker(reader: Reader, table: TableView[View], last: Result[Round]) -> str:
    say, (bankers, by) = reader.say, next_bankers(table)
    if not bankers:
        return ""
    mine = bankers == [table.me]
    name = say("you") if mine else reader.name(bankers[0])
    aside = "" if mine else opted_out(say, table)
    if len(bankers) > 1:
        who = say("bank-by-lot")
    else:
        again = reader.names[bankers[0]].text == last.reader.names[last.deal.banker].text
        who = say("bank-again" if again else "bank-moves", name=name)
    if by != Why.TRADITION:
        reason = say("bank-by-house-rule", why=by)
    elif "bank" in table.house_rules:
        reason = say("bank-none-able")
    else:
        reason = _by_tradition(say, table, last.deal, bankers)
    return lines(who, small(reason), aside)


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
    return None if table.seats.index(heir) in bankers else "silent"
