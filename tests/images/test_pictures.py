import io
import re
import runpy
import sys
import zlib
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.texts import LANGUAGES, Say, source
from engine.cards import DECK
from engine.redten.plays import RED_TENS, in_order
from images import canvas, deck, lettering, palette, png, redten, sheet
from images.canvas import Look
from images.lettering import Name
from images.sprite import Sprite
from tests.support.cards import ALL_READY, after, cards, endgame, shuffled


def test_the_palette_fits_a_byte():
    assert len(palette.COLOURS) <= 256


@pytest.mark.parametrize("isal", [True, False])
def test_bands_join_into_one_sound_png(monkeypatch, isal):
    if not isal:
        monkeypatch.setitem(sys.modules, "isal", None)
    writer = SimpleNamespace(**runpy.run_path(png.__file__))
    assert isal or writer.zlib is zlib
    rng, parts = np.random.default_rng(1), [writer.blank(720, it, 255) for it in (1, 300, 7, 90)]
    for rows in parts[::2]:
        rows[:, 1:] = rng.integers(0, 256, rows[:, 1:].shape)
    whole, file = np.vstack(parts), writer.joined(720, 398, list(map(writer.band, parts)))
    Image.open(io.BytesIO(file)).verify()
    assert Image.open(io.BytesIO(file)).tobytes() == whole[:, 1:].tobytes()
    # Pillow stops at the last row, before the checksum that browsers read.
    stream = b"".join(it[1] for it in _chunks(file) if it[0] == b"IDAT")
    assert zlib.decompress(stream) == whole.tobytes()


def _chunks(file, at=8):
    while at < len(file):
        size = int.from_bytes(file[at : at + 4])
        yield file[at + 4 : at + 8], file[at + 8 : at + 8 + size]
        at += size + 12


BOXES = st.tuples(st.integers(-9, 45), st.integers(-9, 65), st.integers(1, 20), st.integers(1, 20))


@given(st.lists(BOXES, max_size=8), st.booleans(), st.integers(0, 3))
def test_a_sheet_in_bands_is_the_same_as_one_pasted_whole(boxes, reuse, grouped):
    whole, laid = Image.new("L", (40, 60), 200), []
    for turn, (x, y, *size) in enumerate(boxes):
        whole.paste(piece := Image.new("L", size, turn), (x, y))
        laid.append((y, turn, x, Sprite(piece)))
    if first := laid[:grouped]:
        group = sheet.Group(first)
        laid[:grouped] = [(group.top, 0, 0, group)]
    file = sheet.encode(40, 60, 200, laid, reuse=reuse)
    assert Image.open(io.BytesIO(file)).tobytes() == whole.tobytes()


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_card_can_be_told_from_its_strip_alone(four_colour):
    size = deck.Size.SMALL
    faces = (deck.front(card, size, four_colour, card in RED_TENS, False) for card in DECK)
    assert len({face.entries[:, : size.strip].tobytes() for face in faces}) == 52


@pytest.mark.parametrize("four_colour", [False, True])
def test_red_tens_have_a_mark_as_well_as_a_colour(four_colour):
    def marked(card):
        painted = deck.paint(
            card, deck.Size.LARGE, four_colour=four_colour, starred=card in RED_TENS
        )
        return np.asarray(painted.convert("L").crop((10, 110, 40, 140))).std() > 30

    assert tuple(card for card in DECK if card.rank == 10 and marked(card)) == RED_TENS


def test_the_palette_loses_nothing_visible():
    for card in DECK:
        true = deck.paint(card, deck.Size.LARGE, four_colour=False, starred=card in RED_TENS)
        drawn = np.array(palette.COLOURS)[np.asarray(palette.indexed(true))]
        assert np.abs(drawn - np.asarray(true)).mean() < 2


def test_a_hand_is_a_small_png():
    png = canvas.hand(Look(Say()), in_order(shuffled(1)[0]))
    Image.open(io.BytesIO(png)).verify()
    assert Image.open(io.BytesIO(png)).convert("RGB").getpixel((0, 0)) == palette.FELT
    assert len(png) <= 30_000


def test_only_cards_in_no_legal_play_are_dimmed():
    deal = endgame("9S 3D 10D", "4S 5S 5H 5C KS KH 10H 8S", "6S", "7S")
    deal = after(deal, ALL_READY + "0 play 9")
    assert redten.unplayable(deal.view(1)) == cards("4S 8S")
    assert redten.unplayable(deal.view(2)) == ()


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("陳小龍", "陳小龍"),
        ("张伟", "张伟"),
        ("Zoë", "Zoë"),
        ("Mia🌸", "Mia"),
        ("🌸🌸🌸 Mia ❤️ Lee 🇹🇼", "Mia Lee"),
        ("小明✨", "小明"),
        *[(fancy, "Mia") for fancy in ("𝓜𝓲𝓪", "Ｍｉａ", "Ⓜⓘⓐ", "M̶i̶a̶")],
        ("🅜🅘🅐", "MIA"),
        ("Łukasz Dvořák", "Lukasz Dvorák"),
        ("Σοφία", "Σοφια"),
        ("ｶﾞｸ", "ガク"),
        ("小明（二）…", "小明（二）…"),
        ("007", "007"),
        ("Minsu 민수", "Minsu"),
        ("مرحبا1", "Seat 1 · 1"),
        ("김철수_", "Seat 1 · _"),
        ("김철수a", "Seat 1 · a"),
        ("🐉2", "Seat 1 · 2"),
        ("🐉", "Seat 1"),
        ("مرحبا", "Seat 1"),
        (" ", "Seat 1"),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert Name(name, "Seat 1").drawn == drawn


def test_a_long_name_is_cut_to_its_room():
    name = Name("龍" * 32, "Seat 1")
    sprite, _ = lettering.line(name.inline, 28, palette.WHITE, palette.SHADE, 200)
    assert 150 < sprite.width <= 200
    assert sprite.height > 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_chinese_character_of_the_texts(language):
    assert lettering.can_draw("".join(re.findall("[\u3000-\u9fff]", source(language))))
