"""``paizhuo replay``: judges saved records, and tells each deal."""

import json
import sys
from collections.abc import Iterable, Iterator
from io import BufferedReader
from itertools import zip_longest
from pathlib import Path
from typing import Any, cast

from bot.base.trouble import Trouble
from bot.cli.replay import saved
from bot.texts import Say
from engine import accuracy, record
from engine.cards import symbols
from engine.game import Deal, Level
from engine.record import Illegal, Malformed, Record

_SAY = Say()


def run(file: str, *, as_json: bool, advise: bool, review: bool) -> bool:
    """Print each record of a file, or of ``-``. Returns whether all are legal."""
    all_legal = True
    for legal, told in replay(_saved(file), as_json=as_json, advise=advise, review=review):
        all_legal &= legal
        print(told)
    return all_legal


def _saved(file: str) -> Iterator[object]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as opened:
            yield from saved.values(cast(BufferedReader, opened))
    except OSError as error:
        raise Trouble(f"{file} cannot be read: {error.strerror}.") from None


def replay(
    values: Iterable[object], *, as_json: bool, advise: bool, review: bool = False
) -> Iterator[tuple[bool, str]]:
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
        deal, verdict = judge(found, advise=advise, review=review)
        void = isinstance(value, dict) and value.get("void") is True
        told = (
            json.dumps(verdict)
            if as_json
            else "\n".join(_tell(number, found, deal, verdict, void=void))
        )
        yield bool(verdict["ok"]), told


def judge(found: Record, *, advise: bool, review: bool = False) -> tuple[Deal, dict[str, Any]]:
    """The last legal position, and the verdict."""
    positions: list[Deal] = []
    try:
        positions.extend(found.positions())
    except Illegal as illegal:
        error = _SAY.refusal(illegal.refusal)
        return positions[-1], {"ok": False, "at": illegal.at, "error": error}
    deal = positions[-1]
    verdict = {"ok": True, "waiting": list(deal.waiting), **found.game.verdict(deal)}
    if review and found.game.has_costs:
        moves = zip(positions, deal.actions, strict=False)
        costs = (found.game.cost(before.view(made.seat), made) for before, made in moves)
        verdict["costs"] = [it.thousandths / 1000 for it in costs]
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
    spent = [0.0] * len(deal.dealt)
    for at, (action, cost) in enumerate(zip_longest(deal.actions, verdict.get("costs", ())), 1):
        told = f"{at:>4}. Seat {action.seat}: {_SAY.term(game.tell(action))}".rstrip()
        yield f"{told} (costs {cost:.2f})" if cost else told
        spent[action.seat] += cost or 0
    for seat, cost in enumerate(spent if "costs" in verdict else ()):
        rated = accuracy.of([round(1000 * cost)])
        yield f"  Seat {seat}'s moves cost {cost:.2f} base stakes: accuracy {rated:.0f}"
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
