"""In every picture, names give way and figures stay whole, legible and clear of other words."""

import inspect
import pkgutil
import random
import re
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import combinations
from typing import NamedTuple

import pytest

import images
from bot.store.chips.accounts import MAX_BALANCE
from bot.store.play.deals import Finished, Player
from bot.store.servers.guilds import MAX_AMOUNT
from bot.texts import LANGUAGES, Say
from cogs.games import SCREENS
from cogs.pinshi import bid_screens
from cogs.pinshi import screens as pinshi_screens
from cogs.redten import counter
from cogs.redten import screens as redten_screens
from cogs.table.screens import awards
from cogs.table.screens.result import result_of
from cogs.ui.reader import Reader
from cogs.ui.screen import Picture
from engine.game import Action, Level, Opening
from engine.games import every_mode
from images import canvas, lettering, lobby, podium, redten, scorecard, sheet, standing
from images.canvas import Look, brief, signed
from images.lettering import Name
from images.podium import Finisher
from tests.support.cards import shuffled

NAMES = ["W" * 32, "龍" * 32, "龍" * 31 + "鳳", "Alexandria the Great, of Macedon"]
NAMES += ["Bartholomew Li", "今晚一定要贏回來不然就不睡覺", "🐉" * 32]
STAKES = (100, 999, 30_000, MAX_AMOUNT)
LEGIBLE = 17
"""Pixels. Only the longest sums come near it."""


class Line(NamedTuple):
    asked: str
    drawn: str
    size: int
    left: int
    top: int
    right: int
    bottom: int


@pytest.fixture
def read(monkeypatch):
    """A function that draws a picture, and returns its lines of text."""
    texts, found, line = {}, [], lettering.line

    def noted(text, size, ink, ground, width):
        sprite, top = line(text, size, ink, ground, width)
        texts[sprite] = (text, *lettering.fit(text, size, width))
        return sprite, top

    def look_at(laid, down=0):
        for top, _, left, it in laid:
            if isinstance(it, sheet.Group):
                look_at(it._laid, down + top - it.top)
            elif it in texts:
                y = down + top
                found.append(Line(*texts[it], left, y, left + it.width, y + it.height))

    def read(draw, *subject):
        found.clear()
        draw(*subject)
        return list(found)

    canvas._part.cache_clear()
    monkeypatch.setattr(lettering, "line", noted)
    monkeypatch.setattr(sheet, "encode", lambda _w, _h, _ground, laid, reuse: look_at(laid))
    return read


def played(game, rng, base):
    """Every position of a deal. Pin Shi is played for the most, often from short stacks."""
    seats, size = (4, 13) if game.name == "redten" else (6, 5)
    hands = shuffled(rng.random(), seats, size)
    chips = tuple(base * rng.choice([20, 77, 200, 999]) + rng.randrange(base) for _ in hands)
    rules = rng.choice(game.rule_sets)
    opening = Opening(hands, base, chips, ({},) * seats, (False,) * seats, None, base, 0, rules)
    positions = [deal := game.begin(opening)]
    while deal.waiting:
        action = game.computer(deal.view(deal.waiting[0]), Level.EASY)
        if action.do in ("bid", "bet"):
            action = Action(action.seat, action.do, amount="max")
        positions.append(deal := deal.apply(action))
    return positions


def of_a_deal(say, label, rng, base):
    game, screens = every_mode()[label], SCREENS[label]
    *positions, end = played(game, rng, base)
    players = tuple(
        Player(at + 1, rng.choice(NAMES), None, gain, rng.choice([0, 0, 987 * base]), 0)
        for at, gain in enumerate(end.gains)
    )
    done = Finished(999_999, game.name, False, False, 0, players, "", game.mode, held=end)
    result = result_of(Reader(say), done)
    result = replace(result, totals=tuple(rng.choice([-999, 999]) * base for _ in players))
    reader, seat = result.reader, rng.randrange(len(players))
    for at in rng.sample(range(len(positions)), 5):
        deal, made = positions[at], end.actions[at]
        yield screens.position(result, deal, result.note, made, made)
        if label == "redten":
            yield redten_screens.panel_picture(reader._replace(counter=at % 2), deal.view(seat))
            yield counter.notes(reader, deal.view(seat)).banner
            yield Picture(
                "", redten.table, (reader.look, deal.view(None), reader.names, result.note)
            )
        else:
            live = bid_screens if game.mode == "bid" else pinshi_screens
            yield from (live.picture(reader, deal.view(it), result.note) for it in (seat, None))
    yield screens.result(result).picture
    yield screens.result(replace(result, own=seat)).picture
    yield screens.own_result(result, seat).picture
    yield screens.guide(reader.look, game.rules_of(end))
    if label != "redten" and (banner := awards.banner(screens, result, 6).picture):
        yield banner
    yield from of_scores(reader, screens, rng, min(999 * base, MAX_BALANCE), result.note)


