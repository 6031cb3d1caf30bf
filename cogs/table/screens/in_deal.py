"""Which screen a table shows, to everyone and to each person; and the screens of a live deal."""

from collections.abc import Sequence
from typing import Any

from bot.tables.seat import Presence
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import presses
from cogs.table.screens import (
    between_deals,
    buttons,
    help_marks,
    house_rules,
    menus,
    parting,
    reserved,
    shuffle_proof,
    waiting,
)
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.menus import Page
from cogs.table.screens.result import deal_name, deal_note
from cogs.ui import phone
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, lines, small, within
from engine.cards import symbols
from images import canvas
from images.canvas import signed

ABREAST = 4
NAMED = 2
"""More seats than this are counted, to keep to one line."""


def public(game: AnyScreens, table: TableView[Any], no_dms: Sequence[int]) -> Screen:
    """``no_dms`` are the seats whose hands could not be sent."""
    say = Say(table.language)
    reader = Reader(say).at(table.seats)
    if table.live is None:
        show = reserved.public if table.reservation else between_deals.public
        return show(game, reader, table)
    screen = game.table(reader, table, _note(say, table))
    if table.paused:
        cue, aside = _paused(say, table), ""
        rows: list[Row] = [[buttons.back_in_seat(say, table), buttons.more(say, table)]]
    else:
        cue, aside = lines(_waiting(reader, table), screen.cue), screen.tip
        last = buttons.more(say, table) if table.closing else buttons.join(say, table)
        rows = _ending_with(screen.rows, buttons.my_hand(say, table), last)
    seal = small(shuffle_proof.line(say, table))
    screen = screen._replace(cue=cue, tip="", rows=rows, footer=seal)
    helped = help_marks.line(reader, table.seats)
    room = game.table_room + _spared(table) - screen.height - phone.text_height(helped)
    *notices, tip = within(room, *_notices(reader, table, no_dms), aside)
    return screen._replace(tip=tip, footer=lines(helped, notices, screen.footer))


def _spared(table: TableView[Any]) -> int:
    return between_deals.SEAT_ROOM * table.room


def panel(
    game: AnyScreens, reader: Reader, table: TableView[Any], page: Page, choice: str = ""
) -> Screen:
    reader = reader.at(table.seats)
    if table.live and table.me is not None:
        screen = _in_play(game, reader, table, choice)
        helped = help_marks.line(reader, table.seats)
        rules = house_rules.of_table(reader.say, table)
        # The table message has both, so here they give way if the screen is full.
        told = lines(within(game.most_panel_room + _spared(table) - screen.height, helped, rules))
        # Under the tallest picture, they take their lines out of the padding.
        room = screen.room + min(phone.text_height(told), _spared(table))
        screen = screen._replace(footer=lines(screen.footer, told), room=room)
    else:
        show = reserved.panel if table.reservation else between_deals.panel
        screen = show(game, reader, table)
    present = not table.closed and any(seat.user == table.user for seat in table.people)
    return menus.turned(game, reader, table, screen, page) if present else screen


def parked(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    """The DM of someone who is playing on their panel. Its one button never goes out of date."""
    say, hand = reader.say, game.hand(table)
    heading = f"**{say(f'game-{table.game.label}')}**"
    rows: list[Row] = [[Button(say("button-play-here"), presses.MyHand(table.id))]]
    if not hand:
        return Screen(heading, rows=rows)
    words = say("your-hand", cards=symbols(hand))
    picture = Picture(words, canvas.hand, (reader.look, hand, game.starred))
    return Screen(f"{heading} · {_note(say, table)}", picture, rows)


def _notices(reader: Reader, table: TableView[Any], no_dms: Sequence[int]) -> list[str]:
    """The notices under a live table, the most important first, as the last may find no room."""
    say = reader.say
    away = [at for at, seat in enumerate(table.seats) if seat.user and not seat.attended]
    played_for = away and not table.paused
    line, out = waiting.notices(say, table)
    return [
        small(waiting.about_closing(say, table)),
        house_rules.of_table(say, table),
        small(waiting.timeouts(reader, table)),
        line,
        small(say("dms-closed", names=_few(reader, no_dms))) if no_dms else "",
        small(say("played-for-them", names=_few(reader, away))) if played_for else "",
        out,
    ]


def _paused(say: Say, table: TableView[Any]) -> str:
    until = table.deadline and say("paused-until", deadline=str(table.deadline))
    return lines(say("paused"), small(until or ""))


def _note(say: Say, table: TableView[Any]) -> str:
    name = deal_name(say, table.deal.id, table.match, live=True)
    practice, for_points = table.deal.practice, bool(table.reservation)
    return deal_note(say, name, table.terms.base, practice=practice, for_points=for_points)


def _in_play(game: AnyScreens, reader: Reader, table: TableView[Any], choice: str) -> Screen:
    say, seat = reader.say, table.seat
    screen = game.panel(reader, table, _note(say, table), choice)
    late = waiting.timed_out(reader, table)
    if not seat.attended:
        more = [] if seat.presence == Presence.LEFT else [buttons.more(say, table)]
        cue = _paused(say, table) if table.paused else say("played-for", presence=seat.presence)
        cue = say("played-for-reserved") if table.reservation else cue
        rows: list[Row] = [[buttons.back_in_seat(say, table), *more]]
        return Screen(
            screen.text, screen.picture, rows, cue=cue, tip=small(late), room=game.panel_room
        )
    first = game.has_lessons and seat.novice and table.game_name not in reader.learning
    lesson = [[buttons.learn_game(say, table.game_name)]] if first and table.place.solo else []
    return screen._replace(
        cue=lines(_waiting(reader, table), screen.cue),
        tip=small(late or (say(f"tip-{tip}") if (tip := table.tip) else _reminder(say, table))),
        rows=[*lesson, *_ending_with(screen.rows, buttons.more(say, table))],
        your_move=table.my_move,
        room=game.panel_room,
    )


def _reminder(say: Say, table: TableView[Any]) -> str:
    """Tell the reader that they must go, or their last result, which a quick deal may hide."""
    seat = table.seat
    if seat.parting:
        return parting.going(say, seat)
    if seat.won is None or seat.heard or table.alone:
        return ""
    return say("last-deal", won=signed(seat.won))


def _ending_with(rows: Sequence[Row], *buttons: Button) -> list[Row]:
    """The rows with these buttons added: to the last row of buttons if they fit, or else below."""
    for at, row in reversed(list(enumerate(rows))):
        if own := [control for control in row if isinstance(control, Button)]:
            if len(own) + len(buttons) > ABREAST:
                break
            return [*rows[:at], [*own, *buttons], *rows[at + 1 :]]
    return [*rows, list(buttons)]


def _few(reader: Reader, seats: Sequence[int]) -> str:
    return reader.listing(seats) if len(seats) <= NAMED else reader.say("players", count=len(seats))


def _waiting(reader: Reader, table: TableView[Any]) -> str:
    others = [at for at in table.deal.waiting if at != table.me]
    timed = table.deadline and (table.my_move or any(table.seats[at].attended for at in others))
    if table.my_move:
        return reader.say("your-turn") + (f" · ⏳ <t:{table.deadline}:R>" if timed else "")
    return lines(
        reader.say("waiting-for", names=_few(reader, others)) if others else "",
        small(reader.say("waiting-until", deadline=str(table.deadline))) if timed else "",
    )
