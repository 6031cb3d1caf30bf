"""Red Ten's screens."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.deals import Finished
from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.redten import presses
from cogs.table import controls
from cogs.table.game import GameScreens
from cogs.table.screens import seat_line
from cogs.ui.reader import Reader
from cogs.ui.screen import MAX_OPTIONS, ROW, Button, Picture, Row, Screen, Select, lines
from engine.cards import Cards, codes, symbols
from engine.game import Action
from engine.redten import scoring
from engine.redten.computer import network
from engine.redten.deal import Deal, Do
from engine.redten.game import AHEAD
from engine.redten.plays import Kind, Play, classify, in_order
from engine.redten.view import View
from images import redten as pictures
from images.canvas import Look, signed

_QUIET = ButtonStyle.secondary


def label(say: Say, play: Play) -> str:
    if play.kind == Kind.SINGLE and not play.reds:
        return symbols(play.cards)
    return f"{symbols(play.cards)} · {say.term(play.term)}"


def _text(play: Play) -> str:
    return "".join(codes(play.cards))


def _kind(play: Play) -> str:
    """No hand has more than 25 plays of one such kind."""
    return f"straight{len(play.cards)}" if play.kind == Kind.STRAIGHT else play.kind.name.lower()


class RedTenScreens(GameScreens[Deal, View]):
    def table(self, reader: Reader, table: TableView[View], note: str) -> Screen:
        view = table.deal.view
        say = reader.say
        text = lines(_seats(reader, table, view), _situation(reader, view))
        alt = say(
            "alt-redten-table", counts=say.listing(map(str, view.counts)), top=_top(say, view)
        )
        picture = Picture(alt, pictures.table, (reader.look, view, reader.names, note))
        # The same for everyone, whatever they hold.
        if view.asking:
            return Screen(text, picture, [_answers(say, table, may_reveal=True)])
        passing = [controls.move(say("button-pass"), table, Do.PASS, style=_QUIET)]
        return Screen(text, picture, [passing if view.top else []])

    def panel(self, reader: Reader, table: TableView[View], choice: str = "") -> Screen:
        view = table.deal.view
        say, seat = reader.say, table.seats[view.me]
        to_beat = view.top.play if view.top and view.to_play else None
        hand = say("your-hand", cards=symbols(view.hand))
        picture = Picture(
            hand, pictures.hand, (reader.look, view.hand, pictures.unplayable(view), to_beat)
        )
        passing_ahead = seat.choices.get(AHEAD) == view.trick
        text = lines(
            _seats(reader, table, view),
            _situation(reader, view),
            hand if view.hand else say("you-are-out"),
            _side(reader, view),
            say("nothing-beats") if view.to_play and not view.plays else "",
            say("passing-ahead") if passing_ahead else "",
            _tip(say, view) if seat.novice else "",
        )
        rows = _rows(say, table, view, choice, passing_ahead=passing_ahead)
        return Screen(text, picture if view.hand else None, rows)

    def hand(self, view: View) -> Cards:
        return view.hand

    def worth(self, before: View, view: View) -> Worth:
        if (view.shown, view.asking) != (before.shown, before.asking):
            return Worth.ANY
        return Worth.SPARE if view.trick == before.trick else Worth.FREE

    def result(self, reader: Reader, done: Finished, deal: Deal, note: str) -> Screen:
        say, stakes = reader.say, scoring.red_stakes(deal.order, deal.reds)
        winner = say("redten-winner", side="red" if stakes > 0 else "black" if stakes else "none")
        factor = scoring.reveal_factor(stakes, revealed=deal.revealed)
        sums = say(
            "redten-sum-revealed" if deal.revealed else "redten-sum",
            stakes=signed(stakes),
            factor=factor,
            base=deal.base,
            gain=signed(stakes * factor * deal.base),
        )
        hands = (
            f"{name.text}: {symbols(in_order(hand))}"
            for name, hand in zip(reader.names, deal.dealt, strict=True)
        )
        picture = Picture(
            lines(winner, hands), pictures.result, (reader.look, deal, reader.names, winner, note)
        )
        return Screen(lines(f"**{winner}**", sums if stakes else ""), picture)

    def position(self, reader: Reader, done: Finished, deal: Deal, note: str) -> Screen:
        held = [
            f"{reader.name(seat)} · {symbols(hand) or '—'}" for seat, hand in enumerate(deal.hands)
        ]
        alt = lines(
            f"{name.text}: {symbols(hand)}"
            for name, hand in zip(reader.names, deal.hands, strict=True)
        )
        return Screen(
            lines(held), Picture(alt, pictures.replay, (reader.look, deal, reader.names, note))
        )

    def second_opinions(self, positions: Sequence[Deal]) -> dict[int, Action]:
        opinions = {}
        for number, made in enumerate(positions[-1].actions, start=1):
            advice = network.choose(positions[number - 1].view(made.seat))
            if _gist(advice) != _gist(made):
                opinions[number] = advice
        return opinions

    def guide(self, look: Look) -> Picture:
        return Picture(look.say("alt-redten-guide"), pictures.guide, (look,))

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        feats = {feat: tallies[feat] for feat in ("first_out", "lone_win", "reveal")}
        return say("stats-redten", **feats)


def _gist(action: Action) -> object:
    """An action without the suits that make no difference."""
    play = classify(action.cards) if isinstance(action.cards, tuple) else None
    return action.do, play and play.strength


def _seats(reader: Reader, table: TableView[View], view: View) -> list[str]:
    say = reader.say
    return [
        seat_line(
            reader,
            table,
            seat,
            say("cards-left", count=count)
            if count
            else say("place", place=view.order.index(seat) + 1),
            say("red-tens-shown" if view.shown[seat] else "red-tens-played", cards=symbols(tens))
            if (tens := view.tens[seat])
            else "",
            say("passed") if seat in view.passed else "",
            acting=seat in view.waiting,
        )
        for seat, count in enumerate(view.counts)
    ]


def _top(say: Say, view: View) -> str:
    return label(say, view.top.play) if view.top and view.top.play else "—"


def _situation(reader: Reader, view: View) -> str:
    say = reader.say
    if view.asking:
        return say("redten-asking-again" if any(view.shown) else "redten-asking")
    if view.top:
        return say("redten-to-beat", play=_top(say, view), name=reader.name(view.top.seat))
    taken = view.history[-1].over if view.history else None
    if taken and taken.seat != view.turn:
        return say("redten-inherits", name=reader.name(view.turn), out=reader.name(taken.seat))
    return say("redten-leads", name=reader.name(view.turn))


def _side(reader: Reader, view: View) -> str:
    side = "red" if view.own_tens or view.tens[view.me] else "black"
    if view.reds is None:
        return reader.say("your-side", side=side)
    if not view.partners:
        return reader.say("your-side-alone")
    return reader.say("your-side-with", side=side, names=reader.listing(sorted(view.partners)))


def _tip(say: Say, view: View) -> str:
    if view.seat not in view.waiting:
        return say("tip-wait")
    if view.asking:
        return say("tip-reveal" if view.may_reveal else "tip-ready")
    if view.top is None:
        return say("tip-lead")
    return say("tip-follow" if view.plays else "tip-pass")


def _answers(say: Say, table: TableView[View], *, may_reveal: bool) -> list[Button]:
    ready = controls.move(say("button-ready"), table, Do.READY)
    reveal = controls.move(say("button-reveal"), table, Do.REVEAL, style=ButtonStyle.danger)
    return [ready, reveal] if may_reveal else [ready]


def _rows(
    say: Say, table: TableView[View], view: View, choice: str, *, passing_ahead: bool
) -> list[Row]:
    live = table.deal
    hint = Button(say("button-hint"), presses.Hint(table.id))
    if view.asking:
        if view.seat not in view.waiting:
            return []
        return [
            [
                *_answers(say, table, may_reveal=view.may_reveal),
                *([hint] if view.may_reveal else []),
            ]
        ]
    if passing_ahead:
        ahead = Button(say("button-ahead-off"), presses.PassAhead(table.id, live.id))
    else:
        ahead = Button(say("button-ahead"), presses.PassAhead(table.id, live.id, view.trick))
    if not view.to_play:
        return [[ahead]] if view.hand else []
    style = _QUIET if view.plays else ButtonStyle.primary
    passing = (
        [controls.move(say("button-pass"), table, Do.PASS, style=style), ahead] if view.top else []
    )
    if not view.plays:
        return [passing]
    cards = tuple((card.symbol, card.code) for card in view.hand)
    picker = Select(
        say("select-cards"),
        controls.move_press(table, Do.PLAY, "picked"),
        cards,
        1,
        len(cards),
    )
    return [*_offers(say, table, view.plays, choice), [picker], [*passing, hint]]


def _offers(say: Say, table: TableView[View], plays: tuple[Play, ...], choice: str) -> list[Row]:
    """At most two rows, which between them reach every legal play."""
    hinted = [play for play in plays if _text(play) == choice]
    quick: list[Button] = [
        controls.move(
            symbols(play.cards),
            table,
            Do.PLAY,
            _text(play),
            ButtonStyle.success if play in hinted else ButtonStyle.primary,
        )
        for play in (plays if len(plays) <= ROW else hinted or plays[:ROW])
    ]
    if len(plays) <= ROW:
        return [quick]
    if len(plays) <= MAX_OPTIONS:
        return [quick, [_menu(say, table, plays)]]
    counts = Counter(map(_kind, plays))
    kinds = {
        _kind(play): say(
            "redten-kind",
            kind=play.kind.name.lower(),
            length=len(play.cards),
            count=counts[_kind(play)],
        )
        for play in plays
    }
    options = tuple((name, kind) for kind, name in kinds.items())
    chooser = Select(kinds.get(choice, say("select-kind")), presses.ChooseKind(table.id), options)
    if choice not in kinds:
        return [quick, [chooser]]
    return [[chooser], [_menu(say, table, [play for play in plays if _kind(play) == choice])]]


def _menu(say: Say, table: TableView[View], plays: Sequence[Play]) -> Select:
    options = tuple((label(say, play), _text(play)) for play in plays)
    return Select(say("select-play"), controls.move_press(table, Do.PLAY, "listed"), options)
