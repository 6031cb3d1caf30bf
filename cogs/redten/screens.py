"""Red Ten's screens."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar

from discord import ButtonStyle

from bot.tables.view import TableView
from bot.texts import Say
from cogs.delivery.plan import Worth
from cogs.redten import counter, offers, results
from cogs.redten.advice import second_opinions
from cogs.table.screens import buttons
from cogs.table.screens.interface import GameScreens
from cogs.table.screens.result import Result
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Row, Screen, lines, small
from engine.cards import symbols
from engine.game import HouseRules
from engine.redten import scoring
from engine.redten.deal import Do, RedTenDeal
from engine.redten.plays import RED_TENS, plays_in
from engine.redten.view import Turn, View
from images import redten as pictures
from images.canvas import Look
from images.lettering import unmarked

MISSED_SHOWN = 12
"""The most cards that the line about missed plays lists."""


class RedTenScreens(GameScreens[RedTenDeal, View]):
    highlights: ClassVar = {"first_out": "moment-first-out", "lone_win": "moment-lone-win"}
    starred = RED_TENS
    has_lessons = True
    solo_room = 250
    result, own_result = staticmethod(results.public), staticmethod(results.own)
    position, fanfare = staticmethod(results.position), staticmethod(results.fanfare)
    second_opinions = staticmethod(second_opinions)

    def table(self, reader: Reader, table: TableView[View], note: str) -> Screen:
        say, view = reader.say, table.deal.view
        alt = lines(f"{say('game-redten')} · {note}", _alt(reader, view))
        picture = Picture(alt, pictures.table, (reader.look, view, reader.names, note))
        # The same for everyone, whatever they hold.
        moves = []
        if view.top and table.seats[view.turn].attended:
            moves = [buttons.move(say("button-pass"), table, Do.PASS, style=ButtonStyle.secondary)]
        return Screen("", picture, [moves], cue=small(_situation(reader, view)))

    def panel(self, reader: Reader, table: TableView[View], note: str, choice: str) -> Screen:
        say, view = reader.say, table.deal.view
        rows = offers.rows(say, table, choice)
        return Screen("", panel_picture(reader, view), rows, cue=_cue(reader, table))

    def worth(self, before: View, view: View) -> Worth:
        if (view.shown, view.asking) != (before.shown, before.asking):
            return Worth.ANY
        return Worth.SPARE if view.trick == before.trick else Worth.FREE

    def more(self, say: Say, table: TableView[View]) -> list[Row]:
        return offers.rarer(say, table) if table.live and not table.benched else []

    def notes(self, reader: Reader, table: TableView[View]) -> Screen:
        return counter.notes(reader, table.deal.view)

    def next_up(self, reader: Reader, table: TableView[View], last: Result[RedTenDeal]) -> str:
        heirs = [at for at, seat in enumerate(table.seats) if seat.heir]
        if not heirs:
            return reader.say("redten-next-three")
        if heirs == [table.me]:
            return reader.say("redten-next-you")
        return reader.say("redten-next-leader", name=reader.name(heirs[0]))

    def guide(self, look: Look, rules: HouseRules) -> Picture:
        return Picture(look.say("alt-redten-guide"), pictures.guide, (look,))

    def feats(self, say: Say, tallies: Counter[str]) -> str:
        feats = {feat: tallies[feat] for feat in ("first_out", "lone_win", "reveal")}
        return say("stats-redten", **feats)


def panel_picture(reader: Reader, view: View) -> Picture:
    say, side = reader.say, _side(reader, view)
    hand = say("your-hand", cards=symbols(view.hand)) if view.hand else say("you-are-out")
    counts = counter.unseen(reader, view) if counter.on_panel(reader, view) else ""
    alt = lines(_alt(reader, view), unmarked(side), hand, counts)
    if view.asking:  # Their own answer changes nothing in it, so it is not sent again for that.
        view = replace(view, waiting=tuple(seat for seat in view.waiting if seat != view.me))
    return Picture(alt, pictures.panel, (reader.look, view, reader.names, side, bool(counts)))


def _alt(reader: Reader, view: View) -> str:
    say, (current, earlier) = reader.say, view.last_turns

    def did(turn: Turn) -> str:
        return say("alt-played", cards=symbols(turn.play.cards)) if turn.play else say("passed")

    def seat(at: int, count: int) -> str:
        tens = symbols(view.tens[at])
        facts = (
            say("cards-left", count=count)
            if count
            else say("place", place=view.order.index(at) + 1),
            tens and say("red-tens-shown" if view.shown[at] else "red-tens-played", cards=tens),
            did(current[at]) if at in current else "",
            say("alt-earlier", did=did(earlier[at])) if at in earlier.keys() - current else "",
        )
        return f"{reader.names[at].text}: {say.listing(filter(None, facts))}"

    if view.top and view.top.play:
        name, play = reader.names[view.top.seat].text, view.top.play
        pile = say("alt-to-beat", cards=symbols(play.cards), play=play.term, name=name)
    else:
        pile = (
            say("pic-asking")
            if view.asking
            else say("pic-leads", name=reader.names[view.turn].text)
        )
    return lines((seat(at, count) for at, count in enumerate(view.counts)), pile)


def _situation(reader: Reader, view: View) -> str:
    """What the picture cannot say: why the table is where it is."""
    say = reader.say
    if view.asking:
        return say("redten-asking-again" if any(view.shown) else "redten-asking")
    taken = view.history[-1].over if view.history and not view.top else None
    if taken and taken.seat != view.turn:
        return say("redten-inherits", name=reader.name(view.turn), out=reader.name(taken.seat))
    return say("redten-revealed") if view.revealed and not view.history else ""


def before_choosing(reader: Reader, view: View) -> str:
    say = reader.say
    if view.may_reveal:
        alone = len(view.own_tens) > 1
        win, loss = (view.base * it for it in scoring.most_at_stake(alone=alone, revealed=True))
        usual = view.base * scoring.most_at_stake(alone=alone, revealed=False)[0]
        stakes = say("reveal-stakes", win=win, loss=loss, usual=usual)
        return lines(stakes, "" if alone or any(view.shown) else small(say("reveal-needs-both")))
    return small(_situation(reader, view))


def _cue(reader: Reader, table: TableView[View]) -> str:
    say, view = reader.say, table.deal.view
    if offers.passing_ahead(table):
        return say("passing-ahead")
    if view.to_play and not view.plays:
        passes_itself = not table.my_move or table.seat.auto_pass
        return say("nothing-beats-passing" if passes_itself else "nothing-beats")
    return lines(before_choosing(reader, view), small(missed(say, view)) if table.alone else "")


def missed(say: Say, view: View) -> str:
    """Forced passes are made at once, so some plays may have come and gone unseen."""
    shown = {id(turn) for trick in view.last_turns for turn in trick.values()}
    plays: list[str] = []
    room = MISSED_SHOWN
    for turn in reversed(view.history):
        if turn.seat == view.me and not _forced(view, turn):
            break
        if turn.play and id(turn) not in shown and (room := room - len(turn.play.cards)) >= 0:
            plays.insert(0, symbols(turn.play.cards))
    return say("redten-missed", plays=" · ".join(["…"] * (room < 0) + plays)) if plays else ""


def _forced(view: View, turn: Turn) -> bool:
    """True for a pass that the hand, which must be unchanged since, could not have avoided."""
    top = turn.over and turn.over.play
    return not turn.play and not any(top and play.beats(top) for play in plays_in(view.hand))


def _side(reader: Reader, view: View) -> str:
    say, side = reader.say, "red" if view.own_tens or view.tens[view.me] else "black"
    if view.reds is None:
        return say("your-side", side=side)
    if not view.partners:
        return say("your-side-alone")
    names = say.listing(reader.names[seat].inline for seat in sorted(view.partners))
    return say("your-side-with", side=side, names=names)
