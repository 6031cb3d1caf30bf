"""A step of a lesson, and the answer to a move that it did not teach."""

from functools import partial
from typing import Any

from discord import ButtonStyle

from cogs.lessons import presses
from cogs.lessons.course import Course, seated
from cogs.links import ShowRules
from cogs.ui.reader import Reader
from cogs.ui.screen import Button, Row, Screen, overflow, small
from engine.game import D

ROOM = 205
"""Pixels for nearly any step, so that the buttons stay under the thumb."""


def step(
    course: Course[Any], reader: Reader, name: str, number: int, *, resumed: bool = False
) -> Screen:
    say, game, it = reader.say, course.game, course.steps[number]
    reader, last = seated(reader, name, len(it.deal.dealt)), number == len(course.steps) - 1
    rows: list[Row]
    if it.move:
        rows = course.controls(say, it.deal, partial(presses.LessonMove, game, number))
    elif last:
        games = course.real_games.items()
        rows = [[Button(say(label), solo, ButtonStyle.success) for label, solo in games]]
    else:
        rows = [[Button(say("button-go-on"), presses.GoTo(game, number + 1), ButtonStyle.primary)]]
    if number == 0:
        rows.append([Button(say("button-rules"), ShowRules(game))])
    else:
        back = Button(say("button-step", to="back"), presses.GoTo(game, number - 1))
        again = Button(say("button-start-again"), presses.GoTo(game, 0))
        # From the second step, the two would be the same press.
        rows = _ending_with(rows, [back, again] if (resumed or last) and number > 1 else [back])
    return Screen(
        _heading(course, reader, number),
        course.picture(reader, it.deal),
        rows,
        cue=say(it.text, **course.facts(reader, it)),
        your_move=bool(it.move),
        room=ROOM,
    )


def _ending_with(rows: list[Row], extra: list[Button]) -> list[Row]:
    """Add buttons beside the last ones if a phone has room, and otherwise below them."""
    *above, last = filter(None, rows)
    beside = [it for it in (*last, *extra) if isinstance(it, Button)]
    fits = isinstance(last[0], Button) and not overflow(beside)
    return [*above, beside] if fits else [*above, last, extra]


def other_move(course: Course[D], reader: Reader, name: str, number: int, moved: D) -> Screen:
    say, reader = reader.say, seated(reader, name, len(moved.dealt))
    reached, told = course.leads_to(reader, course.steps[number], moved)
    again = Button(say("button-try-again"), presses.GoTo(course.game, number), ButtonStyle.primary)
    heading = _heading(course, reader, number)
    return Screen(heading, course.picture(reader, reached), [[again]], cue=told, room=ROOM)


def _heading(course: Course[Any], reader: Reader, number: int) -> str:
    say, part = reader.say, course.steps[number].part
    return small(say("lesson-heading", part=say(part), step=number + 1, steps=len(course.steps)))
