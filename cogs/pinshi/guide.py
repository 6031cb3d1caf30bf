"""The figures of ``/rules``, which all come from the rules in force."""

from collections.abc import Sequence
from itertools import groupby

from bot.texts import Say
from engine.pinshi.hands import DOUBLE_TEN
from engine.pinshi.rules import Rules
from engine.refusal import Term


def ties(say: Say, rules: Rules) -> str:
    return say("rules-pinshi-ties", ties=rules.ties, suits=rules.suit_order)


def pay(say: Say, multipliers: Sequence[int], value_key: str) -> str:
    """List the multipliers up to Double Ten, naming together the values that pay alike."""

    def run(times: int, values: list[int]) -> str:
        low, high = (Term(value_key, {"value": it}) for it in (values[0], values[-1]))
        return say("pinshi-pay-run", count=len(values), low=low, high=high, times=times)

    runs = groupby(range(DOUBLE_TEN + 1), key=multipliers.__getitem__)
    return say.listing(run(times, list(values)) for times, values in runs)
