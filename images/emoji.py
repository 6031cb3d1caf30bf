"""A card as an emoji: only its rank and suit, large enough to read in a line of text."""

import io
from functools import cache

from PIL import ImageDraw

from engine.cards import RANK_NAMES, Card
from images.deck import pip
from images.lettering import font
from images.palette import EDGE, INK, PAPER, RED
from images.pen import Pen

SIDE = 128
_BOX, _CORNER = (10, 0, 118, SIDE), 16


@cache
def card(card: Card) -> bytes:
    ink = RED if card.red else INK
    pen, shape = Pen((SIDE, SIDE), EDGE), Pen((SIDE, SIDE), (0, 0, 0))
    pen.box(_BOX, _CORNER, PAPER, EDGE, 3)
    pip(pen, card.suit, ink, (64, 96), 25)
    shape.box(_BOX, _CORNER, (255, 255, 255))
    image, file = pen.finish(), io.BytesIO()
    ImageDraw.Draw(image).text((64, 62), RANK_NAMES[card.rank], ink, font(76, "ranks"), anchor="ms")
    image.putalpha(shape.finish().convert("L"))
    image.save(file, "PNG")
    return file.getvalue()
