"""What typed text asks for, card by card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from engine.cards import ACE, RANK_NAMES, TEN, Card, Cards, Suit
from engine.typed.tokens import CARDS, NAMES, Token, TokenKind, split, unreadable

_BEFORE_CARDS = (*NAMES, TokenKind.COUNT, TokenKind.TWICE)


@dataclass(slots=True)
class Want:
    """One card asked for, with the words that asked for it."""

    rank: int
    piece: str
    suit: Suit | None = None
    red: bool | None = None
    counted: bool = False
    """The piece asks for several cards at once."""

    def fits(self, card: Card) -> bool:
        return (
            card.rank == self.rank
            and self.suit in (None, card.suit)
            and self.red in (None, card.red)
        )

    def another(self, piece: str) -> "Want":
        return Want(self.rank, piece, red=self.red, counted=True)


def wants_of(text: str, hand: Cards, ladder: Sequence[int]) -> list[Want]:
    """``text`` is plain. The hand only tells which cards a bomb has."""
    tokens = split(text)
    spelled = _ranks(tokens, ace_is_one=ladder[0] == ACE)
    _attach_suits(tokens, spelled)
    _name_pairs(tokens, spelled)
    implied = _implied(text, tokens, spelled, ladder)
    names = [at for at, token in enumerate(tokens) if token.kind in NAMES]
    for start, end in pairwise([*names, len(tokens)]):
        named = [
            want
            for at in range(start + 1, end)
            for want in ([spelled[at]] if at in spelled else implied.get(at, []))
        ]
        piece = text[tokens[start].start : tokens[end - 1].end]
        implied[start] = _rest_of_play(tokens[start].kind, named, piece, hand, ladder)
    return [*spelled.values(), *(want for wants in implied.values() for want in wants)]


def _ranks(tokens: list[Token], *, ace_is_one: bool) -> dict[int, Want]:
    """The ranks that are spelled out, by their place among the tokens."""
    colours = {TokenKind.RED: True, TokenKind.BLACK: False}
    if not ace_is_one and any(token.text == "1" for token in tokens):
        raise unreadable("1")
    return {
        at: Want(token.rank, token.text, red=colours.get(token.kind))
        for at, token in enumerate(tokens)
        if token.kind in CARDS
    }


def _attach_suits(tokens: list[Token], spelled: dict[int, Want]) -> None:
    kinds = (token.kind for token in tokens if token.kind not in (*NAMES, TokenKind.COUNT))
    suits_lead = next(kinds, None) == TokenKind.SUIT
    for at, token in enumerate(tokens):
        if token.kind != TokenKind.SUIT:
            continue
        touches_earlier = at - 1 in spelled and tokens[at - 1].end == token.start
        later = at + 1 in spelled and tokens[at + 1].start == token.end
        if touches_earlier == later:
            later = suits_lead or (at > 0 and tokens[at - 1].kind in _BEFORE_CARDS)
        want = spelled.get(at + 1 if later else at - 1)
        if want is None:
            raise unreadable(token.text)
        want.piece = token.text + want.piece if later else want.piece + token.text
        if want.suit is not None:
            raise unreadable(want.piece)
        want.suit = token.suit


def _name_pairs(tokens: list[Token], spelled: dict[int, Want]) -> None:
    """The 對 of 對55 names the pair. As a count, it would add a third 5 and spend a bomb."""
    if tokens and tokens[0].kind == TokenKind.TWICE and 1 in spelled and 2 in spelled:
        touching = tokens[1].end == tokens[2].start
        if touching and spelled[1].rank == spelled[2].rank:
            tokens[0] = tokens[0]._replace(kind=TokenKind.PAIR)


def _implied(
    text: str, tokens: list[Token], spelled: dict[int, Want], ladder: Sequence[int]
) -> dict[int, list[Want]]:
    """The further cards of each count and the inner cards of each run, by its place."""
    implied = {}
    places = [at for at, token in enumerate(tokens) if token.kind != TokenKind.SUIT]
    before = {later: earlier for earlier, later in pairwise(places)}
    after = dict(pairwise(places))
    for at in places:
        token = tokens[at]
        if at in spelled or token.kind in NAMES:
            continue
        first = before.get(at, at) if token.kind == TokenKind.RUN else at
        last = after.get(at, at)
        piece = text[tokens[first].start : tokens[last].end]
        if last not in spelled or (token.kind == TokenKind.RUN and first not in spelled):
            raise unreadable(piece)
        want = spelled[last]
        if token.kind == TokenKind.RUN:
            implied[at] = _between(spelled[first], want, piece, ladder)
        elif token.kind == TokenKind.TWICE:
            implied[at] = [want.another(piece)]
        else:
            # 两张红桃5 asks for two hearts, where 對紅桃5 only says which pair.
            implied[at] = [replace(want, piece=piece, counted=True)] * (token.times - 1)
    return implied


def _between(first: Want, last: Want, piece: str, ladder: Sequence[int]) -> list[Want]:
    low, high = ladder.index(first.rank), ladder.index(last.rank)
    if low >= high:
        raise unreadable(piece)
    return [Want(rank, f"{RANK_NAMES[rank]} ({piece})") for rank in ladder[low + 1 : high]]


def _rest_of_play(
    name: TokenKind, named: list[Want], piece: str, hand: Cards, ladder: Sequence[int]
) -> list[Want]:
    """The cards that a play's name adds to those after it, which may not contradict it."""
    if not named:
        raise unreadable(piece)
    if name == TokenKind.PAIR:
        # Other ranks may follow a pair: Pin Shi shows 對子5 K.
        named = list(takewhile(lambda want: want.rank == named[0].rank, named))
    rest = []
    if len(named) == 1 and name in (TokenKind.PAIR, TokenKind.BOMB):
        another = named[0].another(piece)
        held = sum(map(another.fits, hand))
        if not held:
            return []  # The card that is missing is the fault to name.
        rest = [another] * (1 if name == TokenKind.PAIR else held - 1)
    if not _is_a(name, [*named, *rest], hand, ladder):
        raise unreadable(piece, name)
    return rest


def _is_a(name: TokenKind, wants: list[Want], hand: Cards, ladder: Sequence[int]) -> bool:
    heights = sorted(ladder.index(want.rank) for want in wants)
    if name == TokenKind.STRAIGHT:
        return len(wants) >= 3 and all(low + 1 == high for low, high in pairwise(heights))
    if name == TokenKind.BOMB:
        red_tens = len(wants) == 2 and all(_is_red_ten(want, hand) for want in wants)
        return red_tens or (len(wants) >= 3 and heights[0] == heights[-1])
    return len(wants) == (2 if name == TokenKind.PAIR else 1)


def _is_red_ten(want: Want, hand: Cards) -> bool:
    """A bare ten is a red one only where there is no black one to take first."""
    return want.rank == TEN and all(card.red for card in hand if want.fits(card))
