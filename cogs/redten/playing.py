"""Where a person is playing Red Ten. Typed commands go there, whichever kind of place it is."""

import asyncio
from typing import NamedTuple, Protocol

from bot.tables.dealing import AskedMove
from bot.tables.model import Table
from cogs.interactions.reply import Interaction, Reply
from cogs.lessons.cog import Lessons
from cogs.lessons.course import ME
from cogs.lessons.presses import GoTo, LessonMove
from cogs.redten import advice
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from engine.cards import codes
from engine.redten.deal import Do
from engine.redten.view import View
from engine.refusal import Reason, Refusal


class HintReason(Reason):
    NOT_NOW = "no-hint"


class Playing(Protocol):
    def view(self, interaction: Interaction) -> View | None:
        """The view of the deal that a typed move would go to, for autocomplete."""

    async def move(self, reply: Reply, do: Do, cards: str | None) -> None: ...

    async def hint(self, reply: Reply) -> None: ...


class InLesson(NamedTuple):
    lessons: Lessons
    step: int

    def view(self, interaction: Interaction) -> View | None:
        view = self.lessons.course("redten").steps[self.step].deal.view(ME)
        return view if isinstance(view, View) else None

    async def move(self, reply: Reply, do: Do, cards: str | None) -> None:
        await self.lessons.move(reply, LessonMove("redten", self.step, do, chosen=cards))

    async def hint(self, reply: Reply) -> None:
        """A step's own words say what to do, and why."""
        await self.lessons.go_to(reply, GoTo("redten", self.step))


class AtTable(NamedTuple):
    find: TableFinder
    actions: TableActions

    def view(self, interaction: Interaction) -> View | None:
        user, guild = interaction.user.id, interaction.guild_id
        table = interaction.client.open_tables.of_user(user)
        if not (table and table.live and table.dealt_in(user)):
            return None
        elsewhere = guild and not table.place.solo and interaction.channel_id != table.place.channel
        view = table.live.view(table.seat_of(user))
        return view if isinstance(view, View) and not elsewhere else None

    async def move(self, reply: Reply, do: Do, cards: str | None) -> None:
        await self.actions.move(reply, self.find.own(reply), AskedMove(reply.user, do, cards))

    async def hint(self, reply: Reply) -> None:
        await self.hint_at(reply, self.find.own(reply))

    async def hint_at(self, reply: Reply, table: Table) -> None:
        view = table.for_hint(reply.user)
        if not isinstance(view, View) or view.seat not in view.waiting:
            raise Refusal(HintReason.NOT_NOW)
        action, note = await asyncio.to_thread(advice.hint, reply.say, view)
        choice = "".join(codes(action.cards)) if isinstance(action.cards, tuple) else action.do
        await self.actions.hint(reply, table, note, choice)
