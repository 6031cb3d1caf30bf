"""A finished Pin Shi round: who beat whom and why, the prizes, and who banks next."""

from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Screen, lines, small
from engine.cards import symbols
from engine.pinshi import bank, hands
from engine.pinshi.game import WILLING
from engine.pinshi.round import Round
from engine.pinshi.view import Split, View
from engine.refusal import Term
from images import pinshi as pictures
from images.canvas import signed
from images.pinshi import Outcome


def public(result: Result[Round]) -> Screen:
    say, deal = result.reader.say, result.deal
    prizes = _prizes(result)
    ties = small(say("pinshi-ties")) if any(_tied(deal, seat) for seat in _bettors(deal)) else ""
    # Two prizes in one round are rare, and leave no room for the smaller news.
    cue = lines(prizes, ties) if len(prizes) < 2 else small(lines(prizes))
    return Screen("", _picture(result, None), cue=cue)


def own(result: Result[Round], seat: int) -> Screen:
    say, deal = result.reader.say, result.deal
    if seat == deal.banker:
        gains = [-deal.gains[other] for other in _bettors(deal)]
        beaten = sum(deal.factor(other) < 0 for other in _bettors(deal))
        won, lost = sum(max(gain, 0) for gain in gains), sum(min(gain, 0) for gain in gains)
        how = "some" if 0 < beaten < len(gains) else "all" if beaten else "none"
        facts = {
            "beaten": beaten,
            "others": len(gains) - beaten,
            "won": signed(won),
            "lost": signed(lost),
        }
        why = say("pinshi-own-bank", how=how, value=_value(deal, seat), **facts)
    else:
        why = say("pinshi-paid", **_duel(say, deal, seat, own=True))
    prize = _prize(result, seat, say("you")) if result.done.players[seat].prize else ""
    return Screen(lines(why, prize), _picture(result, seat))


def arithmetic(result: Result[Round]) -> str:
    say, deal = result.reader.say, result.deal
    duels = (
        say("pinshi-paid-short", name=result.reader.name(at), **_duel(say, deal, at, own=False))
        for at in _bettors(deal)
    )
    return lines(map(small, duels), _prizes(result))


def told(say: Say, split: Split) -> str:
    cards = " + ".join(symbols(part) for part in (split.three, split.rest) if part)
    return f"{cards} · {say('pinshi-value', value=split.value)}"


def next_bankers(table: TableView[View]) -> list[int]:
    """The seats among which a lot will give the bank, as the table stands."""
    places = [at for at in range(len(table.seats)) if at not in table.hindered or at == table.me]
    seats = [table.seats[at] for at in places]
    if len(seats) < table.game.seats[0]:
        return []
    found = bank.contenders(
        [seat.chips for seat in seats],
        [bool(seat.choices.get(WILLING, True)) for seat in seats],
        table.terms.base,
        next((at for at, seat in enumerate(seats) if seat.heir), None),
        # Whoever reads this on their panel will have pressed something by the next deal.
        [seat.silent and seat.user != table.user for seat in seats],
    )
    return [places[at] for at in found]


def next_banker(reader: Reader, table: TableView[View], last: Result[Round]) -> str:
    say, bankers = reader.say, next_bankers(table)
    if not bankers:
        return ""
    name = say("you") if bankers == [table.me] else reader.name(bankers[0])
    why = _why_the_bank_moves(table, last.deal)
    if why is None:
        return say("bank-stays", name=name)
    cause = Term("bank-why", {"why": why})
    if len(bankers) > 1:
        return say("bank-by-lot", why=cause)
    again = reader.names[bankers[0]].text == last.reader.names[last.deal.banker].text
    return say("bank-again" if again else "bank-moves", name=name, why=cause)


def _why_the_bank_moves(table: TableView[View], deal: Round) -> str | None:
    if deal.banker_changes:
        return "no_ten" if hands.value(deal.dealt[deal.banker]) == hands.NO_TEN else "double_ten"
    heir = next((seat for seat in table.seats if seat.heir), None)
    if heir is None:
        return "left"
    if not bank.can_cover(heir.chips, table.terms.base, len(table.seats) - len(table.hindered)):
        return "short"
    return None if table.seats.index(heir) in next_bankers(table) else "silent"


