"""Pin Shi's own presses."""

from cogs.ui.press import Count, Id, Press


class TypeBet(Press, key="amount"):
    table: Id
    deal: Id
    step: Count


class Bank(Press, key="bank"):
    table: Id
    willing: bool


class BetAgain(Press, key="again"):
    table: Id
    dealt: Count
    amount: Id


class Hint(Press, key="odds"):
    table: Id
