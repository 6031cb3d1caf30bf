"""Pin Shi's own presses."""

from cogs.table.presses import ForTable
from cogs.ui.press import Count, Id


class TypeBet(ForTable, key="amount"):
    deal: Id
    step: Count


class WillBank(ForTable, key="bank"):
    willing: bool


class BetAgain(ForTable, key="again"):
    dealt: Count
    amount: Id


class Hint(ForTable, key="odds"): ...


class Pick(ForTable, key="fifth"):
    deal: Id