def _bettors(deal: Round) -> list[int]:
    return [seat for seat in range(len(deal.dealt)) if seat != deal.banker]


def _value(deal: Round, seat: int) -> Term:
    return Term("pinshi-value", {"value": hands.value(deal.dealt[seat])})


def _tied(deal: Round, seat: int) -> bool:
    others = _bettors(deal) if seat == deal.banker else [deal.banker]
    return any(hands.value(deal.dealt[seat]) == hands.value(deal.dealt[it]) for it in others)


def _duel(say: Say, deal: Round, seat: int, *, own: bool) -> dict[str, object]:
    """One seat against the banker: which hand won, and whose multiplier was paid."""
    factor, bet = deal.factor(seat), deal.bets[seat] or 0
    outcome = ("you_" if own else "") + ("won" if factor > 0 else "lost")
    if _tied(deal, seat):
        mine, bankers = (hands.highest(deal.dealt[it]).symbol for it in (seat, deal.banker))
        why = say(
            "pinshi-tie", outcome=outcome, value=_value(deal, seat), mine=mine, bankers=bankers
        )
    else:
        why = say(
            "pinshi-duel",
            outcome=outcome,
            mine=_value(deal, seat),
            bankers=_value(deal, deal.banker),
        )
    winning = Term(
        "pinshi-value-short",
        {"value": hands.value(deal.dealt[seat if factor > 0 else deal.banker])},
    )
    gain = signed(bet * factor)
    return {"why": why, "bet": bet, "times": abs(factor), "value": winning, "gain": gain}


def _prizes(result: Result[Round]) -> list[str]:
    winners = (at for at, player in enumerate(result.done.players) if player.prize)
    return [_prize(result, at, result.reader.name(at)) for at in winners]


def _prize(result: Result[Round], seat: int, name: str) -> str:
    special = hands.special(result.deal.dealt[seat])
    return result.reader.say(
        "jackpot-won",
        name=name,
        special=Term("pinshi-special", {"kind": str(special)}),
        share=share(special.basis_points if special else 0),
        pool=result.deal.jackpot,
        prize=result.done.players[seat].prize,
    )


def share(basis_points: int) -> str:
    return f"{basis_points / 100:g}%"


def _title(say: Say, deal: Round) -> str:
    """It takes two opponents to make a sweep."""
    won = {deal.factor(seat) < 0 for seat in _bettors(deal)}
    if len(won) > 1 or len(deal.dealt) < 3:
        return say("game-pinshi")
    return say("pinshi-sweep" if True in won else "pinshi-pays-all")


def _picture(result: Result[Round], only: int | None) -> Picture:
    reader, deal, say = result.reader, result.deal, result.reader.say
    outcomes = tuple(
        Outcome(
            deal.gains[seat],
            player.prize,
            abs(deal.factor(seat)),
            _tied(deal, seat),
            result.totals[seat] if result.totals else None,
        )
        for seat, player in enumerate(result.done.players)
    )

    def line(seat: int, outcome: Outcome, split: Split) -> str:
        stake = (
            say("pinshi-banker")
            if seat == deal.banker
            else f"{deal.bets[seat]:,} × {outcome.times}"
        )
        total = [] if outcome.total is None else [say("pic-total", total=signed(outcome.total))]
        facts = [told(say, split), stake, signed(outcome.gain + outcome.prize), *total]
        return f"{seat + 1} {reader.names[seat].text}: {say.listing(facts)}"

    title, seats = _title(say, deal), enumerate(zip(outcomes, deal.splits, strict=True))
    alt = lines(
        f"{title} · {result.note}", (line(at, it, split) for at, (it, split) in seats if split)
    )
    subject = (reader.look, deal.view(None), reader.names, title, result.note, outcomes, only)
    return Picture(alt, pictures.showdown, subject)
