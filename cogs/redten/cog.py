"""``/redten``, and the presses of its panel."""

from discord import app_commands

from bot.store.database.transactions import Tx
from bot.tables import seating
from bot.tables.model import Table, TableReason
from bot.tables.seating import TablePlan
from bot.texts import language_of
from cogs.interactions.commands import Cog, choices, group, press, slash
from cogs.interactions.reply import Interaction, Reply
from cogs.lessons.cog import Lessons
from cogs.links import Learn, PlayDay, ShowDayBoard
from cogs.redten import offers, presses
from cogs.redten.daily.cog import Daily
from cogs.redten.playing import AtTable, InLesson, Playing
from cogs.table.actions import TableActions
from cogs.table.finder import TableFinder
from cogs.table.opener import TableOpener
from cogs.ui.markup import label
from cogs.ui.reader import Reader
from cogs.ui.screen import MAX_OPTIONS
from engine.cards import codes
from engine.game import Level
from engine.redten.completion import complete
from engine.redten.deal import Do
from engine.redten.game import AHEAD
from engine.redten.passing import is_pass
from engine.refusal import Refusal


class RedTenCog(Cog):
    game = "redten"
    redten = group(game)
    _find: TableFinder
    _actions: TableActions
    _opener: TableOpener
    _at_table: AtTable
    _daily: Daily
    _lessons: Lessons

    async def _playing(self, interaction: Interaction) -> Playing:
        """Where this person's typed commands go. A deal at a table comes before the day's."""
        user = interaction.user.id
        table = self.bot.open_tables.of_user(user)
        seated = table and table.dealt_in(user)
        day = None if seated else await self._daily.under_way(user, interaction.guild_id)
        step = await self._lessons.under_way(user, self.game, other_deal=bool(day))
        return (day or self._at_table) if step is None else InLesson(self._lessons, step)

    async def _type(self, reply: Reply, do: Do, cards: str | None = None) -> None:
        await (await self._playing(reply.interaction)).move(reply, do, cards)

    @slash(redten)
    async def learn(self, reply: Reply) -> None:
        await self.router.follow(reply, Learn(self.game))

    @slash(redten)
    async def open(
        self, reply: Reply, stake: int | None = None, deals: int | None = None, thread: bool = False
    ) -> None:
        await self._opener.open(reply, TablePlan(self.game, stake, deals), thread=thread)

    @slash(redten, level=choices(Level))
    async def solo(self, reply: Reply, level: str | None = None) -> None:
        await self._opener.solo(reply, self.game, level=Level(level) if level else None)

    @slash(redten)
    async def daily(self, reply: Reply, board: bool = False) -> None:
        if board:
            await self._daily.board(reply, ShowDayBoard("day"))
        else:
            await self._daily.play(reply, PlayDay())

    @slash(redten)
    async def ready(self, reply: Reply) -> None:
        await self._type(reply, Do.READY)

    @slash(redten)
    async def reveal(self, reply: Reply) -> None:
        await self._type(reply, Do.REVEAL)

    @slash(redten)
    async def play(self, reply: Reply, cards: str) -> None:
        if is_pass(cards):
            await self._type(reply, Do.PASS)
        else:
            await self._type(reply, Do.PLAY, cards=_without_name(cards))

    @play.autocomplete("cards")
    async def legal_plays(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        view = (await self._playing(interaction)).view(interaction)
        person = self.bot.people.peek(interaction.user.id)
        say = Reader.of(person, language_of(interaction.locale.value)).say
        plays = complete(view, _without_name(typed)) if view else ()
        return [
            app_commands.Choice(
                name=label(offers.completion(say, play)), value=" ".join(codes(play.cards))
            )
            for play in plays[:MAX_OPTIONS]
        ]

    @slash(redten)
    async def pass_(self, reply: Reply) -> None:
        await self._type(reply, Do.PASS)

    @slash(redten)
    async def hint(self, reply: Reply) -> None:
        await (await self._playing(reply.interaction)).hint(reply)

    @press(presses.Hint)
    async def hint_pressed(self, reply: Reply, press: presses.Hint) -> None:
        await self._at_table.hint_at(reply, self._find.named(press.table))

    @press(presses.ChooseKind)
    async def kind_pressed(self, reply: Reply, press: presses.ChooseKind) -> None:
        table = self._find.named(press.table)
        table.seat_of(reply.user)
        await self._actions.show(reply, table, choice=press.chosen)

    @press(presses.PassAhead)
    async def ahead_pressed(self, reply: Reply, press: presses.PassAhead) -> None:
        def pass_ahead(_: Tx, table: Table) -> Table:
            at, live = table.seat_of(reply.user), table.live
            if (
                not live
                or live.id != press.deal
                or press.trick not in (None, live.deal.view(at).trick)
            ):
                raise Refusal(TableReason.STALE)
            return seating.choose(seating.resume(table, at), reply.user, AHEAD, press.trick)

        await self._actions.change(reply, self._find.named(press.table), pass_ahead)


def _without_name(cards: str) -> str:
    """Discord sends a choice's label, not its value, once it has been edited."""
    return cards.partition("·")[0]
