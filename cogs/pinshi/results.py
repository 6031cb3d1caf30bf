"""A finished Pin Shi round: who beat whom and why, and the prizes. It serves both modes."""

from typing import Any

from bot.texts import Say
from cogs.pinshi import bid_sums
from cogs.table.screens.result import Result
from cogs.ui.screen import Picture, Screen, lines, small
from engine.cards import symbols
from engine.pinshi import hands
from engine.pinshi.bid import values
from engine.pinshi.bid.round import SEEN, BidRound
from engine.pinshi.hands import DOUBLE_TEN
from engine.pinshi.round import Round
from engine.pinshi.view import Split
from engine.refusal import Term
from images import pinshi as pictures
from images import pinshi_bid
from images.canvas import signed
from images.pinshi import Outcome, SeatRow, amount

Ended = Round | BidRound


def public(result: Result[Any]) -> Screen:
    say, deal = result.reader.say, result.deal
    prizes = _prizes(result)
    # Two prizes in one round are rare, and leave no room for the smaller news.
    cue = lines(prizes, _ties(say, deal)) if len(prizes) < 2 else small(lines(prizes))
    return Screen("", _picture(result, result.own), cue=cue)


def own(result: Result[Any], seat: int) -> Screen:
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
    elif isinstance(deal, BidRound):
        duel = say("bid-duel", why=_duel(say, deal, seat))
        why = lines(duel, small(bid_sums.product(say, deal, seat)))
    else:
        why = say("pinshi-paid", why=_duel(say, deal, seat), **_sum(deal, seat))
    cuts = small(bid_sums.own_cuts(result, seat)) if isinstance(deal, BidRound) else ""
    prize = _prize(result, seat, say("you")) if result.done.players[seat].prize else ""
    return Screen(lines(why, cuts, prize), _picture(result, seat, duel=True))


def arithmetic(result: Result[Any]) -> str:
    say, name, deal = result.reader.say, result.reader.name, result.deal
    if isinstance(deal, BidRound):
        sums = bid_sums.everyones(result)
    else:
        each = ((at, f"{deal.wager(at):,} × {abs(deal.factor(at))}") for at in _bettors(deal))
        sums = lines(
            say("pinshi-sums"),
            (
                say("pinshi-sum-of", name=name(at), sum=f"{it} = {signed(deal.gains[at])}")
                for at, it in each
            ),
        )
    return lines(small(sums), _ties(say, deal), _prizes(result))


def fanfare(result: Result[Any], seat: int) -> str:
    deal = result.deal
    return _drawn_value(result.reader.say, deal, seat) if deal.value(seat) >= DOUBLE_TEN else ""


def told(split: Split, value: str) -> str:
    cards = " + ".join(symbols(part) for part in (split.three, split.rest) if part)
    return f"{cards} · {value}"


def _bettors(deal: Ended) -> list[int]:
    return [seat for seat in range(len(deal.dealt)) if seat != deal.banker]


def _value(deal: Ended, seat: int) -> Term:
    value = deal.value(seat)
    classic = isinstance(deal, Round)
    return Term("pinshi-value", {"value": value}) if classic else values.name(value)


def _drawn_value(say: Say, deal: Ended, seat: int) -> str:
    return say("pic-value" if isinstance(deal, Round) else "bid-value", value=deal.value(seat))


def _tied(deal: Ended, seat: int) -> bool:
    others = _bettors(deal) if seat == deal.banker else [deal.banker]
    return any(deal.value(seat) == deal.value(it) for it in others)


def _left_to_the_banker(deal: Ended, seat: int) -> bool:
    """True for a tie that the house rules give to the banker, whatever the cards."""
    return deal.rules.banker_takes(deal.value(seat), deal.value(deal.banker))


def _ties(say: Say, deal: Ended) -> str:
    tied = any(_tied(deal, seat) and deal.value(seat) != values.BOMB for seat in _bettors(deal))
    rules = deal.rules
    return small(say("pinshi-ties", ties=rules.ties, suits=rules.suit_order)) if tied else ""


def _duel(say: Say, deal: Ended, seat: int) -> str:
    """One seat against the banker: which hand won."""
    outcome = "won" if deal.factor(seat) > 0 else "lost"
    mine, bankers = _value(deal, seat), _value(deal, deal.banker)
    if _left_to_the_banker(deal, seat):
        return say("pinshi-tie-banker", value=mine)
    if _tied(deal, seat):
        own_card, theirs = (deal.decider(it).symbol for it in (seat, deal.banker))
        return say("pinshi-tie", outcome=outcome, value=mine, mine=own_card, bankers=theirs)
    return say("pinshi-duel", outcome=outcome, mine=mine, bankers=bankers)


