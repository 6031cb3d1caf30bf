"""A table's screens outside a deal: the lobby and a result."""

from dataclasses import replace
from typing import Any

from bot.tables.model import Closure
from bot.tables.seat import Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.screens import (
    awards,
    buttons,
    help_marks,
    house_rules,
    parting,
    scores,
    shuffle_proof,
    waiting,
)
from cogs.table.screens.interface import AnyScreens
from cogs.table.screens.result import Result, accuracy_line, last_result
from cogs.ui import phone
from cogs.ui.names import brief_name, names_of
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines, overflow, small, within
from images import lobby
from images.canvas import Verdict, signed

BANNER_ROWS = 2
# Pixels left for words beside the tallest picture and a line of buttons.
LOBBY_ROOM, RESULT_ROOM = 190, 220
WHY_ROOM = 112
"""If the reasons for a player's own result take more pixels than this, its banner gets one row."""
SEAT_ROOM = 32
"""What a result's picture is shorter by for each empty seat."""


def public(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    if table.closed:
        return scores.summary(game, reader, table)
    say, last = reader.say, last_result(reader, table)
    if table.called:
        return _call(say, table)
    if last is None:
        return _lobby(game, reader, table)
    over = bool(table.match and table.match.over)
    screen = Screen("", scores.final(game, reader, table)) if over else game.result(last)
    line, out = waiting.notices(say, table)
    row = _buttons(say, table, buttons.details(say, last.done.id))
    coming = lines(
        _next_up(game, reader, table, last),
        waiting.obstacles(reader, table),
        waiting.about_computers(say, table),
        _countdown(say, table),
    )
    rules = lines(help_marks.line(last.reader, last.done.players), house_rules.of_table(say, table))
    room = RESULT_ROOM + (0 if over else _spared(table, last))
    room -= overflow(row) + phone.text_height(lines(coming, rules))
    roomy = not table.match and room >= awards.GAP + BANNER_ROWS * awards.ROW_HEIGHT
    banner = awards.banner(game, last, BANNER_ROWS if roomy else 1)
    match, titles, why, line, detail, *notes = within(
        room - banner.height,
        scores.progress(say, table),
        small(banner.others),
        "" if last.has_prize else screen.cue,
        line,
        screen.cue if last.has_prize else "",  # The banner has said the most of it.
        small(waiting.timeouts(reader, table)),
        small(_changes(reader, table, last)),
        out,
        small(awards.all_goals(last)),
        small(say("match-rules")) if over else "",
    )
    return screen._replace(
        cue=lines(why or detail, match, coming),
        rows=[row],
        banner=banner.picture,
        footer=lines(titles, line, notes, rules, small(shuffle_proof.line(say, table))),
    )


def _spared(table: TableView[Any], last: Result[Any]) -> int:
    return SEAT_ROOM * (table.game.seats[-1] - len(last.done.players))


def _next_up(game: AnyScreens, reader: Reader, table: TableView[Any], last: Result[Any]) -> str:
    """Who leads or banks next. It is always shown, as the next deal may stake a whole stack."""
    over = table.match and table.match.over
    return "" if over or table.live else game.next_up(reader, table, last)


def _lobby(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say, host = reader.say, table.person(table.host).name if table.host else ""
    line, out = waiting.notices(say, table)
    rules, computers, blocked, pitch, line, terms, out = within(
        LOBBY_ROOM,
        house_rules.of_table(say, table),
        waiting.about_computers(say, table),
        waiting.obstacles(reader, table),
        _pitch(say, table),
        line,
        small(say("next-terms", need=table.need, host=brief_name(say, host))),
        out,
    )
    return Screen(
        pitch,
        seats(reader, table),
        [_buttons(say, table, (buttons.learn if game.has_lessons else buttons.rules)(say, table))],
        cue=lines(rules, blocked, computers),
        footer=lines(line, out, terms, small(shuffle_proof.line(say, table))),
    )


def _call(say: Say, table: TableView[Any]) -> Screen:
    """The lobby, while it waits for those who were called from the list."""
    who = " ".join(f"<@{it.user}>" for it in table.yet_to_come)
    game, filled = say(f"game-{table.game.label}"), table.muster and table.muster.with_computers
    return Screen(
        say("muster-computers" if filled else "muster", who=who, game=game),
        seats(Reader(say), table),
        [[buttons.join(say, table), buttons.rules(say, table)]],
        cue=lines(house_rules.of_table(say, table), _awaiting(say, table)),
        footer=small(shuffle_proof.line(say, table)),
    )


def _awaiting(say: Say, table: TableView[Any]) -> str:
    waits = table.called and table.deadline
    return say("muster-until", deadline=str(table.deadline)) if waits else ""


def _pitch(say: Say, table: TableView[Any]) -> str:
    if table.last:  # Restoring a backup voids the deal, and leaves the table open.
        return say("last-voided")
    if table.muster and not table.dealt:
        return say("muster-over")
    if table.match:
        return say("match-pitch", deals=table.match.deals)
    return say(f"pitch-{table.game.label}")


def _buttons(say: Say, table: TableView[Any], reading: Button) -> list[Button]:
    """In a lobby most readers have yet to sit; after a deal most want the next one."""
    join, start = buttons.join(say, table), buttons.start(say, table)
    # A phone has room for four, and what there is to read is also on the panels.
    third = buttons.back_on_list(say, table) or buttons.call(say, table) or [reading]
    return [*([*start, join] if table.dealt else [join, *start]), *third, buttons.more(say, table)]


def _countdown(say: Say, table: TableView[Any]) -> str:
    if not (table.salt and table.deadline):
        return ""
    people = [seat for seat in table.seats if seat.user and not table.hindrance(seat)]
    ready = sum(seat.ready for seat in people)
    return say("countdown", deadline=str(table.deadline), ready=ready, people=len(people))


def panel(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    """A person's panel between deals, or during a deal that they are not in."""
    say, last = reader.say, last_result(reader, table)
    own = last.seat_of(table.user) if last else None
    screen = own_result(game, last, own) if last and own is not None else Screen()
    former = table.former(table.user or 0)
    if former and table.closing != Closure.LOST:
        return screen._replace(cue=parting.gone(say, former))
    if table.closed:
        return screen._replace(cue=scores.closing(say, table))
    if table.me is None and not table.benched:
        return Screen(say("no-not-seated"))
    if own is None:
        last = None  # A deal that they were not in is not shown to them.
        name = say(f"game-{table.game.label}")
        screen = Screen(f"**{name}**" if table.benched else say("you-sit", game=name))
    cue, row = waiting.own(say, table)
    if not cue:
        cue, row = _next(game, reader, table, last)
    reading = buttons.details(say, last.done.id) if last else buttons.leave(say, table)
    waits = table.seat in table.line or not (table.dealt or table.benched)
    lesson = [buttons.learn(say, table)] if game.has_lessons and waits else []
    screen = screen._replace(
        cue=lines(_next_up(game, reader, table, last) if last else "", cue),
        tip=small(waiting.timed_out(reader, table)),
        rows=[[*lesson, *row, reading, buttons.more(say, table)]],
        footer=lines(
            help_marks.line(last.reader, last.done.players) if last else "",
            house_rules.of_table(say, table),
            small(shuffle_proof.line(say, table)) if table.place.solo else "",
        ),
    )
    if last and screen.verdict and table.place.solo:
        # There is no table message to show the other hands, so the panel does if it has room.
        banner = awards.banner(game, last, BANNER_ROWS, own).height
        fits = screen.height + banner <= game.solo_room + _spared(table, last)
        if fits and (whole := game.result(replace(last, own=own)).picture):
            return screen._replace(picture=whole.under(screen.verdict))
    return screen


def _next(
    game: AnyScreens, reader: Reader, table: TableView[Any], last: Result[Any] | None
) -> tuple[str, list[Button]]:
    """For someone who will be dealt in: what is coming, and the buttons that bring it."""
    say = reader.say
    if table.seat.ready or table.called:
        return _countdown(say, table) or _awaiting(say, table), []
    # In a match with others, a deal is not one person's to start.
    again = game.again(say, table, last) if last and (table.alone or not table.match) else []
    others = "" if table.me in table.hindered else waiting.obstacles(reader, table)
    news = (
        _countdown(say, table),
        waiting.about_computers(say, table) if table.computers else "",
        others,
        scores.progress(say, table),
    )
    return next(filter(None, news), ""), [*buttons.start(say, table), *again]


def own_result(game: AnyScreens, result: Result[Any], seat: int) -> Screen:
    """A player's own result, which begins with what they won or lost, and why."""
    say, player = result.reader.say, result.done.players[seat]
    screen, won = game.own_result(result, seat), result.won(seat)
    after = small(result.no_chips or say("own-balance", chips=player.balance))
    if player.new_title:
        after = say("your-new-title", title=say("title", rank=player.new_title))
    if result.forfeited(seat):
        return Screen(say("own-no-points"), screen.picture)
    rated, verdict = accuracy_line(say, player.cost, player.accuracy), Verdict.of(won)
    why = lines(screen.text, awards.own_goals(say, player.earned), after, rated)
    brief = phone.text_height(why) <= WHY_ROOM
    banner = awards.banner(game, result, BANNER_ROWS if brief else 1, seat).picture
    return screen._replace(
        text=lines(heading(say, won), _in_small_print(why) if banner and not brief else why),
        picture=screen.picture and screen.picture.under(verdict),
        banner=banner,
        verdict=verdict,
    )


def _in_small_print(text: str) -> str:
    return lines(small(line.removeprefix("-# ")) for line in text.splitlines())


def heading(say: Say, won: int) -> str:
    return "## " + say("own-result", verdict=Verdict.of(won).value, won=signed(won))


def seats(reader: Reader, table: TableView[Any]) -> Picture:
    say = reader.say
    shown = table.called or table.seats
    notes = (_about(say, table, seat) for seat in shown)
    seated = tuple(zip(names_of(say, shown), notes, strict=True))
    title = say(f"game-{table.game.label}")
    free = 0 if table.reservation or table.called else table.room
    note = say("for-points") if table.reservation else say("lobby-note", base=table.terms.base)
    alt = lines(
        f"{title} · {note}",
        (f"{at + 1} {name.text}: {about}" for at, (name, about) in enumerate(seated)),
        say("alt-free-seats", free=free),
    )
    return Picture(alt, lobby.lobby, (reader.look, title, note, seated, len(seated) + free))


def _about(say: Say, table: TableView[Any], seat: Seat) -> str:
    if seat.level and (table.game.has_levels or table.reservation):
        return say("level", level=seat.level)
    if table.reservation:
        return say("seat-taken" if seat.attended else "seat-kept")
    if table.called:
        return say("seat-kept" if seat in table.yet_to_come else "seat-taken")
    return say("chips", chips=seat.chips)


def _changes(reader: Reader, table: TableView[Any], last: Result[Any]) -> str:
    """Say if the seat order or the stake differs from the last deal's, which the picture shows."""
    say, seats = reader.say, range(len(table.seats))
    moved = seats and reader.names != last.reader.names
    return lines(
        say("next-base", base=table.terms.base) if table.terms.base != last.deal.base else "",
        say("next-seats", names=reader.listing(seats)) if moved else "",
    )
