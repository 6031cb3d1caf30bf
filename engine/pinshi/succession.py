"""Who banks the next classic round under each house rule, and why."""

from enum import StrEnum
from typing import NamedTuple

from engine.game import Opening
from engine.pinshi import bank
from engine.pinshi.mode import WILLING
from engine.pinshi.round import Round
from engine.pinshi.rules import Bank


class Why(StrEnum):
    TRADITION = "tradition"
    """The traditional rule is in force, or no seat can take the bank."""
    LOT = "lot"
    TURN = "turn"
    DOUBLE_TEN = "double_ten"
    STAYS = "stays"


class Succession(NamedTuple):
    seats: list[int]
    """A lot decides among them."""
    why: Why


def succession(opening: Opening) -> Succession:
    """It reads no hand of the coming round, so it can be asked beforehand."""
    chips, base, rule = opening.chips, opening.base, opening.rules.get("bank", Bank.RICHEST)
    willing = [bool(choices.get(WILLING, True)) for choices in opening.choices]
    able = [
        at
        for at, own in enumerate(chips)
        if willing[at]
        and not (opening.silent and opening.silent[at])
        and bank.can_cover(own, base, len(chips))
    ]
    if rule == Bank.RICHEST or not able:
        richest = bank.contenders(chips, willing, base, opening.heir, opening.silent)
        return Succession(richest, Why.TRADITION)
    last = opening.last
    if not isinstance(last, Round):
        return Succession(able, Why.LOT)
    now_at = {was: at for at, was in enumerate(opening.last_seats) if was is not None}
    if rule == Bank.DOUBLE_TEN:
        for was in (*last.winning_double_tens, last.banker):
            if now_at.get(was) in able:
                return Succession(
                    [now_at[was]], Why.STAYS if was == last.banker else Why.DOUBLE_TEN
                )
    # The banker may have gone, so go on from whoever sat there or last before it.
    after = max((at for was, at in now_at.items() if was <= last.banker), default=-1)
    return Succession([next((at for at in able if at > after), able[0])], Why.TURN)
