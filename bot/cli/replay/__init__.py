"""``paizhuo replay``: judges saved records, and tells each deal."""

import json
import sys
from collections.abc import Iterable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import Any, cast

from bot.base.trouble import Trouble
from bot.cli.replay import saved
from bot.texts import Say
from engine import record
from engine.cards import symbols
from engine.game import Deal, Level
from engine.record import Illegal, Malformed, Record

_SAY = Say()


def run(file: str, *, as_json: bool, advise: bool) -> bool:
    """Print each record of a file, or of ``-``. Returns whether all are legal."""
    all_legal = True
    for legal, told in replay(_saved(file), as_json=as_json, advise=advise):
        all_legal &= legal
        print(told)
    return all_legal


def _saved(file: str) -> Iterator[object]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as opened:
            yield from saved.values(cast(BufferedReader, opened))
    except OSError as error:
        raise Trouble(f"{file} cannot be read: {error.strerror}.") from None


def replay(values: Iterable[object], *, as_json: bool, advise: bool) -> Iterator[tuple[bool, str]]:
    """For each record: whether it is legal, and what to print."""
    for number, value in enumerate(values, start=1):
        try:
            if isinstance(value, Malformed):
                raise value
            found = record.read(value)
        except Malformed as error:
            verdict = {"ok": False, "error": str(error)}
            yield (
                False,
                json.dumps(verdict) if as_json else f"Record {number} is malformed: {error}\n",
            )
            continue
        deal, verdict = judge(found, advise=advise)
        void = isinstance(value, dict) and value.get("void") is True
        told = (
            json.dumps(verdict)
            if as_json
            else "\n".join(_tell(number, found, deal, verdict, void=void))
        )
        yield bool(verdict["ok"]), told


def judge(found: Record, *, advise: bool) -> tuple[Deal, dict[str, Any]]:
    """The last legal position, and the verdict."""
    deal = found.start
    try:
        for position in found.positions():
            deal = position
    except Illegal as illegal:
        return deal, {"ok": False, "at": illegal.at, "error": _SAY.refusal(illegal.refusal)}
    verdict = {"ok": True, "waiting": list(deal.waiting), **found.game.verdict(deal)}
    if advise and deal.waiting:
        advice = found.game.computer(deal.view(deal.waiting[0]), Level.HARD)
        verdict["advice"] = record.write_action(advice)
    return deal, verdict


def _tell(
    number: int, found: Record, deal: Deal, verdict: dict[str, Any], *, void: bool
) -> Iterator[str]:
    game = found.game
    yield f"Record {number}: {_SAY(f'game-{game.label}')}, base stake {deal.base:,}"
    for rule, choice in found.house_rules.items():
        yield f"House rule: {_SAY(f'choice-{choice}')}. {_SAY.term(game.meaning(rule, choice))}"
    yield "The shuffle checks." if found.shuffle else "It has no shuffle to check."
    for seat, hand in enumerate(deal.dealt):
        yield f"  Seat {seat} holds {symbols(game.in_order(hand))}"
    for at, action in enumerate(deal.actions, start=1):
        yield f"{at:>4}. Seat {action.seat}: {_SAY.term(game.tell(action))}".rstrip()
    if not verdict["ok"]:
        seat = found.actions[verdict["at"]].seat
        yield f"{verdict['at'] + 1:>4}. Seat {seat}: illegal. {verdict['error']}"
    elif void and deal.waiting:
        yield "The deal was voided here, and no chips moved."
    elif deal.waiting:
        yield f"Unfinished: waiting for seat {', '.join(map(str, deal.waiting))}."
    else:
        result = game.settle(deal)
        for seat, (gain, prize) in enumerate(zip(result.gains, result.prizes, strict=True)):
            bonus = f", and a prize of {prize:,}" if prize else ""
            yield f"  Seat {seat}: {_SAY.term(game.standing(deal, seat))}: {gain:+,} chips{bonus}"
    if advice := verdict.get("advice"):
        detail = [*advice.get("cards", []), advice.get("amount", "")]
        words = " ".join(map(str, [advice["do"], *detail]))
        yield f"Advice for seat {advice['seat']}: {words}".rstrip()
    yield ""
