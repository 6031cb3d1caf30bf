"""A player's title, and their balance over time."""

from collections.abc import Sequence
from functools import cache

from engine.titles import LADDER, next_rung, title_of
from images.canvas import HEADER, MARGIN, RIGHT, WIDTH, Canvas, Look
from images.lettering import Name
from images.palette import BRASS, FELT, GOLD, MIST, NIGHT, SHADE, WHITE, WINE
from images.pen import Pen, circle, star
from images.sprite import Sprite


@cache
def medal(side: int) -> Sprite:
    pen, middle = Pen((side, side), SHADE), side // 2
    pen.shape(star(len(LADDER), 0.87), GOLD, (middle, middle), middle - 1)
    for share, colour in ((0.78, BRASS), (0.74, GOLD), (0.7, WINE)):
        pen.shape(circle(middle, middle, share * middle), colour)
    return pen.sprite()


def title(look: Look, name: Name, chips: int) -> bytes:
    say, rank, goal = look.say, title_of(chips), next_rung(chips)
    canvas = Canvas(look, 328)
    canvas.plate(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 296, edge=BRASS)
    canvas.paste(medal(184), 40, 36)
    canvas.text(str(rank), 132, 128, 68, GOLD, WINE, "centre")
    canvas.name(name, 252, 66, 430, MIST)
    canvas.text(say("title", rank=rank), 252, 126, 56, GOLD, width=430)
    canvas.text(say("chips", chips=chips), 252, 188, 32, width=430)
    floor = LADDER[rank - 1] if rank > 1 else 0
    share = (chips - floor) / (goal - floor) if goal else 1
    canvas.plate(44, 234, 632, 20, NIGHT, SHADE)
    canvas.plate(48, 238, max(12, round(624 * share)), 12, GOLD, NIGHT)
    canvas.text(progress(look, chips), 44, 281, 24, MIST, width=632)
    return canvas.png()


def progress(look: Look, chips: int) -> str:
    goal = next_rung(chips)
    if goal is None:
        return look.say("title-top")
    return look.say(
        "title-next", missing=goal - chips, title=look.say("title", rank=title_of(goal))
    )


def chart(look: Look, name: Name, balances: Sequence[int], first: str, last: str) -> bytes:
    """``balances`` runs from the date ``first`` to the date ``last``, a point for each change."""
    canvas = Canvas(look, 420)
    canvas.header(name.inline, look.say("chips", chips=balances[-1]))
    canvas.plate(MARGIN, HEADER + 14, WIDTH - 2 * MARGIN, 296)
    low, high = min(balances), max(balances)
    width, height = 656, 212
    values = balances if len(balances) > 1 else [*balances, *balances]
    points = [
        (
            8 + (width - 16) * step / (len(values) - 1),
            8 + (height - 16) * ((high - value) / (high - low) if high > low else 0.5),
        )
        for step, value in enumerate(values)
    ]
    pen = Pen((width, height), SHADE)
    pen.shape([*points, (width - 8, height), (8, height)], FELT)
    pen.stroke(points, GOLD, 4)
    pen.shape(circle(*points[-1], 7), WHITE)
    canvas.paste(pen.sprite(), 32, HEADER + 56)
    canvas.text(look.say("pic-high", chips=high), 40, HEADER + 38, 22, MIST)
    canvas.text(look.say("pic-low", chips=low), 40, HEADER + 289, 22, MIST)
    canvas.text(first, MARGIN + 8, 395, 22, MIST, FELT)
    canvas.text(last, RIGHT - 8, 395, 22, MIST, FELT, "right")
    return canvas.png(reuse=False)
