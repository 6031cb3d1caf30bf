"""Screens of scores: the evening's, a match's podium, and the summary that a table leaves."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.tables import matches
from bot.tables.matches import Standing
from bot.tables.seat import Former, Seat
from bot.tables.view import TableView
from bot.texts import Say
from cogs.links import ViewDeal
from cogs.table.screens.interface import AnyScreens
from cogs.ui.names import brief_name, names_of, shortened, written
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Picture, Screen, lines, small
from images import lobby, podium
from images.canvas import signed
from images.lettering import Name

LISTED, ON_PODIUM, TIED = 10, 7, 4
WINNERS_NAMED = 20
"""Only this many of the latest matches have their winners named, to fit in a message."""


def _names(say: Say, standings: Sequence[Standing | Seat | Former]) -> list[Name]:
    """Names for standings. With no seat number to go by, one that cannot be drawn is "player"."""
    player = say("player")
    return [
        name._replace(text=name.text if it.name else player, label=player, alike=False)
        for it, name in zip(standings, names_of(say, standings), strict=True)
    ]


def _folded(say: Say, standings: Sequence[Standing], rows: int) -> list[Standing]:
    """Those whom there is no room for share the last row, so that the rows still add up."""
    if len(standings) <= rows:
        return list(standings)
    rest = standings[rows - 1 :]
    name, score = say("others", count=len(rest)), sum(it.score for it in rest)
    return [*standings[: rows - 1], rest[0]._replace(name=name, score=score, level=None)]


def _finishers(say: Say, standings: Sequence[Standing], rows: int) -> tuple[podium.Finisher, ...]:
    listed = _folded(say, standings, rows)
    named = zip(listed, _names(say, listed), strict=True)
    return tuple(podium.Finisher(it.place, name, it.score) for it, name in named)


def described(finisher: podium.Finisher) -> str:
    """One row of a picture of standings, for its alt text."""
    place, name, score, withdrew = finisher
    return f"{place} {name.text}: {signed(score)}{' 🚪' * withdrew}"


def _list(
    reader: Reader, table: TableView[Any], standings: Sequence[Standing], note: str
) -> Picture:
    game = reader.say(f"game-{table.game.label}")
    finishers = _finishers(reader.say, standings, LISTED)
    alt = lines(f"{game} · {note}", map(described, finishers))
    return Picture(alt, lobby.summary, (reader.look, game, note, finishers))


def _deals_played(table: TableView[Any]) -> int:
    return table.dealt - bool(table.live or (table.last and table.last.void))


def evening(reader: Reader, table: TableView[Any]) -> Picture:
    note = reader.say("summary-note", deals=_deals_played(table))
    return _list(reader, table, matches.of_evening(table), note)


def score(reader: Reader, table: TableView[Any]) -> Screen:
    """For ``/table score``."""
    say, match = reader.say, table.match
    if not matches.of_evening(table):
        return Screen(say("score-none"))
    if not (match and match.played):
        return Screen(say("score-evening"), evening(reader, table), cue=_winners(say, table))
    standings = matches.of_match(table)
    note = say("match-after", played=match.played, deals=match.deals)
    picture, rules = _list(reader, table, standings, note), small(say("match-rules"))
    if table.reservation:
        return Screen(say("score-round"), picture)
    return Screen(say("score-match"), picture, cue=_beyond_the_match(say, table), footer=rules)


def _beyond_the_match(say: Say, table: TableView[Any]) -> str:
    """The evening's totals, unless the match is all that has been played."""
    if table.match and _deals_played(table) <= table.match.played:
        return ""
    totals = _finishers(say, matches.of_evening(table), LISTED)
    listed = say.listing(f"{written(it.name)} {signed(it.score)}" for it in totals)
    return lines(_winners(say, table), say("score-evening"), listed)


def _winners(say: Say, table: TableView[Any]) -> str:
    def names(number: int) -> str:
        winners = _names(say, matches.winners(table, number))
        return say.listing(written(shortened(it)) for it in winners)

    latest = range(1, table.matches + 1)[-WINNERS_NAMED:]
    return lines(say("match-winner", number=it, names=names(it)) for it in latest)


def summary(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    say, last, closed = reader.say, table.last, closing(reader.say, table)
    details = [Button(say("button-last-deal"), ViewDeal(last.id))] if last else []
    if not matches.of_evening(table):
        return Screen(f"{say(f'game-{table.game.label}')} · {closed}", rows=[details])
    if table.match and table.match.over:
        cue = lines(progress(say, table), _beyond_the_match(say, table), closed)
        return Screen("", final(game, reader, table), [details], cue=cue)
    return Screen("", evening(reader, table), [details], cue=lines(_winners(say, table), closed))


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
    said = say(key, names=who, count=len(first), score=signed(first[0].score), **facts)
    return lines(said, small(_tie_break(say, standings)) if match.over else "")


def _tie_break(say: Say, standings: Sequence[Standing]) -> str:
    first, second = standings[0], next((it for it in standings if it.place > 1), None)
    if second is None or second.score < first.score:
        return ""
    return say("match-tie-break", own=first.tally.places, other=second.tally.places)


def kept(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Screen:
    """A finished match, with no controls."""
    return Screen("", final(game, reader, table), cue=progress(reader.say, table))


def final(game: AnyScreens, reader: Reader, table: TableView[Any]) -> Picture:
    say, standings = reader.say, matches.of_match(table)
    moments = tuple(_moments(game, say, standings))
    finishers = _finishers(say, standings, ON_PODIUM)
    title = say(f"game-{table.game.label}")
    note = say("match-note", deals=table.match.deals if table.match else 0)
    alt = lines(f"{title} · {note}", map(described, finishers), moments)
    return Picture(alt, podium.podium, (reader.look, title, note, finishers, moments))


def _moments(game: AnyScreens, say: Say, standings: Sequence[Standing]) -> Iterator[str]:
    everyone = [name.inline for name in _names(say, standings)]

    def best(figures: list[int]) -> tuple[int, str]:
        """The highest of these figures, one for each standing, and all who share it."""
        top = max(figures)
        names = [name for name, it in zip(everyone, figures, strict=True) if it == top]
        return top, say.listing(names) if len(names) <= TIED else say("players", count=len(names))

    won, names = best([it.tally.best for it in standings])
    if won:
        yield say("moment-best", name=names, won=signed(won))
    for feat, key in game.highlights.items():
        count, names = best([it.tally.feats.get(feat, 0) for it in standings])
        if count:
            yield say(key, name=names, count=count)
