"""The controls of a Red Ten panel. Between them they reach every legal play."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.redten import presses
from cogs.table.screens import buttons
from cogs.ui import phone
from cogs.ui.press import Press
from cogs.ui.screen import MAX_OPTIONS, Button, Option, Row, Select
from engine.cards import RANK_NAMES, Card, codes, symbols
from engine.redten.deal import Do
from engine.redten.game import AHEAD
from engine.redten.plays import RED_TENS, Kind, Play
from engine.redten.view import View

BOMB = "💣"


class Pad(NamedTuple):
    """The presses of one turn, at a table, in a lesson or in one of the day's deals."""

    move: buttons.MovePress
    kind: Press
    hint: list[Button]


def _spelt(play: Play) -> str:
    """A play's cards, each named once. Among several, suits matter only to a red ten."""
    if play.kind == Kind.SINGLE:
        return symbols(play.cards)
    names = [card.symbol if card in RED_TENS else RANK_NAMES[card.rank] for card in play.cards]
    return " ".join([BOMB, *names] if play.kind >= Kind.THREE_BOMB else names)


def _emoji(play: Play) -> Card | None:
    """Only a single is drawn: an emoji beside ranks may or may not be counted as a card."""
    return play.cards[0] if play.kind == Kind.SINGLE else None


def completion(say: Say, play: Play) -> str:
    """A play's label in autocomplete, which Discord may send back as the typed text."""
    if play.kind == Kind.SINGLE and not play.reds:
        return symbols(play.cards)
    return f"{symbols(play.cards)} · {say.term(play.term)}"


def passing_ahead(table: TableView[View]) -> bool:
    return table.seat.choices.get(AHEAD) == table.deal.view.trick


def rows(say: Say, table: TableView[View], choice: str) -> list[Row]:
    if not table.my_move:
        return [] if table.alone else [_ahead(say, table)]
    hint = buttons.hint(say, table, presses.Hint(table.id))
    pad = Pad(partial(buttons.move_press, table), presses.ChooseKind(table.id), hint)
    return for_turn(say, table.deal.view, pad, choice)


def for_turn(say: Say, view: View, pad: Pad, choice: str) -> list[Row]:
    """A hint's ``choice`` is the cards of its play, or else its verb."""

    def move(label: str, do: Do, style: ButtonStyle = ButtonStyle.primary) -> Button:
        return Button(label, pad.move(do, ""), ButtonStyle.success if choice == do else style)

    if view.may_reveal:
        reveal = move(say("button-reveal"), Do.REVEAL, ButtonStyle.danger)
        return [[move(say("button-hide"), Do.READY), reveal], pad.hint]
    if view.asking:
        return [[move(say("button-ready"), Do.READY)]]
    if not view.plays:
        return [[move(say("button-cannot-beat"), Do.PASS)]]
    passing = [move(say("button-pass"), Do.PASS, ButtonStyle.secondary)] if view.top else []
    return [*_plays(say, view, pad, choice), [*passing, *pad.hint]]


def rarer(say: Say, table: TableView[View]) -> list[Row]:
    view = table.deal.view
    if not (table.my_move and view.plays):
        return [_ahead(say, table)]
    cards = tuple(Option(card.symbol, card.code) for card in view.hand)
    press = buttons.move_press(table, Do.PLAY, "picked")
    return [[Select(say("select-cards"), press, cards, 1, len(cards))], _ahead(say, table)]


def _ahead(say: Say, table: TableView[View]) -> list[Button]:
    view = table.deal.view
    if passing_ahead(table):
        return [Button(say("button-ahead-off"), presses.PassAhead(table.id, table.deal.id))]
    if view.asking or not view.hand or (view.top is None and view.to_play):
        return []
    return [Button(say("button-ahead"), presses.PassAhead(table.id, table.deal.id, view.trick))]


def _text(play: Play) -> str:
    return "".join(codes(play.cards))


def _kind(play: Play) -> str:
    """The menu that lists a play. No hand has more than 25 plays in one such menu."""
    return f"straight{len(play.cards)}" if play.kind == Kind.STRAIGHT else play.kind.name.lower()


def _one_row(plays: Sequence[Play]) -> Sequence[Play]:
    count = 1
    while count < len(plays):
        if phone.button_lines((_spelt(it), bool(_emoji(it))) for it in plays[: count + 1]) > 1:
            break
        count += 1
    return plays[:count]


def _likeliest(view: View, plays: Sequence[Play]) -> Sequence[Play]:
    """Following, the weakest that will do. Leading, the plays that get rid of the lowest card."""
    if view.top:
        return plays
    return sorted(plays, key=lambda play: (play.kind > Kind.STRAIGHT, play.height))


def _plays(say: Say, view: View, pad: Pad, choice: str) -> list[Row]:
    plays = view.plays
    hinted = [play for play in plays if _text(play) == choice]
    offered = hinted or _one_row(_likeliest(view, plays))
    unhinted = ButtonStyle.secondary if choice == Do.PASS else ButtonStyle.primary
    style = ButtonStyle.success if hinted else unhinted
    quick = [
        Button(_spelt(play), pad.move(Do.PLAY, _text(play)), style, card=_emoji(play))
        for play in offered
    ]
    if len(offered) == len(plays):
        return [quick]
    if len(plays) <= MAX_OPTIONS:
        return [quick, [_menu(say, pad, plays)]]
    counts, firsts = Counter(map(_kind, plays)), {_kind(play): play for play in reversed(plays)}
    kinds = {
        kind: say(
            "redten-kind",
            kind=firsts[kind].kind.name.lower(),
            length=len(firsts[kind].cards),
            count=count,
        )
        for kind, count in counts.items()
    }
    options = tuple(Option(name, kind) for kind, name in kinds.items())
    chooser = Select(kinds.get(choice, say("select-kind")), pad.kind, options)
    if choice not in kinds:
        return [quick, [chooser]]
    return [[chooser], [_menu(say, pad, [play for play in plays if _kind(play) == choice])]]


def _menu(say: Say, pad: Pad, plays: Sequence[Play]) -> Select:
    def label(play: Play) -> str:
        return f"{_spelt(play)} · {say('redten-kind-name', kind=play.kind.name.lower())}"

    options = tuple(Option(label(play), _text(play), _emoji(play)) for play in plays)
    press = pad.move(Do.PLAY, "listed")
    return Select(say("select-play", count=len(plays)), press, options)