def of_scores(reader, screens, rng, chips, note):
    say, look, names = reader.say, reader.look, reader.names
    title, name = say("game-pinshi-bid"), names[0]
    finishers = [
        Finisher(place, it, rng.choice([-chips, chips]), rng.random() < 0.3)
        for place, it in enumerate(names, start=1)
    ]
    moments = [say("moment-best", name=name.drawn, won=signed(chips))]
    moments += [say(key, name=names[1].drawn, count=12) for key in screens.highlights.values()]
    seated = [(it, say("chips", chips=chips)) for it in names]
    course = partial(standing.Trend, first="2026-01-01", last="2026-12-31")
    for draw, *subject in (
        (lobby.lobby, title, say("lobby-note", base=chips // 999), seated, 6),
        (lobby.summary, title, note, finishers),
        (podium.podium, title, note, finishers, moments),
        (standing.title, name, chips),
        (standing.charts, name, course((chips // 2, chips)), course((3.5, 100))),
        (scorecard.scorecard, "2026-12-31", [(-120, 120)] * 3),
    ):
        yield Picture("", draw, (look, *subject))


def pictures(language):
    rng = random.Random(language)
    for label in every_mode():
        for base in STAKES * (4 if label == "pinshi-bid" else 1):
            yield from of_a_deal(Say(language), label, rng, base)


def figures(text):
    return re.findall(r"\d(?:[\d,.]*\d)?[MBTQ萬万億亿兆京]*", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_picture_cuts_a_figure(read, language):
    for picture in pictures(language):
        lines = read(picture.draw, *picture.subject)
        for line in lines:
            assert figures(line.drawn) == figures(line.asked), line
            assert language == "en" or not re.search(r"\d[MBTQ]", line.drawn), line
            assert line.size >= LEGIBLE, line
            assert 0 <= line.left < line.right <= canvas.WIDTH, line
            assert lettering.can_draw(line.drawn), line
        for a, b in combinations(lines, 2):
            across = min(a.right, b.right) - max(a.left, b.left)
            down = min(a.bottom, b.bottom) - max(a.top, b.top)
            # A comma's tail may reach a little into the box of the line below.
            assert across <= 0 or down <= 3, (a, b)


def test_no_picture_is_left_out_of_that():
    modules = (import_module(f"images.{it.name}") for it in pkgutil.iter_modules(images.__path__))
    drawers = {
        it
        for module in modules
        for _, it in inspect.getmembers(module, inspect.isfunction)
        if it.__annotations__.get("return") is bytes and "look" in it.__annotations__
    }
    # One has no words, and the other is drawn through each mode's own table.
    assert drawers - {it.draw for it in pictures("en")} == {canvas.hand, images.pinshi.table}


@pytest.mark.parametrize("width", range(40, 700, 60))
def test_only_a_name_is_cut_even_one_that_looks_like_a_figure(width):
    name = Name("1,000,000,000", "Seat 3", alike=True)
    drawn, _ = lettering.fit(f"{name.inline} won 1,000,000,000", 28, width)
    assert re.fullmatch(r"Seat 3 · 1,0[0,]*…? won 1,000,000,000", drawn)


def test_a_wrapped_line_keeps_every_figure_in_one_piece():
    text = f"單局贏最多：{'龍' * 9} +1,234,567,890"
    lines = lettering.wrapped(text, 420)
    assert lines == [f"單局贏最多：{'龍' * 9}", "+1,234,567,890"]


@pytest.mark.parametrize(
    ("amount", "written"),
    [
        (999_999, "+999,999 +999,999 +999,999"),
        (1_237_400, "+1.237M +123.7萬 +123.7万"),
        (-99_999_000, "−100M −1億 −1亿"),
        (999_999_999, "+1B +10億 +10亿"),
        (25 * 10**11, "+2.5T +2.5兆 +2.5万亿"),
        (10**18, "+1000Q +100京 +100亿亿"),
    ],
)
def test_a_large_figure_has_the_units_of_its_language(amount, written):
    assert [brief(amount, Say(it)) for it in LANGUAGES] == written.split()


def test_a_seats_number_is_drawn_once(read):
    names = [Name("Alex", "Seat 1", alike=True), Name("Alex", "Seat 2", alike=True)]
    seated = [(it, "") for it in [*names, Name("🐉", "Seat 3")]]
    lines = read(lobby.lobby, Look(Say()), "", "", seated, 3)
    assert [it.drawn for it in lines if it.drawn] == ["1", "Alex", "2", "Alex", "Seat 3"]


def test_someone_who_withdrew_is_marked_and_has_no_honour(read):
    def drawn(draw, *moments, withdrew):
        first = Finisher(1, Name("Ann", "Player"), 5, withdrew)
        lines = read(draw, Look(Say()), "", "", [first], *moments)
        return [it.drawn for it in lines if it.drawn]

    assert drawn(lobby.summary, withdrew=False) == ["★", "Ann", "+5"]
    assert drawn(podium.podium, (), withdrew=False) == ["1", "+5", "Ann"]
    in_a_row = ["1", "Withdrew", "Ann", "+5"]
    assert drawn(lobby.summary, withdrew=True) == in_a_row
    assert drawn(podium.podium, (), withdrew=True) == in_a_row


@pytest.mark.parametrize("label", every_mode())
def test_a_replay_names_the_mover_and_says_only_what_has_happened(read, label):
    game = every_mode()[label]
    *positions, end = played(game, random.Random(1), 10)
    players = tuple(Player(at, f"P{at}", None, 0, 0, 0) for at in range(len(end.dealt)))
    done = Finished(1, game.name, False, False, 0, players, "", game.mode, held=end)
    result = result_of(Reader(Say()), done)
    for move, (deal, made) in enumerate(zip(positions, end.actions, strict=True)):
        picture = SCREENS[label].position(result, deal, "", made, None)
        words = [it.drawn for it in read(picture.draw, *picture.subject)]
        assert f"P{made.seat}" in words
        assert "You" not in f"{words} {picture.alt}"
        chosen = move if made.do == "bid" else 0
        assert words.count("Has chosen") == picture.alt.count("Has chosen") == chosen
