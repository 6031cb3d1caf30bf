"""A table's public message and its private panels, in the lobby, in play and at the result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.store.deals import Finished
from bot.tables.model import Presence, Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table import controls, presses
from cogs.table.game import AnyScreens
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Row, Screen, lines, small
from engine.cards import symbols
from engine.game import Deal
from engine.games import GAMES
from images.canvas import signed
from images.lobby import lobby


@lru_cache(maxsize=64)
def last_position(done: Finished) -> Deal:
    return done.record().end()


def deal_note(say: Say, deal: int, base: int, *, practice: bool) -> str:
    return say("deal-note-practice" if practice else "deal-note", deal=str(deal), base=base)


def heading(say: Say, game: str, note: str) -> str:
    return f"**{say(f'game-{game}')}** · {note}"


def seat_line(
    reader: Reader, table: TableView[Any], at: int, *facts: str, acting: bool = False
) -> str:
    presence = table.seats[at].presence
    absent = "" if presence == Presence.HERE else reader.say("presence", presence=presence)
    name = f"▶ **{reader.name(at)}**" if acting else reader.name(at)
    return " · ".join(filter(None, (f"`{at + 1}` {name}", *facts, absent)))


def public(game: AnyScreens, table: TableView[Any], no_dms: Sequence[int]) -> Screen:
    """``no_dms`` are the seats whose hands could not be sent."""
    say = Say(table.language)
    reader = Reader(say).at(table.seats)
    if table.live is None:
        return _between(game, reader, table, private=False)
    note = deal_note(say, table.live.id, table.terms.base, practice=table.live.practice)
    screen = game.table(reader, table, note)
    text = lines(
        heading(say, table.game_name, note),
        screen.text,
        _waiting(reader, table),
        say("closing") if table.closing else "",
        say("dms-closed", names=reader.listing(no_dms)) if no_dms else "",
        small(say("commitment", commitment=table.commitment)),
    )
    standing = [
        controls.my_hand(say, table),
        controls.rules(say, table),
        controls.leave(say, table),
    ]
    return replace(screen, text=text, rows=[*screen.rows, standing])


def panel(game: AnyScreens, reader: Reader, table: TableView[Any], choice: str = "") -> Screen:
    say, reader, at = reader.say, reader.at(table.seats), table.me
    if table.live is None:
        return _between(game, reader, table, private=True)
    if at is None:
        return Screen(say("you-left"))
    seat = table.seats[at]
    note = deal_note(say, table.live.id, table.terms.base, practice=table.live.practice)
    screen = game.panel(reader, table, choice)
    text = lines(
        f"{heading(say, table.game_name, note)} · <#{table.place.channel}>",
        screen.text,
        _waiting(reader, table),
        "" if seat.attended else say("played-for", presence=seat.presence),
    )
    if seat.presence == Presence.LEFT:
        return replace(screen, text=text, rows=[controls.presence(say, table, seat)])
    standing = [*game.choices(say, table), *controls.presence(say, table, seat)]
    if seat.novice:
        standing.append(controls.rules(say, table))
    return replace(screen, text=text, rows=[*screen.rows, standing])


def parked(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    """The DM of someone who is playing on their panel. Its one button never goes out of date."""
    say, hand = reader.say, game.hand(table.live.view) if table.live else ()
    text = lines(
        heading(say, table.game_name, f"<#{table.place.channel}>"),
        say("your-hand", cards=symbols(hand)) if hand else "",
    )
    picture = game.panel(reader.at(table.seats), table).picture if hand else None
    return Screen(text, picture, [[Button(say("button-play-here"), presses.MyHand(table.id))]])


def _waiting(reader: Reader, table: TableView[Any]) -> str:
    waiting, deadline = table.deal.waiting, table.deadline
    timed = deadline and any(table.seats[at].attended for at in waiting)
    clock = f" · ⏳ <t:{deadline}:R>" if timed else ""
    if table.me in waiting:
        return reader.say("your-turn") + clock
    return reader.say("waiting-for", names=reader.listing(waiting)) + clock


def _between(game: AnyScreens, reader: Reader, table: TableView[Any], *, private: bool) -> Screen:
    say = reader.say
    screen = _result(game, reader, table.last) if table.last else _lobby(reader, table)
    replay = []
    if table.last and not private:
        replay = [Button(say("button-replay"), presses.ViewDeal(table.last.id))]
    if table.closed:
        text = lines(screen.text, say("closed", why=table.closing))
        return Screen(text, screen.picture if table.last else None, [replay])
    at = table.me
    if private and at is None:
        return Screen(say("you-left"), screen.picture if table.last else None)
    seat = None if at is None else table.seats[at]
    text = lines(screen.text, _next_deal(reader, table, seat))
    return Screen(text, screen.picture, _lobby_rows(game, say, table, seat, replay))


def _lobby_rows(
    game: AnyScreens, say: Say, table: TableView[Any], seat: Seat | None, replay: list[Button]
) -> list[Row]:
    joining = [] if seat else [controls.join(say, table)]
    # In a lobby most readers have yet to sit; after a deal most want the next one.
    first = (
        [controls.start(say, table), *joining]
        if table.dealt
        else [*joining, controls.start(say, table)]
    )
    closing = Button(say("button-close"), presses.Close(table.id))
    return [
        [*first, controls.leave(say, table)],
        *controls.computers(say, table),
        [*replay, controls.rules(say, table), *game.choices(say, table), closing],
    ]


def _lobby(reader: Reader, table: TableView[Any]) -> Screen:
    say, game = reader.say, table.game_name
    note = say("lobby-note", base=table.terms.base)
    seated = tuple(zip(reader.names, (seat.chips for seat in table.seats), strict=True))
    alt = say("alt-lobby", names=say.listing(name.text for name in reader.names), free=table.room)
    subject = (reader.look, say(f"game-{game}"), note, seated, table.game.seats[-1])
    text = lines(heading(say, game, note), say(f"pitch-{game}"))
    return Screen(text, Picture(alt, lobby, subject))


def _next_deal(reader: Reader, table: TableView[Any], own: Seat | None) -> list[str]:
    say, missing = reader.say, table.game.seats[0] - len(table.seats)
    seats = []
    for at, seat in enumerate(table.seats):
        level = say("level", level=seat.level) if seat.level and table.game.has_levels else ""
        short = say("short", missing=table.need - seat.chips) if seat in table.short else ""
        score = signed(seat.score) if table.dealt else ""
        seats.append(seat_line(reader, table, at, level, score, short))
    return [
        say("running-score", deals=table.dealt) if table.dealt else "",
        *seats,
        say("needs-players", missing=missing) if missing > 0 else "",
        say("practice-next") if table.practice else "",
        say("tip-lobby") if own and own.novice else "",
        small(say("next-terms", base=table.terms.base, need=table.need)),
        small(say("next-commitment", commitment=table.commitment)),
    ]


def _result(game: AnyScreens, reader: Reader, done: Finished) -> Screen:
    say, reader, deal = reader.say, reader.at(done.players), last_position(done)
    note = deal_note(say, done.id, deal.base, practice=done.practice)
    top, seed = heading(say, done.game, note), small(shuffle_line(say, done))
    if done.void:
        return Screen(lines(top, seed))
    screen = game.result(reader, done, deal, note)
    titles = (
        say("new-title", name=reader.name(at), title=say("title", rank=player.new_title))
        for at, player in enumerate(done.players)
        if player.new_title
    )
    in_order = GAMES[done.game].in_order
    hands = lines(f"`{at + 1}` {symbols(in_order(hand))}" for at, hand in enumerate(deal.dealt))
    return Screen(
        lines(top, screen.text, outcomes(reader, done, deal), titles, seed),
        screen.picture and replace(screen.picture, spelled=hands),
    )


def outcomes(reader: Reader, done: Finished, deal: Deal) -> list[str]:
    game, say, written = GAMES[done.game], reader.say, []
    for at, (player, gain) in enumerate(zip(done.players, game.settle(deal).gains, strict=True)):
        balance = "" if done.practice else f" → {player.balance:,}"
        standing = say.term(game.standing(deal, at))
        written.append(f"`{at + 1}` {reader.name(at)} · {standing} · **{signed(gain)}**{balance}")
    return written


def shuffle_line(say: Say, done: Finished) -> str:
    return say("seed-and-salt", seed=done.shuffle.seed, salt=done.shuffle.salt)
