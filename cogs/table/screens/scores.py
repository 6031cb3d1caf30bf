"""Screens of scores: the evening's, a match's podium, and the summary that a table leaves."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.tables import matches
from bot.tables.matches import Standing
from bot.tables.view import TableView
from bot.texts import Say
from cogs.table.presses import ViewDeal
from cogs.table.screens.interface import AnyScreens
from cogs.ui.names import brief_name, names_of, shortened, written
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines, small
from images import lobby, podium
from images.canvas import signed
from images.lettering import Name

LISTED, ON_PODIUM = 10, 7


def _names(say: Say, standings: Sequence[Standing]) -> list[Name]:
    """These are in no seat, so a name that cannot be drawn is just a player's."""
    return [name._replace(label=say("player"), alike=False) for name in names_of(say, standings)]


def _alt(say: Say, heading: str, standings: Sequence[Standing]) -> str:
    named = zip(standings, _names(say, standings), strict=True)
    return lines(heading, (f"{it.place} {name.text}: {signed(it.score)}" for it, name in named))


def _list(
    reader: Reader, table: TableView[Any], standings: Sequence[Standing], note: str
) -> Picture:
    say, listed = reader.say, standings[:LISTED]
    game = say(f"game-{table.game.label}")
    scores = tuple(zip(_names(say, listed), (it.score for it in listed), strict=True))
    alt = _alt(say, f"{game} · {note}", listed)
    return Picture(alt, lobby.summary, (reader.look, game, note, scores))


def _deals_played(table: TableView[Any]) -> int:
    return table.dealt - bool(table.live or (table.last and table.last.void))


def _evening(reader: Reader, table: TableView[Any]) -> Picture:
    note = reader.say("summary-note", deals=_deals_played(table))
    return _list(reader, table, matches.of_evening(table), note)


def score(reader: Reader, table: TableView[Any]) -> Screen:
    """For ``/table score``."""
    say, match = reader.say, table.match
    if not (match and match.played):
        return Screen(say("score-evening"), _evening(reader, table))
    standings = matches.of_match(table)
    note = say("match-after", played=match.played, deals=match.deals)
    evening = matches.of_evening(table)[:LISTED]
    totals = say.listing(
        f"{written(name)} {signed(it.score)}"
        for it, name in zip(evening, _names(say, evening), strict=True)
    )
    cue = lines(say("score-evening"), totals) if _deals_played(table) > match.played else ""
    picture = _list(reader, table, standings, note)
    return Screen(say("score-match"), picture, cue=cue, footer=small(say("match-rules")))


def summary(reader: Reader, table: TableView[Any]) -> Screen:
    say, last, closed = reader.say, table.last, closing(reader.say, table)
    details = [Button(say("button-last-deal"), ViewDeal(last.id))] if last else []
    if not _deals_played(table):
        return Screen(f"{say(f'game-{table.game.label}')} · {closed}", rows=[details])
    return Screen("", _evening(reader, table), [details], cue=closed)


def closing(say: Say, table: TableView[Any]) -> str:
    if table.closer is None:
        return say("closed", why=table.closing)
    return say("closed-by", why=table.closing, name=brief_name(say, table.closer))


def progress(say: Say, table: TableView[Any]) -> str:
    """How a match stands, for its leaders or for the viewer."""
    match, standings = table.match, matches.of_match(table)
    if not (match and standings):
        return ""
    facts = {"played": match.played, "deals": match.deals}
    if own := next((it for it in standings if table.user and it.user == table.user), None):
        key = "match-own-final" if match.over else "match-own"
        return say(key, place=own.place, score=signed(own.score), **facts)
    first = [it for it in standings if it.place == 1]
    if first == standings and not match.over:
        return say("match-level", **facts)
    names = [written(shortened(name)) for name in _names(say, first)]
    who = say.listing(names) if len(names) <= 2 else say("players", count=len(names))
    key = "match-won" if match.over else "match-lead"
    return say(key, names=who, count=len(first), score=signed(first[0].score), **facts)


def final(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Picture:
    say, standings = reader.say, matches.of_match(table)
    names, moments = _names(say, standings), tuple(_moments(game, say, standings))
    finishers = tuple(
        podium.Finisher(it.place, name, it.score) for it, name in zip(standings, names, strict=True)
    )
    title = say(f"game-{table.game.label}")
    note = say("match-note", deals=table.match.deals if table.match else 0)
    alt = lines(_alt(say, f"{title} · {note}", standings), moments)
    return Picture(alt, podium.podium, (reader.look, title, note, finishers[:ON_PODIUM], moments))


def _moments(game: AnyScreens, say: Say, standings: Sequence[Standing]) -> Iterator[str]:
    named = list(zip(standings, (name.drawn for name in _names(say, standings)), strict=True))
    best, name = max(named, key=lambda entry: entry[0].tally.best)
    if best.tally.best:
        yield say("moment-best", name=name, won=signed(best.tally.best))
    for feat, key in game.highlights.items():
        count, name = max(
            ((it.tally.feats.get(feat, 0), name) for it, name in named), key=lambda it: it[0]
        )
        if count:
            yield say(key, name=name, count=count)
