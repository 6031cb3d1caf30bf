"""Answers the moves of lessons, pressed or typed. All that it stores is a person's place."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from cachetools import LRUCache
from discord import InteractionType

from bot.base.clock import now
from bot.store.people.preferences import REMEMBERED
from cogs.interactions.commands import Cog, press
from cogs.interactions.refusals import CommandReason, words
from cogs.interactions.reply import Interaction, Reply
from cogs.lessons import presses, screens
from cogs.lessons.course import ME, Course, action
from cogs.links import Learn
from cogs.table.screens import buttons
from cogs.ui.screen import Screen, small
from engine.games import every_mode
from engine.refusal import Refusal

OPEN_FOR = 60 * 60
"""Seconds after which a lesson that was left takes no more typed moves."""
_MOVES = {str(verb) for game in every_mode().values() for verb in game.verbs} | {"hint"}
"""The names of the commands that are typed during a deal."""


class Lessons(Cog):
    _courses: Mapping[str, Course[Any]]
    _in_front: LRUCache[int, str] = field(default_factory=lambda: LRUCache(REMEMBERED))
    """By user, the game whose lesson is the last thing that they used."""

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Note that the person has left the lesson, unless they are typing a move."""
        typing = interaction.type == InteractionType.autocomplete
        if not (typing or (interaction.command and interaction.command.name in _MOVES)):
            self._in_front.pop(interaction.user.id, None)

    async def under_way(self, user: int, game: str, *, other_deal: bool = False) -> int | None:
        """The step that takes a person's typed moves, if they are meant for a lesson.

        A deal with a clock comes first. Against a solo deal, or an ``other_deal`` that has no
        table, whichever they used last does.
        """
        lessons = (await self.bot.people.get(user)).lessons
        step, seen = lessons.get(game, 0), lessons.get(f"{game}-seen", 0)
        if now() - seen > OPEN_FOR or step >= len(self.course(game).steps) - 1:
            return None
        table = self.bot.open_tables.of_user(user)
        if table and table.game_name == game:
            if table.dealt_in(user) and not table.place.solo:
                self._in_front.pop(user, None)
                return None
            # A move that comes just too late for a deal is no move in a lesson.
            last = table.last
            played = last and last.ended >= seen and any(it.user == user for it in last.players)
            other_deal = other_deal or table.dealt_in(user) or bool(played)
        return step if not other_deal or self._in_front.get(user) == game else None

    @press(Learn)
    async def resume(self, reply: Reply, press: Learn) -> None:
        """Show the step reached in a new message, as the pressed one may be a table's panel."""
        course = self.course(press.game)
        reached = self.bot.people.peek(reply.user).lessons.get(course.game, 0)
        number = min(reached, len(course.steps) - 1)
        screen = screens.step(course, reply.reader, _name(reply), number, resumed=True)
        await self._show(reply, course, number, screen, afresh=True)

    @press(presses.GoTo)
    async def go_to(self, reply: Reply, press: presses.GoTo) -> None:
        course = self.course(press.game, press.step)
        screen = screens.step(course, reply.reader, _name(reply), press.step)
        await self._show(reply, course, press.step, screen)

    @press(presses.LessonMove)
    async def move(self, reply: Reply, press: presses.LessonMove) -> None:
        course, number = self.course(press.game, press.step), press.step
        step = course.steps[number]
        try:
            moved = step.deal.apply(action(ME, press.do, press.chosen or press.what))
        except Refusal as refusal:
            why = words(reply.say, refusal) if step.move else reply.say("lesson-no-move")
            screen = screens.step(course, reply.reader, _name(reply), number)
            await self._show(reply, course, number, screen.noting(small(f"⚠️ {why}")))
            return
        if course.alike(moved, step.taught()):
            await self.go_to(reply, presses.GoTo(press.game, number + 1))
        else:
            screen = screens.other_move(course, reply.reader, _name(reply), number, moved)
            await self._show(reply, course, number, screen)

    def course(self, game: str, step: int = 0) -> Course[Any]:
        course = self._courses.get(game)
        if course is None or step >= len(course.steps):
            raise Refusal(CommandReason.OUT_OF_DATE)
        return course

    async def _show(
        self, reply: Reply, course: Course[Any], step: int, screen: Screen, *, afresh: bool = False
    ) -> None:
        """Store the step and when it was shown with the person's preferences, then show it."""
        before = self.bot.people.peek(reply.user).lessons
        after = {**before, course.game: step, f"{course.game}-seen": int(now())}
        if after != before:
            await self.bot.people.learn(reply.user, lessons=after)
        await (reply.send if afresh else reply.show)(self._with_way_back(reply, screen))
        self._in_front[reply.user] = course.game

    def _with_way_back(self, reply: Reply, screen: Screen) -> Screen:
        """Add a button to the person's hand if a table with a clock has dealt them in."""
        table = self.bot.open_tables.of_user(reply.user)
        if not (table and table.dealt_in(reply.user)) or table.place.solo:
            return screen
        rows = [*screen.rows, [buttons.my_hand(reply.say, table)]]
        return screen._replace(text=small(reply.say("lesson-dealt-in")), rows=rows)


def _name(reply: Reply) -> str:
    return reply.interaction.user.display_name
