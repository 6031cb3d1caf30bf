"""How a payment in Grab the Bank is worked out, and whose stack cut it."""

from bot.texts import Say
from cogs.table.screens.result import Result
from cogs.ui.screen import lines
from engine.pinshi.bid import values
from engine.pinshi.bid.round import BidRound
from engine.pinshi.bid.stakes import Scaling
from images.canvas import brief, signed
from images.pinshi import amount


def product(say: Say, deal: BidRound, seat: int) -> str:
    factor = deal.factor(seat)
    return say(
        "bid-product",
        base=deal.base,
        bank=deal.multiple,
        bet=deal.bets[seat],
        value=values.name(deal.value(seat if factor > 0 else deal.banker)),
        times=abs(factor),
        owed=abs(deal.owed[seat]),
    )


def own_cuts(result: Result[BidRound], seat: int) -> str:
    say, deal = result.reader.say, result.deal
    dues, scaling = deal.dues, deal.scaling
    if seat == deal.banker:
        name = result.reader.name
        short = say.listing(f"{name(at)} ({deal.stacks[at]:,})" for at in _short(deal))
        return lines(short and say("bid-cut-theirs", stacks=short), _bankers(say, deal, "you"))
    capped = say("bid-cut-own", stack=deal.stacks[seat]) if dues[seat] != deal.owed[seat] else ""
    if scaling is None or dues[seat] * scaling.sign <= 0:
        return capped
    return lines(capped, _scaled(say, scaling, "banker", _formula(scaling, dues[seat])))


def everyones(result: Result[BidRound]) -> str:
    say, deal = result.reader.say, result.deal
    dues, scaling = deal.dues, deal.scaling

    def steps(seat: int) -> str:
        factors = deal.base, deal.multiple, deal.bets[seat], abs(deal.factor(seat))
        found = [f"{' × '.join(f'{it:,}' for it in factors)} = {signed(deal.owed[seat])}"]
        if dues[seat] != deal.owed[seat]:
            found.append(say("bid-cut-to", stack=deal.stacks[seat]))
        if scaling and dues[seat] * scaling.sign > 0:
            found.append(_formula(scaling, dues[seat]))
        return say("pinshi-sum-of", name=result.reader.name(seat), sum=" → ".join(found))

    bettors = (seat for seat in range(len(dues)) if seat != deal.banker)
    return lines(say("bid-sums"), map(steps, bettors), _bankers(say, deal, "banker"))


def before_cut(say: Say, deal: BidRound, seat: int) -> str:
    """What a seat would have won or lost but for a stack. It is empty if nothing was cut."""
    if seat == deal.banker:
        # The others' stacks may turn a banker's loss into a win, which is no cut of the banker's.
        return brief(-sum(deal.dues), say) if deal.scaling else ""
    if deal.owed[seat] == deal.gains[seat]:
        return ""
    wager, owed = amount(deal.wager(seat), say), amount(abs(deal.owed[seat]), say)
    return f"{wager} × {abs(deal.factor(seat))} = {owed}"


def footnotes(result: Result[BidRound]) -> tuple[str, ...]:
    """Explain each payment that a stack reduced, in lines that fit a picture."""
    say, deal, names = result.reader.say, result.deal, result.reader.names

    def chips(**figures: int) -> dict[str, str]:
        return {fact: amount(abs(it), say) for fact, it in figures.items()}

    notes = [
        say(
            "pic-cut-own", name=names[at].inline, **chips(stack=deal.stacks[at], owed=deal.owed[at])
        )
        for at in _short(deal)
    ]
    if scaling := deal.scaling:
        other, whose = _other(scaling), "wins" if scaling.sign > 0 else "losses"
        notes += [
            say("pic-cut-bank", other=other, **chips(stack=scaling.stack, offset=scaling.offset)),
            say("pic-cut-each", whose=whose, **chips(covered=scaling.covered, owed=scaling.owed)),
        ]
    return tuple(notes)


def _short(deal: BidRound) -> list[int]:
    """The seats whose own stack is less than was owed."""
    dues = enumerate(deal.dues)
    return [seat for seat, due in dues if seat != deal.banker and due != deal.owed[seat]]


def _other(scaling: Scaling) -> str:
    """Whether the banker took from or paid the seats whose payments were not scaled."""
    return "none" if not scaling.offset else "took" if scaling.sign > 0 else "paid"


def _formula(scaling: Scaling, due: int) -> str:
    return f"{abs(due):,} × {scaling.covered:,} / {scaling.owed:,} = {abs(scaling.of(due)):,}"


def _bankers(say: Say, deal: BidRound, who: str) -> str:
    """Explain the scaling from the banker's side: the shares, rounded down, and their sum."""
    dues, scaling = deal.dues, deal.scaling
    if scaling is None:
        return ""
    paid = sum(abs(scaling.of(due)) for due in dues if due * scaling.sign > 0)
    each = say("bid-scaled-each", covered=scaling.covered, owed=scaling.owed, paid=paid)
    return _scaled(say, scaling, who, each)


def _scaled(say: Say, scaling: Scaling, who: str, how: str) -> str:
    other = _other(scaling)
    had = say("bid-had", who=who, stack=scaling.stack, other=other, offset=scaling.offset)
    key = "bid-scaled-wins" if scaling.sign > 0 else "bid-scaled-losses"
    return say(key, had=had, owed=scaling.owed, how=how)
