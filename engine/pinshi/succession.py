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
    """There is no last round to go on from."""
    TURN = "turn"
    ALONE = "alone"
    """The turn has come round again, as nobody else can take the bank."""
    DOUBLE_TEN = "double_ten"
    STAYS = "stays"
    UNCLAIMED = "unclaimed"
    """It stays, as no 雙十 that beat the banker can take it."""
    GIVEN_UP = "given_up"
    """It would stay, but the banker can no longer take it."""


class Succession(NamedTuple):
    seats: list[int]
    """A lot decides among them."""
    why: Why


def succession(opening: Opening) -> Succession:
    """Who may bank, and why. It reads no hand of the coming round, so it can be asked early."""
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
    banker = now_at.get(last.banker)
    # The banker may have gone, so go on from whoever sat there or last before it.
    after = max((at for was, at in now_at.items() if was <= last.banker), default=-1)
    in_turn = next((at for at in able if at > after), able[0])
    if rule == Bank.TURN:
        return Succession([in_turn], Why.ALONE if in_turn == banker else Why.TURN)
    winners = last.winning_double_tens
    if claimants := [now_at[was] for was in winners if now_at.get(was) in able]:
        return Succession(claimants[:1], Why.DOUBLE_TEN)
    if banker in able:
        return Succession([now_at[last.banker]], Why.UNCLAIMED if winners else Why.STAYS)
    return Succession([in_turn], Why.GIVEN_UP)
