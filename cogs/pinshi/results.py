"""A finished Pin Shi round: who beat whom and why, and the prizes. It serves both modes."""

from typing import Any

from bot.texts import Say
from cogs.table.screens.result import Result
from cogs.ui.screen import Picture, Screen, lines, small
from engine.cards import symbols
from engine.pinshi import hands
from engine.pinshi.bid.round import SEEN, BidRound
from engine.pinshi.bid.values import BOMB
from engine.pinshi.round import Round
from engine.pinshi.view import Split
from engine.refusal import Term
from images import pinshi as pictures
from images.canvas import signed
from images.pinshi import Outcome

Ended = Round | BidRound


def public(result: Result[Any]) -> Screen:
    say, deal = result.reader.say, result.deal
    prizes = _prizes(result)
    tied = any(_tied(deal, seat) and deal.value(seat) != BOMB for seat in _bettors(deal))
    ties = small(say("pinshi-ties")) if tied else ""
    # Two prizes in one round are rare, and leave no room for the smaller news.
    cue = lines(prizes, ties) if len(prizes) < 2 else small(lines(prizes))
    return Screen("", _picture(result, None), cue=cue)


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
    else:
        why = say("pinshi-paid", **_duel(say, deal, seat, own=True))
    prize = _prize(result, seat, say("you")) if result.done.players[seat].prize else ""
    return Screen(lines(why, prize), _picture(result, seat))


def arithmetic(result: Result[Any]) -> str:
    say, deal = result.reader.say, result.deal
    duels = (
        say("pinshi-paid-short", name=result.reader.name(at), **_duel(say, deal, at, own=False))
        for at in _bettors(deal)
    )
    return lines(map(small, duels), _prizes(result))


def told(say: Say, split: Split, value: int) -> str:
    cards = " + ".join(symbols(part) for part in (split.three, split.rest) if part)
    return f"{cards} · {say('pinshi-value', value=value)}"


def _bettors(deal: Ended) -> list[int]:
    return [seat for seat in range(len(deal.dealt)) if seat != deal.banker]


def _value(deal: Ended, seat: int) -> Term:
    return Term("pinshi-value", {"value": deal.value(seat)})


def _tied(deal: Ended, seat: int) -> bool:
    others = _bettors(deal) if seat == deal.banker else [deal.banker]
    return any(deal.value(seat) == deal.value(it) for it in others)


def _duel(say: Say, deal: Ended, seat: int, *, own: bool) -> dict[str, object]:
    """One seat against the banker: which hand won, and whose multiplier was paid."""
    factor, bet = deal.factor(seat), deal.wager(seat)
    outcome = ("you_" if own else "") + ("won" if factor > 0 else "lost")
    mine, bankers = _value(deal, seat), _value(deal, deal.banker)
    if _tied(deal, seat):
        own_card, theirs = (deal.decider(it).symbol for it in (seat, deal.banker))
        why = say("pinshi-tie", outcome=outcome, value=mine, mine=own_card, bankers=theirs)
    else:
        why = say("pinshi-duel", outcome=outcome, mine=mine, bankers=bankers)
    winning = Term("pinshi-value-short", (mine if factor > 0 else bankers).facts)
    gain = signed(bet * factor)
    return {"why": why, "bet": bet, "times": abs(factor), "value": winning, "gain": gain}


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
    """It takes two opponents to make a sweep."""
    won = {deal.factor(seat) < 0 for seat in _bettors(deal)}
    if len(won) > 1 or len(deal.dealt) < 3:
        return game
    return say("pinshi-sweep" if True in won else "pinshi-pays-all")


def _picture(result: Result[Any], only: int | None) -> Picture:
    reader, say = result.reader, result.reader.say
    deal: Ended = result.deal
    outcomes = tuple(
        Outcome(
            split,
            deal.value(seat),
            deal.gains[seat],
            result.done.players[seat].prize,
            deal.wager(seat),
            abs(deal.factor(seat)),
            deal.decider(seat) if _tied(deal, seat) else None,
            deal.dealt[seat][SEEN] if isinstance(deal, BidRound) else None,
            result.totals[seat] if result.totals else None,
        )
        for seat, split in enumerate(deal.splits)
        if split
    )

    def line(seat: int, it: Outcome) -> str:
        stake = say("pinshi-banker") if seat == deal.banker else f"{it.wager:,} × {it.times}"
        total = [] if it.total is None else [say("pic-total", total=signed(it.total))]
        facts = [told(say, it.split, it.value), stake, signed(it.gain + it.prize), *total]
        return f"{seat + 1} {reader.names[seat].text}: {say.listing(facts)}"

    title = _title(say, deal, say(f"game-{result.done.rules.label}"))
    alt = lines(f"{title} · {result.note}", (line(at, it) for at, it in enumerate(outcomes)))
    subject = (reader.look, deal.banker, reader.names, title, result.note, outcomes, only)
    return Picture(alt, pictures.showdown, subject)
