"""A table's screens outside a deal: the lobby, a result, and the summary when it closes."""

from dataclasses import replace
from typing import Any

from bot.tables.model import Closure, Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import controls, seal
from cogs.table.game import AnyScreens
from cogs.table.result import Result, result_of
from cogs.ui.names import name_of
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture, Screen, lines, small
from images import lobby
from images.canvas import signed

SUMMARY_ROWS, TITLES_NAMED = 10, 2


def public(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say = reader.say
    if table.closed:
        return _summary(reader, table)
    join, start = controls.joinable(say, table), controls.start(say, table)
    if table.last is None:
        return Screen(
            say(f"pitch-{table.game_name}"),
            seats(reader, table),
            [[*join, *start, controls.rules(say, table), controls.more(say, table)]],
            cue=_obstacles(reader, table),
            footer=small(lines(say("next-terms", need=table.need), seal.line(say, table))),
        )
    last = result_of(reader, table.last, table)
    screen = game.result(last)
    footer = lines(_changes(reader, table, last) or _titles(last), seal.line(say, table))
    return replace(
        screen,
        cue=lines(screen.cue, _obstacles(reader, table) or game.next_up(reader, table, last)),
        rows=[[*start, *join, controls.details(say, table.last.id), controls.more(say, table)]],
        footer=small(footer),
    )


def panel(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say = reader.say
    last = result_of(reader, table.last, table) if table.last and not table.last.void else None
    own = last.seat_of(table.user) if last else None
    screen = own_result(game, last, own) if last and own is not None else Screen()
    former = table.former(table.user or 0)
    if former and table.closing in (None, Closure.EMPTY):
        return replace(screen, cue=say("you-left", why=former.why, need=table.need))
    if table.closed:
        return replace(screen, cue=say("closed", why=table.closing))
    if table.me is None:
        return Screen(say("no-not-seated"))
    buttons = controls.start(say, table)
    if last and own is not None:
        buttons = [*buttons, *game.again(say, table, last), controls.details(say, last.done.id)]
    else:
        screen = Screen(say("you-sit", game=say(f"game-{table.game_name}")))
        buttons.append(controls.leave(say, table))
    next_up = game.next_up(reader, table, last) if last else ""
    return replace(
        screen,
        cue=_obstacles(reader, table) or next_up,
        rows=[[*buttons, controls.more(say, table)]],
    )


def own_result(game: AnyScreens, result: Result[Any], seat: int) -> Screen:
    """It begins with the reader's own chips, and why."""
    say, player, screen = (
        result.reader.say,
        result.done.players[seat],
        game.own_result(result, seat),
    )
    won, practice = result.won(seat), result.done.practice
    after = small(say("own-practice") if practice else say("own-balance", chips=player.balance))
    if player.new_title:
        after = say("your-new-title", title=say("title", rank=player.new_title))
    heading = say("own-result", won=signed(won)) if won else say("own-even")
    return replace(screen, text=lines(heading, screen.text, after))


def seats(reader: Reader, table: TableView[Any]) -> Picture:
    say = reader.say
    seated = tuple(
        zip(reader.names, (_about(say, table, seat) for seat in table.seats), strict=True)
    )
    title, note = say(f"game-{table.game_name}"), say("lobby-note", base=table.terms.base)
    alt = lines(
        f"{title} · {note}",
        (f"{at + 1} {name.text}: {about}" for at, (name, about) in enumerate(seated)),
        say("alt-free-seats", free=table.room),
    )
    return Picture(alt, lobby.lobby, (reader.look, title, note, seated, table.game.seats[-1]))


def _about(say: Say, table: TableView[Any], seat: Seat) -> str:
    if seat.level and table.game.has_levels:
        return say("level", level=seat.level)
    return say("chips", chips=seat.chips)


def _obstacles(reader: Reader, table: TableView[Any]) -> str:
    """What stands between the table and a deal for chips."""
    say, short = reader.say, [table.seats.index(seat) for seat in table.short]
    if len(short) == 1:
        return say("short", name=reader.name(short[0]), missing=table.need - table.short[0].chips)
    return lines(
        say("short-several", count=len(short), need=table.need) if short else "",
        say("needs-players", missing=table.missing) if table.missing and not short else "",
        say("practice-next") if table.practice else "",
    )


def _titles(result: Result[Any]) -> str:
    reader = result.reader
    risen = [
        reader.say("new-title", name=reader.name(at), title=reader.say("title", rank=rank))
        for at, player in enumerate(result.done.players)
        if (rank := player.new_title)
    ]
    if len(risen) > TITLES_NAMED:
        risen[TITLES_NAMED:] = [reader.say("new-titles-more", count=len(risen) - TITLES_NAMED)]
    return f"🎖️ {reader.say.listing(risen)}" if risen else ""


def _changes(reader: Reader, table: TableView[Any], last: Result[Any]) -> str:
    """The picture gives the seat order and the stake of the last deal. These may have changed."""
    say, seats = reader.say, range(len(table.seats))
    return lines(
        say("next-base", base=table.terms.base) if table.terms.base != last.deal.base else "",
        say("next-seats", names=reader.listing(seats)) if reader.names != last.reader.names else "",
    )


def _summary(reader: Reader, table: TableView[Any]) -> Screen:
    say, last, game = reader.say, table.last, reader.say(f"game-{table.game_name}")
    closed, deals = say("closed", why=table.closing), table.dealt - bool(last and last.void)
    details = (
        [controls.details(say, last.id)._replace(label=say("button-last-deal"))] if last else []
    )
    if not deals:
        return Screen(f"{game} · {closed}", rows=[details])
    standing = [
        *((name, seat.score) for name, seat in zip(reader.names, table.seats, strict=True)),
        *((name_of(say, former.name), former.score) for former in table.formers),
    ]
    scores = tuple(sorted(standing, key=lambda entry: -entry[1])[:SUMMARY_ROWS])
    note = say("summary-note", deals=deals)
    alt = lines(f"{game} · {note}", (f"{name.text}: {signed(score)}" for name, score in scores))
    return Screen(
        "", Picture(alt, lobby.summary, (reader.look, game, note, scores)), [details], cue=closed
    )
