"""Answers the presses of lessons. All that it stores is the step that a person has reached."""

from collections.abc import Mapping
from typing import Any

from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Reply
from cogs.lessons import presses, screens
from cogs.lessons.course import ME, Course, action
from cogs.table.presses import Learn
from cogs.table.screens import buttons
from cogs.ui.screen import Screen, small
from engine.refusal import Refusal


class Lessons(Cog):
    _courses: Mapping[str, Course[Any]]

    @press(Learn)
    async def resume(self, reply: Reply, press: Learn) -> None:
        """In a new message: the one that offered the lesson may be a table's panel."""
        course = self._course(press.game)
        reached = self.bot.people.peek(reply.user).lessons.get(course.game, 0)
        number = min(reached, len(course.steps) - 1)
        screen = screens.step(course, reply.reader, _name(reply), number, resumed=True)
        await reply.send(self._with_way_back(reply, screen))

    @press(presses.GoTo)
    async def go_to(self, reply: Reply, press: presses.GoTo) -> None:
        course, people = self._course(press.game, press.step), self.bot.people
        reached = people.peek(reply.user).lessons
        if reached.get(course.game) != press.step:
            await people.learn(reply.user, lessons={**reached, course.game: press.step})
        await self._show(reply, screens.step(course, reply.reader, _name(reply), press.step))

    @press(presses.Move)
    async def move_pressed(self, reply: Reply, press: presses.Move) -> None:
        course = self._course(press.game, press.step)
        step = course.steps[press.step]
        try:
            moved = step.deal.apply(action(ME, press.do, press.chosen or press.what))
        except Refusal as refusal:
            screen = screens.step(course, reply.reader, _name(reply), press.step)
            await self._show(reply, screen.noting(small(f"⚠️ {words(reply.say, refusal)}")))
            return
        if moved.actions == step.taught().actions:
            await self.go_to(reply, presses.GoTo(press.game, press.step + 1))
        else:
            await self._show(
                reply, screens.other_move(course, reply.reader, _name(reply), press.step, moved)
            )

    def _course(self, game: str, step: int = 0) -> Course[Any]:
        course = self._courses.get(game)
        if course is None or step >= len(course.steps):
            raise Refusal(CommandReason.OUT_OF_DATE)
        return course

    async def _show(self, reply: Reply, screen: Screen) -> None:
        await reply.show(self._with_way_back(reply, screen))

    def _with_way_back(self, reply: Reply, screen: Screen) -> Screen:
        """The wait may end in mid-lesson, and a table has a clock."""
        table = self.bot.host.of_user(reply.user)
        if not (table and table.dealt_in(reply.user)) or table.place.solo:
            return screen
        rows = [*screen.rows, [buttons.my_hand(reply.say, table)]]
        return screen._replace(text=small(reply.say("lesson-dealt-in")), rows=rows)


def _name(reply: Reply) -> str:
    return reply.interaction.user.display_name