def _sum(deal: Round, seat: int) -> dict[str, object]:
    """A classic payment, and whose multiplier it had."""
    factor, gain = deal.factor(seat), signed(deal.gains[seat])
    winning = Term("pinshi-value-short", {"value": deal.value(seat if factor > 0 else deal.banker)})
    return {"bet": deal.wager(seat), "times": abs(factor), "value": winning, "gain": gain}


def prize_name(result: Result[Any], seat: int) -> str:
    return result.reader.say("pinshi-special", kind=str(hands.special(result.deal.dealt[seat])))


def _prizes(result: Result[Any]) -> list[str]:
    winners = (at for at, player in enumerate(result.done.players) if player.prize)
    return [_prize(result, at, result.reader.name(at)) for at in winners]


def _prize(result: Result[Any], seat: int, name: str) -> str:
    special = hands.special(result.deal.dealt[seat])
    return result.reader.say(
        "jackpot-won",
        name=name,
        special=prize_name(result, seat),
        share=share(special.basis_points if special else 0),
        pool=result.deal.jackpot,
        prize=result.done.players[seat].prize,
    )


def share(basis_points: int) -> str:
    return f"{basis_points / 100:g}%"


def _title(say: Say, deal: Ended, game: str) -> str:
    """The game's name, unless the banker beat or paid all of two or more opponents."""
    won = {deal.factor(seat) < 0 for seat in _bettors(deal)}
    if len(won) > 1 or len(deal.dealt) < 3:
        return game
    return say("pinshi-sweep" if True in won else "pinshi-pays-all")


def _outcome(result: Result[Any], seat: int, split: Split) -> Outcome:
    say, deal = result.reader.say, result.deal
    banks, gain, prize = seat == deal.banker, deal.gains[seat], result.done.players[seat].prize
    words, wager = _drawn_value(say, deal, seat), amount(deal.wager(seat), say)
    working = "" if banks else f"{wager} × {abs(deal.factor(seat))}"
    if _left_to_the_banker(deal, seat):
        words += "" if banks else f" {say('pic-tie')}"
    elif _tied(deal, seat):
        words += f" {deal.decider(seat).symbol}"
    if isinstance(deal, BidRound):
        stake, fifth = pinshi_bid.stake(say, deal.view(None), seat), deal.dealt[seat][SEEN]
        before = bid_sums.before_cut(say, deal, seat)
        working, cut = before or working, bool(before)
    else:
        stake = say("pinshi-banker") if banks else say("pic-bet", bet=wager)
        fifth, cut = None, False
    if prize:
        # The figure includes the prize, which no stack limits, so it is not what was cut.
        working, cut = f"★ {prize_name(result, seat)}", False
    place = SeatRow(seat, result.reader.names[seat], stake, banks, split, fifth, words)
    return Outcome(place, gain, prize, working, cut, result.totals[seat] if result.totals else None)


def _picture(result: Result[Any], me: int | None, *, duel: bool = False) -> Picture:
    """In a ``duel``, someone who bet is shown against the banker alone."""
    reader, say = result.reader, result.reader.say
    deal: Ended = result.deal
    outcomes = [_outcome(result, seat, split) for seat, split in enumerate(deal.splits) if split]

    def line(seat: int, it: Outcome) -> str:
        hand = told(it.place.split, say.term(_value(deal, seat))) if it.place.split else ""
        gain = f"{say('pic-cut') if it.cut else ''} {signed(it.gain + it.prize)}".strip()
        total = "" if it.total is None else say("pic-total", total=signed(it.total))
        facts = filter(None, (hand, it.place.stake, it.working, gain, total))
        return f"{seat + 1} {reader.names[seat].text}: {say.listing(facts)}"

    title = _title(say, deal, say(f"game-{result.done.rules.label}"))
    # A player's own screens explain cuts in words. The table's may have no room for them.
    notes = bid_sums.footnotes(result) if me is None and isinstance(deal, BidRound) else ()
    alt = lines(f"{title} · {result.note}", (line(*it) for it in enumerate(outcomes)), notes)
    if duel and me != deal.banker:
        outcomes = [it for it in outcomes if it.place.seat in (me, deal.banker)]
    subject = (reader.look, title, result.note, tuple(outcomes), me, notes)
    return Picture(alt, pictures.showdown, subject)
